"""Practice: each entry of a list once, with its clue."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gallows_gui.core.cancelling import Check
from gallows_gui.core.chance import new_seed, shuffled
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.history import History
from gallows_gui.core.lesson import LIVES, Attempt, Lesson, LessonWord, Prompt
from gallows_gui.core.lives import Level, Prove, most_lives
from gallows_gui.core.move import Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN, fill
from gallows_gui.core.saved_game import GOES_ON, SECOND_TRY, GameSummary, SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import theme_id
from gallows_gui.lists.meanings import meaning_of
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.board import Board, Command, Hint
from gallows_gui.modes.corrections import letters_right
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.lesson_mode import LessonMode, lead, lesson_after, team_names
from gallows_gui.modes.mode import Setting
from gallows_gui.modes.steps import Ask, Asking, Begin, Resume, Step
from gallows_gui.wordlists import Entry

ROUND_SIZES = (5, 10, 20, 30, 50, 100)
_WHOLE_UP_TO, _USUAL_SIZE = 30, 20
_FORGOTTEN = 0.3  # A miss weighs 1, and each later try halves it. Under this it is forgotten.


def usual_size(count: int) -> int:
    return count if count <= _WHOLE_UP_TO else _USUAL_SIZE


class Practice(LessonMode):
    id = emblem = "practice"
    settings = frozenset({Setting.WORDS, Setting.ROUND})
    commands = frozenset(
        {Command.HINT, Command.UNDO, Command.SAY_WORD, Command.REVIEW, Command.SUMMARY}
    )

    def name(self) -> str:
        return tr("Practice")

    def blurb(self) -> str:
        return tr("Each word of a list once, to learn to spell it.")

    def enter(self, history: History, number: int | None = None) -> Step:
        waiting = self.waiting(history)
        return Resume(waiting.id) if waiting else Ask(Asking.NEW_ROUND)

    def after(self, history: History, finished: SavedGame | None) -> Step:
        if not finished or not finished.details.get(GOES_ON):
            return super().enter(history)  # It deals another round without asking.
        if ends_round(finished):
            return Ask(Asking.ROUND_SUMMARY, finished.id)
        return Begin(self.next_word_of(lesson_after(finished), finished.pool, finished.game.lives))

    def missed_round(self, saved: SavedGame) -> Step:
        """A round of the words that were missed in the round that `saved` ended."""
        lesson = lesson_after(saved)
        played = zip(lesson.words, lesson.attempts, strict=False)
        missed = shuffled(
            (entry for entry, attempt in played if attempt.comes_back), new_seed(), ""
        )
        lesson = replace(lesson, words=tuple(missed), attempts=(), points=(0, 0), homework_run="")
        return Begin(self.next_word_of(lesson, saved.pool, saved.game.lives))

    def usual_list(self, language: str) -> str:
        return theme_id(language, "animals")

    def deal(self, dealing: Dealing) -> SavedGame:
        open_list, category = dealing.open_list, dealing.setup.category
        if dealing.setup.turned:
            open_list = open_list.turned()
        numbered = {form: place for place, form in enumerate(open_list.forms)}
        if category not in open_list.categories:
            category = None
        chosen = open_list.in_category(category)
        words = [
            _lesson_word(form, entry, numbered[form])
            for form in chosen.by_length.get(dealing.length or 0, chosen.forms)
            for entry in open_list.reading.entries_of(form)
            if category in (None, entry.category)
        ]
        return self._round(_order(words, dealing), open_list, dealing)

    def deal_from_code(self, dealing: Dealing) -> SavedGame:
        """A code gives one word, which is played alone so that a waiting round is kept."""
        open_list = dealing.open_list
        number = dealing.seed_or_new() % len(open_list.forms)
        form = open_list.forms[number]
        word = _lesson_word(form, open_list.reading.entries_of(form)[0], number)
        saved = self._round([word], open_list, dealing)
        del saved.details[GOES_ON]
        return saved

    def title(self, saved: SavedGame) -> list[str]:
        return [tr("Homework") if saved.lesson and saved.lesson.homework_run else self.name()]

    def board(self, saved: SavedGame) -> Board:
        lesson = saved.lesson or Lesson()
        count = len(lesson.words)
        board = replace(
            super().board(saved),
            header_command=Command.SUMMARY,
            place=tr("{place} of {count}").format(place=lesson.place + 1, count=count),
        )
        if GOES_ON not in saved.details or lesson.place + 1 < count:
            return board
        text = tr("See how it went") if saved.details[GOES_ON] else tr("Another round")
        return replace(board, next_text=text)

    def hint(self, game: Game, pool: Pool, prove: Prove, check: Check) -> Hint:
        """Reveals the first open letter that the last spelling, if any, did not have right."""
        typed = next((move.guess for move in reversed(game.moves) if move.is_word), "")
        marks = zip(game.word, game.pattern, letters_right(typed, game.word), strict=True)
        unknown = (letter for letter, shown, right in marks if shown == right == OPEN)
        letter = next(unknown, game.word[game.pattern.index(OPEN)])
        shown = fill(game.word, game.pattern, letter)
        return Hint(position=game.replay(letter, shown, Reason.HINTED))

    def counted(self, games: Sequence[GameSummary]) -> Sequence[GameSummary]:
        """As in the summary, a word that needed help is not a win."""
        return [
            game._replace(outcome=Outcome.LOST) if game.assisted and game.finished else game
            for game in super().counted(games)
        ]

    def in_round(self, game: GameSummary) -> bool:
        return game.detail(GOES_ON) is not None

    def _round(self, words: list[LessonWord], open_list: OpenList, dealing: Dealing) -> SavedGame:
        setup = dealing.setup
        prompt = Prompt(setup.prompt if setup.prompt in prompts_for(open_list) else Prompt.CLUE)
        if prompt is Prompt.MEANING:
            words = [_with_meaning(word, str(open_list.language_of_meanings)) for word in words]
        lesson = Lesson(
            tuple(words),
            teams=team_names(setup.teams),
            clue_on_request=setup.clue_on_request,
            prompt=prompt,
            lower_case=setup.lower_case,
        )
        lives = min(round_lives(setup), most_lives(open_list.alphabet))
        return self.next_word_of(lesson, open_list.pool(()), lives)

    def next_word_of(self, lesson: Lesson, like: Pool, lives: int) -> SavedGame:
        return self.game_on(lesson.words[lesson.place], like, lives, lesson)


def ends_round(saved: SavedGame) -> bool:
    """Whether this finished game is the last of a round that has not been closed yet."""
    return bool(saved.details.get(GOES_ON)) and lesson_after(saved).complete


def back_to_round(saved: SavedGame, later: Iterable[SavedGame]) -> Step:
    """From any of a round's games to its next word, or to its summary."""
    for game in later:
        next_word = saved.game.over and game.lesson == lesson_after(saved)
        same_word_again = game.lesson == saved.lesson and SECOND_TRY in game.details
        if GOES_ON in game.details and (next_word or same_word_again):
            saved = game
    if lesson_after(saved).complete:
        return Ask(Asking.ROUND_SUMMARY, saved.id)
    return Practice().after(History(), saved) if saved.game.over else Resume(saved.id)


