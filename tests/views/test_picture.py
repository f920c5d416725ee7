from itertools import combinations, pairwise
from string import ascii_lowercase

import pytest
from PySide6.QtCore import QAbstractAnimation, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from gallows_gui.core.game import Game
from gallows_gui.modes.mood import Mood
from gallows_gui.views import painting
from gallows_gui.views.art import layers
from gallows_gui.views.art.emblems import EMBLEMS, draw_emblem, draw_wordmark
from gallows_gui.views.art.faces import FACES, draw_face
from gallows_gui.views.art.ink import stroke
from gallows_gui.views.art.scenes import SCENES
from gallows_gui.views.board.picture import Picture
from gallows_gui.views.motion import Motion
from gallows_gui.views.theme import DARK, LIGHT

WRONG = ascii_lowercase[2:] + "αβγδεζηθικλμνξοπ"
BOX = QRectF(8, 8, 64, 64)
SMALL_BOX = QRectF(16, 16, 48, 48)  # Small emblems have thicker lines.


def new_game(lives):
    return Game.new(["ab"], 2, lives, seed=1)


def after(game, letters):
    for letter in letters:
        game = game.guess(letter)
    return game


def grey(image):
    # The name keeps the image alive while its bits are read.
    converted = image.convertToFormat(QImage.Format.Format_Grayscale8)
    bits, line = bytes(converted.constBits()), converted.bytesPerLine()
    return b"".join(bits[at : at + image.width()] for at in range(0, len(bits), line))  # no padding


def show(picture, game):
    picture.show_game(game, game.outcome)


def seen(picture, game):
    show(picture, game)
    return grey(picture.grab().toImage())


def changed(one, other):
    return sum(abs(a - b) > 24 for a, b in zip(one, other, strict=True))


def moving(picture):
    return picture.findChild(Motion).state() is QAbstractAnimation.State.Running


def drawn(draw, *arguments):
    image = QImage(80, 80, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter, *arguments)
        assert painter.transform().isIdentity()
    return image


def inked(image):
    return {(x, y) for x in range(80) for y in range(80) if image.pixel(x, y) >> 24 > 64}


@pytest.fixture(params=[LIGHT, DARK], ids=["light", "dark"])
def palette(request, qapp, monkeypatch):
    monkeypatch.setattr(painting, "colours", lambda: request.param)
    return request.param


@pytest.fixture(params=SCENES)
def picture(request, qtbot, monkeypatch):
    monkeypatch.setattr(Motion, "enabled", False)
    widget = Picture(new_game(3))
    qtbot.addWidget(widget)
    widget.set_scene(request.param)
    widget.resize(208, 160)
    widget.show()
    return widget


@pytest.mark.parametrize("lives", [*range(1, 27), 40])
def test_every_miss_changes_the_picture(picture, lives):
    frames = [seen(picture, game) for game in after(new_game(lives), WRONG[:lives]).positions]
    for misses, pair in enumerate(pairwise(frames)):
        assert changed(*pair) >= 20, misses


@pytest.mark.parametrize("lives", [1, 6])
def test_the_last_life_the_loss_and_the_win_are_unlike(picture, palette, lives):
    last = after(new_game(lives), WRONG[: lives - 1])
    frames = [seen(picture, game) for game in (last, last.guess("z"), after(last, "ab"))]
    assert all(changed(*pair) > 1000 for pair in combinations(frames, 2))


def test_giving_up_ends_as_a_loss_does(picture):
    assert seen(picture, new_game(3).resign()) == seen(picture, after(new_game(3), "xyz"))


def test_a_miss_is_drawn_gradually_and_then_rests(picture, qtbot):
    start = new_game(3)
    end = seen(picture, start.guess("z"))
    stage = picture.stage
    show(picture, start)
    Motion.enabled = True
    show(picture, missed := start.guess("z"))
    assert picture.stage < stage
    qtbot.waitUntil(lambda: not moving(picture))
    assert (picture.stage, seen(picture, missed)) == (stage, end)


