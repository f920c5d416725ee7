"""Parts an entry from its note: what stands beside it and is not played, such as "(f)"."""

import re

_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"
ARTICLES = "an?|the|to|de|het|een|une?|l[aeo]s?|el|il|der|die|das|eine?"
_ARTICLE = f"(?:(?:{ARTICLES}) )"
_SHORT = "[mfnv]|vb|pl|sg|mv|adj|adv|prep|conj|pron|sep|irr|masc|fem"
_PART = rf"(?:{_SHORT}|noun|verb)\.?"
_CODE = rf"(?:{_PART}(?:[ /]?{_PART}){{0,2}}|der|die|das|de|het|ο|η|το)"
GRAMMAR = rf"[(\[]{_CODE}[)\]]"
_MARKS = "•*†‡■-➿⭐"
_NOTES = [
    r"(?P<entry>.*\S)\s?[(\[](?P<note>[^][()]+)[)\]]",
    rf"\((?P<note>se|sich|zich|{ARTICLES})\) (?P<entry>.+)",
    rf"(?P<note>(?:{ARTICLES})/(?:{ARTICLES})) (?P<entry>.+)",
    rf"(?P<entry>[^/]+?),? (?P<note>/[^/ ]+/|(?-i:n[mf]|(?:(?:{_SHORT}|t)\.,? ?){{1,3}}))",
    rf"(?P<entry>(?:der|die|das) {_WORD})(?:, | (?=-))(?P<note>(?:die )?(?-i:[A-ZÄÖÜ-])\w+)",
    rf"(?P<entry>[^{_MARKS}]*\w[\w)])\s?(?P<note>[{_MARKS}]+)",
    rf"(?P<entry>[^,]+), ?(?P<note>(?:[\"¨]?[-–][-\"¨\w]{{0,4}}|¨\w{{0,2}}|{_CODE})(?:, ?-\w*)?)",
    r"(?-i:(?P<entry>[A-Z]{2,3}|[A-Z]\w{3,}(?=/-?in$))/(?P<note>[a-z]{4,}|-?in))",
    r"(?P<entry>[^/]*[^/\d\s][.!?]?) / (?P<note>\D.*)",
    rf"(?P<entry>{_ARTICLE}{_WORD}|(?-i:[^\W\d_A-Z]{{3,}}))(?:(?<=\w{{4}})/|/(?=\w{{4}}))"
    rf"(?P<note>{_ARTICLE}?-?{_WORD}(?:/{_WORD})*)",
]
# Among single words, "couch, sofa" is no saying and "Sofa/Couch" no title.
_AMONG_WORDS = r"(?P<entry>[^\W\d_]{3,})(?:, |/(?=\w{3}))(?P<note>[^\W\d_]+(?:(?:, |/)[^\W\d_]+)*)"
_NO_SAYING = "(?!(?:yes|bye|sorry|hello|thanks|please|well|now|ready|there|nee|oui|non|nein),)"
_NO_SAYING += r"(?!(?=(.))(?-i:[A-Z]\w+, (?=[a-z]))(?!\1))"  # "Finders, keepers", not "Gray, grey"
_PATTERNS = [re.compile(pattern, re.I) for pattern in (*_NOTES, _NO_SAYING + _AMONG_WORDS)]
_SIGN = re.compile(rf"[(\[,/{_MARKS}]|\.$| -| n[mf]$")
# As in "un(e) ami(e)" and "look (sth) up".
_ENDING = re.compile(r"(?<=[^\W\d_])(?: (?=\S+ \w))?\(([a-zé]{1,3})\)(?=[ (]|$)")


def parted(text: str, among_words: bool) -> tuple[str, str]:
    """The entry and its notes. `among_words` says that most of the list is single words."""
    patterns = _PATTERNS if among_words and not text.isupper() else _PATTERNS[:-1]
    if "(" in text and (endings := _ENDING.findall(text)):
        entry, note = parted(_ENDING.sub("", text), among_words)
        return entry, joined_notes(*dict.fromkeys(endings), note)
    for pattern in patterns if _SIGN.search(text) else ():
        if (found := pattern.fullmatch(text)) and any(map(str.isalpha, found["entry"])):
            entry, earlier = parted(found["entry"].strip(), among_words)
            return entry, joined_notes(earlier, found["note"].strip())
    return text, ""


def joined_notes(*notes: str) -> str:
    return ", ".join(filter(None, notes))
