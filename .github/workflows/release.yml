name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The steps run as root, who owns neither the checkout nor the runner's home folder. Git and Firefox refuse that.
      - run: |
          export HOME=/root
          git config --global --add safe.directory '*'
          scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: |
            build/dist
            !build/dist/notices/**

  attach:
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install cmake ninja esbuild boost fmt libarchive nlohmann-json utf8proc xz zstd
      # The cases are written for GNU's programs.
      - run: |
          brew install bash coreutils findutils gawk gnu-sed gnu-tar grep gnu-go parallel
          for package in coreutils findutils gawk gnu-sed gnu-tar grep; do
            echo "$(brew --prefix "$package")/libexec/gnubin" >> "$GITHUB_PATH"
          done
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive)"
      - run: cmake --build build/release
      # The large cases need `ulimit -v`, which macOS does not enforce.
      - run: ctest --test-dir build/release --output-on-failure --label-exclude large --exclude-regex '^fetched$'
