# The compilers for Windows and WebAssembly, and the linter of the workflow.
channels:
  - conda-forge
dependencies:
  # Debian's Emscripten is too old, and 4.0.9 fails at -O2.
  - emscripten=3.1.58
  # Unlike Debian's MinGW, this uses the same C library as conda-forge's libiconv, so both see one `errno`.
  - gxx_impl_win-64=13
  - actionlint
