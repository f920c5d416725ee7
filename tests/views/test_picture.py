import pytest
from PySide6.QtGui import QImage, QPainter

from gallows_gui.views.board.picture import SCENES
from gallows_gui.views.board.scene import STAGES, stage_for
from gallows_gui.views.theme import DARK, LIGHT


def pixels(scene, palette, stage):
    image = QImage(200, 200, QImage.Format.Format_Grayscale8)
    image.fill(0)
    painter = QPainter(image)
    painter.scale(2, 2)
    scene.draw(painter, palette, stage, won=False)
    painter.end()
    return bytes(image.constBits())


@pytest.mark.parametrize("lives", range(1, 27))
def test_each_miss_is_a_later_stage_and_only_the_last_completes(lives):
    stages = [stage_for(misses, lives) for misses in range(lives + 1)]
    assert stages == sorted(set(stages))
    assert (stages[0], stages[-1]) == (0, STAGES)


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("name", SCENES)
def test_each_stage_visibly_differs_from_the_one_before(qapp, name, palette):
    pictures = [pixels(SCENES[name], palette, stage) for stage in range(STAGES + 1)]
    for stage in range(STAGES):
        pairs = zip(pictures[stage], pictures[stage + 1], strict=True)
        assert sum(abs(one - other) > 40 for one, other in pairs) >= 12, stage


def test_a_miss_is_drawn_gradually(trap, qtbot):
    picture = trap.find("gallows")
    trap.type("z", wait=False)
    assert picture.stage < stage_for(1, 3)
    qtbot.waitUntil(lambda: picture.stage == stage_for(1, 3))


def test_animation_can_be_turned_off(trap):
    trap.do("animation_off")
    trap.type("z", wait=False)
    assert trap.find("gallows").stage == stage_for(1, 3)


def test_the_snowman_takes_the_place_of_the_gallows(trap):
    before = trap.find("gallows").grab().toImage()
    trap.do("picture_snowman")
    assert trap.find("gallows").grab().toImage() != before
    assert trap.find("gallows").accessibleName() == "Snowman, 0 of 3 parts melted"
