"""Home: the wordmark, and a card for each mode."""

from PySide6.QtGui import QAction

from gallows_gui.language import isolated, tr
from gallows_gui.modes.mode import Mode
from gallows_gui.views.art.emblems import draw_wordmark
from gallows_gui.views.buttons import ActionButton, Button, PictureButton, Weight
from gallows_gui.views.layouts import grid
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import emblem
from gallows_gui.views.text import FittedText

_ABREAST = 2
_SMALL_CARD = 0.75
_LONGEST_SHOWN = 14  # characters of a name


class HomePage(Page):
    goes_stale = True

    def __init__(
        self, modes: dict[Mode, str], actions: dict[str, QAction], player: str, has_results: bool
    ) -> None:
        """`modes` gives each mode a line on the player's progress. Each card triggers an action.

        `player` is a name, or empty for someone who plays alone.
        """
        super().__init__("home_page", tr("Home"))

        def card(name: str, title: str, note: str, picture: str, action: str) -> PictureButton:
            button = PictureButton(f"{name}_card", title, note, emblem(picture))
            button.clicked.connect(actions[action].trigger)
            return button

        large, small = [], []
        for mode, progress in modes.items():
            note = f"{mode.blurb()}\n{progress}" if mode.featured else progress
            one = card(mode.id, mode.name(), note, mode.emblem, f"mode_{mode.id}")
            if mode.featured:
                large.append(one)
            else:
                small.append(one)
                one.setToolTip(mode.blurb())
        small.append(card("lists", tr("Themes and lists"), "", "animals", "lists"))
        small.append(card("code", tr("Play a code"), "", "code", "code"))
        for one in small:
            one.setProperty("scale", _SMALL_CARD)
        self.first, self.allowed = large[0], {"paste"}
        motto = tr("The hangman that cheats, but never lies.")
        who = Button("who", isolated(player[:_LONGEST_SHOWN]), sign="{} ↓")
        who.setAccessibleName(tr("{name} is playing. Switch player").format(name=isolated(player)))
        who.clicked.connect(actions["players"].trigger)
        names = ["new_game", "statistics", "how_to_play"]
        if has_results and not player:  # Where children share the computer, it is in the menu.
            names.insert(2, "results")
        commands = (ActionButton(name, Weight.QUIET) for name in names)
        self.lay_out(
            [*commands, who],
            (Illustration("wordmark", "Gallows", draw_wordmark), 3),
            FittedText("motto", tone="muted", align=CENTRE, text=motto),
            (grid(large, _ABREAST), 11),
            (grid(small, len(small)), 4),
            titled=False,
        )
        who.setVisible(bool(player))
