/* The part of channel.c that asks the system. It goes round the C library, whose text mode would change line ends. */
#include <io.h>
#include <windows.h>

enum { MOST_AT_ONCE = 1 << 20 };

static long read_some(char *into, size_t room) {
  DWORD count;
  return ReadFile((HANDLE)_get_osfhandle(KATA_CHANNEL), into, room, &count, NULL) ? (long)count : 0;
}

static long write_some(const char *data, size_t size) {
  DWORD count;
  return WriteFile((HANDLE)_get_osfhandle(KATA_CHANNEL), data, min(size, MOST_AT_ONCE), &count, NULL) ? (long)count : 0;
}

double kata_wall_ms(void) {
  LARGE_INTEGER now, per_second;
  QueryPerformanceCounter(&now);
  QueryPerformanceFrequency(&per_second);
  return 1e3 * now.QuadPart / per_second.QuadPart;
}
