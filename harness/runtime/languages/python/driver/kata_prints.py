"""Gets a solution's prints out of Python's buffers."""

from __future__ import annotations

import io
import sys


class _EagerAtFirst(io.BufferedWriter):
    flushes_left = 2000

    def flush(self) -> None:
        if self.flushes_left:
            self.flushes_left -= 1
            super().flush()


def print_eagerly() -> None:
    """Writes the first lines at once, so that a time limit does not lose what a report shows.

    The rest are buffered, so that debug prints do not cause one.
    """
    if not sys.stdout.isatty():
        buffer = _EagerAtFirst(io.FileIO(1, "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=True)


def flush_prints() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
            io.BufferedWriter.flush(stream.buffer)
        except Exception:
            pass  # The solution may have closed or replaced it.
