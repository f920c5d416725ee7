"""The players of this computer. Each has a folder, so two windows cannot lose each other's."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gallows_gui.core.saved_game import new_id
from gallows_gui.language import tr
from gallows_gui.storage import locations
from gallows_gui.storage.disk import write_whole

FIRST = "first"  # the key of the player whose games are those of the profile itself
FACES = 24
_VERSION = 1
_FILE = "player.json"


class Player(NamedTuple):
    key: str
    name: str = ""  # Only the first player can be without one.
    face: int = 0
    removed: bool = False

    @property
    def shown_name(self) -> str:
        return self.name or tr("Player 1")

    @property
    def database_file(self) -> Path:
        own = locations.database_file()
        return own if self.key == FIRST else _folder(self.key) / own.name


def everyone() -> list[Player]:
    """In order of name, the removed ones included."""
    players = {FIRST: Player(FIRST)}
    for path in locations.players_folder().glob("*/"):
        players[path.name] = _read(path)
    return sorted(players.values(), key=lambda player: player.name.casefold())


def present() -> list[Player]:
    return [player for player in everyone() if not player.removed] or [Player(FIRST)]


def with_key(key: str) -> Player:
    """That player, or else another who has not been removed."""
    return min(present(), key=lambda player: (player.key != key, player.key != FIRST))


def called(name: str) -> Player | None:
    wanted = tidy_name(name).casefold()
    return next((one for one in everyone() if one.shown_name.casefold() == wanted), None)


def new_player(name: str) -> Player:
    """Not yet kept. Has the face that is used least."""
    used = [player.face for player in everyone()]
    return Player(new_id(), tidy_name(name), min(range(FACES), key=used.count))


def keep(player: Player) -> None:
    """OSError where the disk refuses."""
    _folder(player.key).mkdir(parents=True, exist_ok=True)
    facts = {
        "version": _VERSION,
        "name": player.name,
        "face": player.face,
        "removed": player.removed,
    }
    write_whole(_folder(player.key) / _FILE, json.dumps(facts).encode())


def tidy_name(name: str) -> str:
    return " ".join(name.encode(errors="replace").decode().split())


def _folder(key: str) -> Path:
    return locations.players_folder() / key


def _read(folder: Path) -> Player:
    """If the file is damaged, the player's games can still be reached under a made-up name."""
    with suppress(OSError, ValueError):
        match json.loads((folder / _FILE).read_bytes()):
            case {"name": str(name), "face": int(face), "removed": bool(removed)}:
                return Player(folder.name, name, face % FACES, removed)
    return Player(folder.name, "" if folder.name == FIRST else f"? {folder.name[:4]}")
