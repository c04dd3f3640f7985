/* The part of channel.c that asks the system. */
#include <signal.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>

/* This is linked with solutions, which may have a `read` or `write` of their own: hence `readv` and `writev`. */

static long read_some(char *into, size_t room) { return readv(KATA_CHANNEL, &(struct iovec){into, room}, 1); }

static long write_some(const char *data, size_t size) { return writev(KATA_CHANNEL, &(struct iovec){(void *)data, size}, 1); }

void kata_send_ending(int status, const char *trace) {
  int signalled = WIFSIGNALED(status), number = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
  const char *kind = "runtime";
  if (signalled && number == SIGXFSZ) kind = "output";
  if (!signalled && number == KATA_OUT_OF_MEMORY) kind = "memory";
  char message[64];
  snprintf(message, sizeof message, signalled ? "was ended by signal %d" : "exited with status %d", number);
  kata_send_error(kind, message, trace, 0);
}

double kata_wall_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

double kata_peak_bytes(const struct rusage *usage) {
#ifdef __APPLE__
  return usage->ru_maxrss;
#else
  return usage->ru_maxrss * 1024.0;
#endif
}
