"""How a round of practice went."""

from PySide6.QtCore import Signal

from gallows_gui.core.lesson import Lesson
from gallows_gui.language import isolated, tr
from gallows_gui.model.round_table import RoundTable
from gallows_gui.modes import practice
from gallows_gui.modes.mood import Mood
from gallows_gui.views.buttons import ActionButton, Button, Weight
from gallows_gui.views.controls import table
from gallows_gui.views.layouts import Box, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import portrait
from gallows_gui.views.text import CLUE, FittedText

_TEAM_FACES = "greedy", "mastermind"  # the fox and the owl


class SummaryPage(Page):
    missed_wanted = Signal()
    copy_wanted = Signal()
    save_wanted = Signal()

    def __init__(self, lesson: Lesson, facts: list[tuple[str, str]]) -> None:
        super().__init__("summary_page", tr("Summary"))
        self.results = RoundTable(self, facts)
        played = list(zip(lesson.words, lesson.attempts, strict=False))
        self.results.set_rows(sorted(played, key=lambda one: (one[1].right, -one[1].misses)))
        view = table(self.results, "results")
        view.setAccessibleName(tr("Results"))
        verdict = practice.verdict(lesson)
        self.setAccessibleDescription(verdict)
        whose = [isolated(value) for _, value in facts[: len(facts) - len(lesson.teams)]]
        copy, save = Button("copy_summary", tr("Copy")), Button("save_summary", tr("Save as CSV…"))
        missed = Button("practise_missed", tr("Practise the missed ones"), Weight.PRIMARY)
        can_repeat = lesson.complete and not all(one.right for one in lesson.attempts)
        again = ActionButton("new_round", Weight.PLAIN if can_repeat else Weight.PRIMARY)
        self.default_button = missed if can_repeat else again
        self.lay_out(
            [copy, save],
            FittedText("verdict", 1, CLUE, True, align=CENTRE, text=verdict),
            FittedText("facts", tone="muted", align=CENTRE, text=" · ".join(whose)),
            *([(_podium(lesson), 1)] if lesson.teams else []),
            (view, 2),
            row(None, again, missed),
        )
        missed.setVisible(can_repeat)
        copy.clicked.connect(self.copy_wanted)
        save.clicked.connect(self.save_wanted)
        missed.clicked.connect(self.missed_wanted)


def _podium(lesson: Lesson) -> Box:
    """Each team's face and points. The team that is ahead cheers."""
    teams = []
    for team, points, face in zip(lesson.teams, lesson.points, _TEAM_FACES, strict=True):
        ahead = points == max(lesson.points)
        picture = Illustration(
            "team_face", team, portrait(face, Mood.TRIUMPHANT if ahead else Mood.CALM)
        )
        text = f"{isolated(team)}: {points}"
        score = FittedText("team_points", 1, CLUE, ahead, tone="hit" if ahead else "", text=text)
        teams.append((row((picture, 2), (score, 3)), 1))
    return row(*teams)
