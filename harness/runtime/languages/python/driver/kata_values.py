"""Builds arguments from parsed JSON, and writes results as JSON."""

from __future__ import annotations

from math import isfinite

from kata_implied import ListNode, TreeNode
from kata_json import quote

ANY = {"name": "any", "items": None}
MAX_DEPTH = 60
MAX_NODES = 4_000_000
MAX_SAFE_INTEGER = 2**53 - 1


def _needs_building(shape: dict) -> bool:
    if shape["name"] == "list":
        return _needs_building(shape["items"])
    return shape["name"] in ("bigint", "float", "linked-list", "binary-tree")


def _new_node(node_class: type, value: object, links: tuple[str, ...]) -> object:
    try:
        node = node_class(value)
    except TypeError:
        node = node_class.__new__(node_class)
    node.val = value
    for link in links:
        setattr(node, link, None)
    return node


def to_argument(shape: dict, value: object, namespace: dict) -> object:
    """Nodes are of the file's own classes, where it has them."""
    if value is None or not _needs_building(shape):
        return value
    name = shape["name"]
    if name == "bigint":
        return int(value)
    if name == "float":
        return float(value["$kata"] if isinstance(value, dict) else value)
    inner = shape["items"]
    items = [to_argument(inner, item, namespace) for item in value] if _needs_building(inner) else value
    if name == "list":
        return items
    if name == "linked-list":
        nodes = [_new_node(namespace.get("ListNode", ListNode), item, ("next",)) for item in items]
        for index in range(1, len(nodes)):
            nodes[index - 1].next = nodes[index]
    else:
        nodes = []
        for index, item in enumerate(items):
            if item is not None:
                nodes.append(_new_node(namespace.get("TreeNode", TreeNode), item, ("left", "right")))
                if index > 0:
                    setattr(nodes[(index - 1) // 2], "left" if index % 2 else "right", nodes[-1])
    return nodes[0] if nodes else None


def _opaque(description: str) -> str:
    return '{"$kata":' + quote(description) + "}"


def _from_nodes(shape: dict, first: object, path: list[int]) -> str:
    """Walks a linked list, or a tree in level order."""
    is_tree = shape["name"] == "binary-tree"
    seen, values, queue = set(), [], [first]
    for node in queue:
        if node is None:
            values += ["null"] * is_tree
            continue
        if not hasattr(node, "val"):
            return _opaque(f"a {type(node).__name__} where a {'TreeNode' if is_tree else 'ListNode'} belongs")
        # A tree may share a subtree, so there only an endless walk shows a cycle.
        if id(node) in seen and (not is_tree or len(values) > MAX_NODES):
            return _opaque(f"a {'tree' if is_tree else 'linked list'} with a cycle")
        seen.add(id(node))
        values.append(to_wire(shape["items"], node.val, path))
        queue += (node.left, node.right) if is_tree else (node.next,)
    return "[" + ",".join(values) + "]"


def _from_collection(shape: dict, value: object, path: list[int]) -> str:
    if isinstance(value, dict):
        pairs = [f"{quote(str(key))}:{to_wire(ANY, item, path)}" for key, item in value.items()]
        return "{" + ",".join(pairs) + "}"
    items, inner = list(value), shape["items"] or ANY
    if inner["name"] in ("int", "long") and set(map(type, items)) == {int} and max(map(abs, items)) <= MAX_SAFE_INTEGER:
        return repr(items)
    return "[" + ",".join([to_wire(inner, item, path) for item in items]) + "]"


def to_wire(shape: dict, value: object, path: list[int]) -> str:
    """Goes by what the value is: a subclass's own `__eq__` or `__repr__` has no say."""
    name = shape["name"]
    if name in ("linked-list", "binary-tree"):
        return _from_nodes(shape, value, path)
    if value is None:
        return "null"
    if value is True or value is False:
        return "true" if value else "false"
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int):
        digits = int.__repr__(value)
        # As a JSON number it would be rounded, and might then equal the right answer.
        return f'"{digits}"' if name not in ("float", "any") and abs(value) > MAX_SAFE_INTEGER else digits
    if isinstance(value, float):
        if isfinite(value):
            return float.__repr__(value)
        return _opaque("Infinity" if value > 0 else "-Infinity" if value < 0 else "NaN")
    if id(value) in path:
        return _opaque("a value that contains itself")
    if len(path) > MAX_DEPTH:
        return _opaque("a value nested too deeply")
    path = [*path, id(value)]
    if isinstance(value, (list, tuple, dict)):
        return _from_collection(shape, value, path)
    module = type(value).__module__
    if module == "numpy":
        return to_wire(shape, value.tolist(), path)
    if module in ("fractions", "decimal"):
        return to_wire(shape, float(value) if name == "float" or value % 1 else int(value), path)
    # Sets, deques, generators and a dict's views all pass for a list on LeetCode.
    if name == "list" and hasattr(value, "__iter__"):
        return _from_collection(shape, value, path)
    return _opaque(f"a {type(value).__name__}")
