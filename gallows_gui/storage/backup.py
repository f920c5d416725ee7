"""A back-up of every player's games, the lists and the hand-ins, and restoring one."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from hashlib import sha256
from typing import NamedTuple, NoReturn

from gallows_gui.core.game import Outcome
from gallows_gui.core.homework import HandIn
from gallows_gui.core.setup import LONGEST_NAME
from gallows_gui.language import isolated, joined, number, tr
from gallows_gui.storage import homework_files, locations, merging, parcel, players
from gallows_gui.storage.database import Database
from gallows_gui.storage.disk import cause_of_failed_write
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, read_lines
from gallows_gui.storage.parcel import ParcelError, ParcelKind
from gallows_gui.storage.players import Player

_KEY = re.compile("[0-9a-f]{32}")
_LARGEST_POOL = 64 * 2**20  # bytes, unpacked
_MOST_PLAYERS = 1_000


class BackUp(NamedTuple):
    games: dict[Player, list[merging.Row]]
    pools: dict[str, bytes]
    lists: list[OwnList]
    hand_ins: list[HandIn]


def back_up() -> bytes:
    """ParcelError if something could not be read, since a back-up must be whole."""
    return parcel.packed(ParcelKind.BACK_UP, _items())


def read_back_up(items: Sequence[object]) -> BackUp:
    """ValueError for damage. All of it is checked before any of it is used."""
    found = BackUp({}, {}, [], [])
    games: list[merging.Row] | None = None
    for item in items:
        match item:
            case ["player", str(key), str(name), int(face), bool(removed)] if _is_player(key, name):
                player = Player(key, players.tidy_name(name), face % players.FACES, removed)
                games = found.games.setdefault(player, [])
            case ["game", dict(game)] if games is not None and _is_game(game):
                games.append(game)
            case ["pool", str(digest), str(data)] if digest.isascii():
                found.pools[digest] = _pool(data)
            case ["list", str(key), list(lines)]:
                found.lists.append(_list(key, lines))
            case ["hand-in", hand_in]:
                found.hand_ins.append(homework_files.read_hand_in(hand_in))
            case _:
                raise ValueError("an unknown item")
    if len(found.games) > _MOST_PLAYERS:
        raise ValueError("too many players")
    return found


def restore(found: BackUp) -> str:
    """Says what was added. After a ParcelError, restoring again adds the rest."""
    try:
        known = len(players.everyone())
        # Only two people who each play alone can be taken for one without a name to go by.
        is_new = known == 1 and not (players.present()[0].name or _ids_of(Player(players.FIRST)))
        alone = is_new or known == len(found.games) == 1
        games = sum(_restore_games(player, found, alone) for player in found.games)
        lists = _restore_lists(found.lists)
        hand_ins = sum(map(homework_files.keep, found.hand_ins))
    except OSError as error:
        _fail(cause_of_failed_write(error))
    counts = {
        tr("players"): len(players.everyone()) - known,
        tr("games"): games,
        tr("lists"): lists,
        tr("hand-ins"): hand_ins,
    }
    if added := [f"{name} ({number(count)})" for name, count in counts.items() if count]:
        return tr("Restored. Added: {things}.").format(things=joined(added))
    return tr("Restored. All its games and lists were here already.")


def saved_message() -> str:
    parts = [tr("The back-up is saved. It has no settings, and no files that you only opened.")]
    if left_out := ListStore(locations.lists_folder()).unreadable_count():
        parts.append(tr("%Ln of your lists could not be read, and are left out.", "", left_out))
    return " ".join(parts)


def _items() -> Iterator[object]:
    pools: dict[str, bytes] = {}
    for player in players.everyone():
        yield ["player", *player]
        with closing(Database(player.database_file, _fail)) as database:
            yield from (["game", game] for game in merging.games_in(database))
            pools |= merging.pools_in(database)
    yield from (["pool", digest, b64encode(data).decode()] for digest, data in pools.items())
    for own in _own_lists(ListStore(locations.lists_folder())):
        yield ["list", own.key, list(own.lines())]
    yield from (["hand-in", homework_files.hand_in_item(it)] for it in homework_files.kept(_fail))


def _own_lists(store: ListStore) -> list[OwnList]:
    return [own for card in store.cards() if (own := store.load(card.own.key))]


def _is_player(key: str, name: str) -> bool:
    known_form = key == players.FIRST or (bool(_KEY.fullmatch(key)) and bool(name.strip()))
    return known_form and len(name) <= LONGEST_NAME


def _is_game(game: merging.Row) -> bool:
    if {name: type(value) for name, value in game.items()} != merging.COLUMNS:
        return False
    parcel.check_texts(*(value for value in game.values() if isinstance(value, str)))
    return all(abs(value) < 2**63 for value in game.values() if not isinstance(value, str))


def _pool(text: str) -> bytes:
    data, unpacker = b64decode(text, validate=True), zlib.decompressobj()
    with suppress(zlib.error):  # A damaged pool costs only its own games.
        unpacker.decompress(data, _LARGEST_POOL)
        if unpacker.unconsumed_tail:
            raise ValueError("a pool is too large")
    return data


def _list(key: str, lines: list[object]) -> OwnList:
    own, damaged = read_lines(key if _KEY.fullmatch(key) else _key_for(key), map(str, lines))
    if not own or damaged:
        raise ValueError("a list is damaged")
    return own


def _key_for(thing: object) -> str:
    return sha256(ascii(thing).encode()).hexdigest()[:32]


def _restore_games(player: Player, found: BackUp, alone: bool) -> int:
    games = found.games[player]
    if not (player.name or games):
        return 0
    with closing(Database(_counterpart(player, games, alone).database_file, _fail)) as database:
        return database.run(partial(merging.merge, games, found.pools)) or 0


def _counterpart(player: Player, games: list[merging.Row], alone: bool) -> Player:
    """The same person on this computer, who is added if need be."""
    if named := players.called(player.shown_name):
        return named
    here = {one.key: one for one in players.everyone()}
    if player.key == players.FIRST:  # Each computer has one, and they need not be one person.
        first = here[players.FIRST]
        shares_games = not _ids_of(first).isdisjoint(game["id"] for game in games)
        if not ((alone and not (first.name and player.name)) or shares_games):
            player = player._replace(key=_key_for(player.shown_name), name=player.shown_name)
    if (own := here.get(player.key)) and (own.name or not player.name):
        return own
    kept = player._replace(removed=own.removed) if own else player
    players.keep(kept)
    return kept


def _ids_of(player: Player) -> set[str]:
    """Of the games that were played. Merely opening the app deals one."""
    with closing(Database(player.database_file, _fail)) as database:
        return {
            game_id
            for (game_id,) in database.query(
                "SELECT id FROM games WHERE guesses OR outcome != ?", Outcome.PLAYING
            )
        }


def _restore_lists(lists: list[OwnList]) -> int:
    """A list that differs from the one here is added beside it."""
    store, added = ListStore(locations.lists_folder()), 0
    here = {own.key: own._replace(key="") for own in _own_lists(store)}
    for own in lists:
        content = own._replace(key="")
        if own.key in here:
            name = tr("{name} (from a back-up)").format(name=own.name)
            own = own._replace(key=_key_for(content), name=name)
        if content not in here.values() and own.key not in here:
            store.save(own)
            added += 1
    if not store.save_all():
        _fail(tr("A list could not be saved."))
    return added


def _fail(cause: str) -> NoReturn:
    raise ParcelError(tr("That did not work. {cause}").format(cause=isolated(cause)))
