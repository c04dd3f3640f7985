"""Turns an exception into what the judge is told: a kind, a message and a line of the user's own file."""

from __future__ import annotations

from types import FrameType

from kata_json import quote


class SignatureError(Exception):
    """The file does not compile, or does not offer what the problem asks for."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Failure:
    def __init__(self, kind: str, message: str, line: int | None = None, thrown: bool = False) -> None:
        self.kind, self.message, self.line, self.thrown = kind, message[:2000], line, thrown

    def fields(self) -> str:
        thrown = ',"thrown":true' if self.thrown else ""
        return f'"error":{{"kind":"{self.kind}","message":{quote(self.message)},"line":{self.line or 0}{thrown}}}'

    def report(self) -> bytes:
        place = f" on line {self.line}" if self.line else ""
        return f"\nkata: {self.kind} error{place}: {self.message}\n".encode(errors="backslashreplace")


def describe(error: BaseException, file_name: str, from_call: bool = False) -> Failure:
    if isinstance(error, SignatureError):
        return Failure("signature", str(error), error.line)
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == file_name:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        return Failure("memory", "MemoryError", line)
    if isinstance(error, SystemExit):
        return Failure("runtime", "called exit() instead of returning", line)
    try:
        detail = str(error)
    except Exception:
        detail = ""
    thrown = from_call and not isinstance(error, RecursionError)
    return Failure("runtime", type(error).__name__ + (f": {detail}" if detail else ""), line, thrown)


def describe_overflow(frame: FrameType | None, file_name: str) -> Failure:
    while frame and frame.f_code.co_filename != file_name:
        frame = frame.f_back
    return Failure("runtime", "RecursionError", frame and frame.f_lineno)
