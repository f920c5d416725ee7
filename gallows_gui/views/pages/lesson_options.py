"""The choices for a lesson: its teams, and how a round of practice goes."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gallows_gui.core.lives import MOST_LIVES, Level
from gallows_gui.core.setup import Setup
from gallows_gui.language import isolated, tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.names import word_count
from gallows_gui.modes.practice import ROUND_SIZES, round_lives, usual_size
from gallows_gui.views.controls import Chooser, field, set_lives, set_options
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.pages.page import captioned
from gallows_gui.views.radio_group import Option, RadioGroup

_LONGEST_NAME, _LONGEST_EXAMPLE = 24, 18


class Teams(QWidget):
    def __init__(self, teams: tuple[str, ...]) -> None:
        super().__init__()
        kinds = [Option(False, tr("All together")), Option(True, tr("Two teams"))]
        self._playing = RadioGroup("teams", tr("Players"), kinds, bool(teams))
        self._usual = tr("Team Fox"), tr("Team Owl")
        first, second = teams if len(teams) == 2 else self._usual
        self._names = [
            field("team_1", tr("First team"), first),
            field("team_2", tr("Second team"), second),
        ]
        for name in self._names:
            name.setMaxLength(_LONGEST_NAME)
        self.setLayout(captioned(self._playing, (row(*self._names), 1)))
        self._playing.changed.connect(self._enable)
        self._enable()

    @property
    def names(self) -> tuple[str, ...]:
        typed = (name.text().strip() for name in self._names)
        names = tuple(name or usual for name, usual in zip(typed, self._usual, strict=True))
        return names if self._playing.value else ()

    def _enable(self) -> None:
        for name in self._names:
            name.setEnabled(self._playing.value)


class RoundOptions(QWidget):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._size, self._first_size = Chooser("round_size", tr("Round")), setup.round_size
        self._lives = Chooser("round_lives", tr("Number of lives"))
        set_lives(self._lives, MOST_LIVES, round_lives(setup))
        clues = [Option(False, tr("Show it")), Option(True, tr("Only when asked"))]
        self._clue = RadioGroup("clue_shown", tr("Clue"), clues, setup.clue_on_request)
        self._side = RadioGroup(
            "side", tr("To guess"), [Option(False, ""), Option(True, "")], setup.turned
        )
        self._teams = Teams(setup.teams)
        self._clues, self._sides = holder(captioned(self._clue)), holder(captioned(self._side))
        self._two_sided = False
        self.setLayout(
            column(
                captioned(self._size, (self._lives, 1)),
                self._clues,
                self._sides,
                self._teams,
                None,
                spacing=10,
            )
        )

    def show_list(self, open_list: OpenList) -> None:
        count, clues = open_list.count, open_list.reading.clues
        chosen = self._size.currentData() if self._size.count() else self._first_size
        sizes = {size for size in (*ROUND_SIZES, count) if size <= min(count, ROUND_SIZES[-1])}
        options: dict[int | None, str] = {}  # The usual size is stored as None.
        for size in sorted(sizes):
            text = tr("All {words}") if size == count else "{words}"
            value = None if size == usual_size(count) else size
            options[value] = text.format(words=word_count(size))
        set_options(self._size, options.items(), chosen if chosen in options else None)
        self._two_sided = open_list.has_two_sides
        self._clues.setVisible(bool(clues))
        self._sides.setVisible(self._two_sided)
        if self._two_sided:
            form, clue = next(iter(clues.items()))
            texts = [
                tr("Words like “{word}”").format(word=isolated(one[:_LONGEST_EXAMPLE]))
                for one in (open_list.spelling(form), clue)
            ]
            self._side.set_options(map(Option, (False, True), texts), self._side.value)

    def applied_to(self, setup: Setup) -> Setup:
        return replace(
            setup,
            length=None,
            level=Level.CUSTOM,
            custom_lives=self._lives.currentData(),
            round_size=self._size.currentData(),
            clue_on_request=self._clue.value,
            turned=self._two_sided and self._side.value,
            teams=self._teams.names,
        )
