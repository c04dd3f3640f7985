// The driver's own main on Windows, which the linker puts in the place of the solution's. There is no fork, so the judge
// sends a process more than one case only if the solution keeps no state.
#undef NOMINMAX
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <psapi.h>

#include "answer.hpp"
#include "calls.hpp"
#include "channel.h"
#include "crash.h"
#include "uncaught.hpp"

namespace kata_driver {
namespace {


// Nothing that a case allocates is freed, so past this the process makes way for another.
constexpr double MOST_LEFT_BEHIND = 32 << 20;

kata_request request;
double idle_bytes;

double peak_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

// Before the solution's own static initialisers, which are thus charged to the first case.
__attribute__((constructor(102))) void greet() {
  kata_send_ready();
  request = kata_next_request();
  idle_bytes = peak_bytes();
}

}  // namespace

extern "C" int __wrap_main() {
  kata_flush_prints = flush_prints;
  report_uncaught_exceptions();
  for (;; request = kata_next_request()) {
    double ms = request.calls > 0 ? time_cases(request.json, request.calls) : run_case(request.json);
    double used_bytes = peak_bytes() - idle_bytes;
    if (used_bytes > MOST_LEFT_BEHIND) write_raw(",\"retire\":true");
    send_value(ms, used_bytes);
  }
}

}  // namespace kata_driver
