"""Tells whether a file can reach any state beyond its own module, which decides if its cases need a fork each.

It errs towards no. A file that slips past it fails only in the shared process, and the judge then does without that.
"""

from __future__ import annotations

import _ast

STATELESS_MODULES = {"__future__", "typing", "collections", "itertools", "functools", "heapq", "bisect", "math"}
STATELESS_MODULES |= {"operator", "string", "copy", "re", "dataclasses", "fractions", "statistics", "sys"}
REACHING_NAMES = {"__builtins__", "__import__", "setattr", "delattr", "getattr", "vars", "eval", "exec", "open"}
REACHING_NAMES |= {"random", "seed", "decimal", "getcontext", "exit", "quit"}
HARMLESS_IN_SYS = {"maxsize", "setrecursionlimit", "stdin", "stdout", "stderr"}
HARMLESS_DUNDERS = {"__init__", "__getitem__", "__name__"}


def _root_name(node: _ast.AST) -> str | None:
    while isinstance(node, (_ast.Attribute, _ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, _ast.Name) else None


def _reaches_out(node: _ast.AST, own: set[str]) -> bool:
    if isinstance(node, _ast.Import):
        return any(alias.name not in STATELESS_MODULES or alias.asname for alias in node.names)
    if isinstance(node, _ast.ImportFrom):
        is_harmless = node.module != "sys" or all(alias.name in HARMLESS_IN_SYS for alias in node.names)
        return node.module not in STATELESS_MODULES or not is_harmless
    if isinstance(node, _ast.Name):
        return node.id in REACHING_NAMES
    if not isinstance(node, _ast.Attribute):
        return False
    if not isinstance(node.ctx, _ast.Load):
        return _root_name(node) not in own
    if isinstance(node.value, _ast.Name) and node.value.id == "sys":
        return node.attr not in HARMLESS_IN_SYS
    return node.attr.startswith("__") and node.attr not in HARMLESS_DUNDERS


def keeps_to_itself(nodes: list[_ast.AST]) -> bool:
    own = {node.id for node in nodes if isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, _ast.arg)}
    own |= {node.name for node in nodes if isinstance(node, (_ast.FunctionDef, _ast.ClassDef))}
    return not any(_reaches_out(node, own) for node in nodes)
