"""Compiles the solution's file, and makes the empty module in which it runs."""

from __future__ import annotations
import __future__

import _ast
import os
import sys
from collections.abc import Iterator
from types import CodeType, ModuleType

from kata_errors import SignatureError
from kata_implied import supply_names
from kata_tidy import keeps_to_itself

# Annotations are never evaluated, so `list[int]` works on Python 3.8 and `List[int]` costs no import.
FLAGS = __future__.annotations.compiler_flag


def walk(tree: _ast.AST) -> list[_ast.AST]:
    nodes = [tree]
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            nodes += [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, _ast.AST)]
    return nodes


def names_used(code: CodeType) -> Iterator[str]:
    """The globals and attributes that the code mentions, at any depth."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_used(constant)


class Source:
    def __init__(self, manifest: dict, helper_folder: str) -> None:
        self.name, self.text = manifest["source"]["name"], manifest["source"]["text"]
        self.helpers, self.helper_folder = manifest["helpers"], helper_folder
        self.entry, self.callbacks = manifest["entry"], {}
        self.is_program, self.has_implied = manifest["mode"] == "program", manifest["implied"]
        self.pieces: list[CodeType] | None = None
        self.is_tidy = False

    def get_source(self, _module_name: str) -> str:
        """As the module's loader, this gives tracebacks and the debugger their lines."""
        return self.text

    def prepare(self) -> None:
        """Compiles, and imports what the file will, so that forked cases share the work. Runs none of the file."""
        if self.pieces is not None:
            return
        files = [{"name": self.name, "text": self.text}, *self.helpers]
        parsed = [self._parse(file["name"], file["text"]) for file in files]
        nodes = [node for tree, _ in parsed for node in walk(tree)]
        supply_names(nodes, {name for _, code in parsed for name in names_used(code)}, self.has_implied)
        self.is_tidy = not self.helpers and keeps_to_itself(nodes)
        self._import_ahead([statement for tree, _ in parsed for statement in tree.body])
        sys.path.insert(0, self.helper_folder)
        tree, whole = parsed[0]
        # A function's file runs a statement at a time, so that its own main can fail without hiding what follows.
        modules = (_ast.Module([statement], []) for statement in tree.body)
        self.pieces = [whole] if self.is_program else [compile(one, self.name, "exec", FLAGS, True) for one in modules]

    def observe_if_asked(self) -> None:
        if "KATA_OBSERVE" in os.environ:
            from kata_observe import start

            start(os.environ["KATA_OBSERVE"], self.name)

    def new_module(self, name: str) -> dict:
        module = sys.modules[name] = ModuleType(name)
        module.__file__, module.__loader__ = self.name, self
        return vars(module)

    def _parse(self, name: str, text: str) -> tuple[_ast.Module, CodeType]:
        try:
            tree = compile(text, name, "exec", FLAGS | _ast.PyCF_ONLY_AST, True)
            return tree, compile(tree, name, "exec", FLAGS, True)
        except SyntaxError as error:
            quoted = "".join(text.split("\n")[(error.lineno or 0) - 1 :][:1]).strip()[:200]
            message = f"{name}:{error.lineno}: {type(error).__name__}: {error.msg}\n    {quoted}"
            raise SignatureError(message, error.lineno if name == self.name else None) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise SignatureError(f"{name} cannot be compiled: {error or 'it is too complex'}") from None

    def _import_ahead(self, statements: list[_ast.AST]) -> None:
        own = {helper["name"].split("/")[0].partition(".")[0] for helper in self.helpers}
        modules = [alias.name for node in statements if isinstance(node, _ast.Import) for alias in node.names]
        modules += [node.module for node in statements if isinstance(node, _ast.ImportFrom) and not node.level]
        for module in modules:
            try:
                if module.partition(".")[0] not in own:
                    __import__(module)
            except Exception:
                pass  # The file's own import will fail too, on its own line.
