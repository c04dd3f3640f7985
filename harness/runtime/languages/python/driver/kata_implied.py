"""The names that LeetCode imports for a solution. They become built-ins, so a file's own names win."""

from __future__ import annotations

import _ast
import builtins

# In order of precedence. The later ones are slow to import, so they are searched only for a name that nothing binds.
QUICK_MODULES = ["collections", "itertools", "functools", "heapq", "bisect", "math"]
SLOW_MODULES = ["typing", "operator", "string", "copy", "sys", "random", "re", "statistics", "datetime", "json", "io"]
SLOW_MODULES += ["fractions", "decimal", "sortedcontainers"]


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def _bound_names(nodes: list[_ast.AST]) -> set[str]:
    bound = set()
    for node in nodes:
        if isinstance(node, _ast.Name) and not isinstance(node.ctx, _ast.Load):
            bound.add(node.id)
        elif isinstance(node, (_ast.FunctionDef, _ast.ClassDef)):
            bound.add(node.name)
        elif isinstance(node, _ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, _ast.arg):
            bound.add(node.arg)
    return bound


def _local_names(nodes: list[_ast.AST]) -> set[str]:
    """Bound somewhere, less those that are also called without ever being defined, such as a variable `add`."""
    called = {node.func.id for node in nodes if isinstance(node, _ast.Call) and isinstance(node.func, _ast.Name)}
    defined = _bound_names([node for node in nodes if not isinstance(node, (_ast.Name, _ast.arg))])
    return (_bound_names(nodes) - called) | defined


def _supply_from(modules: list[str], wanted: set[str]) -> None:
    for module_name in modules:
        if not wanted:
            return
        try:
            module = __import__(module_name)
        except ImportError:
            continue
        for name in wanted.intersection(getattr(module, "__all__", None) or vars(module)):
            setattr(builtins, name, getattr(module, name))
            wanted.remove(name)


def _supply_array(nodes: list[_ast.AST]) -> None:
    """The module and its class share the name, so its use decides. Most often it is neither, but a variable."""

    def is_array(node: _ast.AST) -> bool:
        return isinstance(node, _ast.Name) and node.id == "array"

    if any(isinstance(node, _ast.Attribute) and node.attr == "array" and is_array(node.value) for node in nodes):
        builtins.array = __import__("array")
    elif any(isinstance(node, _ast.Call) and is_array(node.func) for node in nodes):
        builtins.array = __import__("array").array


def supply_names(nodes: list[_ast.AST], compiled_names: set[str], has_implied: bool) -> None:
    """A real built-in is never replaced, so `pow` keeps its third argument."""
    import functools

    builtins.ListNode, builtins.TreeNode = ListNode, TreeNode
    if not has_implied:
        return
    builtins.cache = getattr(functools, "cache", functools.lru_cache(None))
    used = {node.id for node in nodes if isinstance(node, _ast.Name)} & compiled_names
    wanted = {name for name in used if not name.startswith("_") and not hasattr(builtins, name)}
    local = _local_names(nodes)
    if "array" in wanted:
        _supply_array(nodes)
        wanted.remove("array")
    for name in wanted.intersection(QUICK_MODULES + SLOW_MODULES[:-1]):
        setattr(builtins, name, __import__(name))
        wanted.remove(name)
    _supply_from(QUICK_MODULES, wanted)
    _supply_from(SLOW_MODULES, wanted - local)
