"""The real Orca in a session of its own. Its debug log has what it says."""

import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager

from tests.end_to_end.desktop import running, wait_for

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|[\[{]|$)", re.M | re.S)
_MOST_STOPS = 20
_UNBUFFERED = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"


class Listener:
    def __init__(self, desktop, session, log):
        self.desktop, self.session, self._log = desktop, session, log
        self._heard = 0

    def hear(self, expected=""):
        """All that is said from now until `expected` has come and Orca is quiet."""
        wait_for(lambda: any(self._new()) and expected in " ".join(self._new()))
        size = 0
        while size != (size := self._log.stat().st_size):
            time.sleep(0.3)
        said = self._new()
        self._heard += len(said)
        return " ".join(said).strip()

    def press(self, key, expected=""):
        self.desktop.xdotool("key", key)
        return self.hear(expected)

    def tab_to(self, name):
        """What is said at the first stop that has `name` in it."""
        heard = []
        while len(heard) < _MOST_STOPS:
            heard.append(self.press("Tab"))
            if name in heard[-1]:
                return heard[-1]
        raise AssertionError(f"Tab does not reach {name}: {heard}")

    def _new(self):
        said = _SPEECH.findall(self._log.read_text(errors="replace"))
        return [text.strip() for text in said[self._heard :]]


@contextmanager
def listening(desktop, folder):
    (folder / "orca").mkdir()
    (folder / "orca" / "orca-customizations.py").write_text(_UNBUFFERED)
    (folder / "orca" / "user-settings.conf").write_text(
        '{"general": {"enableKeyEcho": false}, "profiles": {"default": {"profile": '
        '["Default", "default"]}}, "pronunciations": {}, "keybindings": {}}'
    )
    session = {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory", "HOME": str(folder)}
    session |= {"SPEECHD_CMD": "/bin/false", "GIO_USE_VFS": "local"}  # Nothing is said aloud.
    # Orca asks after widgets that have gone, and Qt's warnings would fill the game's pipe.
    session["QT_LOGGING_RULES"] = "qt.accessibility.atspi=false"
    log, quiet = folder / "orca.log", {"stderr": subprocess.DEVNULL}
    with ExitStack() as stack:

        def start(*command, **options):
            environment = desktop.environment(**session)
            return stack.enter_context(running(command, env=environment, **quiet, **options))

        bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/bus"]
        address = start(*bus, stdout=subprocess.PIPE).stdout.readline().decode().strip()
        session["DBUS_SESSION_BUS_ADDRESS"] = address
        start("openbox", stdout=subprocess.DEVNULL)
        launcher = "/usr/libexec/at-spi-bus-launcher", "--launch-immediately"
        start(*launcher, "--a11y=1", "--screen-reader=1", stdout=subprocess.DEVNULL)
        assert start("gdbus", "wait", "--session", "--timeout", "60", "org.a11y.Bus").wait() == 0
        options = "--disable", "braille", "--user-prefs", folder / "orca", "--debug-file", log
        orca = start(os.environ.get("GALLOWS_ORCA", "orca"), *options, stdout=subprocess.DEVNULL)
        stack.callback(orca.kill)  # It can wait for ever on the speech server to say goodbye.
        wait_for(log.exists)
        listener = Listener(desktop, session, log)
        listener.hear("Screen reader on")
        yield listener
