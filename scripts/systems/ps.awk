# From lines of /proc/PID/stat, what macOS prints for `ps -A -o pid=,ppid=,rss=,time=`.
{
  pid = $1
  sub(/.*\) /, "")
  seconds = ($12 + $13) / 100
  printf "%5d %5d %7d %3d:%05.2f\n", pid, $2, $22 * 4, seconds / 60, seconds % 60
}
