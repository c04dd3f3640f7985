"""Runs the top level of a file whose function is to be called, getting past the file's own main."""

from __future__ import annotations

import os
import sys

from kata_source import Source

# These reach standard input without going through `sys.stdin`, and simply find it empty.
RAW_READS = ("open(0", "read(0", "FileIO(0", "/dev/stdin", "__stdin__")


class InsistentExit(SystemExit):
    """A bare `except` in a loop swallows an exit. When this one is dropped, the next line raises another."""

    def __del__(self) -> None:
        def leave(*_event: object) -> None:
            raise InsistentExit

        catcher = sys._getframe(1)
        if catcher.f_globals.get("__name__") == "__solution__":
            catcher.f_trace = leave
            sys.settrace(lambda *_event: None)


class NoArguments(list):
    """`sys.argv` while the file loads. Looking at it is as much a sign of a main as reading is."""

    was_reached = False

    def __getitem__(self, index: int | slice) -> object:
        self.was_reached = True
        return super().__getitem__(index)

    def __iter__(self) -> object:
        self.was_reached = True
        return super().__iter__()


class NoInput:
    """Standard input while the file loads. Reading ends the statement, as an exit would, and a thread quietly."""

    def __init__(self) -> None:
        self.buffer = self.raw = self
        self.was_reached = False
        self.reads = 0

    def read(self, *_size: int) -> str:
        self.was_reached = True
        self.reads += 1
        raise InsistentExit if self.reads > 2 else SystemExit

    readline = readlines = __next__ = read

    def __iter__(self) -> NoInput:
        return self

    def __getattr__(self, name: str) -> object:
        self.was_reached = True
        return getattr(sys.__stdin__, name)


def load(source: Source) -> dict:
    source.prepare()
    namespace = source.new_module("__solution__")
    stand_in, hook = NoInput(), sys.breakpointhook
    stand_in.was_reached = any(read in source.text for read in RAW_READS)
    # Under a debugger the real input is the terminal, and it is kept for a breakpoint in the call itself.
    real_input, empty = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(empty, 0)
    sys.stdin, sys.breakpointhook = stand_in, lambda *_args, **_options: None
    arguments = sys.argv = NoArguments([source.name])
    try:
        for statement in source.pieces:
            try:
                exec(statement, namespace)
            except SystemExit:
                stand_in.was_reached = True
            except Exception:
                # The rest of the main lacks its input, which is no fault of the function.
                if not (stand_in.was_reached or arguments.was_reached):
                    raise
            finally:
                if stand_in.reads > 2:
                    sys.settrace(None)
                stand_in.reads = 0
    finally:
        os.dup2(real_input, 0)
        os.close(real_input)
        os.close(empty)
        sys.stdin, sys.breakpointhook = sys.__stdin__, hook
    namespace.update(source.callbacks)
    return namespace
