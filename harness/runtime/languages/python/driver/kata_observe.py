"""Watches a run, as `KATA_OBSERVE` asks. docs/drivers.md describes what is written."""

from __future__ import annotations

import faulthandler
import os
import sys
from collections.abc import Callable
from json import dumps
from types import FrameType, ModuleType

from kata_show import show

MARK = "\x1ekata "
MAX_EVENTS = 4000
SAMPLE_EVERY_SECONDS = 0.06


def _values(frame: FrameType) -> dict[str, str]:
    used = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    named = {**used, **frame.f_locals}
    owner = named.pop("self", None)
    named.update({f"self.{name}": value for name, value in getattr(owner, "__dict__", {}).items()})
    values = {}
    for name, value in named.items():
        if not (name.startswith(("__", ".")) or callable(value) or isinstance(value, ModuleType)):
            try:
                values[name] = show(value)
            except Exception:
                values[name] = f"a {type(value).__name__}"
    return values


class Tracer:
    def __init__(self, file_name: str) -> None:
        self.file_name, self.depth, self.count = file_name, 0, 0

    def emit(self, event: dict) -> None:
        self.count += 1
        os.write(2, (MARK + dumps(event if self.count <= MAX_EVENTS else {"cut": True}) + "\n").encode())
        if self.count > MAX_EVENTS:
            os._exit(0)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Callable | None:
        code, is_module = frame.f_code, frame.f_code.co_name == "<module>"
        is_node = code.co_name == "__init__" and type(frame.f_locals.get("self")).__name__.endswith("Node")
        # Comprehensions, key functions and the bodies of classes would bury the steps that matter.
        is_minor = code.co_name.startswith("<") or is_node or not code.co_flags & 1
        if code.co_filename != self.file_name or (is_minor and not is_module):
            return None
        known, depth, is_raising = _values(frame), self.depth, False
        self.depth += 1
        if not is_module:
            params = {name: known[name] for name in code.co_varnames[: code.co_argcount] if name in known}
            self.emit({"call": code.co_name, "line": frame.f_lineno, "depth": depth, "variables": params})

        def on_event(frame: FrameType, event: str, argument: object) -> Callable:
            nonlocal is_raising
            if event in ("line", "return"):
                changed = {name: text for name, text in _values(frame).items() if known.get(name) != text}
                known.update(changed)
                report = {"line": frame.f_lineno, "depth": depth, "variables": changed}
                if event == "return":
                    self.depth = depth
                    report.update(end=True, returned=None if is_raising or argument is None else show(argument))
                self.emit(report)
            is_raising = event == "exception"
            return on_event

        return on_event


def start(what: str, file_name: str) -> None:
    if what == "trace":
        sys.settrace(Tracer(file_name).on_call)
    else:
        # Its thread needs no lock, so it also sees a solution that is stuck in one long call of a built-in.
        faulthandler.dump_traceback_later(SAMPLE_EVERY_SECONDS, repeat=True, file=2)
