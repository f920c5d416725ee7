"""How a game and its pool are written down, and checked when they are read."""

import json
import zlib
from dataclasses import astuple
from typing import Any

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.lesson import Attempt, Lesson, LessonWord, Prompt
from gallows_gui.core.list_ids import id_of_source
from gallows_gui.core.move import Reason
from gallows_gui.core.opponents import STORED_OPPONENTS, opponent_named
from gallows_gui.core.pool import Pool

RECORD_VERSION = 2
LARGEST_COUNTER = 2**48
_MOST_LIVES = 10_000
_MALFORMED = (zlib.error, TypeError, LookupError, AttributeError, RecursionError)


def unpack(data: bytes) -> Pool:
    """ValueError for damage, which zlib's checksum shows."""
    try:
        parts = json.loads(zlib.decompress(data))
        if "source" in parts:  # version 1
            parts["list_id"] = id_of_source(parts.pop("source"))
        return Pool(**parts | {"words": tuple(parts["words"])})
    except _MALFORMED as error:
        raise ValueError("the pool is damaged") from error


def record_of(game: Game, lesson: Lesson | None) -> str:
    """The deal and the moves. Replies are kept, so that loading asks no opponent."""
    deal = game.deal
    return json.dumps(
        {
            "version": RECORD_VERSION,
            "pattern": deal.pattern,
            "given": deal.given,
            "lives": deal.lives,
            "opponent": deal.opponent.name,
            "seed": deal.seed,
            "secret": deal.secret,
            "moves": [[move.guess, move.reply, move.reason] for move in game.moves],
            "resigned": game.resigned,
            "lesson": lesson_record(lesson) if lesson else None,
        }
    )


def lesson_record(lesson: Lesson) -> dict[str, object]:
    """What was added after the first release is left out where it has its default."""
    later = {name: getattr(lesson, name) for name in ("prompt", "lower_case", "homework_run")}
    return {
        "cards": cards_of(lesson),
        "results": [astuple(one) if one.guesses else astuple(one)[:-1] for one in lesson.attempts],
        "teams": lesson.teams,
        "points": lesson.points,
        "clue_on_request": lesson.clue_on_request,
    } | {name: value for name, value in later.items() if value != getattr(Lesson, name)}


def cards_of(lesson: Lesson) -> list[tuple[object, ...]]:
    """An empty note is left out, so that a round still matches an older release's games."""
    return [word if word.note else word[:-1] for word in lesson.words]


def replay(record: str, words: tuple[str, ...]) -> Game:
    """Plays a record against the rules. ValueError if it does not hold up."""
    try:
        parts = json.loads(record)
        if "version" not in parts:
            parts = _from_version_1(parts, words)
        if parts["version"] != RECORD_VERSION or parts["lives"] > _MOST_LIVES:
            raise ValueError("the record is damaged")
        opponent = STORED_OPPONENTS[parts["opponent"]]
        start = parts["pattern"], parts["given"], parts["lives"]
        game = Game.start(Deal(words, *start, opponent, parts["seed"], parts["secret"]))
        for guess, reply, reason in parts["moves"]:
            game = game.replay(guess, reply, Reason(reason) if reason else None)
        return game.resign() if parts["resigned"] else game
    except _MALFORMED as error:
        raise ValueError("the record is incomplete") from error


def read_lesson(record: str) -> Lesson | None:
    """ValueError for damage."""
    try:
        parts = json.loads(record).get("lesson")
        if parts is None:
            return None
        words = [
            LessonWord(str(form), str(text), str(clue), int(n), *map(str, note))
            for form, text, clue, n, *note in parts["cards"]
        ]
        attempts = [
            Attempt(bool(won), int(misses), bool(helped), *(tuple(map(str, it)) for it in guesses))
            for won, misses, helped, *guesses in parts["results"]
        ]
        first, second = map(int, parts["points"])
        teams = tuple(map(str, parts["teams"]))
        if len(teams) not in (0, 2):
            raise ValueError("a lesson has two teams or none")
        return Lesson(
            tuple(words),
            tuple(attempts),
            teams,
            (first, second),
            bool(parts["clue_on_request"]),
            Prompt(parts.get("prompt", Prompt.CLUE)),
            bool(parts.get("lower_case")),
            str(parts.get("homework_run", "")),
        )
    except _MALFORMED as error:
        raise ValueError("the lesson is damaged") from error


def counter(value: object) -> int:
    """A stored revision or sequence number. A damaged one counts as the lowest."""
    return value if isinstance(value, int) and 0 <= value < LARGEST_COUNTER else 0


def _from_version_1(parts: dict[str, Any], words: tuple[str, ...]) -> dict[str, Any]:
    """Its games start blank, have no reasons, and leave the secret to the seed."""
    return parts | {
        "version": 2,
        "pattern": "_" * len(words[0]),
        "given": "",
        "secret": opponent_named(parts["opponent"]).pick_secret(words, parts["seed"]),
        "moves": [[*move, None] for move in parts["moves"]],
    }
