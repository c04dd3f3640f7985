/* crash.c for Windows. An exception is reported as the signal that the same fault is elsewhere. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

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
  int written = sprintf(command, "2>nul addr2line -i -e \"%%KATA_TRACE%%\"");
  for (int index = 0; index < count; index++) {
    uintptr_t offset = (uintptr_t)frames[index] - 1 - (uintptr_t)GetModuleHandleA(NULL);
    if (offset < INT32_MAX) written += sprintf(command + written, " %llx", LINKED_BASE + offset);
  }
  return command;
}

/* Ending here also keeps Windows from opening a dialog about the crash. */
static void report_and_exit(int number, int overflowed) {
  if (kata_flush_prints) kata_flush_prints();
  fflush(stdout);
  const char *trace = kata_trace_command();
  if (trace) {
    fprintf(stderr, KATA_CRASH_MARK "signal %d\n", number);
    if (overflowed) say("stack");
    FILE *lines = _popen(trace, "r");
    for (char line[1024]; lines && fgets(line, sizeof line, lines);) fprintf(stderr, "kata-crash: at %s", line);
    fflush(stderr);
  }
  TerminateProcess(GetCurrentProcess(), 70);
}

static void on_abort(int number) { report_and_exit(number, 0); }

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

__attribute__((constructor(101))) static void watch_for_crashes(void) {
  ULONG spare = SPARE_STACK;
  SetThreadStackGuarantee(&spare);
  AddVectoredExceptionHandler(1, on_exception);
  signal(SIGABRT, on_abort);
}
