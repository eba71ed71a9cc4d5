# shellcheck shell=bash
# What the scripts share. `root` is the checkout.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# should_fetch_network FOLDER is true if that build lacks the network, and it is worth trying for it again.
should_fetch_network() {
    [[ -f $1/without-network ]] && [[ -n ${SGFTALLY_NETWORK:-} || $(date +%s) -ge $(<"$1/without-network") ]]
}

# build PRESET [TARGET]... brings build/PRESET up to date.
build() {
    local folder=$root/build/$1
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]] || should_fetch_network "$folder"; then
        cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null || return
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${2:+--target "${@:2}"}
}

# install_node_packages FOLDER installs the packages of its package.json, unless they are there.
install_node_packages() {
    local folder=$root/$1
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
        npm ci --prefix "$folder" --no-audit --no-fund --loglevel=error
}

# install_conda_packages FILE FOLDER makes the conda-forge environment that the file lists, unless it is there.
install_conda_packages() {
    if cmp -s "$1" "$2/environment.yml"; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on PATH, to fetch the packages of $1" >&2
        return 1
    fi
    rm -rf "$2"
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$2" --file "$1"
    cp "$1" "$2/environment.yml"
}

# shellcheck disable=SC2034
python_tools=$root/build/python/bin
install_python_packages() { install_conda_packages "$root/scripts/environment.yml" "$root/build/python"; }

# configure_with_python PRESET turns the Python module on in build/PRESET, for the Python of those packages.
configure_with_python() {
    cmake -S "$root" --preset "$1" --log-level=WARNING -DSGFTALLY_PYTHON=ON -DPython_EXECUTABLE="$python_tools/python" \
        -Dpybind11_DIR="$("$python_tools/python" -m pybind11 --cmakedir)" >/dev/null
}

# Links KataGo and a small network into build/tools, as `katago` and `net.bin.gz`.
install_katago() {
    install_conda_packages "$root/scripts/katago.yml" "$root/build/katago"
    mkdir -p "$root/build/tools"
    ln -sf "$root/build/katago/bin/katago" "$root/build/tools"
    ln -sf "$(find "$root/build/katago/etc" -name 'g170-b6c96*.bin.gz')" "$root/build/tools/net.bin.gz"
}

# Sets `scratch` to a new folder that is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# step TITLE announces a part of a long run.
step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }
