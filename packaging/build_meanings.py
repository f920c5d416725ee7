"""Rebuilds the table of meanings and its notice. docs/bundled-lists.md explains the method."""

import re
from collections import defaultdict
from typing import NamedTuple

from build_word_lists import (
    ROOT,
    SourceError,
    notice,
    playable,
    read_edits,
    read_source,
    write_files,
)

PACKAGE = "wordnet-base"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
SHORT, LONGEST = 109, 160
# Fewer tags than this say more about the tagged texts than about the language.
TRUSTED = 5

# WordNet's numbers for its files of nouns.
ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT = 5, 6, 8, 13, 17, 18, 20
THINGS = {ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PLANT}
UNFIT_USAGES = {"obscenity", "ethnic_slur", "disparagement", "slang", "trade_name", "trademark"}
BY_PRODUCT = re.compile(r"(\S+ ){0,6}(fur|pelt|wood|flesh|meat) (of|from)\b|.* will hold$")
# Each is a part of speech, a pattern for an inflected form, and the base's ending.
ENDINGS = [
    *((part, r"(.+[^s])s", "") for part in "nv"),
    *((part, r"(.+(?:[sxzo]|[cs]h))es", "") for part in "nv"),
    *((part, r"(.+)ies", "y") for part in "nv"),
    ("n", r"(.+)men", "man"),
    ("v", r"(.+)ied", "y"),
    ("a", r"(.+)i(?:er|est)", "y"),
    *(("v", r"(.+)(?:ed|ing)", ending) for ending in ("e", "")),
    *(("a", r"(.+)(?:er|est)", ending) for ending in ("e", "")),
    ("v", r"(.+(.))\2(?:ed|ing)", ""),
]
# Hop would have doubled its last letter, so "hoping" is not its form.
UNDOUBLED = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy](ed|ing|er|est)")
# Each is a fault in WordNet's typing, and its repair.
REPAIRS = [
    ("`", "'"),
    (r"\s*--\s*", " - "),
    (r"\s+(?=[,;:)])|(?<=\()\s+", ""),
    (r"([,;])(?=[a-z])", r"\1 "),
    (r"\b(that|the|of|to|a) \1\b", r"\1"),
    (r"\ban (?=[bcdfgjklmnpqrstvwy][a-z])", "a "),
    (r"\b(de|trans)fering\b", r"\1ferring"),
    ("Scandanavian", "Scandinavian"),
    ("a clerical posts", "a clerical post"),
    ("shrub of small tree", "shrub or small tree"),
    ("member of gang", "member of a gang"),
    ("^informal terms for", "informal term for"),
    ("entanglement of difficulty", "entanglement or difficulty"),
    (r"\s+", " "),
]
# What is left of a gloss that only comments on its examples, or has one run into it.
BROKEN = re.compile(r'(e\.g\.|\bas in)$|^\([^()]*\)$|"$')
# How our own meanings of verbs and of most nouns begin.
OUR_VERB, OUR_NOUN = ("To ",), ("A ", "An ", "The ", "Someone ", "Something ")


class Sense(NamedTuple):
    lemma: str
    part: str
    number: int
    tags: int
    topic: int
    definition: str
    fit: bool
    usual_name: bool


def rows(name: str) -> list[str]:
    """A WordNet file's lines, without the licence, which is indented."""
    lines = read_source(PACKAGE, f"wordnet/{name}").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def trim(gloss: str) -> str:
    """The gloss without its examples, cut between clauses if it is long."""
    text = re.split(r'(?:^|[;:,]|(?<=\))| e\.g\.,?)\s*"|; -', gloss)[0]
    for fault, repair in REPAIRS:
        text = re.sub(fault, repair, text)
    text = text.strip(";:, ")
    # A cut at a bare "and" or "usually" can fall inside a phrase: "birds of cold southern".
    for boundary, shortest, limit in (
        (r";| \((?=[^()]*\)(?:;|$))", 12, SHORT),
        (r":|, (?:especially|usually|typically|such as|but|often)\b| so that\b", 45, SHORT),
        (r",? (?:that|rather than|in order to)\b", 45, LONGEST),
    ):
        cuts = [text[: match.start()] for match in re.finditer(boundary, text)]
        cuts = [cut for cut in cuts if shortest <= len(cut) <= LONGEST and is_whole(cut)]
        if len(text) > limit and cuts:
            short = [cut for cut in cuts if len(cut) <= SHORT]
            text = short[-1] if short else cuts[0]
    return text.strip(";:, ")


def is_whole(text: str) -> bool:
    dangling = re.search(r"\b(a|an|the|and|or|of|in|to|is|are|that|but|so|by|as|for),?$", text)
    return text.count("(") == text.count(")") and not dangling


