"""The calls that probes.ts puts into a copy of the solution. Each has three readings, in which higher is further."""

from __future__ import annotations

import builtins
import operator
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

UNSEEN = -1e300
OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
NUMBERS = {int, float}
CONTAINERS = {list, deque, set, dict}

readings: dict[int, list[float]] = defaultdict(lambda: [UNSEEN] * 3)


def test(probe: int, value: object) -> bool:
    own, is_true = readings[probe], bool(value)
    count = own[not is_true]
    own[not is_true] = count + 1 if count > 0 else 1
    if type(value) in CONTAINERS and len(value) > own[2]:
        own[2] = len(value)
    return is_true


def compare(probe: int, left: object, sign: str, right: object) -> object:
    if type(left) in NUMBERS and type(right) in NUMBERS and UNSEEN < left < -UNSEEN and UNSEEN < right < -UNSEEN:
        own, gap = readings[probe], left - right
        if gap > own[0]:
            own[0] = gap
        if -gap > own[1]:
            own[1] = -gap
        if gap and -abs(gap) > own[2]:
            own[2] = -abs(gap)
    return OPERATORS[sign](left, right)


def each(probe: int, items: Iterable[object]) -> Iterator[object]:
    own = readings[probe]
    own[0] = max(own[0], 0)
    for rounds, item in enumerate(items, 1):
        own[0] += 1
        if rounds > own[1]:
            own[1] = rounds
        yield item


def take_readings() -> str:
    """Those since it was last called, as a further field of an answer."""
    amounts = [amount for probe in range(max(readings, default=-1) + 1) for amount in readings[probe]]
    readings.clear()
    return ',"probes":[' + ",".join("null" if amount == UNSEEN else str(amount) for amount in amounts) + "]"


builtins._kata_test, builtins._kata_compare, builtins._kata_each = test, compare, each
