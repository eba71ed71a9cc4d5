"""Wrong arguments and bad files."""

import duckdb
import pyarrow
import pytest
import sgftally

OCCUPIED = b"(;B[aa]\n;W[aa])(;B[bb])"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colums": "move"}, "did you mean columns"),
        ({"columns": ["mvoe"]}, "did you mean move"),
        ({"columns": []}, "columns"),
        ({"where": "year >"}, "expected a value"),
        ({"where": "year = 'x'"}, "where"),
        ({"where": True}, "where takes"),
        ({"where": "a\0"}, "where cannot be"),
        ({"jobs": 0}, "jobs takes a number from 1"),
        ({"jobs": 1.5}, "jobs cannot be 1.5"),
        ({"strict": "yes"}, "True or False"),
        ({"format": "csv"}, "for the command line"),
        ({"output": "moves.csv"}, "for the command line"),
        ({"pattern": "missing.txt"}, "missing.txt"),
        ({"encoding": "no-such"}, "no-such"),
    ],
)
def test_a_wrong_option_is_refused_at_the_call(options, cause):
    with pytest.raises(ValueError, match=cause):
        sgftally.moves("missing.sgf", **options)


@pytest.mark.parametrize("inputs", [3, None, [b"(;)"], ["a\0"]])
def test_wrong_inputs_are_refused_at_the_call(inputs):
    with pytest.raises(ValueError, match="path"):
        sgftally.summary(inputs)


def test_a_warning_has_its_place_and_the_rest_is_read(tmp_path):
    (tmp_path / "a.sgf").write_bytes(OCCUPIED)
    with pytest.warns(sgftally.RecordWarning) as caught:
        table = sgftally.summary([tmp_path / "missing.sgf", tmp_path / "a.sgf"], columns="game").to_arrow()
    assert table["game"].to_pylist() == [1, 2]
    missing, occupied = (one.message for one in caught)
    assert (missing.code, missing.line) == ("unreadable", None)
    assert (occupied.code, occupied.file, occupied.line, occupied.game) == ("occupied", f"{tmp_path}/a.sgf", 2, 1)
    assert caught[1].filename == __file__


@pytest.mark.parametrize("read", [pyarrow.table, lambda games: duckdb.sql("from games").fetchall()])
def test_a_warning_passes_through_a_library(read):
    with pytest.warns(sgftally.RecordWarning, match="occupied"):
        assert len(read(sgftally.summary(OCCUPIED))) == 2


def test_strict_makes_it_an_exception():
    games = sgftally.summary(OCCUPIED, strict=True)
    with pytest.raises(sgftally.RecordWarning, match=r"stdin:2:2: .*occupied"):
        games.to_pandas()
    with pytest.raises(pyarrow.ArrowInvalid, match="occupied"):
        pyarrow.table(games)
    with pytest.raises(duckdb.Error, match="occupied"):
        duckdb.sql("from games").fetchall()


def test_a_file_name_need_not_be_utf8(tmp_path):
    (tmp_path / "\udcff.sgf").write_bytes(OCCUPIED)
    with pytest.warns(sgftally.RecordWarning, match="occupied"):
        table = sgftally.summary(tmp_path).to_arrow()
    table.validate(full=True)
    assert len(table) == 2
