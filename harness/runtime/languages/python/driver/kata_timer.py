"""Serves `time` requests. The file stays loaded, unless it would then find its work done already."""

from __future__ import annotations

import gc
from collections import deque
from collections.abc import Callable, Iterable
from time import perf_counter
from types import FunctionType

from kata_call import Caller, without_collecting
from kata_json import parse
from kata_load import load
from kata_source import Source

RELOADED = ',"hint":"it keeps data from one call to the next, so it was loaded anew for each"'


def _kept_data(values: Iterable[object], module: str, depth: int = 0) -> list:
    """A summary of the containers that outlive a call: globals, class attributes, defaults and caches."""
    summary = []
    for value in values if depth < 4 else ():
        if isinstance(value, list):
            summary.append([_kept_data([item], module, depth + 1) or id(item) for item in value[:200]] + [len(value)])
        elif isinstance(value, (dict, set, deque)):
            summary.append(len(value))
        elif isinstance(value, (staticmethod, classmethod)):
            summary += _kept_data([value.__func__], module, depth + 1)
        elif isinstance(value, type):
            summary += _kept_data(vars(value).values(), module, depth + 1) if value.__module__ == module else []
        elif isinstance(value, FunctionType):
            held = [*(value.__defaults__ or ()), *vars(value).values(), *gc.get_referents(*value.__closure__ or ())]
            summary += _kept_data(held, module, depth + 1)
        elif hasattr(type(value), "cache_info"):
            summary.append(value.cache_info().currsize)
    return summary


def _time_calls(build: Callable[[], list]) -> float:
    batch = without_collecting(build)
    start = perf_counter()
    for call in batch:
        call()
    ms = 1000 * (perf_counter() - start)
    gc.unfreeze()
    return ms


class Timer:
    def __init__(self, source: Source, plan: dict) -> None:
        self.new_caller = lambda: Caller(plan, source.entry, load(source))
        self.caller = self.new_caller()
        self.untouched, self.keeps_data = self._summary(), False

    def _summary(self) -> list:
        namespace = self.caller.namespace
        return _kept_data([value for name, value in namespace.items() if name[:2] != "__"], namespace["__name__"])

    def time(self, payloads: str, calls: int) -> str:
        def copies() -> list:
            cases = []
            while len(cases) < calls:
                cases += parse(payloads)
            return cases[:calls]

        if not self.keeps_data:
            ms = _time_calls(lambda: [self.caller.prepare(case)[0] for case in copies()])
            self.keeps_data = self._summary() != self.untouched
        if self.keeps_data:
            ms = sum(_time_calls(lambda case=case: [self.new_caller().prepare(case)[0]]) for case in copies())
        return f'"value":{calls},"ms":{ms}' + RELOADED * self.keeps_data
