"""Writes each newest everyday list from its meanings, and the table of why words are left out.

It needs wordfreq and simplemma. docs/bundled-lists.md explains the method.
"""

from build_word_lists import ROOT, as_lines, playable, read_edits, read_source, write_files
from simplemma import lemmatize
from wordfreq import zipf_frequency

from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.meanings import LeftOut

LENGTHS = range(4, 10)  # of the words that a player may try to say
LEAST_FREQUENCY = 2.0  # Zipf, under which a word is not worth a line
COMMON = 3.5  # Zipf, from which simplemma is trusted about a base form
UNFIT = {
    "en": ("english-blocked.txt", "english-unfit.txt"),
    "nl": ("dutch-blocked.txt", "dutch-unfit.txt"),
}


def dictionaries(code: str) -> list[set[str]]:
    """One for each way of spelling the language."""
    if code == "nl":
        return [playable(read_source("wdutch", "dict/dutch"))]
    return [
        playable(read_source(f"w{name}", f"dict/{name}-english"))
        for name in ("british", "american")
    ]


def left_out(code: str, everyday: set[str]) -> str:
    spellings = dictionaries(code)
    alike = set.intersection(*spellings)
    listed = playable(LANGUAGES[code].words.read_text(encoding="utf-8"))
    unfit = set().union(*map(read_edits, UNFIT[code]))

    def is_common(word: str) -> bool:
        return word in alike and word not in unfit and zipf_frequency(word, code) >= COMMON

    lines = []
    for word in sorted(set.union(*spellings) - everyday - unfit):
        if len(word) not in LENGTHS or zipf_frequency(word, code) < LEAST_FREQUENCY:
            continue
        base = lemmatize(word, code)
        if word not in alike:
            lines.append(f"{word}\t{LeftOut.SPELT_TWO_WAYS}\n")
        elif base != word and (base in everyday or is_common(base)):
            lines.append(f"{word}\t{LeftOut.INFLECTED}\n")
        elif word not in listed and base not in unfit:  # The app finds the others in the full list.
            lines.append(f"{word}\t{LeftOut.NOT_EVERYDAY}\n")
    return "".join(lines)


def files() -> dict[str, str]:
    texts = {}
    for code, language in LANGUAGES.items():
        meanings = (language.folder / "meanings.tsv").read_text(encoding="utf-8").splitlines()
        everyday = {line.partition("\t")[0] for line in meanings}
        texts[language.editions[-1].words] = as_lines(everyday)
        texts[language.folder / "left-out.tsv"] = left_out(code, everyday)
    return {path.relative_to(ROOT).as_posix(): text for path, text in texts.items()}


if __name__ == "__main__":
    write_files(files)
