"""How to play: the cheat in three steps, and the shortcuts."""

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN, commonest_letter
from gallows_gui.language import tr
from gallows_gui.model.text.narration import par_meaning
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import opponent_name
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.board.word_strip import WordStrip
from gallows_gui.views.layouts import Box, column, holder, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, RIGHT, TOP_CENTRE, Illustration
from gallows_gui.views.paper import Card
from gallows_gui.views.pictures import portrait
from gallows_gui.views.radio_group import part_switch
from gallows_gui.views.reading import let_tab_reach, mark_as_decoration, texts_in
from gallows_gui.views.text import LARGE, FittedText


class HowToPlayPage(Page):
    def __init__(self, shortcuts: list[tuple[str, str]]) -> None:
        super().__init__("how_to_play_page", tr("How to play"))
        promise = tr(
            "It never lies: some word always fits all that it has said. Know the word? Say it."
        )
        stars = tr("Win at par or under for three stars, and at most two over for two.")
        unaided = tr("Help earns no stars.")
        steps = holder(
            column(
                (row(*_steps(), spacing=12), 1),
                FittedText("paragraph", 1, align=CENTRE, text=promise),
                FittedText(
                    "paragraph",
                    2,
                    bold=True,
                    align=CENTRE,
                    text=f"{par_meaning()} {stars} {unaided}",
                ),
                spacing=12,
            )
        )
        lines = [_shortcut(keys, text) for keys, text in shortcuts]
        if len(lines) % 2:  # so that the columns line up
            lines.append(row(FittedText("")))
        half = len(lines) // 2
        table = Card(row(column(*lines[:half]), column(*lines[half:]), margin=16))
        switch = part_switch({tr("The game"): steps, tr("Shortcuts"): table}, steps)
        self.lay_out([switch], (steps, 1), (table, 1))
        self.setAccessibleDescription(sentences(*texts_in(steps)))
        let_tab_reach(*self.findChildren(FittedText, "paragraph"))
        switch.changed.connect(lambda: announce(self, sentences(*texts_in(switch.value))))


def _shortcut(keys: str, text: str) -> Box:
    label = FittedText("", bold=True, align=RIGHT, text=keys)
    meaning = FittedText("paragraph", text=text)
    meaning.setAccessibleName(sentences(keys, text))  # Tab stops only here.
    mark_as_decoration(label)
    return row((label, 2), (meaning, 3), spacing=14)


def _steps() -> list[Card]:
    """The example is played by the real rules."""
    words = tr(
        "bear boat coat goat", "Four words of four letters. Only the first has an E."
    ).split()
    start = Game.new(words, 4, lives=9, seed=0)
    dodged = cornered = start.guess("e")
    while len(cornered.candidates) > 1 or cornered.pattern.count(OPEN) > 1:
        cornered = cornered.guess(commonest_letter(cornered.candidates, cornered.guessed))
    guessing = tr(
        "A wrong letter costs a life. But your opponent has not picked a word: "
        "it keeps many up its sleeve."
    )
    dodging = tr("You try E. It drops the word with an E, and says: “No E!”")
    ending = tr("Each dodge leaves it fewer words. With one word left, it cannot dodge any more.")
    return [
        _step("1. " + tr("Guess a letter"), guessing, start, Mood.CALM),
        _step("2. " + tr("It dodges"), dodging, dodged, Mood.SMUG),
        _step("3. " + tr("Corner it"), ending, cornered, Mood.SWEATING),
    ]


def _step(title: str, text: str, game: Game, mood: Mood) -> Card:
    pool = Pool("", game.deal.words, "".join(game.deal.words), None, {}, {})
    tiles, words = Tiles("example"), WordStrip("example_words")
    tiles.show_game(game, pool)
    dropped = [word for word in pool.words if word not in game.candidates]
    words.show_words(game.candidates, dropped, pool, 0)
    mark_as_decoration(tiles, words)
    heading = FittedText("", 1, LARGE, True, align=CENTRE, text=title)
    body = FittedText("paragraph", 4, align=TOP_CENTRE, text=text)
    body.setAccessibleName(sentences(title, text))  # Tab stops only here.
    mark_as_decoration(heading)
    face = Illustration("example_face", opponent_name(game.opponent), portrait(game.opponent, mood))
    return Card(column(heading, (face, 4), (tiles, 3), (words, 1), (body, 4), margin=16))
