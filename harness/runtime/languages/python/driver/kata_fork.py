"""Runs one case in a copy of the driver, which takes whatever the solution changed away with it."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable

from kata_stack import MAXRSS_UNIT, resident_bytes


class Child:
    def __init__(self, work: Callable[[], None]) -> None:
        # The collector would otherwise touch, and so copy, every page that the two share.
        gc.freeze()
        self.idle_bytes = resident_bytes()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                work()
                os._exit(0)
            finally:
                os._exit(1)

    def wait(self) -> None:
        _, status, usage = os.wait4(self.pid, 0)
        self.succeeded = status == 0
        self.cpu_ms = 1000 * (usage.ru_utime + usage.ru_stime)
        self.memory_bytes = max(0, usage.ru_maxrss * MAXRSS_UNIT - self.idle_bytes)