def blocked_pattern() -> re.Pattern[str]:
    terms = sorted(read_edits("meanings-blocked.txt"))
    choices = "|".join(term.replace("_", " ").replace("*", r"\w*") for term in terms)
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE)


def read_senses(part: str, words: set[str]) -> list[Sense]:
    """The senses in which these words are written in lower case and name no individual."""
    tags = {row.split()[0]: int(row.split()[2]) for row in rows("cntlist.rev")}
    tags = {re.sub(r"\(\w+\)", "", key): count for key, count in tags.items()}
    synsets = {row[:8]: row for row in rows(f"data.{PARTS[part]}")}
    usages = {row[:8] for row in rows("data.noun") if row.split(" ", 5)[4] in UNFIT_USAGES}
    blocked = blocked_pattern()
    senses = []
    for lemma, _, total, *rest in map(str.split, rows(f"index.{PARTS[part]}")):
        for number, offset in enumerate(rest[-int(total) :] if lemma in words else [], 1):
            head, _, gloss = synsets[offset].partition(" | ")
            _, topic, kind, size, *fields = re.sub(r"\(\w+\)", "", head).split()
            lemmas = dict(zip(fields[: 2 * int(size, 16) : 2], fields[1::2], strict=False))
            if lemma not in lemmas or " @i " in head:
                continue
            key = f"{lemma}%{KEY_TYPES[kind]}:{topic}:{int(lemmas[lemma], 16):02}:"
            if kind == "s":  # a satellite adjective's key names the head of its cluster
                name, lex_id = synsets[head.split(" & ")[1][:8]].split()[4:6]
                key += f"{name.partition('(')[0].lower()}:{int(lex_id, 16):02}"
            else:
                key += ":"
            definition = trim(gloss)
            fit = (
                0 < len(definition) <= LONGEST
                and not usages.intersection(re.findall(r";u (\d{8})", head))
                and not blocked.search(definition)
                and not BROKEN.search(definition)
            )
            # "Emperor" is short for "emperor moth", and "scooter" a second name for the scoter.
            usual = fields[0] == lemma and not any(lemma in n.split("_") for n in list(lemmas)[1:])
            count = tags.get(key, 0)
            senses.append(Sense(lemma, part, number, count, int(topic), definition, fit, usual))
    return senses


def commonest(senses: list[Sense]) -> Sense:
    """The likeliest of one word's senses, which come in WordNet's order."""
    best = max(senses, key=lambda sense: sense.tags)
    nouns = [sense for sense in senses if sense.part == "n"]
    things = [s for s in nouns if s.topic in THINGS and not BY_PRODUCT.match(s.definition)]
    animals = [sense for sense in things if sense.topic == ANIMAL and sense.usual_name]
    if best.tags < TRUSTED:
        if animals and best.part == "n" and (best.topic == PERSON or best.tags == 0):
            return animals[0]
        if things and (
            BY_PRODUCT.match(best.definition) or (best.part == "v" and nouns[0] in things)
        ):
            return things[0]
        if best.topic == PLANT:
            return next((sense for sense in things if sense.topic == FOOD), best)
    # Senses are split more finely in some words, so a part of speech competes with its total.
    totals = {part: sum(s.tags for s in senses if s.part == part) for part in PARTS}
    return max(senses, key=lambda sense: (totals[sense.part], sense.tags))