def verdict(lesson: Lesson) -> str:
    found = sum(attempt.right for attempt in lesson.attempts)
    text = tr("Right: {found} of {count}.").format(found=found, count=lesson.place)
    return f"{text} {lead(lesson)}" if lesson.teams else text


def prompts_for(open_list: OpenList) -> list[Prompt]:
    """Those that the list can have, the most suitable first."""
    possible = {
        Prompt.CLUE: bool(open_list.reading.clues),
        Prompt.LOOK: True,
        Prompt.HEARING: True,
        Prompt.MEANING: bool(open_list.language_of_meanings),
    }
    return [prompt for prompt in possible if possible[prompt]]


def _with_meaning(word: LessonWord, language: str) -> LessonWord:
    meaning = meaning_of(word.text.lower(), language)
    return word._replace(clue=meaning.text) if meaning else word


def result_name(attempt: Attempt) -> str:
    if attempt.right:
        return tr("Right")
    return tr("With help") if attempt.found else tr("Missed")


def round_lives(setup: Setup) -> int:
    return setup.custom_lives if setup.level is Level.CUSTOM else LIVES


def _lesson_word(form: str, entry: Entry, number: int) -> LessonWord:
    return LessonWord(form, entry.text, entry.clue or "", number, entry.note or "")


def _order(words: list[LessonWord], dealing: Dealing) -> list[LessonWord]:
    """A round's words: the most missed first, then the least practised. Ties are random."""
    missed: defaultdict[str, float] = defaultdict(float)
    tries: Counter[str] = Counter()
    for game in dealing.finished_games() if dealing.seed is None else ():
        missed[game.shown] = missed[game.shown] / 2 + (
            game.outcome == Outcome.LOST or game.assisted
        )
        tries[game.shown] += 1

    def urgency(word: LessonWord) -> tuple[float, int]:
        weight = missed.get(word.text, 0)
        return (-weight, 0) if weight > _FORGOTTEN else (0, tries[word.text])

    # Released seeds shuffle by the form. A twin gets a name of its own, to part it from the first.
    named: dict[str, LessonWord] = {}
    for place, word in enumerate(words):
        named[f"{word.form} {place}" if word.form in named else word.form] = word
    mixed = [named[name] for name in shuffled(named, dealing.seed_or_new(), "round")]
    size = dealing.setup.round_size or usual_size(len(words))
    return heapq.nsmallest(max(1, size), mixed, key=urgency)
