"""Makes `breakpoint()` show the user's own lines, and talk to the terminal even when the case is standard input."""

from __future__ import annotations

import linecache
import os
import pdb
import sys

from kata_source import Source


def _terminal_streams() -> dict:
    names = ("CONIN$", "CONOUT$") if os.name == "nt" else ("/dev/tty", "/dev/tty")
    try:
        return {"stdin": open(names[0]), "stdout": open(names[1], "w")}
    except OSError:
        return {"stdin": open(os.devnull), "stdout": sys.stderr}


def attach_breakpoints(source: Source) -> None:
    def stop_here(*_arguments: object, **_options: object) -> None:
        # With no time of change, the entry is never checked against a file.
        for name in (source.name, os.path.normcase(os.path.abspath(source.name))):
            linecache.cache[name] = (len(source.text), None, source.text.splitlines(True), name)
        pdb.Pdb(**(_terminal_streams() if source.is_program else {})).set_trace(sys._getframe(1))

    sys.breakpointhook = stop_here
