"""Home: the wordmark, and a card for each mode."""

from functools import partial

from PySide6.QtCore import Signal

from gallows_gui.language import tr
from gallows_gui.modes.mode import Mode
from gallows_gui.views.art.emblems import draw_wordmark
from gallows_gui.views.buttons import ActionButton, PictureButton, Weight
from gallows_gui.views.layouts import grid
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import emblem
from gallows_gui.views.text import FittedText

_ABREAST = 3


class HomePage(Page):
    chosen = Signal(str)
    lists_wanted = Signal()
    code_wanted = Signal()
    goes_stale = True

    def __init__(self, modes: dict[Mode, str]) -> None:
        """`modes` gives each one a line on how the player stands in it."""
        super().__init__("home_page", tr("Home"))
        cards = [
            PictureButton(
                f"{mode.id}_card", mode.name(), f"{mode.blurb()}\n{note}", emblem(mode.emblem)
            )
            for mode, note in modes.items()
        ]
        for card, mode in zip(cards, modes, strict=True):
            card.clicked.connect(partial(self._choose, mode.id))
        lists = tr("Themes and lists"), tr("Animals, food, or words of your own.")
        code = tr("Play a code"), tr("The same game as a friend.")
        for name, (title, note), picture, wanted in (
            ("lists", lists, "animals", self.lists_wanted),
            ("code", code, "code", self.code_wanted),
        ):
            cards.append(PictureButton(f"{name}_card", title, note + "\n", emblem(picture)))
            cards[-1].clicked.connect(wanted)
        self.first, self.allowed = cards[0], {"paste"}
        motto = tr("The hangman that cheats, but never lies.")
        self.lay_out(
            [
                ActionButton(name, Weight.QUIET)
                for name in ("new_game", "statistics", "how_to_play")
            ],
            (Illustration("wordmark", "Gallows", draw_wordmark), 3),
            FittedText("motto", tone="muted", align=CENTRE, text=motto),
            (grid(cards, _ABREAST), 13),
            titled=False,
        )

    def _choose(self, mode: str) -> None:
        self.chosen.emit(mode)
