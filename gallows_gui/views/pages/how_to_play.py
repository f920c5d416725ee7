"""How to play: the cheat in three steps, and the shortcuts."""

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN, commonest_letter
from gallows_gui.language import tr
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import opponent_name
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.board.word_strip import WordStrip
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, RIGHT, TOP_CENTRE, Illustration
from gallows_gui.views.paper import Card
from gallows_gui.views.pictures import portrait
from gallows_gui.views.radio_group import Option, RadioGroup
from gallows_gui.views.text import LARGE, FittedText


class HowToPlayPage(Page):
    def __init__(self, shortcuts: list[tuple[str, str]]) -> None:
        super().__init__("how_to_play_page", tr("How to play"))
        parts = [Option(False, tr("The game")), Option(True, tr("Shortcuts"))]
        self._part = RadioGroup("part", tr("Show"), parts, False)
        promise = tr(
            "It never lies: some word always fits all that it has said. "
            "Stuck? Ask for a hint. Know the word? Say it."
        )
        self._steps = holder(
            column(
                (row(*_steps(), spacing=12), 1),
                FittedText("promise", 2, align=CENTRE, text=promise),
                spacing=12,
            )
        )
        lines = [
            row(
                (FittedText("", bold=True, align=RIGHT, text=keys), 2),
                (FittedText("", text=text), 3),
                spacing=14,
            )
            for keys, text in shortcuts
        ]
        lines += [row(FittedText(""))] * (len(lines) % 2)  # so that the columns line up
        half = len(lines) // 2
        self._keys = Card(row(column(*lines[:half]), column(*lines[half:]), margin=16))
        self.lay_out([self._part], (self._steps, 1), (self._keys, 1))
        self._part.changed.connect(self._show_part)
        self._show_part()

    def _show_part(self) -> None:
        self._steps.setVisible(not self._part.value)
        self._keys.setVisible(self._part.value)


def _steps() -> list[Card]:
    """The example is played by the real rules."""
    words = tr(
        "bear boat coat goat", "Four words of four letters. Only the first has an E."
    ).split()
    start = Game.new(words, 4, lives=9, seed=0)
    dodged = cornered = start.guess("e")
    while len(cornered.candidates) > 1 or cornered.pattern.count(OPEN) > 1:
        cornered = cornered.guess(commonest_letter(cornered.candidates, cornered.guessed))
    texts = {
        tr("Guess a letter"): tr(
            "A wrong letter costs a life. But your opponent has not picked a word: "
            "it keeps many up its sleeve."
        ),
        tr("It dodges"): tr("You try E. It drops the word with an E, and says: “No E!”"),
        tr("Corner it"): tr(
            "Each dodge leaves it fewer words. With one word left, it cannot dodge any more."
        ),
    }
    scenes = (start, Mood.CALM), (dodged, Mood.SMUG), (cornered, Mood.SWEATING)
    return [
        _step(f"{count}. {title}", texts[title], *scene)
        for count, (title, scene) in enumerate(zip(texts, scenes, strict=True), 1)
    ]


def _step(title: str, text: str, game: Game, mood: Mood) -> Card:
    pool = Pool("", game.deal.words, "".join(game.deal.words), None, {}, {})
    tiles, words = Tiles("example"), WordStrip("example_words")
    tiles.show_game(game, pool)
    dropped = [word for word in pool.words if word not in game.candidates]
    words.show_words(game.candidates, dropped, pool, 0)
    heading = FittedText("", 1, LARGE, True, align=CENTRE, text=title)
    body = FittedText("", 4, align=TOP_CENTRE, text=text)
    face = Illustration("example_face", opponent_name(game.opponent), portrait(game.opponent, mood))
    return Card(column(heading, (face, 4), (tiles, 3), (words, 1), (body, 4), margin=16))
