/* crash.c for Windows. An exception is reported as the signal that the same fault is elsewhere. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <psapi.h>

enum { MAX_FRAMES = 48, SPARE_STACK = 1 << 17 };

/* What the executable is linked at, and so what addr2line goes by. Windows loads it elsewhere. */
static const unsigned long long LINKED_BASE = 0x140000000;

void (*kata_flush_prints)(void);

static uintptr_t faulting_address;

static void say(const char *cause) { fprintf(stderr, KATA_CRASH_MARK "%s\n", cause); }

const char *kata_trace_command(void) {
  static char command[128 + (MAX_FRAMES + 1) * 20];
  if (!getenv("KATA_TRACE")) return NULL;
  /* A return address may belong to the line after the call, so one is taken off each. */
  void *frames[MAX_FRAMES + 1] = {(void *)(faulting_address + 1)};
  int count = 1 + CaptureStackBackTrace(0, MAX_FRAMES, frames + 1, NULL);
  int written = sprintf(command, "addr2line -i -e \"%%KATA_TRACE%%\"");
  for (int index = 0; index < count; index++) {
    uintptr_t offset = (uintptr_t)frames[index] - 1 - (uintptr_t)GetModuleHandleA(NULL);
    if (offset < INT32_MAX) written += sprintf(command + written, " %llx", LINKED_BASE + offset);
  }
  strcpy(command + written, " 2>nul");
  return command;
}

/* Ending here also keeps Windows from opening a dialog about the crash. */
static void report_and_exit(int number, int overflowed) {
  if (kata_flush_prints) kata_flush_prints();
  fflush(stdout);
  if (getenv("KATA_TRACE")) {
    fprintf(stderr, KATA_CRASH_MARK "signal %d\n", number);
    if (overflowed) say("stack");
    fflush(stderr);
    FILE *lines = _popen(kata_trace_command(), "r");
    /* Inlined recursion gives many lines a frame, and the judge keeps only the end of what is printed. */
    int left = 150;
    for (char line[1024]; lines && left-- > 0 && fgets(line, sizeof line, lines);) fprintf(stderr, "kata-crash: at %s", line);
    fflush(stderr);
  }
  TerminateProcess(GetCurrentProcess(), 70);
}

static void on_abort(int number) { report_and_exit(number, 0); }

/* In place of the C library's, which writes UTF-16 or opens a dialog. A solution may call it through either name. */
static void fail_assertion(const char *condition, const char *file, unsigned line) {
  fprintf(stderr, "solution.exe: %s:%u: Assertion `%s' failed.\n", file, line, condition);
  on_abort(SIGABRT);
}
void kata_assert(const char *, const char *, unsigned) __asm__("_assert") __attribute__((alias("fail_assertion")));
void (*__imp__assert)(const char *, const char *, unsigned) = fail_assertion;

static int signal_for(DWORD code) {
  switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
    case STATUS_HEAP_CORRUPTION:
      return SIGSEGV;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
      return SIGFPE;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
      return SIGILL;
    default:
      return 0;
  }
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
  const EXCEPTION_RECORD *record = exception->ExceptionRecord;
  int number = signal_for(record->ExceptionCode);
  if (!number) return EXCEPTION_CONTINUE_SEARCH;
  /* A second fault is in the report itself. */
  if (faulting_address) TerminateProcess(GetCurrentProcess(), 70);
  faulting_address = (uintptr_t)record->ExceptionAddress;
  report_and_exit(number, record->ExceptionCode == EXCEPTION_STACK_OVERFLOW);
  return EXCEPTION_CONTINUE_SEARCH;
}

/* What spawner.c does elsewhere: the judge's readings could miss a peak just before the end. */
__attribute__((destructor(101))) static void check_peak(void) {
  PROCESS_MEMORY_COUNTERS counters = {0};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  const char *most_bytes = getenv("KATA_PEAK_BYTES");
  if (!most_bytes || counters.PeakWorkingSetSize <= strtod(most_bytes, NULL)) return;
  say("peak");
  fflush(stderr);
  TerminateProcess(GetCurrentProcess(), KATA_OUT_OF_MEMORY);
}

/* Wine keeps no spare stack for a handler unless there is a guard page in it. On Windows the stack ends before this one. */
static void guard_spare_stack(void) {
  MEMORY_BASIC_INFORMATION stack;
  VirtualQuery(&stack, &stack, sizeof stack);
  DWORD before;
  VirtualProtect((char *)stack.AllocationBase + SPARE_STACK - 4096, 1, PAGE_READWRITE | PAGE_GUARD, &before);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
  ULONG spare = SPARE_STACK;
  SetThreadStackGuarantee(&spare);
  guard_spare_stack();
  AddVectoredExceptionHandler(1, on_exception);
  signal(SIGABRT, on_abort);
}
