"""Homework and hand-ins as a parcel's items, and the hand-ins that this computer keeps."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from gallows_gui.core.homework import MOST_WORDS, HandIn, Homework
from gallows_gui.core.lesson import Attempt, Lesson, LessonWord, Prompt
from gallows_gui.core.list_ids import PARCEL_ENDING
from gallows_gui.core.lives import MOST_LIVES
from gallows_gui.core.rules import OPEN, is_letter, lowered
from gallows_gui.core.saved_game import is_date
from gallows_gui.core.setup import LONGEST_NAME
from gallows_gui.core.shapes import letters_of
from gallows_gui.storage import locations, parcel
from gallows_gui.storage.disk import write_whole
from gallows_gui.storage.parcel import ParcelError, ParcelKind

_LONGEST_FORM, _MOST_LETTERS = 200, 300


def homework_item(homework: Homework) -> dict[str, object]:
    lesson = homework.lesson
    return homework._asdict() | {
        "lesson": {
            "words": lesson.words,
            "prompt": lesson.prompt,
            "clue_on_request": lesson.clue_on_request,
            "lower_case": lesson.lower_case,
        }
    }


def hand_in_item(hand_in: HandIn) -> dict[str, object]:
    """It holds the guesses and no verdicts, which follow from the rules."""
    attempts = [(attempt.guesses, attempt.assisted) for attempt in hand_in.attempts]
    return hand_in._asdict() | {"homework": homework_item(hand_in.homework), "attempts": attempts}


def read_homework(item: object) -> Homework:
    """ValueError unless the round can be played."""
    match item:
        case {
            "name": str(name),
            "alphabet": str(alphabet),
            "language": str() | None as language,
            "lives": int(lives),
            "lesson": {
                "words": list(words),
                "prompt": str(prompt),
                "clue_on_request": bool(on_request),
                "lower_case": bool(lower_case),
            },
        } if 0 < lives <= MOST_LIVES and 0 < len(words) <= MOST_WORDS and _is_alphabet(alphabet):
            parcel.check_texts(name, language or "")
            read = tuple(_word(word, alphabet) for word in words)
            lesson = Lesson(
                read, clue_on_request=on_request, prompt=Prompt(prompt), lower_case=lower_case
            )
            return Homework(name, alphabet, language, lives, lesson)
    raise ValueError("not homework")


def read_hand_in(item: object) -> HandIn:
    """ValueError unless its guesses hold up against the rules."""
    match item:
        case {
            "homework": stated,
            "pupil": str(pupil),
            "run": str(run),
            "finished_at": float(moment) | int(moment),
            "attempts": list(played),
        } if is_date(moment) and 0 < len(pupil) <= LONGEST_NAME:
            parcel.check_texts(pupil, run)
            homework = read_homework(stated)
            pairs = zip(homework.lesson.words, played, strict=True)
            return HandIn(
                homework, pupil, run, moment, tuple(_attempt(homework, *pair) for pair in pairs)
            )
    raise ValueError("not a hand-in")


def keep(hand_in: HandIn) -> bool:
    """Says whether it is new: the same hand-in is kept once. OSError where the disk refuses."""
    path = _path(hand_in)
    path.parent.mkdir(parents=True, exist_ok=True)
    is_new = not path.exists()
    write_whole(path, parcel.packed(ParcelKind.HAND_IN, [hand_in_item(hand_in)]))
    return is_new


def rename_pupil(hand_in: HandIn, name: str) -> None:
    """If this hand-in is kept, it is kept under `name` instead. OSError where the disk refuses."""
    old = _path(hand_in)
    if old.exists() and name != hand_in.pupil:
        keep(hand_in._replace(pupil=name))
        old.unlink()


def kept(report: Callable[[str], None]) -> list[HandIn]:
    hand_ins = []
    for path in locations.hand_ins_folder().glob(f"*{PARCEL_ENDING}"):
        try:
            with parcel.opened(path) as (_, items):
                [item] = items
                hand_ins.append(read_hand_in(item))
        except ParcelError as error:
            report(str(error))
    return hand_ins


def has_class() -> bool:
    """Whether several hand-ins of one homework are kept, as is rare for a pupil at home."""
    keys = [path.name.partition("-")[0] for path in locations.hand_ins_folder().glob("*-*")]
    return len(set(keys)) < len(keys)


def discard(homework: Homework) -> None:
    for path in locations.hand_ins_folder().glob(f"{homework.key}-*{PARCEL_ENDING}"):
        path.unlink(missing_ok=True)


def _path(hand_in: HandIn) -> Path:
    name = sha256(ascii((hand_in.run, hand_in.pupil)).encode()).hexdigest()[:16]
    return locations.hand_ins_folder() / f"{hand_in.homework.key}-{name}{PARCEL_ENDING}"


def _is_alphabet(letters: str) -> bool:
    distinct = len(set(letters)) == len(letters) <= _MOST_LETTERS
    return distinct and letters == lowered(letters) and all(map(is_letter, letters))


def _word(item: object, alphabet: str) -> LessonWord:
    match item:
        case [str(form), str(text), str(clue), int(number), str(note)] if (
            len(form) <= _LONGEST_FORM
        ):
            parcel.check_texts(form, text, clue, note)
            if OPEN not in form and set() < set(letters_of(form)) <= set(alphabet):
                return LessonWord(form, text, clue, number, note)
    raise ValueError("not a word")


def _attempt(homework: Homework, word: LessonWord, item: object) -> Attempt:
    match item:
        case [list(guesses), bool(assisted)] if all(isinstance(one, str) for one in guesses):
            parcel.check_texts(*guesses)
            return homework.replayed(word, guesses, assisted)
    raise ValueError("not an attempt")
