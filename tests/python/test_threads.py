"""Tables that are dropped half read, interrupted, and read from two threads."""

import gc
import os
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
moves = sgftally.moves(b"(;)")
eval(sys.argv[2])  # the consumer's imports are over before the signal comes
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


def test_a_consumers_own_thread_stops_even_if_ctrl_c_came_before_it_first_read():
    # The signal's handler runs just after the stream is made, and a scanner then reads it on a thread of its own.
    program = """
class Interrupted:
    def __arrow_c_stream__(self, schema=None):
        stream = sgftally.moves("/dev/stdin").__arrow_c_stream__()
        try:
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(30)
        except KeyboardInterrupt:
            return stream
import pyarrow.dataset
reader = pyarrow.RecordBatchReader.from_stream(Interrupted())
pyarrow.dataset.Scanner.from_batches(reader).to_table()
"""
    status, _, errors = run(program, modules="pyarrow, sgftally")
    assert status == 1
    assert "the read was stopped" in errors


def test_ctrl_c_stops_a_stream_that_another_thread_has_asked_for():
    # As DuckDB may do: the schema on the main thread, the stream on another, and then the main thread cannot run.
    program = """
import concurrent.futures, pyarrow.dataset
moves = sgftally.moves("/dev/stdin")
pyarrow.schema(moves)
reader = concurrent.futures.ThreadPoolExecutor().submit(pyarrow.RecordBatchReader.from_stream, moves).result()
interrupt()
pyarrow.dataset.Scanner.from_batches(reader).to_table()
"""
    status, _, errors = run(program, modules="pyarrow, sgftally")
    assert status in (1, -signal.SIGINT)
    assert "KeyboardInterrupt" in errors


def test_two_threads_read_one_table(collection):
    table = sgftally.moves(collection)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(pyarrow.table, [table, table])
    assert first.equals(second)
    assert len(first) == sum(row["moves"] + 1 for row in sgftally.summary(collection))


def test_duckdb_may_stop_early(collection):
    moves = sgftally.moves([collection] * 1000)  # noqa: F841 (DuckDB finds it by its name)
    assert duckdb.sql("select move from moves limit 2").fetchall() == [(0,), (1,)]


def run(program, *arguments, modules="duckdb, polars, pyarrow, sgftally"):
    """Its status, output and errors. Standard input is a pipe on which nothing comes."""
    start = f"""import os, signal, sys, threading, time, {modules}
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(): threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
"""
    idle, writer = os.pipe()
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", start + program, *arguments]
    try:
        done = subprocess.run(command, stdin=idle, capture_output=True, text=True, timeout=60, check=False)
    finally:
        os.close(idle)
        os.close(writer)
    return done.returncode, done.stdout, done.stderr


READS = ["list(moves)", "pyarrow.table(moves)", "polars.DataFrame(moves)", "duckdb.sql('from moves').fetchall()"]


@pytest.mark.parametrize(
    "batches",
    [
        "sgftally.positions(games)",
        "sgftally.moves(games, where='captured > 360')",
        "pyarrow.RecordBatchReader.from_stream(sgftally.moves(games))",
        "sgftally.moves('/dev/stdin')",
    ],
)
def test_the_interpreter_may_end_while_a_daemon_thread_reads(batches, collection):
    program = f"""
games = [sys.argv[1]] * 10_000
def prefetch():
    for _ in {batches}: pass
for _ in range(3): threading.Thread(target=prefetch, daemon=True).start()
time.sleep(0.3)
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.2)
slow = Slow()
"""
    assert run(program, collection) == (0, "", "")


def test_a_forked_child_raises_on_an_inherited_read_and_can_start_its_own(collection):
    program = """
moves = sgftally.moves([sys.argv[1]] * 1000)
rows, unused = iter(moves), iter(moves)
next(rows), next(unused)
if os.fork() == 0:
    try:
        list(rows)
    except RuntimeError as error:
        print("forked" in str(error), len(moves.head(5)))
    sys.exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]), sum(1 for _ in zip(range(20_000), rows)))
"""
    # Without Polars, whose own exit handler hangs in a forked child.
    assert run(program, collection, modules="sgftally") == (0, "True 5\n7 20000\n", "")


@pytest.mark.parametrize("read", READS)
def test_ctrl_c_stops_a_wait_for_an_idle_pipe(read):
    # A first read lets the library finish its lazy imports, during which it might swallow the signal.
    first = f"moves = sgftally.moves(b'(;B[aa])'); {read}"
    status, _, errors = run(f"{first}; moves = sgftally.moves('/dev/stdin'); interrupt(); {read}")
    assert status in (1, -signal.SIGINT)
    assert "KeyboardInterrupt" in errors


def test_ctrl_c_stops_a_wait_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert run("interrupt(); list(sgftally.moves(sys.argv[1]))", tmp_path / "pipe")[0] == -signal.SIGINT


def test_ctrl_c_stops_a_slow_game():
    # One game that takes many minutes, and gives no row.
    program = """
game = b"(;SZ[52]AB[aa:Zy]" + b";B[]" * 4_000_000 + b")"
interrupt()
list(sgftally.chains(game, move="all", where="points like '%!'"))
"""
    assert run(program)[0] == -signal.SIGINT


@pytest.mark.parametrize("read", READS[:3])
def test_what_a_handler_raises_reaches_the_caller(read):
    program = f"""
signal.signal(signal.SIGINT, lambda *_: sys.exit(42))
moves = sgftally.moves("/dev/stdin")
interrupt()
try:
    {read}
except Exception:
    print("another exception")
"""
    assert run(program) == (42, "", "")


@pytest.mark.parametrize("read", ["pyarrow.table(moves)", "duckdb.sql('from moves').fetchall()"])
def test_a_handler_that_does_not_raise_lets_the_read_go_on(read, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    program = f"""
calls = []
signal.signal(signal.SIGINT, lambda *_: calls.append(1))
moves = sgftally.moves(sys.argv[1])
interrupt()
threading.Timer(1, lambda: open(sys.argv[1], "w").write("(;B[aa])")).start()
print(len({read}), calls)
"""
    assert run(program, tmp_path / "pipe") == (0, "2 [1]\n", "")


def test_a_stream_leaves_signal_handling_as_it_was(collection):
    program = """
import faulthandler
pyarrow.table(sgftally.summary(sys.argv[1]))
assert signal.set_wakeup_fd(-1) == -1
# To dump all threads, faulthandler reads them without a lock, and crashes if the timer's is just ending.
faulthandler.register(signal.SIGINT, chain=True, all_threads=False)
interrupt()
pyarrow.table(sgftally.moves("/dev/stdin"))
"""
    assert run(program, collection)[0] == -signal.SIGINT
