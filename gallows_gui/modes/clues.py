"""Clues during a game. One is shown only while it is true of every word that still fits."""

import re
from collections.abc import Mapping, Sequence

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import lowered
from gallows_gui.core.shapes import letters_of
from gallows_gui.language import isolated
from gallows_gui.wordlists.alphabet import without_accents


def shared_clue(game: Game, pool: Pool) -> str:
    words = game.candidates
    texts = (_shared(pool.categories, words), _shared(pool.clues, words))
    hidden = "" if game.over or len(words) > 1 else pool.spelling(words[0])
    return ": ".join(isolated(_masked(text, hidden) if hidden else text) for text in texts if text)


def _shared(texts: Mapping[str, str], words: Sequence[str]) -> str:
    first = texts.get(words[0], "")
    return first if first and all(texts.get(word) == first for word in words) else ""


def _masked(text: str, answer: str) -> str:
    """A clue such as "An otter swims" must not give its word away."""
    parts = re.split(r"[ '’]", answer)
    # Of "l'école" or "to run", the last word alone would give it away too.
    for secret in [
        answer,
        *(parts[1:] if len(parts) == 2 and len(letters_of(parts[1])) > 2 else []),
    ]:
        text = _blanked(text, without_accents(lowered(letters_of(secret))))
    return text


def _blanked(text: str, letters: str) -> str:
    # The word may have punctuation inside it, and an ending of up to two letters: "otters".
    ending = r"(?=\w{0,2}(?!\w))" if len(letters) > 2 else r"(?!\w)"
    answer = r"(?<!\w)" + r"[\W_]{0,3}".join(map(re.escape, letters)) + ending
    for found in reversed(list(re.finditer(answer, without_accents(lowered(text))))):
        text = f"{text[: found.start()]}…{text[found.end() :]}"
    return text
