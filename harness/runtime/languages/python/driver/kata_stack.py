"""Lets a solution recurse as deep as its memory allows, and names an endless recursion for what it is."""

from __future__ import annotations

import _signal
import _thread
import os
import sys
from collections.abc import Callable
from types import FrameType

try:
    import resource
except ImportError:
    resource = None

MEGABYTE = 1 << 20
# One level can count four times: the function, its cache, a generator and the built-in that drains it.
USUAL_DEPTH = 450_007
UNBOUNDED_DEPTH = 1_000_000_007
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
INHERITED_PEAK = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss if resource else 0


def own_peak_bytes() -> int:
    """A process starts with the peak of the one that forked it, so the figure is its own only once it has risen."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss if resource else 0
    return peak * MAXRSS_UNIT if peak > INHERITED_PEAK else 0


def resident_bytes() -> int:
    if not resource:
        return 0
    try:
        descriptor = os.open("/proc/self/statm", os.O_RDONLY)
    except OSError:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_UNIT
    pages = int(os.read(descriptor, 100).split()[1])
    os.close(descriptor)
    return pages * resource.getpagesize()


def with_deep_stack(work: Callable[[], None], stack_bytes: int, memory_bytes: int) -> None:
    """Calls `work` on this thread if the system granted its stack, and otherwise on a new one."""

    def deepened() -> None:
        _thread.stack_size(64 * MEGABYTE)
        _lift_limits(memory_bytes)
        work()

    granted = resource.getrlimit(resource.RLIMIT_STACK)[0] if resource else 0
    if granted >= stack_bytes or granted < 0:
        deepened()
        return
    import threading

    # Windows allows just under 256 MB.
    threading.stack_size(stack_bytes if resource else 255 * MEGABYTE)
    thread = threading.Thread(target=deepened)
    thread.start()
    thread.join()


def _lift_limits(memory_bytes: int) -> None:
    set_limit = sys.setrecursionlimit

    def raise_limit(depth: int) -> None:
        # A solution sets a limit to get more than Python's 1,000, never to get less than it has here.
        if depth > USUAL_DEPTH:
            set_limit(UNBOUNDED_DEPTH if resource else min(depth, UNBOUNDED_DEPTH))

    set_limit(USUAL_DEPTH)
    if (3, 12) <= sys.version_info < (3, 14):
        _lift_c_limit()
    # A RecursionError's traceback is several times the size of the stack, so it needs room of its own.
    if memory_bytes < 200 * MEGABYTE and resource:
        set_limit(UNBOUNDED_DEPTH)
    sys.setrecursionlimit = raise_limit


def _lift_c_limit() -> None:
    """These versions stop recursion through C, as with `@cache`, within a few thousand levels, and offer no setting.

    The count is the field after the Python limit in the thread's state. It is changed only if it is found there.
    """
    try:
        import ctypes

        current_state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))
    except (ImportError, AttributeError):
        return
    fields = (ctypes.c_int * 24).from_address(current_state())
    for index in range(len(fields) - 1):
        if fields[index] == USUAL_DEPTH and 0 < fields[index + 1] <= 50_000:
            fields[index + 1] = UNBOUNDED_DEPTH


def watch_for_overflow(memory_bytes: int, on_overflow: Callable[[FrameType], None]) -> None:
    """Calls `on_overflow` when a very deep stack is about to use up the memory."""

    def check(_number: int, frame: FrameType) -> None:
        if resident_bytes() < ceiling:
            return
        try:
            sys._getframe(memory_bytes // 2000)
        except ValueError:
            return
        stop_watching()
        # The signal lands anywhere in the newest frame. The one before it is at the recursive call.
        on_overflow(frame.f_back)

    if not resource:
        return
    ceiling = resident_bytes() + min(0.92 * memory_bytes, memory_bytes - 12 * MEGABYTE)
    try:
        _signal.signal(_signal.SIGPROF, check)
    except ValueError:
        return  # Only the main thread can take signals.
    _signal.setitimer(_signal.ITIMER_PROF, 0.02, 0.004)


def stop_watching() -> None:
    if resource:
        _signal.setitimer(_signal.ITIMER_PROF, 0)
