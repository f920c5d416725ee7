"""Reading word lists: python -m tests.benchmarks.reading

Needs Debian's wamerican-insane and kdeedu-kvtml-data.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gallows_gui.wordlists import WordListError, read_word_list
from tests.benchmarks.measure import Stopwatch, peak_megabytes

DICTIONARY = Path("/usr/share/dict/american-english-insane")
KHANGMAN_LISTS = Path("/usr/share/apps/kvtml")
SIZE = 430_000

# What stands before the words, each word's line, and what stands after them.
FORMS = {
    "lines": ("", "{word}\n", ""),
    "word and count": ("", "{word} {number}\n", ""),
    "JSON array": ("[", "{quoted},", "null]"),
    "CSV with clues": ("id,word,clue\n", "{number},{word},about {word}\n", ""),
    "KVTML": ("<kvtml>", "<e><o>{word}</o></e>\n", "</kvtml>"),
}


def dictionary_words(count):
    """`count` distinct words. When the dictionary runs out, it is used again with a suffix."""
    for suffix in ("", "qq", "qx", "qz", "xq"):
        with DICTIONARY.open(encoding="utf-8") as lines:
            for word in map(str.strip, lines):
                if word.isalpha() and word.islower() and len(word) < 39:
                    yield word + suffix
                    count -= 1
                    if not count:
                        return


def measure(folder, form, count):
    before, line, after = FORMS[form]
    path = folder / "list.txt"
    with path.open("w", encoding="utf-8") as file:
        file.write(before)
        for number, word in enumerate(dictionary_words(count)):
            file.write(line.format(word=word, number=number, quoted=json.dumps(word)))
        file.write(after)
    report(form, path)


def measure_workbook(folder):
    from openpyxl import Workbook  # Here, to keep it out of the measured processes.

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for word in dictionary_words(SIZE):
        sheet.append([word])
    book.save(folder / "list.xlsx")
    report("workbook", folder / "list.xlsx")


def report(form, path):
    """Read in a new process, so that the peak memory is that of one reading."""
    print(f"{form:15}", end="", flush=True)
    subprocess.run([sys.executable, "-m", __spec__.name, path], check=True)


def read_three_times(path):
    watch = Stopwatch()
    peaks = []
    for _ in range(3):
        with watch:
            count = len(read_word_list(path).words)
        peaks.append(peak_megabytes())
    median = sorted(watch.times)[1]
    print(
        f"{count:10,} words {1000 * median:6.0f} ms {1e6 * median / count:5.2f} µs a word "
        f"{peaks[0]:4.0f} MB"
    )


def khangman_lists():
    paths = sorted(KHANGMAN_LISTS.glob("*/*.kvtml"))
    opened = clean = 0
    skipped = Counter()
    for path in paths:
        try:
            found = read_word_list(path)
        except WordListError as error:
            print(f"{path.parent.name}: {error}")
            continue
        opened += 1
        clean += found.clean
        skipped.update({entries.reason: entries.count for entries in found.skipped})
    print(f"{opened} of {len(paths)} KHangMan lists open, {clean} of them clean. Skipped:")
    for reason, count in skipped.most_common():
        print(f"{count:6} {reason}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for count in (39_000, SIZE // 4, SIZE // 2, 2 * SIZE, 4 * SIZE):
            measure(Path(folder), "lines", count)
        for form in FORMS:
            measure(Path(folder), form, SIZE)
        measure_workbook(Path(folder))
    khangman_lists()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        read_three_times(sys.argv[1])
    else:
        main()
