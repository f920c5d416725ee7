"""Home: the wordmark, and a card for each mode."""

from PySide6.QtGui import QAction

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
    goes_stale = True

    def __init__(self, modes: dict[Mode, str], actions: dict[str, QAction]) -> None:
        """`modes` gives each mode a line on the player's progress. Each card triggers an action."""
        super().__init__("home_page", tr("Home"))
        cards = []

        def add(name: str, title: str, note: str, picture: str, action: str) -> None:
            card = PictureButton(f"{name}_card", title, note, emblem(picture))
            card.clicked.connect(actions[action].trigger)
            cards.append(card)

        for mode, progress in modes.items():
            add(mode.id, mode.name(), f"{mode.blurb()}\n{progress}", mode.emblem, f"mode_{mode.id}")
        note = tr("Animals, food, or words of your own.") + "\n"
        add("lists", tr("Themes and lists"), note, "animals", "lists")
        add("code", tr("Play a code"), tr("The same game as a friend.") + "\n", "code", "code")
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
