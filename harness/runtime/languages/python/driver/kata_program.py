"""Runs a solution that reads standard input: for real, or once per request in a copy of the driver."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable
from time import perf_counter

from kata_errors import Failure, describe, describe_overflow
from kata_fork import Child
from kata_json import parse, quote
from kata_prints import flush_prints
from kata_source import Source
from kata_stack import own_peak_bytes, stop_watching, watch_for_overflow

# What the judge allows a program beyond its limit, for the interpreter.
IDLE_BYTES = 16 << 20


def _fail(failure: Failure, status: int = 1) -> None:
    flush_prints()
    os.write(2, failure.report())
    os._exit(status)


def _finish_output(namespace: dict) -> None:
    """Does what Python does at its exit, as far as a program's output can depend on it."""
    threading = sys.modules.get("threading")
    if threading and threading.current_thread() is threading.main_thread():
        threading._shutdown()
    elif threading:
        # The program runs in a thread for its stack, and the main one is waiting for that.
        for thread in set(threading.enumerate()) - {threading.current_thread(), threading.main_thread()}:
            if not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    flush_prints()
    namespace.clear()
    gc.collect()
    flush_prints()


def check_peak_at_exit(memory_bytes: int) -> None:
    """The judge's readings could miss a peak: `ps` gives only the present figure."""

    def check() -> None:
        if own_peak_bytes() > memory_bytes + IDLE_BYTES:
            _fail(Failure("memory", "MemoryError"))

    atexit.register(check)


def supply_devices() -> None:
    """Windows has no such files."""
    import builtins

    real_open, devices = builtins.open, {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

    def open_device(file: object, *given: object, **named: object) -> object:
        return real_open(os.dup(devices[file]) if isinstance(file, str) and file in devices else file, *given, **named)

    builtins.open = open_device


def run_program(source: Source, memory_bytes: int) -> dict:
    """Returns the program's globals if it ends well, and otherwise ends the process."""

    def on_thread_error(details: object) -> None:
        if not isinstance(details.exc_value, SystemExit):
            _fail(describe(details.exc_value, source.name))

    # The driver's own globals must outlive its place in `sys.modules`.
    sys.modules["kata_start"] = sys.modules["__main__"]
    namespace = source.new_module("__main__")
    try:
        watch_for_overflow(memory_bytes, lambda frame: _fail(describe_overflow(frame, source.name)))
        source.prepare()
        # Many programs do all their work in a thread, for its stack.
        if "threading" in sys.modules:
            sys.modules["threading"].excepthook = on_thread_error
        source.observe_if_asked()
        exec(source.pieces[0], namespace)
    except SystemExit as error:
        if error.code not in (None, 0):
            has_status = isinstance(error.code, int)
            message = f"exited with status {error.code}" if has_status else f"exited saying {error.code}"
            _finish_output(namespace)
            _fail(Failure("runtime", message, describe(error, source.name).line), error.code & 255 if has_status else 1)
    except BaseException as error:
        _fail(describe(error, source.name))
    stop_watching()
    return namespace


def _scratch_file(name: str) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create(name)
    descriptor = os.open(f"{name}-{os.getpid()}", os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0o600)
    os.unlink(f"{name}-{os.getpid()}")
    return descriptor


class ProgramServer:
    """Input and output are real files on descriptors 0 and 1, so every way of reading and writing them works."""

    def __init__(self, source: Source, memory_bytes: int, output_bytes: int) -> None:
        self.source, self.memory_bytes, self.output_bytes = source, memory_bytes, output_bytes
        self.output_path = os.environ["OUTPUT_PATH"] = os.path.abspath(f"kata-output-{os.urandom(8).hex()}")
        os.dup2(_scratch_file("kata-stdin"), 0)
        os.dup2(_scratch_file("kata-stdout"), 1)

    def run(self, payload: str, send: Callable[[str], None]) -> None:
        send(self._answer(parse(payload)))

    def time(self, payloads: str, calls: int) -> str:
        inputs = parse(payloads)
        start = perf_counter()
        for index in range(calls):
            fields = self._answer(inputs[index % len(inputs)])
            if fields.startswith('"error"'):
                return fields
        return f'"ms":{1000 * (perf_counter() - start)}'

    def _answer(self, text: str) -> str:
        try:
            self.source.prepare()
        except Exception as error:
            return describe(error, self.source.name).fields()
        for descriptor in (0, 1):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        os.pwrite(0, text.encode(errors="replace"), 0)
        with open(self.output_path, "w+b", 0) as output_file:
            child = Child(lambda: _finish_output(run_program(self.source, self.memory_bytes)))
            child.wait()
            written = [output_file.fileno(), 1]
            sizes = [os.fstat(descriptor).st_size for descriptor in written]
            if sum(sizes) > self.output_bytes:
                return Failure("output", "wrote too much").fields()
            output = os.pread(written[0], sizes[0], 0) or os.pread(1, sizes[1], 0)
        if not child.succeeded:
            return Failure("runtime", "the program failed").fields()
        return f'"stdout":{quote(output.decode("latin-1"))},"ms":{child.cpu_ms},"memory":{child.memory_bytes}'
