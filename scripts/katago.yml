# KataGo, for the tests of `analyze`. Its package has a small network among its own test files.
channels:
  - conda-forge
dependencies:
  - katago=1.16.4=cpu*
