"""The one place that asks for the time."""

from datetime import datetime


def now() -> datetime:
    """In the local time zone."""
    return datetime.now().astimezone()
