# What the Python module is built, tested and measured with, and DuckDB's command, which Debian lacks.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  - esbuild
  - scikit-build-core
  - pybind11
  - numpy
  - pandas
  - polars
  - pyarrow
  - python-duckdb
  - duckdb-cli
  - pytest
  - ruff
  - mypy
