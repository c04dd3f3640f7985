"""Answers the judge's requests for a function or a class."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from types import FrameType

from kata_call import Caller, without_collecting
from kata_errors import Failure, describe, describe_overflow
from kata_fork import Child
from kata_json import parse
from kata_load import load
from kata_prints import flush_prints, print_eagerly
from kata_source import Source
from kata_stack import own_peak_bytes, resident_bytes, stop_watching, watch_for_overflow
from kata_timer import Timer

# While the overflow timer runs, Linux gives the process's clock in whole ticks, but the thread's exactly.
cpu_seconds = getattr(time, "thread_time", time.process_time)

# A fork costs more than a small case does. A large one still gets its own, which takes its garbage away with it.
SMALL_PAYLOAD = 4096


class FunctionServer:
    def __init__(self, source: Source, plan: dict, memory_bytes: int, forks: bool) -> None:
        self.source, self.plan, self.memory_bytes, self.forks = source, plan, memory_bytes, forks
        self.timer: Timer | None = None
        self.idle_bytes = resident_bytes()
        self.take_readings = __import__("kata_probes").take_readings if "KATA_PROBES" in os.environ else str
        os.environ["OUTPUT_PATH"] = os.devnull
        if not forks:
            print_eagerly()

    def run(self, payload: str, send: Callable[[str], None]) -> None:
        # Timing has run the solution in this very process, so its copies would not be fresh either.
        if self.timer:
            self._run_last(payload, send)
            return
        try:
            self.source.prepare()
        except Exception as error:
            send(describe(error, self.source.name).fields())
            return
        if self.source.is_tidy and len(payload) <= SMALL_PAYLOAD:
            self._run_here(payload, lambda fields: send(f'{fields},"memory":{self._peak_bytes()}'), is_large=False)
        elif self.forks:
            self._run_in_child(payload, send)
        else:
            self._run_last(payload, send)

    def _run_last(self, payload: str, send: Callable[[str], None]) -> None:
        self._run_here(payload, lambda fields: send(f'{fields},"memory":{self._peak_bytes()},"retire":true'))

    def _peak_bytes(self) -> int:
        return max(0, own_peak_bytes() - self.idle_bytes)

    def _run_in_child(self, payload: str, send: Callable[[str], None]) -> None:
        reading, writing = os.pipe()

        def hand_over(fields: str) -> None:
            data = memoryview((fields + "\n").encode())
            while data:
                data = data[os.write(writing, data) :]
            os._exit(0)

        child = Child(lambda: self._run_here(payload, hand_over))
        os.close(writing)
        with open(reading, "rb") as pipe:
            fields = pipe.readline().decode(errors="replace").rstrip()
        child.wait()
        if not fields or not child.succeeded:
            fields = Failure("runtime", "ended instead of returning").fields()
        send(f'{fields},"memory":{child.memory_bytes}')

    def _run_here(self, payload: str, send: Callable[[str], None], is_large: bool = True) -> None:
        def finish(fields: str) -> None:
            stop_watching()
            flush_prints()
            send(fields)

        def overflow(frame: FrameType) -> None:
            finish(describe_overflow(frame, self.source.name).fields() + ',"retire":true')
            os._exit(1)

        is_calling = False
        try:
            watch_for_overflow(self.memory_bytes, overflow)
            caller = Caller(self.plan, self.source.entry, load(self.source))
            if is_large:
                call, encode = without_collecting(lambda: caller.prepare(parse(payload)))
            else:
                call, encode = caller.prepare(parse(payload))
            self.source.observe_if_asked()
            is_calling, start = True, cpu_seconds()
            result = call()
            is_calling, ms = False, 1000 * (cpu_seconds() - start)
            finish(f'"value":{encode(result)},"ms":{ms}{self.take_readings()}')
        except BaseException as error:
            finish(describe(error, self.source.name, is_calling).fields())

    def time(self, payloads: str, calls: int) -> str:
        try:
            self.timer = self.timer or Timer(self.source, self.plan)
            return self.timer.time(payloads, calls)
        except BaseException as error:
            return describe(error, self.source.name).fields()
        finally:
            flush_prints()
