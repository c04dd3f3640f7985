"""The classes and callbacks that one problem gives its solutions."""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable

from kata_json import parse
from kata_values import Values

CHANNEL = 3


def _new_class(name: str, fields: list[dict]) -> type:
    names = [field["name"] for field in fields]
    links = {field["name"]: field["link"]["many"] for field in fields if "link" in field}

    def create(self: object, *values: object, **named: object) -> None:
        # LeetCode's list with random pointers calls its value `x`.
        given = {names[0]: named.get("x", 0), **dict(zip(names, values)), **named}
        for field in names:
            value = given.get(field)
            setattr(self, field, [] if value is None and links.get(field) else value)

    def contents(self: object) -> tuple:
        return tuple(getattr(self, field, None) for field in names)

    if links:
        return type(name, (), {"__init__": create})
    as_record = {
        "__getitem__": lambda self, key: getattr(self, key) if isinstance(key, str) else contents(self)[key],
        "__eq__": lambda self, other: type(other) is type(self) and contents(self) == contents(other),
        "__hash__": lambda self: hash(repr(contents(self))),
        "__repr__": lambda self: f"{name}{contents(self)}",
    }
    return type(name, (), {"__init__": create, **as_record})


def _new_callback(plan: dict) -> Callable:
    def ask_judge(*values: object, **named: object) -> object:
        given = {**dict(zip((param["name"] for param in plan["params"]), values)), **named}
        wired = [Values({}).to_wire(param["type"], given.get(param["name"]), []) for param in plan["params"]]
        request = memoryview(('{"call":[' + ",".join([f'"{plan["name"]}"', *wired]) + "]}\n").encode())
        while request:
            request = request[os.write(CHANNEL, request) :]
        reply = b""
        while not reply.endswith(b"\n"):
            reply += os.read(CHANNEL, 1 << 12) or os._exit(0)
        return parse(reply.decode())

    return ask_judge


def supply(manifest: dict) -> dict[str, Callable]:
    """They become built-ins. The callbacks are also returned, to be put in place of any that the file defines."""
    for supplied in manifest["classes"]:
        if supplied["name"] not in ("ListNode", "TreeNode"):
            setattr(builtins, supplied["name"], _new_class(supplied["name"], supplied["fields"]))
    callbacks = {plan["name"]: _new_callback(plan) for plan in manifest["plan"].get("callbacks", ())}
    vars(builtins).update(callbacks)
    return callbacks
