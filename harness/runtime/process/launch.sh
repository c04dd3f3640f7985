# Usage: launch.sh STACK_KB DATA_KB FILE_BLOCKS COMMAND...
# Enters the process in the reaper's clean-up list (descriptor 4), sets its limits and becomes COMMAND. The process writes its
# own entry so that there is no moment at which killing the judge would leave it unknown.
echo "+group $$" >&4 || exit 125
exec 4>&-
{
  ulimit -c 0
  ulimit -s "$1" || ulimit -s "$(ulimit -H -s)"
  ulimit -d "$2"
  ulimit -f "$3"
} 2>/dev/null
shift 3
unset PWD OLDPWD
exec "$@"
