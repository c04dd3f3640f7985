#!/usr/bin/env bash
# Usage: wine.sh [VITEST ARGUMENT...]
# Runs the journeys, or the test files named, with the Windows builds of Node, Python, Java and Go under Wine.
# C, C++ and Rust are compiled for Windows by Debian's cross-compilers, behind forward.c.
# It needs micromamba, and Debian's wine, wine64, g++-mingw-w64-x86-64-posix, rustc and libstd-rust-dev-windows.
# The set-up is kept in KATA_WINE_DIR, whose path may have no spaces.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
work=${KATA_WINE_DIR:-${TMPDIR:-/tmp}/kata-wine}
mingw=x86_64-w64-mingw32
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
mkdir -p "$work/kata" "$work/stand-ins/bin"

on_windows() { printf 'Z:%s' "${1//\//\\}"; }
forward() { "$mingw-gcc-posix" -O1 -DTOOL="\"$2\"" -o "$work/stand-ins/bin/$1.exe" "$here/forward.c"; }

[ -d "$work/runtimes" ] ||
  CONDA_OVERRIDE_WIN=10 micromamba create -y -q -p "$work/runtimes" --platform win-64 -c conda-forge nodejs=22 python=3.12 openjdk=21
[ -d "$work/go" ] || micromamba create -y -q -p "$work/go" --platform win-64 -c conda-forge --no-deps go
if [ ! -d "$WINEPREFIX" ]; then
  wineboot --init
  winecfg -v win10
  "$mingw-gcc-posix" -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$here/process-prng.c"
fi
forward g++ "$mingw-g++-posix"
forward gcc "$mingw-gcc-posix"
forward rustc "sh $here/rustc.sh $work/stand-ins"
forward addr2line "$mingw-addr2line"

# A copy, since its packages have to be those for Windows.
find "$work/kata" -mindepth 1 -maxdepth 1 ! -name node_modules -exec rm -rf {} +
(cd "$checkout" && git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T -) | tar -x -C "$work/kata"
cd "$work/kata"
if ! cmp -s package-lock.json node_modules/.installed; then
  npm ci --include=dev --os=win32 --cpu=x64 --ignore-scripts --loglevel error
  cp package-lock.json node_modules/.installed
fi

WINEPATH=
for folder in runtimes runtimes/Library/lib/jvm/bin runtimes/Library/bin go/bin stand-ins/bin; do
  WINEPATH+="$(on_windows "$work/$folder");"
done
KATA_TEST_CACHE_DIR=$(on_windows "$work/cache")
GOROOT=$(on_windows "$work/go/go")
export WINEPATH GOROOT KATA_TEST_CACHE_DIR NO_COLOR=1
unset JAVA_HOME DOTNET_ROOT TMPDIR NODE_EXTRA_CA_CERTS
# Wine leaves the main thread no stack on which Rust could report an overflow.
[ "$#" -gt 0 ] || set -- --config scripts/systems/vitest.config.ts -t '^(?!rust a program names an endless)'

# Node under Wine cannot write to a pipe or terminal of Linux.
: >"$work/log"
wine "$work/runtimes/node.exe" node_modules/vitest/vitest.mjs run --maxWorkers 1 "$@" </dev/null >>"$work/log" 2>&1 &
tail -n +1 -f --pid "$!" "$work/log"
wait "$!"
