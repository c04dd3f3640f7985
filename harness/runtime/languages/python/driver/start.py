"""Usage: start.py warm|fresh|debug MEMORY_BYTES OUTPUT_BYTES STACK_BYTES [ARGUMENT...]

The driver's modules start with `kata_` so that no helper file of a solution can take their place. They import
little, since every import is paid for at every start.
"""

from __future__ import annotations

import os
import stat
import sys

from kata_json import parse
from kata_prints import print_eagerly
from kata_source import Source
from kata_stack import with_deep_stack

CHANNEL = 3


def serve(server: object) -> None:
    def send(fields: str) -> None:
        answers.write(("{" + fields + "}\n").encode())
        answers.flush()

    os.set_inheritable(CHANNEL, False)
    requests, answers = open(CHANNEL, "rb", 1 << 16, closefd=False), open(CHANNEL, "wb", closefd=False)
    send('"ready":true')
    for request in requests:
        if request.startswith(b"run "):
            server.run(request[4:].decode(), send)
        else:
            _, calls, payloads = request.decode().split(" ", 2)
            send(server.time(payloads, int(calls)))
    os._exit(0)


def stand_by() -> None:
    """Started ahead of its solution, it loads what it can and waits until the files are in place."""
    for module in ("kata_function", "typing"):
        __import__(module)
    if not os.read(CHANNEL, 1):
        os._exit(0)


def main() -> None:
    if os.environ.pop("KATA_STANDBY", None):
        stand_by()
    is_warm = sys.argv[1] == "warm"
    # Only an interactive problem gives a program a pipe. There a line has to come out just when it is flushed.
    is_dialogue = sys.argv[1] == "fresh" and not stat.S_ISREG(os.fstat(1).st_mode)
    memory_bytes, output_bytes, stack_bytes = map(int, sys.argv[2:5])
    folder = sys.path[0]
    with open(os.path.join(folder, "manifest.json"), encoding="utf-8") as file:
        manifest = parse(file.read())
    source = Source(manifest, os.path.join(folder, "helpers"))
    if sys.argv[1] == "debug":
        from kata_debug import attach_breakpoints

        attach_breakpoints(source)
    sys.argv[:5] = [source.name]
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)

    def work() -> None:
        if manifest["mode"] == "function":
            from kata_function import FunctionServer

            if manifest["classes"] or manifest["plan"].get("callbacks"):
                from kata_supplied import supply

                source.callbacks = supply(manifest)
            serve(FunctionServer(source, manifest["plan"], memory_bytes, is_warm and hasattr(os, "fork")))
        else:
            from kata_program import ProgramServer, check_peak_at_exit, run_program, supply_devices

            if is_warm:
                serve(ProgramServer(source, memory_bytes, output_bytes))
            # Bytes that go round the text layer would come out in another order than in a plain run.
            is_raw = any(raw in source.text for raw in ("stdout.buffer", "write(1", "open(1", "fileno", "/dev/stdout"))
            if not is_raw and not is_dialogue:
                print_eagerly()
            if os.name == "nt":
                supply_devices()
            check_peak_at_exit(memory_bytes)
            run_program(source, memory_bytes)

    with_deep_stack(work, stack_bytes, memory_bytes)


main()
