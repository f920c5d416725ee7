"""How a round of practice went."""

from PySide6.QtCore import Signal

from gallows_gui.core.lesson import Lesson
from gallows_gui.language import isolated, tr
from gallows_gui.model.round_table import RoundTable
from gallows_gui.modes import practice
from gallows_gui.modes.mood import Mood
from gallows_gui.views.announcer import sentences
from gallows_gui.views.buttons import Button, Weight, label_of
from gallows_gui.views.controls import table
from gallows_gui.views.layouts import Box, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import portrait
from gallows_gui.views.text import CLUE, FittedText

_TEAM_FACES = "greedy", "mastermind"  # the fox and the owl


class SummaryPage(Page):
    round_wanted = Signal()
    missed_wanted = Signal()
    hand_in_wanted = Signal()
    again_wanted = Signal()
    copy_wanted = Signal()
    save_wanted = Signal()
    goes_stale = True  # The player may have given a name.

    def __init__(self, lesson: Lesson, facts: list[tuple[str, str]]) -> None:
        super().__init__("summary_page", tr("Summary"))
        self.results = RoundTable(self, facts)
        played = list(zip(lesson.words, lesson.attempts, strict=False))
        self.results.set_rows(sorted(played, key=lambda one: (one[1].right, -one[1].misses)))
        view = table(self.results, "results")
        view.setAccessibleName(tr("Results"))
        for column in range(self.results.columnCount()):
            cells = [self.results.cell(one, column) for one in played]
            view.setColumnHidden(column, bool(cells) and not any(cells))
        verdict = practice.verdict(lesson)
        whose = [isolated(value) for _, value in facts[: len(facts) - len(lesson.teams)]]
        copy, save = Button("copy_summary", tr("Copy")), Button("save_summary", tr("Save as CSV…"))
        can_repeat = lesson.complete and any(one.comes_back for one in lesson.attempts)
        new_round = Button("new_round", tr("New round…"))
        missed = Button("practise_missed", tr("Practise the missed ones"))
        hand_in = Button("hand_in", tr("Hand in…"))
        again = Button("do_again", tr("Do it again"))
        finished_homework = lesson.complete and bool(lesson.homework_run)
        offered = {
            new_round: not lesson.homework_run,
            again: finished_homework,
            missed: can_repeat,
            hand_in: finished_homework,
        }
        for button in [button for button in offered if offered[button]][-1:]:
            self.default_button, button.weight = button, Weight.PRIMARY
        self.lay_out(
            [copy, save],
            FittedText("verdict", 1, CLUE, True, align=CENTRE, text=verdict),
            FittedText("facts", tone="muted", align=CENTRE, text=" · ".join(whose)),
            *([(_podium(lesson), 1)] if lesson.teams else []),
            (view, 2),
            row(None, *offered),
        )
        again_words = [isolated(word.text) for word, attempt in played if attempt.comes_back]
        spoken = [verdict]
        if again_words:
            spoken.append(tr("To practise: {words}").format(words=", ".join(again_words)))
        if finished_homework:
            spoken.append(tr("Enter: {command}").format(command=label_of(hand_in)))
        self.setAccessibleDescription(sentences(*spoken))
        for button, shown in offered.items():
            button.setVisible(shown)
        new_round.clicked.connect(self.round_wanted)
        again.clicked.connect(self.again_wanted)
        hand_in.clicked.connect(self.hand_in_wanted)
        copy.clicked.connect(self.copy_wanted)
        save.clicked.connect(self.save_wanted)
        missed.clicked.connect(self.missed_wanted)

    def spoken(self) -> str:
        return sentences(self.accessibleName(), self.accessibleDescription())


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
