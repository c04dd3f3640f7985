"""Finds, in the loaded file, the function or class that the judge chose."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType

from kata_errors import SignatureError

VARIADIC = 0x04


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def _plain(target: object) -> FunctionType | None:
    """The function under any decorators and bindings."""
    for _ in range(20):
        inner = getattr(target, "__func__", None) or getattr(target, "__wrapped__", None)
        if inner is None:
            break
        target = inner
    return target if isinstance(target, FunctionType) else None


class Entry:
    """A function, or a method of `owner`. With `split`, the owner's constructor takes some of the arguments."""

    def __init__(self, name: str, target: object, owner: type | None = None, split: dict | None = None) -> None:
        self.name, self.target, self.owner, self.split = name, target, owner, split
        self.function = _plain(target)

    def bind(self) -> Callable:
        if self.owner is None:
            return self.target
        if self.split:
            return self._construct_and_call
        return getattr(self.owner() if self._takes_self() else self.owner, self.name)

    def _construct_and_call(self, *arguments: object) -> object:
        member = getattr(self.owner(*(arguments[index] for index in self.split["toConstructor"])), self.name)
        return member(*(arguments[index] for index in self.split["toMethod"])) if callable(member) else member

    def _takes_self(self) -> bool:
        return self.owner is not None and not isinstance(self.target, (staticmethod, classmethod))

    def mismatch(self, params: list[dict]) -> SignatureError | None:
        if self.function is None or self.split:
            return None
        code = self.function.__code__
        most = code.co_argcount - (self.owner is not None and not isinstance(self.target, staticmethod))
        least = most - len(self.function.__defaults__ or ())
        if least <= len(params) and (len(params) <= most or code.co_flags & VARIADIC):
            return None
        taken = f"{most} parameter{'' if most == 1 else 's'}" + (" after self" if self._takes_self() else "")
        passed = f"{len(params)}: {', '.join(param['name'] for param in params)}" if params else "none"
        return SignatureError(f"{self.name} takes {taken}, but the problem passes {passed}", code.co_firstlineno)


def _members(owner: type) -> dict:
    return {name: member for base in reversed(owner.__mro__[:-1]) for name, member in vars(base).items()}


def _class_of_loose_methods(namespace: dict) -> type:
    """For methods that were saved without their class."""
    functions = {name: _plain(value) for name, value in namespace.items()}
    loose = [name for name, plain in functions.items() if plain and plain.__code__.co_varnames[:1] == ("self",)]
    return type("Solution", (), {name: namespace[name] for name in loose})


def _entry_at(namespace: dict, place: dict) -> Entry | None:
    name, members, owner = place["name"], namespace, None
    for step in place["owner"]:
        owner = members.get(step)
        members = _members(owner) if isinstance(owner, type) else {}
    if place.get("split") and owner:
        return Entry(name, members.get(name), owner, place["split"])
    if name not in members and place["owner"] == ["Solution"]:
        owner = _class_of_loose_methods(namespace)
        members = _members(owner)
    target = members.get(name)
    return Entry(name, target, owner) if callable(target) or _plain(target) else None


def find_entry(namespace: dict, plan: dict) -> Entry:
    if "loose" in plan:
        return Entry("", type("Solution", (), {name: staticmethod(namespace[name]) for name in plan["loose"]}))
    for place in plan["places"]:
        entry = _entry_at(namespace, place)
        if entry:
            return entry
    raise SignatureError(plan["missing"])


def find_method(owner: type, name: str) -> Entry:
    members = _members(owner)
    spelled = [own for own in members if _key(own) == _key(name) and not own.startswith("__")]
    # `_solve` beside `solve` is its helper.
    own = name if name in members else min(spelled, key=lambda own: own.startswith("_"), default=None)
    if own is None:
        raise SignatureError(f"the class has no method named {name}")
    return Entry(own, members[own], owner)
