import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from gallows_gui.views import theme

GROUNDS = ("paper", "card")
WASHES = ("accent_wash", "hint_wash")
TEXT = [
    *(
        (ink, ground)
        for ink in ("ink", "muted", "hit", "miss", "hint")
        for ground in GROUNDS + WASHES
    ),
    *(("accent", ground) for ground in (*GROUNDS, "accent_wash")),
    ("on_accent", "accent"),
    ("on_accent", "ink"),
    ("ink", "line"),
    ("hit", "hit_wash"),
    ("miss", "miss_wash"),
    ("card", "hit"),
    ("card", "miss"),
]
SHAPES = [("edge", ground) for ground in GROUNDS]


def luminance(name):
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in QColor(name).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("palette", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (SHAPES, 3)], ids=["text", "shapes"])
def test_wcag_aa_contrast(palette, pairs, least):
    for pair in pairs:
        darker, lighter = sorted(luminance(getattr(palette, name)) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= least, pair


def test_the_chosen_theme_shows_and_is_kept(launch):
    player = launch()
    sizes = (
        player.find("headline").font().pixelSize(),
        player.find("hint_button").font().pixelSize(),
    )
    player.do("theme_dark")
    image = player.window.grab().toImage()
    assert theme.DARK.paper in {image.pixelColor(1, image.height() - up).name() for up in (1, 2)}
    assert sizes == (
        player.find("headline").font().pixelSize(),
        player.find("hint_button").font().pixelSize(),
    )
    assert launch().action("theme_dark").isChecked()
    player.do("theme_system")
    assert QApplication.palette().window().color().name() == theme.LIGHT.paper