def is_s_form(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


class Dictionary:
    def __init__(self, words: set[str], ours: dict[str, str]) -> None:
        self.ours = ours
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part, name in PARTS.items():
            for sense in read_senses(part, words):
                self.senses[sense.lemma].append(sense)
            for form, *bases in map(str.split, rows(f"{name}.exc")):
                self.irregular[form, part] += bases
        self.chosen: dict[str, Sense | None] = {}
        for entry in sorted(read_edits("meanings-chosen.txt")):
            word, _, choice = entry.partition(":")
            if word not in words or word in self.chosen:
                raise SourceError(f"{entry} is not for a word of words.txt, or not its only choice")
            self.chosen[word] = None if choice == "-" else self.look_up(word, choice)

    def look_up(self, word: str, choice: str) -> Sense:
        lemma, _, code = choice.rpartition(".")
        for sense in self.senses[lemma or word]:
            if f"{sense.part}{sense.number}" == code and sense.fit:
                return sense
        raise SourceError(f"{word}:{choice} names no fit sense")

    def best(self, word: str, parts: str) -> Sense | None:
        """The word's usual sense, fit or not, within some parts of speech."""
        chosen = self.chosen.get(word)
        if chosen and chosen.lemma == word and chosen.part in parts:
            return chosen
        senses = [sense for sense in self.senses[word] if sense.part in parts]
        if not senses:
            return None
        usual = commonest(senses)
        return usual._replace(fit=False) if word in self.chosen and not chosen else usual

    def weight(self, word: str, parts: str) -> int:
        return sum(sense.tags for sense in self.senses[word] if sense.part in parts)

    def inherited(self, word: str) -> Sense | None:
        """The meaning of the likeliest word that this one could be a form of."""
        bases: dict[str, str] = defaultdict(str)
        for part in PARTS:
            for base in self.irregular[word, part]:
                bases[base] += part
        for part, pattern, ending in ENDINGS:
            match = re.fullmatch(pattern, word)
            if match and (ending or not UNDOUBLED.fullmatch(word)):
                bases[match[1] + ending] += part
        found = [
            sense for base in bases if base != word and (sense := self.best(base, bases[base]))
        ]
        return max(found, key=lambda s: self.weight(s.lemma, bases[s.lemma]), default=None)

    def meaning(self, word: str) -> Sense | None:
        """The likeliest sense, even an unfit one: the next is seldom what the word means."""
        if word in self.chosen:
            return self.chosen[word]
        own, inherited = self.best(word, "nvar"), self.inherited(word)
        if not own or not inherited:
            return own or inherited
        of_our_verb = self.ours.get(inherited.lemma, "").startswith(OUR_VERB)
        if of_our_verb and word.endswith("ing") and not self.weight(word, "nvar"):
            keeps = False  # An unattested sense of "juggling" is worse than our line for "juggle".
        elif is_s_form(word):
            keeps = self.weight(word, "nvar") * 2 > self.weight(inherited.lemma, "nv")
        elif inherited.part == "v":
            # Texts use "amazing" as an adjective, but "eating" mostly as a form of its verb.
            keeps = self.weight(word, "nvar") * 5 >= self.weight(inherited.lemma, "v")
        else:
            keeps = inherited.part == "n" or own.part in "nv"
        return own if keeps else inherited


def shares_our_meaning(word: str, sense: Sense, base: Sense | None, our_text: str) -> bool:
    """Whether our meaning of the base is likely to suit this form of it."""
    if is_s_form(word) or sense.part == "n":
        return our_text.startswith(OUR_VERB + OUR_NOUN) or base is None or base.part in "nv"
    if sense.part == "v":
        return our_text.startswith(OUR_VERB)
    return not our_text.startswith(OUR_VERB + OUR_NOUN)


def table(words: set[str], ours: dict[str, str]) -> str:
    dictionary = Dictionary(words, ours)
    lines = []
    for word in sorted(words - ours.keys()):
        sense = dictionary.meaning(word)
        if not sense:
            # WordNet lacks some of our words, and so their plurals.
            singular = word.removesuffix("s")
            if word not in dictionary.chosen and ours.get(singular, "").startswith(OUR_NOUN):
                lines.append(f"{word}\t={singular}\n")
            continue
        lemma = sense.lemma
        base = dictionary.meaning(lemma)
        # A base that is itself shown as a form of another word would make a chain.
        has_base = lemma != word and base is not None and base.lemma == lemma
        if lemma in ours:
            overridden = word in dictionary.chosen and sense != base
            if not overridden and shares_our_meaning(word, sense, base, ours[lemma]):
                lines.append(f"{word}\t={lemma}\n")
            elif sense.fit:
                lines.append(f"{word}\t={lemma}\t{sense.definition}\n")
        elif not sense.fit or (base and not base.fit and word not in dictionary.chosen):
            continue
        elif not has_base:
            lines.append(f"{word}\t{sense.definition}\n")
        elif base == sense:
            lines.append(f"{word}\t={lemma}\n")
        else:
            lines.append(f"{word}\t={lemma}\t{sense.definition}\n")
    return "".join(lines)


def main() -> None:
    words = playable((ROOT / "words.txt").read_text(encoding="utf-8"))
    tables = (ROOT / "resources/languages/en").glob("*meanings.tsv")
    lines = (line for path in tables for line in path.read_text(encoding="utf-8").splitlines())
    ours = dict(line.split("\t") for line in lines)
    ours = {word: ours[text[1:]] if text.startswith("=") else text for word, text in ours.items()}
    write_files(
        lambda: {
            "resources/languages/en/dictionary.tsv": table(words, ours),
            "resources/notices/wordnet.txt": notice("dictionary.tsv", "WordNet 3.0", PACKAGE),
        }
    )


if __name__ == "__main__":
    main()
