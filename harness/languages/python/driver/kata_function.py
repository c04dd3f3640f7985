"""Answers the judge's requests for a function or a class."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from time import perf_counter, process_time
from types import FrameType

from kata_call import Caller
from kata_errors import Failure, describe, describe_overflow, flush_prints
from kata_fork import Child
from kata_json import parse
from kata_load import load
from kata_source import Source
from kata_stack import stop_watching, watch_for_overflow


class FunctionServer:
    def __init__(self, source: Source, plan: dict, memory_bytes: int, forks: bool) -> None:
        self.source, self.plan, self.memory_bytes, self.forks = source, plan, memory_bytes, forks
        self.timed: Caller | None = None
        os.environ["OUTPUT_PATH"] = os.devnull
        if not forks:
            # What was printed before a time limit must not be lost with the process.
            sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")

    def run(self, payload: str, send: Callable[[str], None]) -> None:
        # Timing has run the solution in this very process, so its copies would not be fresh either.
        if not self.forks or self.timed:
            self._run_here(payload, lambda fields: send(fields + ',"retire":true'))
            return
        try:
            self.source.prepare()
        except Exception as error:
            send(describe(error, self.source.name).fields())
            return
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

    def _run_here(self, payload: str, send: Callable[[str], None]) -> None:
        def finish(fields: str) -> None:
            stop_watching()
            flush_prints()
            send(fields)

        def overflow(frame: FrameType) -> None:
            finish(describe_overflow(frame, self.source.name).fields())
            os._exit(1)

        is_calling = False
        try:
            watch_for_overflow(self.memory_bytes, overflow)
            caller = Caller(self.plan, load(self.source))
            call, encode = _without_collecting(lambda: caller.prepare(parse(payload)))
            is_calling, start = True, process_time()
            result = call()
            is_calling, ms = False, 1000 * (process_time() - start)
            finish(f'"value":{encode(result)},"ms":{ms}')
        except BaseException as error:
            finish(describe(error, self.source.name, is_calling).fields())

    def time(self, payloads: str, calls: int) -> str:
        def build_batch() -> list[Callable[[], object]]:
            cases = []
            while len(cases) < calls:
                cases += parse(payloads)
            return [self.timed.prepare(case)[0] for case in cases[:calls]]

        try:
            self.timed = self.timed or Caller(self.plan, load(self.source))
            batch = _without_collecting(build_batch)
            start = perf_counter()
            for call in batch:
                call()
            return f'"value":{calls},"ms":{1000 * (perf_counter() - start)}'
        except BaseException as error:
            return describe(error, self.source.name).fields()
        finally:
            gc.unfreeze()
            flush_prints()


def _without_collecting(build: Callable[[], object]) -> object:
    """Inputs hold no garbage. Searching them for it would be slow, and later be charged to the solution."""
    was_enabled = gc.isenabled()
    gc.disable()
    built = build()
    gc.freeze()
    if was_enabled:
        gc.enable()
    return built
