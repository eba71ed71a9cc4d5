import re
import shutil

import sgftally


def test_the_examples_of_the_manual_run(samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(samples, "samples")
    pages = [samples.parent / "README.md", samples.parent / "docs" / "python.md"]
    blocks = [block for page in pages for block in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)]
    for block in blocks:
        exec(block, {})
    assert (tmp_path / "moves.parquet").exists()


def test_everything_public_has_a_docstring():
    assert [name for name in sgftally.__all__ if not getattr(sgftally, name).__doc__] == []
