"""Keeps the still parts of a scene as images, since filling their outlines is most of a frame."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from gallows_gui.views.art.pen import Pen

# Only the latest image of each layer, so that resizing a window cannot fill the memory.
_latest: dict[Callable[..., None], tuple[object, QImage]] = {}


def draw_still(pen: Pen, bounds: QRectF, layer: Callable[..., None], *arguments: float) -> None:
    """Has the effect of `layer(pen, *arguments)`, which must stay within `bounds`."""
    painter = pen.painter
    ratio = painter.device().devicePixelRatioF()
    to_pixels = painter.transform() * QTransform.fromScale(ratio, ratio)
    area = to_pixels.mapRect(bounds)
    corner = QPoint(math.floor(area.left()), math.floor(area.top()))
    to_image = to_pixels * QTransform.fromTranslate(-corner.x(), -corner.y())
    key = (pen.palette, to_image, ratio, arguments)
    if layer not in _latest or _latest[layer][0] != key:
        image = QImage(area.toAlignedRect().size(), QImage.Format.Format_ARGB32_Premultiplied)
        if image.isNull():
            return
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.setTransform(to_image)
            layer(Pen(inner, pen.palette), *arguments)
        image.setDevicePixelRatio(ratio)
        _latest[layer] = key, image
    painter.save()
    painter.resetTransform()
    painter.drawImage(corner.toPointF() / ratio, _latest[layer][1])
    painter.restore()
