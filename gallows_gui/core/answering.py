"""The game the other way round: the computer guesses perfectly, and the player is the cheat."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gallows_gui.core.cancelling import Check
from gallows_gui.core.chance import pick, shuffled
from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.move import Reason
from gallows_gui.core.openings import given_letter, words_that_fit
from gallows_gui.core.opponents import PlayerAsCheat
from gallows_gui.core.proofs import prove, prove_at_once
from gallows_gui.core.rules import Family, commonest_letter
from gallows_gui.core.solver.bounds import splits

_WORDS = 24  # few enough to read them all, and to solve them within a frame
_LONGEST = 6  # Longer words seldom force enough misses.
_MOST_FAMILIES = 6
_FEWEST_LIVES = 3
_NO_WINS_ONE_IN = 3  # Always answering no may win at most one deal in this many.
_DRAWS_PER_OPENING = 25  # at random, which all but surely reaches every opening
_RESHUFFLES = 10


class Question(NamedTuple):
    letter: str
    families: list[Family]  # largest first
    forced: list[int]  # the misses that each is proven to force, this one included

    @property
    def best(self) -> int:
        return self.forced.index(max(self.forced))


def question(game: Game) -> Question:
    """The computer's next guess, with the possible answers. It needs several candidates."""
    letter = _letter(game.candidates)
    families = game.families(letter)
    forced = [(letter not in one.pattern) + prove(one.words).upper for one in families]
    return Question(letter, families, forced)


def answer(game: Game, asked: Question, place: int) -> Game:
    """Keeps a family. If that is one word, the computer says it."""
    return game.replay(asked.letter, asked.families[place].pattern, Reason.CHOSEN).finished_off()


def beatable_deal(
    words: Mapping[int, Sequence[str]], openings: list[str], seed: int, check: Check
) -> Deal:
    """A deal on which Greedy does not force the most misses.

    The lives are the proven most, so that only a perfect cheat takes them all. `words` are
    by length. ValueError if the list has no such deal.
    """
    for opening, held in _hands(words, openings, seed):
        check()
        proof = prove_at_once(held)
        if not proof or proof.upper < _FEWEST_LIVES:
            continue
        deal = Deal(held, opening, given_letter(opening), proof.upper, PlayerAsCheat(), seed, None)
        greedy = _misses(deal, always_no=False)
        if greedy == proof.upper or len(question(Game.start(deal)).families) > _MOST_FAMILIES:
            continue
        # If saying no every time always won, there would be nothing to think about.
        if seed % _NO_WINS_ONE_IN == 0 or _misses(deal, always_no=True) < proof.upper:
            return deal
    raise ValueError("the list has no words on which Greedy can be beaten")


def _hands(
    words: Mapping[int, Sequence[str]], openings: list[str], seed: int
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each opening with some of its words, and then again with others.

    Released codes depend on the order of the first shuffle.
    """
    short = [opening for opening in openings if len(opening) <= _LONGEST]
    draws = range(1, _DRAWS_PER_OPENING * len(short))
    order = dict.fromkeys(pick(short, seed, f"opening {draw}") for draw in draws)
    for occasion in ("held", *(f"held {again}" for again in range(_RESHUFFLES))):
        for opening in order:
            fitting = words_that_fit(words[len(opening)], opening)
            yield opening, tuple(sorted(shuffled(fitting, seed, occasion)[:_WORDS]))


def _letter(words: tuple[str, ...]) -> str:
    """The computer's guess: a best one, which depends on the words alone."""
    if plan := prove(words).plan:
        return plan.letter
    return commonest_letter(words, "".join(one for one in words[0] if not splits(one, words)))


def _misses(deal: Deal, always_no: bool) -> int:
    """The misses forced by Greedy or, with `always_no`, by saying no whenever that is true."""
    game = Game.start(deal)
    while not game.over and len(game.candidates) > 1:
        letter = _letter(game.candidates)
        replies = [family.pattern for family in game.families(letter)]
        refuses = always_no and game.pattern in replies
        game = game.replay(letter, game.pattern if refuses else replies[0])
    return game.misses
