"""What a node is as text: whole for `str`, since solutions compare trees by it, and brief for `print`."""

from __future__ import annotations

import builtins

_plain_print = builtins.print


def _brief(node: object) -> str:
    from kata_show import show_node

    return show_node(node)


def _whole(node: object) -> str:
    """As LeetCode writes a list or a binary tree."""
    links = [name for name in ("left", "right", "next", "random") if hasattr(node, name)]
    if links not in (["left", "right"], ["next"]):
        return _brief(node)
    parts: list[str] = []
    seen: set[int] = set()
    pending = [node]
    while pending:
        item = pending.pop()
        if not isinstance(item, type(node)):
            parts.append(str(item))
            continue
        if id(item) in seen:
            return _brief(node)
        seen.add(id(item))
        parts.append(f"{type(item).__name__}{{val: {getattr(item, 'val', None)}")
        pending.append("}")
        for name in reversed(links):
            pending += [getattr(item, name, None), f", {name}: "]
    return "".join(parts)


def _print_briefly(*values: object, **options: object) -> None:
    _plain_print(*[repr(value) if type(value).__str__ is _whole else value for value in values], **options)


def give_text(node_class: type) -> None:
    node_class.__repr__ = _brief
    if node_class.__str__ is object.__str__:
        node_class.__str__ = _whole
        builtins.print = _print_briefly
