"""Tables from Go game records, for pandas, Polars, DuckDB, Parquet and NumPy.

    moves = sgftally.moves("games.zip", columns=["move", "captured", "winner"], where="year >= 2016")
    polars.DataFrame(moves)

Each function that is named after a command takes a path, a list of paths or bytes, and that command's options as
keywords: `--unique-by signature` is `unique_by="signature"`, a flag is `True`, and a list of columns or a repeated
option is a list. `sgftally COMMAND --help` lists the options, and `sgftally COMMAND --columns help` the columns.

A wrong argument raises `ValueError` at the call. Nothing is read until the table is; a bad file then draws a
`RecordWarning`, or with `strict=True` an exception.
"""

import operator
from collections.abc import Iterable

from . import _native
from ._positions import positions
from ._request import Inputs, Option, Path, make_request
from ._table import Table
from ._warning import RecordWarning

__version__: str = _native.version
__all__ = [
    "RecordWarning",
    "Table",
    "ataris",
    "chains",
    "check",
    "continuations",
    "find",
    "liberties",
    "mistakes",
    "moves",
    "positions",
    "problems",
    "races",
    "review",
    "score",
    "summary",
]


def moves(inputs: Inputs, **options: Option) -> Table:
    """One row for the start of each game, and one after each move, with both liberty totals.

    With `evaluate=True` the built-in network fills in `black_lead`, `points_lost` and the like for a game that stores
    no lead. `visits` is how far it searches in each position; 1 is its first impression.
    """
    return Table(make_request("moves", inputs, options))


def summary(inputs: Inputs, **options: Option) -> Table:
    """One row a game: players, date, result and length."""
    return Table(make_request("summary", inputs, options))


def chains(inputs: Inputs, **options: Option) -> Table:
    """One row a chain of stones, after the last move unless `move` says otherwise."""
    return Table(make_request("chains", inputs, options))


def ataris(inputs: Inputs, **options: Option) -> Table:
    """One row an atari, from its start to its end, so that a whole ladder is one row."""
    return Table(make_request("ataris", inputs, options))


def races(inputs: Inputs, **options: Option) -> Table:
    """One row a capturing race, at the move that starts it. `at` is a list of two points, to read that pair."""
    return Table(make_request("races", inputs, options))


def problems(inputs: Inputs, **options: Option) -> Table:
    """One row for each position in which the side to move can capture or rescue stones, or win a race."""
    return Table(make_request("problems", inputs, options))


def mistakes(inputs: Inputs, **options: Option) -> Table:
    """One row for each move that lost three points or more, by a stored review or else by the built-in network."""
    return Table(make_request("mistakes", inputs, options))


def review(inputs: Inputs, **options: Option) -> Table:
    """One row for each side of each game, with the points that it lost and the move that decided the game."""
    return Table(make_request("review", inputs, options))


def score(inputs: Inputs, **options: Option) -> Table:
    """One row a game, with its result as counted. `dead` is a list of points, "none" or "estimate"."""
    return Table(make_request("score", inputs, options))


def find(inputs: Inputs, pattern: Path | Iterable[Path] | None = None, **options: Option) -> Table:
    """One row for each place where a pattern occurs. `pattern` is a file's path, or a diagram of several lines."""
    return Table(make_request("find", inputs, {**options, "pattern": pattern}))


def continuations(inputs: Inputs, pattern: Path | Iterable[Path] | None = None, **options: Option) -> Table:
    """One row for each move that was played next in a pattern, the commonest first. `where` selects among the hits."""
    return Table(make_request("continuations", inputs, {**options, "pattern": pattern}))


def check(inputs: Inputs, **options: Option) -> Table:
    """One row for each thing that is wrong with the records. They are rows here, and draw no warnings."""
    return Table(make_request("check", inputs, options))


def liberties(
    black: Iterable[tuple[int, int]] = (), white: Iterable[tuple[int, int]] = (), size: int | str = 19
) -> tuple[int, int]:
    """Black's and White's liberty totals, for stones given as (row, col) from 0 at the top left.

    >>> liberties(black=[(0, 5), (8, 9), (9, 10)], white=[(5, 0), (9, 9), (9, 8)])
    (8, 7)
    """
    try:
        lines = [
            " ".join(f"{operator.index(row)} {operator.index(col)}" for row, col in stones) for stones in (black, white)
        ]
    except (TypeError, ValueError) as error:
        raise ValueError("a stone is a pair of whole numbers: its row and its column") from error
    try:
        (row,) = moves("\n".join([*lines, ""]).encode(), input_format="judge", size=size, strict=True)
    except RecordWarning as fault:
        raise ValueError(str(fault).partition("error: ")[2].replace("--size", "size")) from None
    return int(str(row["black_liberties"])), int(str(row["white_liberties"]))
