"""How the opponent looks."""

from enum import Enum, auto


class Mood(Enum):
    CALM = auto()
    SMUG = auto()
    THINKING = auto()
    STARTLED = auto()
    SWEATING = auto()
    BEATEN = auto()
    TRIUMPHANT = auto()
