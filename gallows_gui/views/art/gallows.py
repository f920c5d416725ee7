"""A child watches a gallows go up, and ends hooked by the trousers or leaping clear."""

import math

from PySide6.QtGui import QPainter

from gallows_gui.core.game import Outcome
from gallows_gui.views.art import child, timber
from gallows_gui.views.art.expression import CROSS, JOY, SHOCK, facing
from gallows_gui.views.art.layers import draw_still
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import CLOUD, draw_crow, draw_land, draw_sparkle
from gallows_gui.views.art.scene import AREA, Moment
from gallows_gui.views.art.shapes import between, curve, eased, loop, mix, points, pulse
from gallows_gui.views.motion import part_of
from gallows_gui.views.theme import Colours

_SIZE = 1.12
_HIPS = (101.0, 89 - child.LEG * _SIZE)
_ROPE_TOP = timber.BEAM_TOP + 6
# The stage at which each crow lands, and where.
_CROWS = ((17, 58.4, 1), (20, 71, 1), (23, 45, 1))


def _backdrop(pen: Pen) -> None:
    paints = pen.paints
    draw_land(pen, paints.sky, paints.hill, paints.grass)
    pen.dot(20, 24, 6.4, paints.yellow)
    for x, y, size in ((17, 30, 0.75), (103, 13.6, 0.7), (60, 42, 0.6)):
        with pen.at(x, y, size):
            pen.wash(CLOUD, paints.cloud)
    for x, y, size in ((54, 78.6, 0.66), (60, 78.4, 0.9), (9, 80.6, 0.8)):
        with pen.at(x, y, size):
            pen.wash(loop("0,-15 4,-11.6 4.8,-6 0,-3.4 -4.8,-6 -4,-11.6"), paints.leaf)
            pen.line(points("0,1.4 0,-8"), paints.hair, 1.1)
    for x, y in ((30, 94), (88, 95), (118, 88), (46, 96)):
        with pen.at(x, y):
            for blade in ("-0.8,0 -2,-2", "0,0 0.1,-2.9", "0.8,0 2,-1.9"):
                pen.line(points(blade), paints.leaf, 0.8)
    for x, y, colour in (
        (21, 92.6, paints.cream),
        (106, 93.6, paints.cream),
        (38, 93, paints.blush),
    ):
        for petal in range(5):
            angle = petal * math.tau / 5
            pen.dot(x + math.sin(angle), y - math.cos(angle), 0.7, colour)
        pen.dot(x, y, 0.6, paints.orange)


def draw(painter: QPainter, palette: Colours, moment: Moment) -> None:
    pen = Pen(painter, palette)
    draw_still(pen, AREA, _backdrop)
    stage, won = moment.stage, moment.ending(Outcome.WON)
    timber.draw_timber(pen, stage)
    _crows(pen, stage, won)
    if moment.outcome is Outcome.LOST:
        _hoist(pen, moment)
    else:
        hook = part_of(stage, 18, 19) * (1 - part_of(won, 0, 0.4))
        if hook:
            with pen.at(timber.HOOK_X, _ROPE_TOP):
                timber.draw_hook(pen, _rope(stage) * hook, hook)
        if moment.outcome is Outcome.WON:
            _leap(pen, moment)
        else:
            _watch(pen, moment)
    timber.draw_coil(pen, part_of(stage, 17, 18))


def _rope(stage: float) -> float:
    return mix(5, 27, part_of(stage, 19, 25))


def _standing(danger: float) -> child.Pose:
    if danger < 0.3:
        return child.WAVING.towards(child.WATCHING, part_of(danger, 0, 0.04))
    if danger < 0.7:
        return child.WATCHING.towards(child.FRETTING, part_of(danger, 0.36, 0.4))
    return child.FRETTING.towards(child.COWERING, part_of(danger, 0.76, 0.8))


def _shadow(pen: Pen, x: float, radius: float) -> None:
    pen.dot(x, 89.6, radius, pen.paints.shadow, 0.16)


def _watch(pen: Pen, moment: Moment) -> None:
    pose, look = _standing(moment.danger), facing(moment.danger, (-1, -0.6))
    start = pulse(moment.progress)
    x, y = _HIPS
    if moment.hit:
        pose = pose.towards(child.CHEERING, min(1, 1.6 * start))
        y -= 6 * start
    else:
        pose = pose._replace(lean=pose.lean + 9 * start)
    if start > 0.25:
        look = JOY if moment.hit else SHOCK
    _shadow(pen, x, 12)
    with pen.at(x, y, _SIZE):
        child.draw_child(pen, pose, look)


