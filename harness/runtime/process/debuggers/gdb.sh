# Usage: gdb.sh LEFT_FILE GDB ARGUMENT...
# Gives gdb the terminal, and keeps the case's standard streams for the solution as descriptors 4 and 5. It ends as the
# solution did, which session.gdb writes down as a line of shell.
left=$1
shift
export KATA_ENDING="$left.ending"
rm -f "$KATA_ENDING"
exec 4<&0 5>&1
# Ctrl-C is gdb's to answer.
trap : INT
# No server has symbols for a solution, and gdb would stop to ask about using one.
DEBUGINFOD_URLS="" SHELL=/bin/sh "$@" </dev/tty >/dev/tty
if [ -f "$KATA_ENDING" ]; then . "$KATA_ENDING"; fi
: >"$left"
exit 1
