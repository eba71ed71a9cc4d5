"""The Python module's part of scripts/bench. It prints a Markdown table.

python bench.py PROGRAM ONE_FILE TEN_TIMES_AS_LONG
"""

import subprocess
import sys
import time
import warnings

import pyarrow
import sgftally

ROUNDS = 7
TO_PARQUET = """
import sys, pyarrow, pyarrow.parquet, sgftally
batches = pyarrow.RecordBatchReader.from_stream(sgftally.moves(sys.argv[1], jobs=1))
with pyarrow.parquet.ParquetWriter("/dev/null", batches.schema) as writer:
    for batch in batches:
        writer.write_batch(batch)
"""

program, one, ten = sys.argv[1:]
warnings.simplefilter("ignore", sgftally.RecordWarning)


def count_positions() -> int:
    return sum(len(batch["stones"]) for batch in sgftally.positions(one, jobs=1))


def peak_mebibytes(games: str) -> int:
    command = ["time", "-f", "%M", sys.executable, "-W", "ignore", "-c", TO_PARQUET, games]
    return int(subprocess.run(command, capture_output=True, check=True).stderr) // 1024


runs = {
    "the command, `-j 1`": lambda: subprocess.run([program, "-q", "-j1", one], stdout=subprocess.DEVNULL, check=False),
    "`pyarrow.table(moves(..., jobs=1))`": lambda: pyarrow.table(sgftally.moves(one, jobs=1)),
    "`positions(..., jobs=1)`": count_positions,
}
best = dict.fromkeys(runs, float("inf"))
for _ in range(ROUNDS):
    for title, run in runs.items():
        start = time.perf_counter()
        run()
        best[title] = min(best[title], time.perf_counter() - start)

command_line, _, positions = best.values()
print("| Run | Seconds | Against the command |\n|---|--:|--:|")
for title, seconds in best.items():
    print(f"| {title} | {seconds:.3f} | {seconds / command_line:.2f} |")
print(f"\n{count_positions() / positions / 1e6:.2f} million 19x19 positions a second.")
print(f"Streaming into Parquet takes {peak_mebibytes(one)} MiB, and {peak_mebibytes(ten)} MiB for ten times the games.")
