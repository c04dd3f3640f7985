/* crash.c for Linux and macOS. Only on Linux are the lines of the stack looked up. */
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __linux__
#include <link.h>
#endif

enum { MAX_FRAMES = 48, STACK_SLACK = 1 << 18 };

/* Inlined recursion gives many lines a frame, and the judge keeps only the end of what is printed. */
static const char MARK_EACH_LINE[] = "eval \"$0\" | sed 's/^/kata-crash: at /; 150q' >&2; exit 70";

void (*kata_flush_prints)(void);

static int wants_trace;
static uintptr_t load_address, stack_top, stack_size;
static char command[128 + MAX_FRAMES * 20];
static int frames, written;
static _Thread_local int is_main_thread;

static void say(const char *cause) { fprintf(stderr, KATA_CRASH_MARK "%s\n", cause); }

/* How far an address lies below the top of the main thread's stack. */
static uintptr_t depth_of(uintptr_t address) { return address < stack_top ? stack_top - address : 0; }

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *unused) {
  (void)unused;
  int interrupted = 0;
  uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
  /* A huge local array steps far past the end of the stack, so only the stack pointer gives it away. */
  if (interrupted && depth_of(_Unwind_GetCFA(context)) > stack_size && is_main_thread) say("stack");
  /* A return address may belong to the line after the call. */
  unsigned long offset = address - load_address - !interrupted;
  written += snprintf(command + written, 20, " %lx", offset);
  return ++frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

const char *kata_trace_command(void) {
#ifdef __linux__
  if (wants_trace) {
    written = sprintf(command, "addr2line -i -e \"$KATA_TRACE\" 2>/dev/null");
    _Unwind_Backtrace(note_frame, NULL);
    return command;
  }
#endif
  return NULL;
}

/* Much of this is not safe in a signal handler. The process is lost already, and at worst the report is cut short. */
static void on_fatal_signal(int number, siginfo_t *info, void *unused) {
  (void)unused;
  int was_refused_memory = errno == ENOMEM;
  uintptr_t depth = number == SIGSEGV || number == SIGBUS ? depth_of((uintptr_t)info->si_addr) : 0;
  int overflowed = depth + STACK_SLACK > stack_size && depth < stack_size + STACK_SLACK;
  if (kata_flush_prints) kata_flush_prints();
  fflush(stdout);
  if (wants_trace) {
    fprintf(stderr, KATA_CRASH_MARK "signal %d\n", number);
    if (overflowed) say("stack");
    else if (was_refused_memory) say("memory");
    const char *trace = kata_trace_command();
    /* In place of this process: a child would have its memory counted twice. */
    if (trace) execl("/bin/sh", "sh", "-c", MARK_EACH_LINE, trace, (char *)NULL);
  }
  if (was_refused_memory && !overflowed) _exit(KATA_OUT_OF_MEMORY);
  raise(number);
}

#ifdef __linux__
static int note_load_address(struct dl_phdr_info *object, size_t size, void *unused) {
  (void)size, (void)unused;
  load_address = object->dlpi_addr;
  return 1;
}
#endif

__attribute__((constructor(101))) static void watch_for_crashes(void) {
  static const int FATAL[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  static char spare_stack[1 << 17];
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  stack_size = limit.rlim_cur;
  stack_top = (uintptr_t)__builtin_frame_address(0);
  is_main_thread = 1;
  wants_trace = getenv("KATA_TRACE") != NULL;
#ifdef __linux__
  dl_iterate_phdr(note_load_address, NULL);
#endif
  stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  sigaltstack(&spare, NULL);
  struct sigaction action = {.sa_sigaction = on_fatal_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  for (size_t index = 0; index < sizeof FATAL / sizeof *FATAL; index++) sigaction(FATAL[index], &action, NULL);
}
