"""What is kept of a game, and how it is written down."""

import json
import uuid
import zlib
from dataclasses import dataclass, field, fields
from functools import cached_property
from hashlib import sha256

from gallows_gui.core.game import Game


@dataclass(frozen=True)
class Pool:
    """A list's words of one length, with all else a game needs should the list's file go."""

    source: str  # a bundled list's language, or a file's path
    words: tuple[str, ...]
    alphabet: str
    language: str | None
    spellings: dict[str, str]
    clues: dict[str, str]

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)

    @cached_property
    def text(self) -> bytes:
        parts = {part.name: getattr(self, part.name) for part in fields(self)}
        return json.dumps(parts, separators=(",", ":")).encode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.text).hexdigest()[:32]

    def packed(self) -> bytes:
        return zlib.compress(self.text, level=1)


@dataclass
class SavedGame:
    pool: Pool
    game: Game
    assisted: bool = False
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    revision: int = 0  # tells whether another running copy has saved this game since

    def record(self) -> str:
        """The set-up and the moves. Replies are kept, since an opponent may change its ways."""
        game = self.game
        return json.dumps(
            {
                "length": len(game.pattern),
                "lives": game.lives,
                "opponent": game.opponent,
                "seed": game.seed,
                "moves": [[after.guessed[-1], after.pattern] for after in game.history[1:]],
                "resigned": game.resigned,
            }
        )


def restore(packed_pool: bytes, record: str) -> tuple[Pool, Game]:
    """Replays a record against the rules. ValueError if it does not hold up."""
    try:
        parts = json.loads(zlib.decompress(packed_pool))
        pool = Pool(**parts | {"words": tuple(parts["words"])})
        setup = json.loads(record)
        game = Game.new(
            pool.words, setup["length"], setup["lives"], setup["opponent"], setup["seed"]
        )
        for letter, reply in setup["moves"]:
            game = game.replay(letter, reply)
        return pool, game.resign() if setup["resigned"] else game
    except (zlib.error, TypeError, KeyError) as error:
        raise ValueError("the saved game is incomplete") from error
