"""The colours of the drawings, beyond those of the theme."""

from typing import NamedTuple

# Eyes and mouths lie on pale fills in both themes, so they keep their colours.
COAL, WHITE, TONGUE, SWEAT = "#23252d", "#fffdf7", "#ec8577", "#8fcdf2"


class Paints(NamedTuple):
    sky: str
    cloud: str
    hill: str
    grass: str
    leaf: str
    shadow: str
    wood: str
    grain: str
    winter_sky: str
    drift: str
    snow: str
    snow_shade: str
    snow_edge: str
    field: str
    flake: str
    twig: str
    water: str
    crow: str
    skin: str = "#f2c29b"
    blush: str = "#ec9c84"
    hair: str = "#7a4a30"
    cream: str = "#fdf0d8"
    yellow: str = "#f6c651"
    tan: str = "#e6b470"
    orange: str = "#ec8a3f"
    red: str = "#dc5f4b"
    blue: str = "#4f79c4"
    teal: str = "#62b5a8"
    purple: str = "#8f78c2"
    steel: str = "#aebfcc"


LIGHT_PAINTS = Paints(
    sky="#e0ebe6",
    cloud="#fffdf7",
    hill="#cfdfbd",
    grass="#b5d097",
    leaf="#6fa074",
    shadow="#8fb47e",
    wood="#dba866",
    grain="#a9753c",
    winter_sky="#d3e4ee",
    drift="#e9f1f6",
    snow="#ffffff",
    snow_shade="#d5e3f0",
    snow_edge=COAL,
    field="#ffffff",
    flake="#4f79c4",
    twig="#7a4a30",
    water="#9ccbea",
    crow="#3a3f52",
)
DARK_PAINTS = Paints(
    sky="#293b40",
    cloud="#4a6069",
    hill="#314d46",
    grass="#3e614b",
    leaf="#5a8f6b",
    shadow="#2e4a3b",
    wood="#86603c",
    grain="#c99e68",
    winter_sky="#2c4150",
    drift="#486275",
    snow="#eaf1f5",
    snow_shade="#bfd1e0",
    snow_edge="#7f9bb3",
    field="#9db4c7",
    flake="#eaf1f5",
    twig="#c99e68",
    water="#3f82b4",
    crow="#4b5470",
    # Deeper than on paper, so that a chalk outline shows against them.
    skin="#e0a97f",
    blush="#d9836c",
    yellow="#dfa93c",
    tan="#cf9c58",
    steel="#8499aa",
)
