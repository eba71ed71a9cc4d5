"""The lazy table that the commands return."""

import datetime
import html
from collections.abc import Iterator
from typing import Any

from . import _native
from ._request import batches_of

Cell = int | float | datetime.date | str | None

_SHOWN_ROWS = 10
_SHOWN_WIDTH = 40


def _cells(batch: _native.Batch, column: int, kind: str) -> list[Cell]:
    validity, offsets, values = (memoryview(buffer) for buffer in batch.buffers(column))
    cells: list[Cell]
    if kind == "text":
        ends = offsets.cast("i")
        cells = [str(values[ends[row] : ends[row + 1]], "utf-8") for row in range(len(batch))]
    elif kind == "date":
        cells = [datetime.date(1970, 1, 1) + datetime.timedelta(days) for days in values.cast("i")]
    else:
        cells = list(values.cast("q")) if kind == "integer" else list(values.cast("d"))
    return [cell if validity[row // 8] >> row % 8 & 1 else None for row, cell in enumerate(cells)]


def _shown(cell: Cell) -> str:
    text = "".join(character if character.isprintable() else " " for character in str("" if cell is None else cell))
    return text if len(text) <= _SHOWN_WIDTH else text[: _SHOWN_WIDTH - 1] + "…"


class Table:
    """Rows that are read when they are asked for, and again each time.

    pyarrow, Polars and DuckDB take it as it is, through Arrow's C stream interface. Iterating over it gives a dict for
    each row, and needs no other package.
    """

    __module__ = "sgftally"

    def __init__(self, request: _native.Request) -> None:
        self._request = request
        self._watch: _native.InterruptWatch | None = None

    @property
    def schema(self) -> dict[str, str]:
        """Each column's type: integer, decimal, date or text."""
        return dict(self._request.fields())

    def __arrow_c_schema__(self) -> object:
        # DuckDB asks for this on the main thread, but may ask for the stream on another, which cannot start a watch.
        self._watch = _native.InterruptWatch()
        return self._request.schema()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        stream = self._request.stream()
        self._watch = None
        return stream

    def __iter__(self) -> Iterator[dict[str, Cell]]:
        return self._rows(4096)

    def head(self, rows: int = _SHOWN_ROWS) -> list[dict[str, Cell]]:
        """The first rows. It reads little more than they take."""
        if rows < 0:
            raise ValueError("rows takes a number from 0")
        return [row for _, row in zip(range(rows), self._rows(rows), strict=False)]

    def to_arrow(self) -> Any:
        """All of it, as a `pyarrow.Table`."""
        import pyarrow

        batches = map(pyarrow.record_batch, batches_of(_native.Reader(self._request)))
        return pyarrow.Table.from_batches(batches, pyarrow.schema(self))

    def to_pandas(self) -> Any:
        """All of it, as a `pandas.DataFrame`. Integers stay integers where some are missing. It needs pyarrow."""
        import pandas
        import pyarrow

        return self.to_arrow().to_pandas(types_mapper={pyarrow.int64(): pandas.Int64Dtype()}.get, date_as_object=False)

    def _rows(self, batch_rows: int) -> Iterator[dict[str, Cell]]:
        schema = self.schema
        for batch in batches_of(_native.Reader(self._request, batch_rows)):
            columns = [_cells(batch, column, kind) for column, kind in enumerate(schema.values())]
            yield from (dict(zip(schema, row, strict=True)) for row in zip(*columns, strict=True))

    def _preview(self) -> list[list[str]]:
        """Names, types and the first rows; then dots if there are more."""
        rows = [[_shown(cell) for cell in row.values()] for row in self.head(_SHOWN_ROWS + 1)]
        rows[_SHOWN_ROWS:] = [["…"] * len(row) for row in rows[_SHOWN_ROWS:]]
        return [list(self.schema), list(self.schema.values()), *rows]

    def __repr__(self) -> str:
        lines = self._preview()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        def row(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        names, kinds, *rows = self._preview()
        body = "".join(row("td", cells) for cells in rows)
        return f"<table><thead>{row('th', names)}{row('td', kinds)}</thead><tbody>{body}</tbody></table>"
