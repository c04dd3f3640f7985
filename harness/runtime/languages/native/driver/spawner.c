/*
 * Runs a compiled program as a real process for each case.
 *
 *   spawner serve BYTES PROGRAM...   serves cases over the channel, which saves a sandbox for each. BYTES bounds the
 *                                    output of each.
 *   spawner once BYTES PROGRAM...    runs it on this process's own input and output. BYTES bounds its peak memory,
 *                                    since the judge's sampling could miss a peak just before the end.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "channel.h"
#include "crash.h"

extern char **environ;

enum { INPUT, OUTPUT, ERRORS, OUTPUT_FILE, FILE_COUNT };
enum { TRACE_BYTES = 4096 };

static double limit_bytes;
static char folder[4096], paths[FILE_COUNT][4200];

typedef struct {
  int status;
  struct rusage usage;
} ending;

static void give_up(const char *what) {
  perror(what);
  exit(1);
}

#ifdef KATA_FORKS
static jmp_buf in_fork;

static pid_t start(const posix_spawn_file_actions_t *unused) {
  (void)unused;
  pid_t child = fork();
  if (child < 0) give_up("fork");
  if (child > 0) return child;
  for (int file = INPUT; file <= ERRORS; file++) dup2(open(paths[file], file == INPUT ? O_RDONLY : O_WRONLY | O_APPEND), file);
  longjmp(in_fork, 1);
}
#else
static char **program;

static pid_t start(const posix_spawn_file_actions_t *redirections) {
  pid_t child;
  if ((errno = posix_spawn(&child, *program, redirections, NULL, program, environ))) give_up(*program);
  return child;
}
#endif

static ending run(const posix_spawn_file_actions_t *redirections) {
  pid_t child = start(redirections);
  ending ended;
  while (wait4(child, &ended.status, 0, &ended.usage) < 0)
    if (errno != EINTR) give_up("wait");
  return ended;
}

/* New files each time: nothing that one case left running can write to the next one's. */
static const char *set_up_files(const char *json) {
  static kata_buffer input;
  input.size = 0;
  json = kata_read_string(json, &input);
  for (int file = 0; file < FILE_COUNT; file++) {
    unlink(paths[file]);
    FILE *stream = fopen(paths[file], "wx");
    size_t size = file == INPUT ? input.size : 0;
    if (!stream || fwrite(input.data, 1, size, stream) != size || fclose(stream)) give_up(paths[file]);
  }
  return json;
}

static size_t size_of(int file) {
  struct stat facts;
  return stat(paths[file], &facts) == 0 ? facts.st_size : 0;
}

/* The start of a file, which holds until the next call. */
static const kata_buffer *read_file(int file, size_t size) {
  static kata_buffer content;
  content.size = 0;
  kata_reserve(&content, size);
  FILE *stream = fopen(paths[file], "r");
  if (stream) {
    content.size = fread(content.data, 1, size, stream);
    fclose(stream);
  }
  content.data[content.size] = 0;
  return &content;
}

static double cpu_ms(const struct rusage *usage) {
  return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1e3 + (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e3;
}

static void answer(const posix_spawn_file_actions_t *redirections, kata_request request) {
  static kata_buffer line;
  const char *first = request.json + (request.calls > 0), *next = first;
  double wall_ms = 0;
  ending ended;
  long made = 0;
  do {
    next = set_up_files(next);
    next = *next == ',' ? next + 1 : first;
    double started_at = kata_wall_ms();
    ended = run(redirections);
    wall_ms += kata_wall_ms() - started_at;
  } while (ended.status == 0 && ++made < request.calls);

  size_t on_stdout = size_of(OUTPUT), in_file = size_of(OUTPUT_FILE);
  if (on_stdout + in_file + size_of(ERRORS) > limit_bytes) {
    kata_send_error("output", "", "", 0);
  } else if (ended.status != 0) {
    kata_send_ending(ended.status, read_file(ERRORS, TRACE_BYTES)->data);
  } else {
    const kata_buffer *output = in_file > 0 ? read_file(OUTPUT_FILE, in_file) : read_file(OUTPUT, on_stdout);
    kata_append_text(&line, "{\"stdout\":");
    kata_append_string(&line, output->data, output->size, 1);
    kata_send_answer(&line, request.calls > 0 ? wall_ms : cpu_ms(&ended.usage), kata_peak_bytes(&ended.usage));
  }
}

static void serve(void) {
  snprintf(folder, sizeof folder, "%s/kata-XXXXXX", getenv("TMPDIR"));
  if (!mkdtemp(folder)) give_up(folder);
  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  posix_spawn_file_actions_addclose(&redirections, KATA_CHANNEL);
  for (int file = 0; file < FILE_COUNT; file++) {
    snprintf(paths[file], sizeof paths[file], "%s/%d", folder, file);
    int flags = file == INPUT ? O_RDONLY : O_WRONLY | O_APPEND;
    if (file != OUTPUT_FILE) posix_spawn_file_actions_addopen(&redirections, file, paths[file], flags, 0);
  }
  setenv("OUTPUT_PATH", paths[OUTPUT_FILE], 1);
  kata_send_ready();
  for (;;) answer(&redirections, kata_next_request());
}

#ifndef KATA_FORKS
static int run_once(void) {
  ending ended = run(NULL);
  if (kata_peak_bytes(&ended.usage) > limit_bytes) {
    fputs(KATA_CRASH_MARK "peak\n", stderr);
    return KATA_OUT_OF_MEMORY;
  }
  if (WIFSIGNALED(ended.status)) raise(WTERMSIG(ended.status));
  return WIFEXITED(ended.status) ? WEXITSTATUS(ended.status) : 1;
}

int main(int count, char **arguments) {
  if (count < 4) return 2;
  limit_bytes = strtod(arguments[2], NULL);
  program = arguments + 3;
  if (strcmp(arguments[1], "once") == 0) return run_once();
  serve();
}
#endif
