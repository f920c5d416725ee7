"""Listens to Gallows through AT-SPI while it is played, and prints what it heard as JSON.

It runs on the system's Python, which has pyatspi, inside a D-Bus session of its own.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

announcements = []


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return result


def showing(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def main():
    pyatspi.Registry.registerEventListener(
        lambda event: announcements.append(event.any_data), "object:announcement"
    )
    with subprocess.Popen(sys.argv[1:]) as game:
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            app = wait_for(lambda: next((one for one in desktop if one and one.childCount), None))

            def button(name):
                buttons = (
                    node for node in showing(app) if node.getRole() == pyatspi.ROLE_PUSH_BUTTON
                )
                return wait_for(lambda: next((node for node in buttons if node.name == name), None))

            wait_for(lambda: any(node.name == "Z" for node in showing(app)))
            for letter in "TZ":
                heard = len(announcements)
                button(letter).queryAction().doAction(0)
                wait_for(lambda heard=heard: len(announcements) > heard)
            app.clearCache()
            tree = [(node.getRoleName(), node.name) for node in showing(app)]
            print(json.dumps({"announcements": announcements, "tree": tree}))
        finally:
            game.terminate()


main()
