"""Makes the calls of one case."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable
from types import CoroutineType

from kata_entry import Entry, find_entry, find_method
from kata_errors import SignatureError
from kata_values import Values

MAY_THROW = os.environ.get("KATA_MAY_THROW", "").split(",")


def _call(entry: Entry, params: list[dict], target: Callable, arguments: list) -> object:
    try:
        result = target(*arguments)
    except TypeError as error:
        # Only now, since a decorator may supply what the function seems to lack.
        raise entry.mismatch(params) or error from None
    if isinstance(result, CoroutineType):
        import asyncio

        return asyncio.run(result)
    # A generator has done none of its work yet.
    return list(result) if hasattr(result, "__next__") else result


def without_collecting(build: Callable[[], object]) -> object:
    """Inputs hold no garbage. Searching them for it would be slow, and later be charged to the solution."""
    was_enabled = gc.isenabled()
    gc.disable()
    built = build()
    gc.freeze()
    if was_enabled:
        gc.enable()
    return built


class Caller:
    """`prepare` builds a case's arguments. It gives a function that does the solution's work, and its encoder."""

    def __init__(self, plan: dict, entry_plan: dict, namespace: dict) -> None:
        self.plan, self.namespace = plan, namespace
        self.entry = find_entry(namespace, entry_plan)
        self.prepare = self._prepare_function if plan["kind"] == "function" else self._prepare_class

    @staticmethod
    def _build(values: Values, params: list[dict], wired: list) -> list:
        return [values.to_argument(param["type"], wired[index]) for index, param in enumerate(params)]

    def _prepare_function(self, payload: list) -> tuple[Callable[[], object], Callable[[object], str]]:
        plan, values = self.plan, Values(self.namespace)
        arguments, target = self._build(values, plan["params"], payload), self.entry.bind()

        def encode(result: object) -> str:
            judged = values.to_wire(
                plan["returns"], result if plan["result"] is None else arguments[plan["result"]], []
            )
            watched = [values.to_wire(plan["params"][at]["type"], arguments[at], []) for at in plan["watched"]]
            return "[" + ",".join([judged, *watched]) + "]" if watched else judged

        return lambda: _call(self.entry, plan["params"], target, arguments), encode

    def _prepare_class(self, payload: list) -> tuple[Callable[[], object], Callable[[object], str]]:
        owner, params = self.entry.target, self.plan["params"]
        methods = {method["name"]: method for method in self.plan["methods"]}
        entries = {name: find_method(owner, name) for name in {call[0] for call in payload[1:]}}
        values = Values(self.namespace)
        initial = self._build(values, params, payload[0][1:])
        steps = [(methods[name], self._build(values, methods[name]["params"], wired)) for name, *wired in payload[1:]]

        def make_calls() -> list[str]:
            instance = _call(Entry("__init__", owner.__init__, owner), params, lambda: [owner(*initial)], [])[0]
            results = ["null"]
            for method, arguments in steps:
                entry = entries[method["name"]]
                target = getattr(instance, entry.name)
                try:
                    result = _call(entry, method["params"], target, arguments)
                except Exception as error:
                    is_crash = isinstance(error, (SignatureError, RecursionError, MemoryError))
                    if is_crash or method["name"] not in MAY_THROW:
                        raise
                    results.append('{"$kata":"an exception"}')
                    continue
                # Written at once, since a later call may change a list that this one returned.
                results.append(values.to_wire(method["returns"], result, []) if method["returns"] else "null")
            return results

        return make_calls, lambda results: "[" + ",".join(results) + "]"
