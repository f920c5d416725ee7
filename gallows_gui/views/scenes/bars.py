"""The families as a bar chart. It is a list view, for the keyboard and for screen readers."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gallows_gui.language import number, tr
from gallows_gui.model.split_model import SplitModel
from gallows_gui.model.table import Index
from gallows_gui.modes.names import as_drawn, capitals
from gallows_gui.views.painting import LEFT, RIGHT, draw_mark, sized, use, write
from gallows_gui.views.theme import colours


class FamilyBars(QListView):
    def __init__(self, split: SplitModel) -> None:
        super().__init__()
        self.setObjectName("families")
        self.setProperty("framed", True)
        self.setModel(split)
        self.setItemDelegate(_Bar(split, self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(self.fontMetrics().height() * 4)


class _Bar(QStyledItemDelegate):
    def __init__(self, split: SplitModel, view: QListView) -> None:
        super().__init__(view)
        self._split = split

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, QFontMetrics(option.font).height() * 3 // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        split, palette, row = self._split, colours(), index.row()
        pattern, words = split.families[row]
        largest, kept, miss = len(split.families[0].words), row == split.kept, split.is_miss(row)
        colour, wash = (
            (palette.miss, palette.miss_wash) if miss else (palette.hit, palette.hit_wash)
        )
        box, metrics = QRectF(option.rect), QFontMetrics(option.font)
        unit = metrics.height() * 0.85

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            selected = option.state & QStyle.StateFlag.State_Selected
            use(painter, palette.accent_wash if selected else None, palette.accent)
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        centre = QPointF(box.left() + unit * 0.6, box.center().y())
        draw_mark(painter, centre, unit * 0.28, not miss, colour)

        left = box.left() + unit * 1.3
        step = min(unit * 0.9, box.width() * 0.42 / len(pattern))
        painter.setFont(sized(option.font, min(unit, step * 1.15), bold=kept))
        for face in as_drawn(capitals(pattern, split.pool.alphabet), split.pool.alphabet):
            write(painter, QRectF(left, box.top(), step * 0.9, box.height()), face, palette.ink)
            left += step

        painter.setFont(sized(option.font, unit, bold=kept))
        digits = metrics.horizontalAdvance(number(largest)) * 1.2 + unit * 0.5
        column = QRectF(left, box.top(), digits, box.height())
        write(painter, column, number(len(words)), palette.ink, RIGHT)
        if forced := split.forced.get(row):
            misses = f"{forced.upper}" if forced.exact else f"{forced.lower}–{forced.upper}"
            write(painter, box.adjusted(0, 0, -unit * 0.3, 0), misses, palette.miss, RIGHT)
        start = left + digits + unit * 0.4 - box.left()
        track = box.adjusted(start, unit * 0.25, -unit * 3, -unit * 0.25)
        bar = QRectF(track)
        bar.setWidth(max(2, track.width() * len(words) / largest))
        use(painter, colour if kept else wash, colour)
        painter.drawRoundedRect(bar, 2, 2)
        if kept and metrics.horizontalAdvance(tr("kept")) < track.width():
            painter.setFont(sized(option.font, unit * 0.85, bold=True))
            inside = bar.width() > track.width() / 2
            label = track.adjusted(unit * 0.3 + (0 if inside else bar.width()), 0, 0, 0)
            write(painter, label, tr("kept"), palette.card if inside else colour, LEFT)
        painter.restore()
