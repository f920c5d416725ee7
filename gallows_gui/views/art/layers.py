"""Keeps the still parts of a drawing as images, which are quicker to copy than to draw again."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from gallows_gui.views.art.pen import Pen

# Each part has one image, for the latest size and theme, so resizing cannot fill the memory.
_latest: dict[object, tuple[object, QImage]] = {}


def draw_still(
    pen: Pen, bounds: QRectF, layer: Callable[..., None], *arguments: object, part: object = None
) -> None:
    """Has the effect of `layer(pen, *arguments)`, which must stay within `bounds`.

    One image is kept for each `part`, or else for each set of arguments, which must be constants.
    """
    painter = pen.painter
    ratio = painter.device().devicePixelRatioF()
    to_pixels = painter.transform() * QTransform.fromScale(ratio, ratio)
    area = to_pixels.mapRect(bounds)
    corner = QPoint(math.floor(area.left()), math.floor(area.top()))
    to_image = to_pixels * QTransform.fromTranslate(-corner.x(), -corner.y())
    part = layer, arguments if part is None else part
    look = arguments, pen.palette, to_image, ratio
    if part not in _latest or _latest[part][0] != look:
        image = QImage(area.toAlignedRect().size(), QImage.Format.Format_ARGB32_Premultiplied)
        if image.isNull():
            return
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.setTransform(to_image)
            layer(Pen(inner, pen.palette), *arguments)
        image.setDevicePixelRatio(ratio)
        _latest[part] = look, image
    painter.save()
    painter.resetTransform()
    painter.drawImage(corner.toPointF() / ratio, _latest[part][1])
    painter.restore()
