"""Boards as NumPy arrays."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._request import Inputs, Option, batches_of, make_request

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_BYTES = 1 << 30


def positions(
    inputs: Inputs, size: int | str = 19, batch_size: int = 4096, **options: Option
) -> "Iterator[dict[str, NDArray[Any]]]":
    """Batches for training: an entry for each row of `moves` that is selected, in the games on boards of this size.

    `size` is a number of lines, or "COLS:ROWS". The options are those of `moves`. Each batch but the last has
    `batch_size` entries, in these arrays:

        stones      int8, N x rows x cols: 1 for black, -1 for white
        liberties   uint8, the same shape: of the chain on each point, up to 255
        next_point  int16: row * cols + col of the next move; -1 for a pass, -2 at the end
        next_color  int8: 1 for Black, -1 for White, 0 at the end
        winner      int8: 1, -1, or 0 for none
        game        int64: a running number from 0, by which the entries can be split into sets of whole games
        move        int32: the moves played so far
        komi        float32: not a number where the record has none
    """
    import numpy

    if "columns" in options:
        raise ValueError("positions has no use for columns")
    columns = "stones,liberties,next_point,next_color,winner_sign,move,komi,game_key,variation"
    request = make_request("positions", inputs, {**options, "size": size, "columns": columns})
    rows, cols = request.board()
    most = _MOST_BYTES // (2 * rows * cols)
    if not isinstance(batch_size, int | numpy.integer) or not 1 <= batch_size <= most:
        raise ValueError(f"batch_size takes a number from 1 to {most}, not {batch_size!r}")

    last = {"game": -1, "key": -1, "move": 0, "variation": 0}

    def arrays_of(batch: _native.Batch) -> "dict[str, NDArray[Any]]":
        def column(number: int, dtype: type[numpy.number[Any]]) -> "NDArray[Any]":
            return numpy.frombuffer(memoryview(batch.buffers(number)[-1]), dtype)

        def changes(name: str, number: int) -> "NDArray[Any]":
            values = column(number, numpy.int64)
            before, last[name] = last[name], int(values[-1])
            return numpy.diff(values, prepend=before)

        # A file that is named twice has the same keys again, but its rows start over.
        key, move, variation = changes("key", 7), changes("move", 5), changes("variation", 8)
        game = last["game"] + numpy.cumsum((key != 0) | (variation < 0) | ((variation == 0) & (move <= 0)))
        last["game"] = int(game[-1])
        komi = column(6, numpy.float64).astype(numpy.float32)
        if (validity := memoryview(batch.buffers(6)[0])).nbytes > 0:
            is_known = numpy.unpackbits(numpy.frombuffer(validity, numpy.uint8), count=len(komi), bitorder="little")
            komi[is_known == 0] = numpy.nan

        return {
            "stones": column(0, numpy.int8).reshape(-1, rows, cols),
            "liberties": column(1, numpy.uint8).reshape(-1, rows, cols),
            "next_point": column(2, numpy.int64).astype(numpy.int16),
            "next_color": column(3, numpy.int64).astype(numpy.int8),
            "winner": column(4, numpy.int64).astype(numpy.int8),
            "game": game,
            "move": column(5, numpy.int64).astype(numpy.int32),
            "komi": komi,
        }

    return (arrays_of(batch) for batch in batches_of(_native.Reader(request, int(batch_size), _MOST_BYTES)))
