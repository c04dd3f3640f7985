"""Values as a trace and a print show them: short, and with nodes written as cases write them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

MAX_ITEMS = 16
MAX_DEPTH = 3
LINKS = ("next", "left", "children", "neighbors")


def _listed(texts: Iterable[str], count: int) -> str:
    return ", ".join(islice(texts, MAX_ITEMS)) + (f", … {count - MAX_ITEMS} more" if count > MAX_ITEMS else "")


def _show_chain(node: object) -> str:
    seen, values = set(), []
    while node is not None and id(node) not in seen and len(values) < MAX_ITEMS:
        seen.add(id(node))
        values.append(show(getattr(node, "val", node), 1))
        node = getattr(node, "next", None)
    end = "None" if node is None else f"back to {show(node.val, 1)}" if id(node) in seen else "…"
    return " → ".join([*values, end])


def _show_tree(root: object) -> str:
    nodes = [root]
    for node in nodes:
        if node is not None and len(nodes) <= 4 * MAX_ITEMS:
            nodes += [getattr(node, "left", None), getattr(node, "right", None)]
    while nodes[-1] is None:
        nodes.pop()
    values = [show(getattr(node, "val", node), 1) for node in nodes[:MAX_ITEMS]]
    return f"tree [{', '.join(values)}{', …' * (len(nodes) > MAX_ITEMS)}]"


def show_node(node: object) -> str:
    if hasattr(node, "left"):
        return _show_tree(node)
    others = getattr(node, "children", getattr(node, "neighbors", None))
    if not isinstance(others, list):
        return _show_chain(node)
    return f"node {show(node.val, 1)} → [{_listed((show(getattr(one, 'val', one), 1) for one in others), len(others))}]"


def show(value: object, depth: int = 0) -> str:
    if isinstance(value, str):
        return repr(value[:60]) + "…" * (len(value) > 60)
    if isinstance(value, int) and value.bit_length() > 400:
        return f"a number of {value.bit_length()} bits"
    if value is None or isinstance(value, (int, float, range)):
        return repr(value)
    if hasattr(value, "val") and any(hasattr(value, link) for link in LINKS):
        return f"node {show(value.val, depth + 1)}" if depth else show_node(value)
    if depth >= MAX_DEPTH:
        return "…"
    if isinstance(value, dict):
        return (
            "{"
            + _listed((f"{show(key, depth + 1)}: {show(item, depth + 1)}" for key, item in value.items()), len(value))
            + "}"
        )
    # Only what has a length, since looking into an iterator would use it up.
    if hasattr(value, "__len__") and hasattr(value, "__iter__") and not isinstance(value, type):
        brackets = "()" if isinstance(value, tuple) else "{}" if isinstance(value, (set, frozenset)) else "[]"
        return brackets[0] + _listed((show(item, depth + 1) for item in value), len(value)) + brackets[1]
    fields = getattr(value, "__dict__", None)
    if not fields or callable(value):
        return f"a {type(value).__name__}"
    held = (f"{key}={show(item, depth + 1)}" for key, item in fields.items())
    return f"{type(value).__name__}({_listed(held, len(fields))})"
