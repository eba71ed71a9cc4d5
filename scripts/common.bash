# shellcheck shell=bash
# What the scripts share. `root` is the checkout.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# build PRESET [TARGET]... brings build/PRESET up to date.
build() {
    local folder=$root/build/$1
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${2:+--target "${@:2}"}
}

# Installs the packages of tests/package.json, unless they are there.
install_node_packages() {
    [[ $root/tests/node_modules/.package-lock.json -nt $root/tests/package-lock.json ]] ||
        npm ci --prefix "$root/tests" --no-audit --no-fund --loglevel=error
}

# Makes the conda-forge environment of scripts/environment.yml, unless it is there. `python_tools` is its bin folder.
# shellcheck disable=SC2034
python_tools=$root/build/python/bin
install_python_packages() {
    local wanted=$root/scripts/environment.yml made=$root/build/python/environment.yml
    if cmp -s "$wanted" "$made"; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on PATH, to fetch the packages of scripts/environment.yml" >&2
        return 1
    fi
    rm -rf "$root/build/python"
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$root/build/python" --file "$wanted"
    cp "$wanted" "$made"
}

# Sets `scratch` to a new folder that is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}
