"""Tables that are dropped half read, interrupted, and read from two threads."""

import gc
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pyarrow
import pytest
import sgftally


def threads():
    return set(Path("/proc/self/task").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
@pytest.mark.parametrize("reader_of", [iter, pyarrow.RecordBatchReader.from_stream])
def test_a_table_that_is_dropped_half_read_frees_its_threads(reader_of, collection):
    before = threads()
    reader = reader_of(sgftally.moves([collection] * 1000, jobs=3))
    next(reader)
    assert threads() - before
    del reader
    gc.collect()
    # A thread that has been joined may still be listed for a moment.
    assert any(not threads() - before or threading.Event().wait(0.05) for _ in range(100))


def test_a_batch_outlives_its_table(collection):
    batch = next(pyarrow.RecordBatchReader.from_stream(sgftally.moves(collection, columns="point")))
    gc.collect()
    batch.validate(full=True)
    assert batch.to_pylist()[:50] == sgftally.moves(collection, columns="point").head(50)


def test_the_interpreter_may_end_during_a_read(collection):
    program = f"import sgftally; rows = iter(sgftally.moves([{str(collection)!r}] * 1000)); print(next(rows)['move'])"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == (b"0\n", b"")


INTERRUPTED = """
import os, signal, sys, threading, duckdb, polars, pyarrow, sgftally
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell makes its background jobs ignore it
# It would take hours, and give no row. The timer's thread runs only if the read releases the GIL.
moves = sgftally.moves([sys.argv[1]] * 200_000, where="captured > 360")
threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
eval(sys.argv[2])
"""


@pytest.mark.parametrize(
    "read", ["list(moves)", "pyarrow.table(moves)", "polars.DataFrame(moves)", "duckdb.sql('from moves').fetchall()"]
)
def test_ctrl_c_stops_a_read(read, collection):
    command = [sys.executable, "-c", INTERRUPTED, collection, read]
    done = subprocess.run(command, capture_output=True, timeout=120, check=False)
    assert done.returncode in (1, -signal.SIGINT)
    assert b"KeyboardInterrupt" in done.stderr


def test_two_threads_read_one_table(collection):
    table = sgftally.moves(collection)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(pyarrow.table, [table, table])
    assert first.equals(second)
    assert len(first) == sum(row["moves"] + 1 for row in sgftally.summary(collection))


def test_duckdb_may_stop_early(collection):
    moves = sgftally.moves([collection] * 1000)  # noqa: F841 (DuckDB finds it by its name)
    assert duckdb.sql("select move from moves limit 2").fetchall() == [(0,), (1,)]
