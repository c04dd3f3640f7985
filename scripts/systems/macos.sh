#!/usr/bin/env bash
# Usage: macos.sh [VITEST ARGUMENT...]
# Runs the journeys, or the test files named, on Linux made to lack what macOS lacks: clang with libc++ for a compiler,
# no /proc, and so no sandbox, a `ps` that leaves out children that have ended, and a stack of at most 64 MB.
# It needs root, and Debian's clang, libc++-dev and libc++abi-dev. The mounts are seen by this command only.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=${KATA_MACOS_DIR:-${TMPDIR:-/tmp}/kata-macos}
mkdir -p "$work/bin" "$work/proc"

write() { [ "$(cat "$work/bin/$1" 2>/dev/null)" = "$2" ] || { printf '%s\n' "$2" >"$work/bin/$1" && chmod +x "$work/bin/$1"; }; }

clang=$(realpath "$(command -v clang)")
write clang "#!/bin/sh
exec $clang \"\$@\""
write clang++ "#!/bin/sh
exec $clang --driver-mode=g++ -stdlib=libc++ \"\$@\""
write ps "#!/bin/sh
/bin/cat $work/proc/[0-9]*/stat 2>/dev/null | /usr/bin/awk -f $here/ps.awk"

export KATA_CC="$work/bin/clang" KATA_CXX="$work/bin/clang++" KATA_TEST_CACHE_DIR="$work/cache"
# On Linux these three cannot start without /proc.
export KATA_JAVA=none KATA_RUSTC=none KATA_DOTNET=none
[ "$#" -gt 0 ] || set -- --config scripts/systems/vitest.config.ts
cd "$here/../.."
ulimit -H -s 65520
# shellcheck disable=SC2016
exec unshare --mount --propagation private sh -ec '
  mount --rbind /proc "$0/proc"
  mount --bind "$0/bin/ps" /bin/ps
  mount -t tmpfs none /proc
  # /dev/stdin leads here, and macOS has that.
  mkdir /proc/self
  ln -s "$0/proc/self/fd" /proc/self
  
  exec node node_modules/vitest/vitest.mjs run --maxWorkers 1 "$@"' "$work" "$@"
