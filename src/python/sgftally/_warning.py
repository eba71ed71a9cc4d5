"""What is wrong with a record."""

import sys
import warnings


class RecordWarning(UserWarning):
    """A fault in a file or a game. The rest is read, unless `strict=True` makes it an exception.

    `code` is the kind of fault, as in `truncated`. `line`, `column` and `game` count from 1, and are None for a fault
    that has no such place.
    """

    __module__ = "sgftally"

    file: str
    line: int | None
    column: int | None
    game: int | None
    code: str


def issue(
    text: str, file: str, line: int | None, column: int | None, game: int | None, code: str, strict: bool
) -> None:
    warning = RecordWarning(text)
    warning.file, warning.line, warning.column, warning.game, warning.code = file, line, column, game, code
    if strict:
        raise warning
    # It is shown at the caller's line, not at one of this package's.
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(warning, stacklevel=level)
