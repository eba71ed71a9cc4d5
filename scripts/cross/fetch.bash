# shellcheck shell=bash
# Fetches what the builds for other systems need, into build/cross. Nothing is fetched twice.
# shellcheck source=scripts/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/../common.bash"
cross=$root/build/cross

# private_apt PROGRAM ARGUMENT... is apt for arm64 and for sources, with lists of its own and nothing installed.
# Installing arm64's libraries the usual way could upgrade this machine's own.
private_apt() {
    local state=$cross/apt
    local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null -o "Dir::State=$state"
        -o "Dir::State::Status=$state/status" -o "Dir::Cache=$state" -o Dir::Cache::Archives=archives
        -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true)
    if [[ ! -f $state/updated ]]; then
        mkdir -p "$state"/{lists,archives}/partial
        touch "$state/status"
        # shellcheck disable=SC2016
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' |
            sort -u | sed 's/^/deb /p; s/^deb/deb-src/' >"$state/sources.list"
        if [[ ! -s $state/sources.list ]]; then
            echo "This needs Debian, with its package lists: run apt-get update" >&2
            return 1
        fi
        apt-get "${options[@]}" update
        touch "$state/updated"
    fi
    "$1" "${options[@]}" "${@:2}"
}

# fetch_source PACKAGE downloads it into the current folder, and prints its name with its version.
fetch_source() {
    if ! private_apt apt-get source --only-source --download-only "$1" >/dev/null 2>&1; then
        echo "The mirror lacks the latest update of $1's source, so it is taken from Debian's last point release" >&2
        rm -f ./*
        private_apt apt-get source --only-source --download-only "$1/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" >&2
    fi
    basename ./*.dsc .dsc
}

# Debian's sources of the libraries that are compiled into the programs for Windows and WebAssembly.
fetch_library_sources() (
    [[ ! -d $cross/sources ]] || return 0
    local made=$cross/sources.part package name
    rm -rf "$made"
    mkdir -p "$made"/{boost,downloads,include,notices}
    cd "$made/downloads" || return
    private_apt true
    for package in bzip2 fmtlib libarchive libzstd utf8proc xz-utils zlib; do
        name=$(fetch_source $package)
        dpkg-source -q --no-check --no-copy --extract ./*.dsc "$made/$package"
        cp "$made/$package/debian/copyright" "$made/notices/$name.txt"
        rm ./*
    done
    # The headers of these two are the same for every system, so they are the installed ones.
    package=$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)
    name=$(fetch_source "$(dpkg-query -W -f '${source:Package}' "$package")")
    tar -xf ./*.orig.tar.* -C "$made/boost" --strip-components=4 --wildcards '*/libs/program_options/src'
    cp "/usr/share/doc/$package/copyright" "$made/notices/$name.txt"
    cp /usr/share/doc/nlohmann-json3-dev/copyright "$made/notices/nlohmann-json.txt"
    ln -s /usr/include/{boost,nlohmann} "$made/include"
    rm -r "$made/downloads"
    mv "$made" "$cross/sources"
)

# Debian's libraries for arm64, unpacked as a root folder for the compiler and for qemu.
fetch_arm64_libraries() {
    [[ ! -d $cross/arm64 ]] || return 0
    private_apt apt-get install --yes --download-only --no-install-recommends libboost-program-options-dev libfmt-dev \
        libarchive-dev zlib1g-dev libbz2-dev liblzma-dev libzstd-dev libutf8proc-dev nlohmann-json3-dev >/dev/null
    local made=$cross/arm64.part file
    rm -rf "$made"
    for file in "$cross"/apt/archives/*.deb; do dpkg-deb --extract "$file" "$made"; done
    # A link that starts with / would lead out of the folder.
    find "$made" -lname '/*' | while read -r file; do ln -sfnr "$made$(readlink "$file")" "$file"; done
    mv "$made" "$cross/arm64"
}

# Puts the compilers of environment.yml on PATH, behind the system's own programs.
fetch_compilers() {
    install_conda_packages "$root/scripts/cross/environment.yml" "$cross/compilers"
    PATH=$PATH:$cross/compilers/bin
}

# Windows' own decoders are not Wine's, so the program brings libiconv, which is the same under both.
fetch_windows_iconv() {
    [[ ! -f $cross/iconv/Library/bin/iconv.dll ]] || return 0
    micromamba create --yes --quiet --override-channels --channel conda-forge --platform win-64 --no-deps \
        --prefix "$cross/iconv" libiconv=1.18
}

# conda_licences PREFIX PACKAGE prints the folder that holds them.
conda_licences() {
    echo "$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$1/conda-meta/$2"-[0-9]*.json)/info/licenses"
}
