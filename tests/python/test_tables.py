"""Every table equals the command line's, and each library reads it with the right types."""

import datetime
import json
import subprocess
import zipfile

import duckdb
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest
import sgftally

CROSSCUT = "$$ X O\n$$ O X\n"
RECORD = "(;SZ[9]PB[古力]DT[2016-03-09]KM[6.5];B[aa];W[ba];B[];W[ab])(;DT[1970])".encode()
TYPED = {"columns": ["move", "captured", "komi", "date", "black_player"], "where": "move in (0, 4)"}
ROWS = [
    (0, None, 6.5, datetime.date(2016, 3, 9), "古力"),
    (4, 1, 6.5, datetime.date(2016, 3, 9), "古力"),
    (0, None, None, None, None),
]


def as_json(rows):
    return json.loads(json.dumps(list(rows), default=datetime.date.isoformat))


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("moves", {}, []),
        ("moves", {"columns": "all", "variation": "all"}, ["--columns=all", "--variation=all"]),
        ("moves", {"where": ["captured > 0", "move > 9"]}, ["--where=captured > 0", "--where=move > 9"]),
        ("summary", {"columns": "all", "unique_by": "signature"}, ["--columns=all", "--unique-by=signature"]),
        ("chains", {"columns": "all", "move": "all", "max_liberties": 2}, ["-call", "-mall", "--max-liberties=2"]),
        ("ataris", {"columns": "all"}, ["--columns=all"]),
        ("score", {"columns": "all", "komi": 0.5, "rules": "aga"}, ["--columns=all", "--komi=0.5", "--rules=aga"]),
        ("moves", {"count_by": ["color", "captured"], "limit": 3}, ["--count-by=color,captured", "--limit=3"]),
        ("summary", {"order_by": ["moves desc", "file"]}, ["--order-by=moves desc,file"]),
        ("races", {"columns": "all"}, ["--columns=all"]),
        ("problems", {"order_by": "depth"}, ["--order-by=depth"]),
        ("find", {"columns": "all", "pattern": "crosscut.txt"}, ["--columns=all", "--pattern=crosscut.txt"]),
        ("continuations", {"pattern": CROSSCUT}, ["--pattern=crosscut.txt"]),
        ("check", {"notes": True}, ["--notes"]),
    ],
)
@pytest.mark.filterwarnings("ignore::sgftally.RecordWarning")
def test_a_table_equals_the_command_lines(command, options, words, samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "crosscut.txt").write_text(CROSSCUT)
    (tmp_path / "cut.sgf").write_text("(;B[aa];W[aa]")
    inputs = [samples, "cut.sgf"]
    printed = subprocess.run(["sgftally", command, "--format=jsonl", *words, *inputs], capture_output=True, check=False)
    wanted = [json.loads(line) for line in printed.stdout.splitlines()]
    table = getattr(sgftally, command)(inputs, **options)
    arrow = pyarrow.table(table)
    arrow.validate(full=True)
    assert wanted
    assert as_json(arrow.to_pylist()) == wanted
    assert as_json(table) == wanted


@pytest.mark.parametrize(("options", "words"), [({}, []), ({"visits": 2}, ["--visits=2"])])
def test_the_network_evaluates_as_on_the_command_line(options, words):
    record = b"(;SZ[9]KM[7];B[ee];W[aa];B[cc])"
    columns = ["move", "black_lead", "points_lost", "best_point"]
    command = ["sgftally", "--evaluate", "--format=jsonl", f"--columns={','.join(columns)}", *words]
    printed = subprocess.run(command, input=record, capture_output=True, check=True)
    rows = list(sgftally.moves(record, evaluate=True, columns=columns, **options))
    assert rows == [json.loads(line) for line in printed.stdout.splitlines()]
    assert rows[2]["points_lost"] > 3  # a stone in the very corner


def test_many_batches_on_any_number_of_threads(collection, game):
    columns = ["game", "move", "point", "captured", "black_player"]
    once = pyarrow.table(sgftally.moves(game, columns=columns)).drop_columns("game")
    one, four = (pyarrow.table(sgftally.moves(collection, columns=columns, jobs=jobs)) for jobs in (1, 4))
    assert one.column(0).num_chunks > 1
    assert one.equals(four)
    assert one.drop_columns("game").equals(pyarrow.concat_tables([once] * 3000))


def test_pyarrow_and_parquet(tmp_path):
    table = sgftally.moves(RECORD, **TYPED)
    pyarrow.parquet.write_table(pyarrow.table(table), tmp_path / "moves.parquet")
    for arrow in (table.to_arrow(), pyarrow.parquet.read_table(tmp_path / "moves.parquet")):
        assert list(map(str, arrow.schema.types)) == ["int64", "int64", "double", "date32[day]", "string"]
        assert [tuple(row.values()) for row in arrow.to_pylist()] == ROWS


def test_polars():
    frame = polars.DataFrame(sgftally.moves(RECORD, **TYPED))
    assert frame.dtypes == [polars.Int64, polars.Int64, polars.Float64, polars.Date, polars.String]
    assert frame.rows() == ROWS


def test_duckdb():
    moves = sgftally.moves(RECORD, **TYPED)  # noqa: F841 (DuckDB finds it by its name)
    relation = duckdb.sql("from moves")
    assert list(map(str, relation.types)) == ["BIGINT", "BIGINT", "DOUBLE", "DATE", "VARCHAR"]
    assert relation.fetchall() == ROWS
    assert duckdb.sql("select count(*) from moves a join moves b using (move)").fetchall() == [(5,)]


def test_pandas():
    frame = sgftally.moves(RECORD, **TYPED).to_pandas()
    assert [dtype.kind for dtype in frame.dtypes] == ["i", "i", "f", "M", "O"]
    assert frame.iloc[1].tolist() == [4, 1, 6.5, pandas.Timestamp(2016, 3, 9), "古力"]
    assert frame.iloc[2].isna().tolist() == [False, True, True, True, True]


def test_a_table_without_rows_keeps_its_columns(game):
    table = sgftally.summary(game, columns=["game", "date"], where="year < 0")
    assert pyarrow.table(table).shape == table.to_arrow().shape == polars.DataFrame(table).shape == (0, 2)


def test_a_table_is_lazy_and_reads_archives(game, tmp_path):
    table = sgftally.summary(tmp_path / "later.zip", columns="file")
    with zipfile.ZipFile(tmp_path / "later.zip", "w") as archive:
        archive.write(game, "a.sgf")
    assert list(table) == list(table) == [{"file": f"{tmp_path}/later.zip/a.sgf"}]


def test_a_notebook_shows_the_first_rows_as_text(game, tmp_path):
    (tmp_path / "a.sgf").write_text("(;PB[<b>\x1b])")
    # The missing file would draw a warning if it were reached.
    table = sgftally.moves([tmp_path / "a.sgf", game, "missing.sgf"], columns=["move", "black_player"])
    assert repr(table).splitlines()[:3] == ["move     black_player", "integer  text", "0        <b>"]
    assert "<td>&lt;b&gt;" in table._repr_html_()
    assert table._repr_html_().count("<tr>") == 13


def test_mistakes_and_review_read_a_stored_review():
    game = b"(;RE[W+R]SBKS[1];B[aa]SBKS[-4]TYBEST[dd];W[dd]SBKS[-4])"
    assert pyarrow.table(sgftally.mistakes(game, columns=["point"])).to_pylist() == [{"point": "A19"}]
    assert pyarrow.table(sgftally.review(game, columns=["deciding_move"]))[0].to_pylist() == [1, None]
