"""JSON from the C half of the `json` package, whose Python half takes as long to import as Python takes to start."""

from __future__ import annotations

from types import SimpleNamespace

try:
    from _json import encode_basestring_ascii as quote
    from _json import make_scanner

    _scan = make_scanner(
        SimpleNamespace(
            strict=True,
            object_hook=None,
            object_pairs_hook=None,
            parse_float=float,
            parse_int=int,
            parse_constant=float,
        )
    )

    def parse(text: str) -> object:
        return _scan(text, 0)[0]

except ImportError:
    from json import dumps as quote
    from json import loads as parse

__all__ = ["parse", "quote"]