@pytest.mark.parametrize(
    "move",
    [lambda game: game.guess("a"), lambda game: game.guess_word("ab"), Game.resign],
    ids=["hit", "win", "resignation"],
)
def test_a_move_plays_a_scene_that_ends_as_it_does_without_animation(picture, move):
    show(picture, start := new_game(3))
    end = seen(picture, game := move(start))
    assert not moving(picture)
    show(picture, start)
    Motion.enabled = True
    show(picture, game)
    motion = picture.findChild(Motion)
    frames = []
    for step in range(1, 21):
        motion.setCurrentTime(motion.duration() * step // 20)
        frames.append(seen(picture, game))
    assert changed(frames[6], end) > 200
    assert frames[-1] == end
    assert not moving(picture)


def test_another_game_is_shown_at_once(picture):
    Motion.enabled = True
    for game in (after(new_game(5), "xy"), new_game(4), new_game(6).resign()):
        show(picture, game)
        assert not moving(picture)


def test_the_scene_can_be_changed_and_is_described(picture):
    game = new_game(3).guess("z")
    picture.set_scene("gallows")
    gallows = seen(picture, game)
    assert picture.accessibleName() == "Gallows, 1 of 3 parts drawn"
    picture.set_scene("snowman")
    assert picture.accessibleName() == "Snowman, 1 of 3 parts melted"
    assert seen(picture, game) != gallows


def test_every_face_and_mood_differs_and_stays_in_its_box(palette):
    faces = [drawn(draw_face, palette, name, mood, BOX) for name in FACES for mood in Mood]
    assert len({grey(face) for face in faces}) == len(faces)
    assert all(BOX.contains(x + 0.5, y + 0.5) for face in faces for x, y in inked(face))


def test_every_emblem_differs_and_stays_in_its_box(palette):
    emblems = [drawn(draw_emblem, palette, name, BOX) for name in EMBLEMS]
    emblems.append(drawn(draw_wordmark, palette, BOX))
    assert len({grey(emblem) for emblem in emblems}) == len(emblems)
    assert all(BOX.contains(x + 0.5, y + 0.5) for one in emblems for x, y in inked(one))


@pytest.mark.parametrize("name", EMBLEMS)
def test_a_small_emblem_fills_its_box_and_stays_in_it(palette, name):
    ink = inked(drawn(draw_emblem, palette, name, SMALL_BOX))
    assert len(ink) > 48 * 48 / 5
    assert all(SMALL_BOX.contains(x + 0.5, y + 0.5) for x, y in ink)


def test_small_emblems_differ_by_more_than_a_detail(palette):
    emblems = {name: grey(drawn(draw_emblem, palette, name, SMALL_BOX)) for name in EMBLEMS}
    for one, other in combinations(emblems, 2):
        assert changed(emblems[one], emblems[other]) > 300, (one, other)


def test_a_stroke_draws_only_its_share(qapp):
    def ink(share):
        return inked(drawn(stroke, [(10, 40), (70, 40)], 4, "black", share))

    assert not ink(0)
    assert max(ink(0.5))[0] == pytest.approx(41, abs=2)
    assert max(ink(1))[0] == pytest.approx(70, abs=2)


@pytest.mark.parametrize("points", [[], [(5, 5)], [(5, 5), (5, 5)]])
def test_a_stroke_of_no_length_draws_nothing(qapp, points):
    assert not inked(drawn(stroke, points, 4, "black"))


@pytest.mark.parametrize("name", ["pattern", "face"])
def test_a_kept_image_is_never_shown_once_it_is_out_of_date(trap, name):
    def look():
        return grey(trap.find(name).grab().toImage())

    trap.do("animation_off")
    for change in (
        lambda: trap.type("a"),
        lambda: trap.do("theme_dark"),
        lambda: trap.window.resize(1200, 800),
        lambda: trap.do("give_up"),
    ):
        before = look()
        change()
        trap.settle()
        after = look()
        layers._latest.clear()
        assert before != after
        assert not changed(after, look())
