"""Finds the function or class that the problem asks for among what the file defines."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType

from kata_errors import SignatureError
from kata_source import names_used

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
    """A function, or a method of `owner`."""

    def __init__(self, name: str, target: object, owner: type | None = None) -> None:
        self.name, self.target, self.owner = name, target, owner
        self.function = _plain(target)

    def bind(self) -> Callable:
        if self.owner is None:
            return self.target
        return getattr(self.owner() if self._takes_self() else self.owner, self.name)

    def _takes_self(self) -> bool:
        return self.owner is not None and not isinstance(self.target, (staticmethod, classmethod))

    def mismatch(self, params: list[dict]) -> SignatureError | None:
        if self.function is None:
            return None
        code = self.function.__code__
        most = code.co_argcount - (self.owner is not None and not isinstance(self.target, staticmethod))
        least = most - len(self.function.__defaults__ or ())
        if least <= len(params) and (len(params) <= most or code.co_flags & VARIADIC):
            return None
        taken = f"{most} parameter{'' if most == 1 else 's'}" + (" after self" if self._takes_self() else "")
        passed = f"{len(params)}: {', '.join(param['name'] for param in params)}" if params else "none"
        return SignatureError(f"{self.name} takes {taken}, but the problem passes {passed}", code.co_firstlineno)


def _methods(owner: type) -> list[Entry]:
    members = {name: member for base in reversed(owner.__mro__[:-1]) for name, member in vars(base).items()}
    return [Entry(name, member, owner) for name, member in members.items() if callable(member) or _plain(member)]


def _by_name(entries: list[Entry], name: str) -> Entry | None:
    found = [entry for entry in entries if entry.name == name]
    found = found or [entry for entry in entries if _key(entry.name) == _key(name)]
    # `_solve` beside `solve` is its helper.
    return min(found, key=lambda entry: entry.name.startswith("_"), default=None)


def _defined(namespace: dict) -> tuple[list[Entry], list[Entry]]:
    """What the file can call, the latest first, and of those the ones that it defines itself."""
    every = [Entry(name, value) for name, value in reversed(namespace.items()) if callable(value)]
    own = [entry for entry in every if getattr(entry.target, "__module__", None) == namespace["__name__"]]
    return every, [entry for entry in own if entry.name not in ("ListNode", "TreeNode")]


def _not_found(kind: str, name: str, others: list[Entry]) -> SignatureError:
    names = ", ".join(sorted({entry.name for entry in others}))
    return SignatureError(f"found no {kind} named {name}" + (f"; the file defines {names}" if names else ""))


def find_function(namespace: dict, name: str, params: list[dict]) -> Entry:
    """By its name in any spelling; else the only one, or the only one that fits and that nothing else calls."""
    every, own = _defined(namespace)
    classes = [entry.target for entry in own if isinstance(entry.target, type)]
    functions = [entry for entry in own if not isinstance(entry.target, type)]
    # Methods that were saved without their class.
    loose = [entry for entry in functions if entry.function and entry.function.__code__.co_varnames[:1] == ("self",)]
    if loose:
        classes.append(type("Solution", (), {entry.name: entry.target for entry in loose}))
    methods = [entry for owner in classes for entry in _methods(owner) if not entry.name.startswith("__")]
    first = [entry for entry in methods if entry.owner.__name__ == "Solution"]
    offered = first + [entry for entry in functions if entry not in loose]
    others = [entry for entry in methods if entry not in first]
    imported = [entry for entry in every if entry not in own and not isinstance(entry.target, type)]
    for entries in (offered, others, imported):
        named = _by_name([entry for entry in entries if not entry.mismatch(params)], name) or _by_name(entries, name)
        if named:
            return named

    def is_called(entry: Entry) -> bool:
        return any(
            other is not entry and other.function and entry.name in names_used(other.function.__code__)
            for other in candidates
        )

    candidates = [entry for entry in offered or others if entry.name != "main" and not entry.name.startswith("test")]
    fitting = [entry for entry in candidates if not entry.mismatch(params)]
    for choice in ([entry for entry in fitting if not is_called(entry)], fitting, candidates):
        if len({id(entry.target) for entry in choice}) == 1:
            return choice[0]
    raise _not_found("function", name, offered or others)


def find_class(namespace: dict, name: str, methods: list[dict]) -> type:
    """By its name in any spelling; else the only one, or the only one with all the methods."""
    every, own = _defined(namespace)
    classes = [entry for entry in own if isinstance(entry.target, type)]
    named = _by_name(classes, name) or _by_name([entry for entry in every if isinstance(entry.target, type)], name)
    if named:
        return named.target
    complete = [one for one in classes if all(_by_name(_methods(one.target), method["name"]) for method in methods)]
    for choice in (complete, classes):
        if len(choice) == 1:
            return choice[0].target
    raise _not_found("class", name, classes)


def find_method(owner: type, name: str) -> Entry:
    found = _by_name(_methods(owner), name)
    if found is None:
        raise SignatureError(f"the class has no method named {name}")
    return found
