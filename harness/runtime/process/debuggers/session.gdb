set confirm off
set breakpoint pending on
set print thread-events off
skip -rfunction ^(std|__gnu_cxx)::

# Leaves once the solution has ended, and tells gdb.sh how it did.
define hook-stop
  if !$_isvoid($_exitcode)
    eval "shell echo exit %d >\"$KATA_ENDING\"", $_exitcode
    quit
  end
  if !$_isvoid($_exitsignal)
    eval "shell echo 'kill -%d $$' >\"$KATA_ENDING\"", $_exitsignal
    quit
  end
end
