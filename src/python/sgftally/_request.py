"""Python's values as the inputs and options of a command. The C++ side knows what each option takes."""

import numbers
import os
from collections.abc import Iterable, Iterator
from contextlib import closing

from . import _native

Path = str | os.PathLike[str]
Inputs = Path | Iterable[Path] | bytes | bytearray | memoryview
"""A file, a folder or an archive; several of them; or the bytes of one file."""

Value = Path | float
Option = Value | Iterable[Value] | bool | None


def _encoded(name: str, value: object) -> bytes:
    if isinstance(value, numbers.Real if name == "komi" else numbers.Integral) and not isinstance(value, bool):
        value = str(value)
    if not isinstance(value, str | os.PathLike) or b"\0" in os.fsencode(value):
        raise ValueError(f"{name} cannot be {value!r}")
    return os.fsencode(value)


def _several(value: object) -> list[object]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def make_request(name: str, inputs: Inputs, options: dict[str, Option]) -> _native.Request:
    keywords = {}
    for keyword, value in options.items():
        if value is None or value is False:
            continue
        values = [] if value is True else [_encoded(keyword, one) for one in _several(value)]
        if values or value is True or keyword == "columns":
            keywords[keyword.replace("_", "-")] = values
    if isinstance(inputs, bytes | bytearray | memoryview):
        return _native.Request(name, [], bytes(inputs), keywords)
    paths = _several(inputs)
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise ValueError("inputs takes a path, a list of paths, or bytes")
    return _native.Request(name, [_encoded("a path", path) for path in paths], None, keywords)


def batches_of(reader: _native.Reader) -> Iterator[_native.Batch]:
    with closing(reader):
        yield from iter(reader.next, None)
