"""Short codes that give someone else the same deal. docs/architecture.md has the format."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from gallows_gui.core.cancelling import Check
from gallows_gui.core.deal import Deal
from gallows_gui.core.history import History
from gallows_gui.core.lives import MOST_LIVES, Level, Prove
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes import mode_of
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Setting

# A code holds places in these tables, so they may only grow at the end.
_MODES = ("play", "classic", "daily", "puzzle", "cheat", "practice")
_LISTS = (
    *("bundled:everyday", "bundled:en", "bundled:nl"),
    *("bundled:en/first", "bundled:nl/first"),
    *("bundled:en/animals", "bundled:nl/animals"),
    *("bundled:en/food", "bundled:nl/food"),
    *("bundled:en/countries", "bundled:nl/countries"),
    *("bundled:en/sports", "bundled:nl/sports"),
    *("bundled:en/body", "bundled:nl/body"),
    *("bundled:en/jobs", "bundled:nl/jobs"),
    *("bundled:en/nature", "bundled:nl/nature"),
    *("bundled:en/school", "bundled:nl/school"),
    *("bundled:en/home", "bundled:nl/home"),
    *("bundled:en/transport", "bundled:nl/transport"),
    *("bundled:en/clothes", "bundled:nl/clothes"),
    *("bundled:en/music", "bundled:nl/music"),
    *("bundled:en/everyday-2", "bundled:nl/everyday-2"),
    *("bundled:en/body-2", "bundled:en/clothes-2", "bundled:en/countries-2"),
    *("bundled:en/food-2", "bundled:en/home-2", "bundled:en/jobs-2"),
    *("bundled:en/school-2", "bundled:en/sports-2", "bundled:en/transport-2"),
    *("bundled:nl/countries-2", "bundled:nl/jobs-2"),
)
_OPPONENTS = ("greedy", "honest", "mastermind")
# The room for the hash, mode, list, opponent, lives and length. The seed takes the rest.
_RADICES = (2**16, 8, 48, 3, MOST_LIVES, 30)

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two that look alike
_LOOKALIKES = str.maketrans("ILO", "110")
_PRIME = 1_021  # A code is a multiple of it, so no slip of one digit or swap of two goes unseen.
_GROUP = 4
_SIZES = range(12, 33, _GROUP)
_MOST_READ = 20_000  # characters of a message

HistoryOf = Callable[[str], History]  # by mode


class CodeError(ValueError):
    pass


class _Code(NamedTuple):
    setup: Setup
    seed: int
    deal_hash: int  # shows whether this version's list gives the same deal

    def deal(self, prove: Prove, history: HistoryOf, check: Check) -> SavedGame | None:
        mode, open_list = mode_of(self.setup.mode), bundled_list(str(self.setup.list_id))
        if Setting.WORDS not in mode.settings and not mode.is_usual(open_list.id):
            return None
        saved = mode.deal_from_code(
            Dealing(open_list, self.setup, prove, self.seed, (), check, partial(history, mode.id))
        )
        return saved if _hash_of(saved.game.deal) == self.deal_hash else None


def code_of(saved: SavedGame) -> str:
    """Empty if the game cannot have a code, such as one on the player's own list."""
    deal, length = saved.game.deal, mode_of(saved.mode).length_in_code(saved) or 0
    if saved.mode not in _MODES or saved.pool.list_id not in _LISTS:
        return ""
    name = deal.opponent.name
    opponent = _OPPONENTS.index(name) if name in _OPPONENTS else 0  # The player has no place.
    mode, list_place = _MODES.index(saved.mode), _LISTS.index(saved.pool.list_id)
    fields = _hash_of(deal), mode, list_place, opponent, deal.lives - 1, length
    value = 2 * deal.seed if deal.seed >= 0 else -2 * deal.seed - 1  # Odd ones are negative.
    for field, radix in reversed(list(zip(fields, _RADICES, strict=True))):
        if field >= radix:
            return ""
        value = value * radix + field
    value *= len(_DIGITS) ** 2
    value += -value % _PRIME
    size = next((size for size in _SIZES if value < len(_DIGITS) ** size), 0)
    text = "".join(_DIGITS[value >> 5 * place & 31] for place in reversed(range(size)))
    return "-".join(text[start : start + _GROUP] for start in range(0, size, _GROUP))


def deal_code(text: str, prove: Prove, history: HistoryOf, check: Check) -> SavedGame:
    """The game of the code in `text`, which may be a whole message. CodeError says why not."""
    for code in _codes_in(text):
        if saved := code.deal(prove, history, check):
            return saved
    raise _other_version()


def looks_like_code(text: str) -> bool:
    """Whether a code was meant, right or wrong, rather than a list of words."""
    text = text[:_MOST_READ].strip().upper()
    grouped = r"[0-9A-Z]{3,5}(?:-[0-9A-Z]{3,5}){2}"
    words = _words_in(text)
    for run in _runs(words):
        digits = "".join(run)
        if _set_out_as_code(run, words) and re.search(r"\d", digits) and _value(digits):
            return True
    if "GALLOWS" in text:  # as in what Share copies
        return bool(re.search(grouped, text))
    mixed = re.search(r"\d[A-Z]|[A-Z]\d", text)
    return bool(mixed and re.fullmatch(rf"{grouped}|[0-9A-Z]{{11,13}}", text.replace(" ", "-")))


def _codes_in(text: str) -> list[_Code]:
    """Whatever in a message could be a code, the likeliest first. CodeError if nothing is."""
    words = _words_in(text)
    runs = sorted(_runs(words), key=lambda run: not _set_out_as_code(run, words))
    sound = [(run, value) for run in runs if (value := _value("".join(run)))]
    if codes := [code for _, value in sound if (code := _decode(value))]:
        return codes
    if any(_set_out_as_code(run, words) for run, _ in sound):
        raise _other_version()
    raise CodeError(
        tr("That code is not right. A code has twelve letters and digits. Check each of them.")
    )


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text[:_MOST_READ]).upper())


def _runs(words: list[str]) -> Iterator[list[str]]:
    for start in range(len(words)):
        size = 0
        for end, word in enumerate(words[start : start + _SIZES[-1]], start + 1):
            size += len(word)
            if size in _SIZES:
                yield words[start:end]


def _set_out_as_code(run: list[str], words: list[str]) -> bool:
    return run == words or len(run) == 1 or all(len(word) == _GROUP for word in run)


def _value(text: str) -> int | None:
    value = 0
    for digit in text.translate(_LOOKALIKES):
        if digit not in _DIGITS:
            return None
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    return None if value % _PRIME else value // len(_DIGITS) ** 2


def _decode(value: int) -> _Code | None:
    fields = []
    for radix in _RADICES:
        value, field = divmod(value, radix)
        fields.append(field)
    deal_hash, mode, list_place, opponent, lives, length = fields
    if mode >= len(_MODES) or list_place >= len(_LISTS):
        return None
    choices = _LISTS[list_place], length or None, _OPPONENTS[opponent], Level.CUSTOM, lives + 1
    seed = -(value + 1) // 2 if value % 2 else value // 2
    return _Code(Setup(_MODES[mode], *choices), seed, deal_hash)


def _hash_of(deal: Deal) -> int:
    parts = deal.pattern, deal.lives, deal.opponent.name, deal.seed, *deal.words
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()[:2])


def _other_version() -> CodeError:
    return CodeError(
        tr("That code is from another version of Gallows, whose words are not the same.")
    )
