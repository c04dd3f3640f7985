# Usage: rustc.sh SYSROOT ARGUMENT...
# Debian's rustc, answering and compiling as one for Windows would. SYSROOT is the folder that holds the stand-in.
target=x86_64-pc-windows-gnu
sysroot=$1
shift
case $1 in
  --print) printf 'Z:%s\n' "$sysroot" ;;
  --version) /usr/bin/rustc "$@" | sed "s/^host: .*/host: $target/" ;;
  *) exec /usr/bin/rustc --target "$target" -Clinker=x86_64-w64-mingw32-gcc-posix "$@" ;;
esac