def _leap(pen: Pen, moment: Moment) -> None:
    flight = eased(part_of(moment.progress, 0, 0.55))
    x, y = between(_HIPS, (102, 59), flight)
    _confetti(pen, part_of(moment.progress, 0.2, 1))
    _shadow(pen, x, 12 - 4 * flight)
    for trail in ("94,85 94.6,80 96,76", "100,86 100.4,82 101.4,78.6", "106,85 106,82 106.6,79.6"):
        pen.line(curve(trail), weight=0.8, fraction=part_of(flight, 0.6, 1))
    with pen.at(x, y - 7 * pulse(flight), _SIZE):
        child.draw_child(pen, _standing(moment.danger).towards(child.LEAPING, flight), JOY)


def _confetti(pen: Pen, fraction: float) -> None:
    if not fraction:
        return
    paints, spread = pen.paints, 1 - (1 - fraction) ** 3
    colours = (paints.red, paints.blue, paints.orange, paints.teal, paints.purple)
    for index in range(44):
        # Multiples of irrational numbers scatter evenly, with no randomness.
        place = (44 + 80 * (index * 0.7549 % 1), 19 + 54 * (index * 0.5698 % 1))
        if math.dist(place, (104, 48)) < 23:
            continue  # It would be hidden by the child.
        x, y = between((102, 48), place, spread)
        if index % 6 == 0:
            draw_sparkle(pen, x, y, 3 * spread)
            continue
        with pen.at(x, y, spread, index * 47 + 200 * spread):
            pen.line(curve("-1.4,0 0,-0.5 1.4,0"), colours[index % 5], 1.9)


def _hoist(pen: Pen, moment: Moment) -> None:
    """The hook drops, catches the seat of the trousers, and swings up."""
    progress = moment.progress
    drop, lift = eased(part_of(progress, 0.1, 0.35)), eased(part_of(progress, 0.35, 0.7))
    across, down = _HIPS[0] - timber.HOOK_X, _HIPS[1] - _ROPE_TOP
    reach = math.hypot(across, down)
    settling = part_of(progress, 0.35, 1)
    swing = -math.degrees(math.atan2(across, down)) * drop
    swing *= math.cos(settling * 2.5 * math.pi) * (1 - settling)
    length = mix(mix(_rope(moment.stage), reach - 8, drop), 12, lift)
    hang = length + 8 + 12 * lift
    x, y = _HIPS
    if drop == 1:
        x = timber.HOOK_X - hang * math.sin(math.radians(swing))
        y = _ROPE_TOP + hang * math.cos(math.radians(swing))
    _shadow(pen, x + 8 * lift, 12)
    rope = (timber.HOOK_X, _ROPE_TOP, 1, swing)
    if moment.stage > 18:
        with pen.at(*rope):
            timber.draw_hook(pen, length, 1)
    # Ducking keeps the head well clear of the rope on its way down.
    ducking = _standing(moment.danger)._replace(lean=mix(6, 36, part_of(progress, 0, 0.2)))
    with pen.at(x, y, _SIZE):
        look = CROSS if progress > 0.75 else SHOCK
        child.draw_child(pen, ducking.towards(child.DANGLING, lift), look)
    if lift > 0.6:
        with pen.at(*rope), pen.at(0, length + 7.6, lift):
            _stretched_trousers(pen)
    grumble = curve("0,2 4,-2 6,1 2,2.6 1.6,-2 7,-3 9.6,0 6,2 5.6,-2.6 10,-3.4 12,-0.6")
    with pen.at(108, 25):
        pen.line(grumble, weight=0.8, fraction=part_of(progress, 0.75, 1))


def _stretched_trousers(pen: Pen) -> None:
    edge = curve("-5.7,13.4 -3.6,7 -0.9,1 0,0 0.9,1 1.5,3.6 2.6,6")
    pen.wash(edge + points("0.6,13"), pen.paints.blue)
    pen.line(edge, weight=1.1)
    pen.line(curve("-0.2,4 -0.8,7.6 -2,11"), weight=0.6)


def _crows(pen: Pen, stage: float, scared: float) -> None:
    for lands, x, side in _CROWS:
        landed = part_of(stage, lands - 1, lands)
        if landed and scared < 1:
            away = max(1 - landed, scared)
            with pen.at(x - 30 * away, timber.BEAM_TOP - 4 * away, 1 - away**3, side=side):
                draw_crow(pen, flying=away > 0)
