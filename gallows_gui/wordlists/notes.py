"""Parts an entry from its note: what stands beside it and is not played, such as "(f)"."""

import re

_LETTER = r"[^\W\d_]"
_WORD = rf"{_LETTER}+(?:[-'’]{_LETTER}+)*"
ARTICLES = "an?|the|to|de|het|een|une?|l[aeo]s?|el|il|der|die|das|eine?"
_ARTICLE = f"(?:(?:{ARTICLES}) )"
_SHORT = "[mfnv]|vb|pl|sg|mv|adj|adv|prep|conj|pron|sep|irr|masc|fem"
_PART = rf"(?:{_SHORT}|noun|verb)\.?"
_CODE = rf"(?:{_PART}(?:[ /]?{_PART}){{0,2}}|der|die|das|de|het|ο|η|το)"
GRAMMAR = rf"[(\[]{_CODE}[)\]]"
_PLURAL = r"[\"¨]?[-–][-\"¨\w]{0,4}|¨\w{0,2}|(?-i:n?en?|er|s)"
_MARKS = "•*†‡■-➿⭐"
_NOTES = [
    r"(?P<entry>.*\S)\s?[(\[](?P<note>[^][()]+)[)\]]",  # l'école (f)
    rf"\((?P<note>se|sich|zich|{ARTICLES})\) (?P<entry>.+)",  # (to) run
    rf"(?P<note>(?:{ARTICLES})/(?:{ARTICLES})) (?P<entry>.+)",  # el/la estudiante
    rf"(?P<entry>[^/]+?),? (?P<note>/[^/ ]+/|(?-i:n[mf]|(?:(?:{_SHORT}|t)\.,? ?){{1,3}}))",
    rf"(?P<entry>d(?:er|ie|as) {_WORD})(?:, | (?=-))(?P<note>(?:die )?(?-i:[A-ZÄÖÜ-])\w+)",
    rf"(?P<entry>[^{_MARKS}]*\w[\w)])\s?(?P<note>[{_MARKS}]+|(?<= )\+|(?<=\w{{3}})[¹²³])",
    r"(?P<note>[*†])(?P<entry>(?-i:[a-z])[^*]+)",  # *cistern
    rf"(?P<entry>[^·]*{_LETTER})·(?P<note>(?!l)[a-zè·]{{1,5}})",  # étudiant·e, but not novel·la
    rf"(?P<entry>[^,]+), ?(?P<note>(?:{_PLURAL}|{_CODE})(?:, ?-\w*)?)",
    r"(?-i:(?P<entry>([a-zà-ÿ]{2})\w\w+), (?!\1$)(?P<note>\2\w\w+))",  # acteur, actrice
    r"(?-i:(?P<entry>[A-Z]{2,3}|[A-Z]\w{3,}(?=/-?in$))/(?P<note>[a-z]{4,}|-?in))",  # TV/television
    r"(?P<entry>[^/]*[^/\d\s][.!?]?)(?: / |/(?=to \w+ ))(?P<note>\D.*)",  # un élève / une élève
    rf"(?P<entry>{_ARTICLE}{_WORD}|(?-i:[^\W\d_A-Z]{{3,}}))(?:(?<=\w{{4}})/|/(?=\w{{4}}))"
    rf"(?P<note>{_ARTICLE}?-?{_WORD}(?:/{_WORD})*)",  # couch/sofa
]
# Among single words, "couch, sofa" is no saying and "Sofa/Couch" no title.
_AMONG_WORDS = r"(?P<entry>[^\W\d_]{3,})(?:, |/(?=\w{3}))(?P<note>[^\W\d_]+(?:(?:, |/)[^\W\d_]+)*)"
_NO_REPLY = "(?!(?:yes|bye|sorry|hello|thanks|please|well|now|ready|there|nee|oui|non|nein),)"
_PATTERNS = [re.compile(pattern, re.I) for pattern in (*_NOTES, _NO_REPLY + _AMONG_WORDS)]
_SAYING = re.compile(r"([A-Z])\w+, (?!(?i:\1))[a-z]")  # "Finders, keepers", but not "Gray, grey"
_SIGN = re.compile(rf"[(\[,/+·¹²³{_MARKS}]|\.$| -| n[mf]$")
_ENDING = re.compile(r"(?<=[^\W\d_])(?: (?=\S+ \w))?\(([a-zé]{1,3})\)(?=[ (]|$)")  # un(e) ami(e)
_TWO_SPELLINGS = re.compile(rf"({_LETTER}+)\(([a-z]{{1,2}})\)({_LETTER}+)")  # colo(u)r


def parted(text: str, among_words: bool = False, among_capitals: bool = False) -> tuple[str, str]:
    """The entry and its notes. The flags say what most entries of the list are like."""
    stands_out = text.isupper() or (not among_capitals and _SAYING.match(text))
    patterns = _PATTERNS if among_words and not stands_out else _PATTERNS[:-1]
    if "(" in text and (endings := _ENDING.findall(text)):
        entry, note = parted(_ENDING.sub("", text), among_words, among_capitals)
        return entry, joined_notes(*dict.fromkeys(endings), note)
    for pattern in patterns if _SIGN.search(text) else ():
        if (found := pattern.fullmatch(text)) and any(map(str.isalpha, found["entry"])):
            entry, earlier = parted(found["entry"].strip(), among_words, among_capitals)
            return entry, joined_notes(earlier, found["note"].strip())
    found = _TWO_SPELLINGS.fullmatch(text)
    return (found[1] + found[3], "".join(found.groups())) if found else (text, "")


def joined_notes(*notes: str) -> str:
    return ", ".join(filter(None, notes))
