"""The choices for a lesson: its teams, and how a round of practice goes."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gallows_gui.core.lesson import Prompt
from gallows_gui.core.lives import MOST_LIVES, Level
from gallows_gui.core.setup import Setup
from gallows_gui.language import isolated, tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.lesson_mode import team_names
from gallows_gui.modes.names import word_count
from gallows_gui.modes.practice import ROUND_SIZES, prompts_for, round_lives, usual_size
from gallows_gui.modes.prompts import prompt_names
from gallows_gui.views.controls import Chooser, Field, set_lives, set_options, tick_box
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.pages.page import captioned
from gallows_gui.views.radio_group import Option, RadioGroup

_LONGEST_NAME, _LONGEST_EXAMPLE = 24, 18
_ON_REQUEST = "on request"  # offered beside the prompts


class Teams(QWidget):
    def __init__(self, teams: tuple[str, ...]) -> None:
        super().__init__()
        kinds = [Option(False, tr("All together")), Option(True, tr("Two teams"))]
        self._playing = RadioGroup("teams", tr("Players"), kinds, bool(teams))
        first, second = teams if len(teams) == 2 else ("", "")
        self._names = [
            Field("team_1", tr("First team"), first),
            Field("team_2", tr("Second team"), second),
        ]
        for name, usual in zip(self._names, team_names(("", "")), strict=True):
            name.setMaxLength(_LONGEST_NAME)
            name.setPlaceholderText(usual)
            name.setText("" if name.text() == usual else name.text())
        self.setLayout(captioned(self._playing, (row(*self._names), 1)))
        self._playing.changed.connect(self._enable)
        self._enable()

    @property
    def names(self) -> tuple[str, ...]:
        return team_names(self.typed)

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(name.text().strip() for name in self._names) if self._playing.value else ()

    def _enable(self) -> None:
        for name in self._names:
            name.setEnabled(self._playing.value)


class RoundOptions(QWidget):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._size, self._first_size = Chooser("round_size", tr("Round")), setup.round_size
        self._lives = Chooser("round_lives", tr("Number of lives"))
        set_lives(self._lives, MOST_LIVES, round_lives(setup))
        self._prompt = RadioGroup("prompt", tr("Give"), [Option(Prompt.CLUE, "")], None)
        self._asked = _ON_REQUEST if setup.clue_on_request else setup.prompt
        self._prompt.changed.connect(self._note_prompt)
        self._lower_case = tick_box("lower_case", tr("Small letters"), setup.lower_case)
        self._list_id = setup.list_id  # the list for which the side was chosen
        self._side = RadioGroup(
            "side", tr("To guess"), [Option(False, ""), Option(True, "")], setup.turned
        )
        self._teams = Teams(setup.teams)
        self._sides = holder(captioned(self._side))
        self._two_sided = False
        self.setLayout(
            column(
                captioned(self._size, (self._lives, 1), self._lower_case),
                captioned(self._prompt),
                self._sides,
                self._teams,
                None,
                spacing=10,
            )
        )

    def show_count(self, count: int) -> None:
        """Offers the sizes that so many words allow."""
        chosen = self._size.currentData() if self._size.count() else self._first_size
        sizes = {size for size in (*ROUND_SIZES, count) if size <= min(count, ROUND_SIZES[-1])}
        options: dict[int | None, str] = {}  # The usual size is stored as None.
        for size in sorted(sizes):
            text = tr("All {words}") if size == count else "{words}"
            value = None if size == usual_size(count) else size
            options[value] = text.format(words=word_count(size))
        set_options(self._size, options.items(), chosen if chosen in options else None)

    def show_list(self, open_list: OpenList) -> None:
        clues, names = open_list.reading.clues, prompt_names() | {_ON_REQUEST: tr("Clue if asked")}
        prompts: list[str] = [*prompts_for(open_list)]
        prompts[1:1] = [_ON_REQUEST] if clues else []
        self._prompt.set_options((Option(one, names[one]) for one in prompts), self._asked)
        self._two_sided = open_list.has_two_sides
        turned = self._side.value and self._list_id in (None, open_list.id)
        self._list_id = open_list.id
        self._side.set_options([Option(False, ""), Option(True, "")], turned)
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
            clue_on_request=self._prompt.value == _ON_REQUEST,
            prompt="" if self._prompt.value == _ON_REQUEST else str(self._prompt.value),
            lower_case=self._lower_case.isChecked(),
            turned=self._two_sided and self._side.value,
            teams=self._teams.typed,
        )

    def _note_prompt(self) -> None:
        self._asked = self._prompt.value
