"""Compares the positions a second of `analyze` with those of KataGo when it is fed all the queries at once.

python3 tests/bench/analyze.py VISITS GAME...

It needs what `scripts/test --all` links into build/tools.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
KATAGO, MODEL = BUILD / "tools/katago", BUILD / "tools/net.bin.gz"


def seconds(command, **options):
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, **options)
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as folder:
    # A wrapper notes what `analyze` gives the engine, so that both runs do the same work.
    wrapper = Path(folder, "wrapper")
    wrapper.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > {folder}/words\ntee {folder}/queries | {KATAGO} "$@"\n')
    wrapper.chmod(0o755)
    options = ["--katago", wrapper, "--model", MODEL, "--visits", sys.argv[1], "--output-dir", f"{folder}/out"]
    ours = seconds([BUILD / "release/sgftally", "analyze", *options, *sys.argv[2:]])
    queries = Path(folder, "queries").read_bytes()
    words = [word for word in Path(folder, "words").read_text().splitlines() if word != "-quit-without-waiting"]
    direct = seconds([KATAGO, *words], input=queries)
positions = sum(len(json.loads(query)["analyzeTurns"]) for query in queries.splitlines())
print(f"{positions} positions: analyze {positions / ours:.1f} a second, KataGo {positions / direct:.1f}")
print(f"{direct / ours:.1%} of KataGo's speed")
