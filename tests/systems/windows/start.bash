# shellcheck shell=bash disable=SC2154
# Starts Wine's server and services, and ends them with the script. Otherwise each run of the program would start them,
# which takes seconds, and they would keep its pipes open.
mkdir -p "$root/build/wine"
wine_server() { WINEPREFIX=$root/build/wine LC_ALL=C.UTF-8 /usr/lib/wine/wineserver64 "$@" </dev/null >/dev/null 2>&1 || true; }
wine_server --persistent
trap 'wine_server --kill' EXIT
WINEDLLOVERRIDES=mscoree,mshtml='' "$root/tests/systems/windows/wine" wineboot </dev/null >/dev/null 2>&1
