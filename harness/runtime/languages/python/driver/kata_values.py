"""Builds arguments from parsed JSON, and writes results as JSON."""

from __future__ import annotations

import builtins
from math import isfinite

from kata_json import quote
from kata_node_text import give_text

ANY = {"name": "any"}
MAX_DEPTH = 60
MAX_SAFE_INTEGER = 2**53 - 1
NO_NODE = -1


def _needs_building(shape: dict) -> bool:
    if shape["name"] == "list":
        return _needs_building(shape["items"])
    return shape["name"] not in ("int", "long", "bool", "char", "string")


def _hashable(key: object) -> object:
    return tuple(map(_hashable, key)) if isinstance(key, (list, tuple)) else key


def _new_node(node_class: type, value: object) -> object:
    try:
        node = node_class(value)
    except TypeError:
        node = node_class.__new__(node_class)
    node.val = value
    return node


def _untagged(value: object) -> object:
    """Turns the floats that JSON cannot hold, or tell from integers, back."""
    if isinstance(value, list):
        return [_untagged(item) for item in value]
    if not isinstance(value, dict):
        return value
    return float(value["$kata"]) if "$kata" in value else {key: _untagged(item) for key, item in value.items()}


def _opaque(description: str) -> str:
    return '{"$kata":' + quote(description) + "}"


class Values:
    """Converts the values of one case, whose nodes it has to know again."""

    def __init__(self, namespace: dict) -> None:
        self.namespace = namespace
        self.given: list = []
        self.numbers: dict[int, int] | None = None

    def to_argument(self, shape: dict, value: object) -> object:
        if value is None or not _needs_building(shape):
            return value
        name = shape["name"]
        if name == "bigint":
            return int(value)
        if name == "list":
            return self._to_items(shape["items"], value)
        if name == "nodes":
            return self._build_nodes(shape, value)
        if name == "map":
            keys, values = shape["keys"], shape["values"]
            return {_hashable(self.to_argument(keys, key)): self.to_argument(values, item) for key, item in value}
        if "fields" in shape:
            return self._build_fields(shape, value)
        return float(_untagged(value)) if name == "float" else _untagged(value)

    def _class_named(self, name: str) -> type:
        """The file's own, where it has one."""
        return self.namespace.get(name) or getattr(builtins, name)

    def _build_fields(self, shape: dict, wired: list) -> object:
        values = {field["name"]: self.to_argument(field["type"], item) for field, item in zip(shape["fields"], wired)}
        if shape["name"] == "tuple":
            return tuple(values.values())
        record_class = self._class_named(shape["className"])
        try:
            return record_class(**values)
        except TypeError:
            record = record_class.__new__(record_class)
            for name, value in values.items():
                setattr(record, name, value)
            return record

    def _from_fields(self, fields: list[dict], value: object, path: list[int]) -> str | None:
        names = [field["name"] for field in fields]
        if isinstance(value, dict):
            values = [value[name] for name in names if name in value]
        else:
            values = (
                value if isinstance(value, (list, tuple)) else [getattr(value, n) for n in names if hasattr(value, n)]
            )
        if len(values) != len(fields):
            return None
        return "[" + ",".join([self.to_wire(field["type"], item, path) for field, item in zip(fields, values)]) + "]"

    def _to_items(self, shape: dict, items: list) -> list:
        return [self.to_argument(shape, item) for item in items] if _needs_building(shape) else items

    def _build_nodes(self, shape: dict, table: dict) -> object:
        node_class, given = self._class_named(shape["node"]["name"]), self.given
        if node_class.__repr__ is object.__repr__:
            give_text(node_class)
        nodes = [_new_node(node_class, value) for value in self._to_items(shape["items"], table["val"])]
        given += nodes
        # So that NO_NODE, as an index, finds None.
        given.append(None)
        for link in shape["node"]["links"]:
            field, many = link["name"], link["many"]
            for row, target in enumerate(table[field]):
                setattr(nodes[row], field, [given[number] for number in target] if many else given[target])
        root = given[table["root"]]
        given.pop()
        return root

    def _table_of(self, shape: dict, root: object, path: list[int]) -> str:
        """Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see."""
        nodes, rows = [], {id(None): NO_NODE}

        def row_of(node: object) -> int:
            row = rows.setdefault(id(node), len(nodes))
            if row == len(nodes):
                nodes.append(node)
            return row

        # LeetCode takes an empty list for no nodes, since that is how it writes them.
        first = row_of(None if type(root) is list and not root else root)
        columns = [(link["name"], link["many"], []) for link in shape["node"]["links"]]
        for node in nodes:
            if not hasattr(node, "val"):
                return _opaque(f"a {type(node).__name__} where a {shape['node']['name']} belongs")
            for field, many, column in columns:
                target = getattr(node, field)
                column.append([row_of(other) for other in target or ()] if many else row_of(target))
        if self.numbers is None:
            self.numbers = {id(node): number for number, node in enumerate(self.given)}
        values = self._from_items(shape["items"], [node.val for node in nodes], path)
        links = "".join([f',"{field}":{column!r}' for field, _, column in columns])
        given = [self.numbers.get(id(node), NO_NODE) for node in nodes]
        return f'{{"root":{first},"val":{values}{links},"given":{given!r}}}'

    def _from_items(self, shape: dict, items: list, path: list[int]) -> str:
        is_whole = shape["name"] in ("int", "long") and set(map(type, items)) == {int}
        if is_whole and max(map(abs, items)) <= MAX_SAFE_INTEGER:
            return repr(items)
        return "[" + ",".join([self.to_wire(shape, item, path) for item in items]) + "]"

    def _from_collection(self, shape: dict, value: object, path: list[int]) -> str:
        if isinstance(value, dict) and shape["name"] == "map":
            pair = [{"name": "", "type": shape["keys"]}, {"name": "", "type": shape["values"]}]
            return "[" + ",".join([self._from_fields(pair, entry, path) for entry in value.items()]) + "]"
        if isinstance(value, dict):
            pairs = [f"{quote(str(key))}:{self.to_wire(ANY, item, path)}" for key, item in value.items()]
            return "{" + ",".join(pairs) + "}"
        return self._from_items(shape.get("items", ANY), list(value), path)

    def to_wire(self, shape: dict, value: object, path: list[int]) -> str:
        """Goes by what the value is: a subclass's own `__eq__` or `__repr__` has no say."""
        name = shape["name"]
        if name == "nodes":
            return self._table_of(shape, value, path)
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
        written = self._from_fields(shape["fields"], value, path) if "fields" in shape else None
        if written:
            return written
        if isinstance(value, (list, tuple, dict)):
            return self._from_collection(shape, value, path)
        module = type(value).__module__
        if module == "numpy":
            return self.to_wire(shape, value.tolist(), path)
        if module in ("fractions", "decimal"):
            return self.to_wire(shape, float(value) if name == "float" or value % 1 else int(value), path)
        # Sets, deques, generators and a dict's views all pass for a list on LeetCode.
        if name == "list" and hasattr(value, "__iter__"):
            return self._from_collection(shape, value, path)
        return _opaque(f"a {type(value).__name__}")
