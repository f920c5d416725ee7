"""Writes sheets of every drawing, in both themes, to a folder, for judging them by eye."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from gallows_gui.core.game import Outcome
from gallows_gui.modes.mood import Mood
from gallows_gui.views.art.emblems import EMBLEMS, draw_emblem, draw_wordmark
from gallows_gui.views.art.faces import FACES, draw_face
from gallows_gui.views.art.scene import HEIGHT, STAGES, WIDTH, Moment, Scene, stage_for
from gallows_gui.views.art.scenes import SCENES
from gallows_gui.views.theme import DARK, LIGHT, Colours

SHEET_WIDTH = 1820
MARGIN = 6

# The width and height of a cell, and what paints it.
Cell = tuple[int, int, Callable[[QPainter, Colours], None]]


def scene_cell(scene: Scene, moment: Moment, columns: int) -> Cell:
    scale = (SHEET_WIDTH // columns - 2 * MARGIN) / WIDTH

    def paint(painter: QPainter, palette: Colours) -> None:
        painter.scale(scale, scale)
        scene.draw(painter, palette, moment)

    return int(WIDTH * scale), int(HEIGHT * scale), paint


def box_cell(draw: Callable[..., None], width: int, height: int, **what: object) -> Cell:
    return width, height, partial(draw, box=QRectF(0, 0, width, height), **what)


def sheets() -> Iterator[tuple[str, list[Cell]]]:
    for name, scene in SCENES.items():
        for lives, columns in ((1, 3), (6, 4), (10, 4), (26, 7)):
            moments = [Moment(stage_for(misses, lives)) for misses in range(lives)]
            moments += [
                Moment(STAGES, Outcome.LOST),
                Moment(moments[-2 % lives].stage, Outcome.WON),
            ]
            yield f"{name}-{lives}", [scene_cell(scene, one, columns) for one in moments]
        frames = [
            start._replace(progress=step / 7)
            for start in (
                Moment(STAGES, Outcome.LOST),
                Moment(STAGES, Outcome.WON),
                Moment(15, hit=True),
                Moment(15),
            )
            for step in range(1, 8)
        ]
        yield f"{name}-motion", [scene_cell(scene, one, 7) for one in frames]
    faces = [{"opponent": opponent, "mood": mood} for opponent in FACES for mood in Mood]
    yield "faces", [box_cell(draw_face, side, side, **one) for side in (248, 32) for one in faces]
    emblems = [
        box_cell(draw_emblem, side, side, name=name)
        for side in (190, 56, 48, 28)
        for name in EMBLEMS
    ]
    yield "emblems", emblems + [box_cell(draw_wordmark, 4 * high, high) for high in (220, 50)]


def render(cells: list[Cell], palette: Colours) -> QImage:
    corners = []
    x = y = bottom = 0
    for width, height, _ in cells:
        if x + width + 2 * MARGIN > SHEET_WIDTH:
            x, y = 0, bottom
        corners.append((x + MARGIN, y + MARGIN))
        x, bottom = x + width + 2 * MARGIN, max(bottom, y + height + 2 * MARGIN)
    image = QImage(SHEET_WIDTH, bottom, QImage.Format.Format_RGB32)
    image.fill(QColor(palette.paper))
    for corner, (_, _, paint) in zip(corners, cells, strict=True):
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(*corner)
            paint(painter, palette)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    app = QGuiApplication(["contact_sheet", "-platform", "offscreen"])
    for name, cells in sheets():
        for theme, palette in (("light", LIGHT), ("dark", DARK)):
            path = folder / f"{name}-{theme}.png"
            if not render(cells, palette).save(str(path)):
                raise SystemExit(f"Could not write {path}")
    app.shutdown()


if __name__ == "__main__":
    main()
