// The driver's own main. It runs as the last static initialiser and never returns, so a solution's `main` needs no
// renaming: it is never reached. With KATA_WARM set each case runs in a fork; otherwise the one case runs in this process.
// With KATA_STATELESS as well, a fork takes all the requests that have arrived.
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "answer.hpp"
#include "calls.hpp"
#include "channel.h"
#include "crash.h"
#include "uncaught.hpp"

namespace kata_driver {
namespace {

// Below this size a case is likely to be shown, and its prints are worth having even if it never ends.
constexpr std::size_t SMALL_REQUEST = 1024;

kata_request request;
double idle_bytes;

// `getrusage` starts at the figure of whoever ran this program, so it serves only in a fork, or where there is no /proc.
double peak_bytes(bool is_fork) {
  double kilobytes = 0;
  if (std::FILE *status = is_fork ? nullptr : std::fopen("/proc/self/status", "r")) {
    for (char line[256]; kilobytes == 0 && std::fgets(line, sizeof line, status);)
      if (std::strncmp(line, "VmHWM:", 6) == 0) kilobytes = std::atol(line + 6);
    std::fclose(status);
    return kilobytes * 1024;
  }
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return kata_peak_bytes(&usage);
}

// What a fork tells the driver.
struct Progress {
  bool is_answered;
  long further_requests;
};

void answer_request(bool is_fork, double uncharged_bytes) {
  pid_t self = getpid();
  double ms = request.calls > 0 ? time_cases(request.json, request.calls) : run_case(request.json);
  if (getpid() != self) _exit(0);
  send_value(ms, peak_bytes(is_fork) - uncharged_bytes);
}

[[noreturn]] void answer_in_fork(volatile Progress &progress, double uncharged_bytes) {
  answer_request(true, uncharged_bytes);
  while (std::getenv("KATA_STATELESS") && kata_has_request()) {
    progress.is_answered = false;
    progress.further_requests = progress.further_requests + 1;
    request = kata_next_request();
    answer_request(true, uncharged_bytes);
  }
  _exit(0);
}

// Before the solution's own static initialisers, which are thus charged to the first case.
__attribute__((constructor(102))) void greet() {
  kata_send_ready();
  request = kata_next_request();
  if (!std::getenv("KATA_WARM") && request.size < SMALL_REQUEST) std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  idle_bytes = peak_bytes(false);
}

[[noreturn]] bool serve() {
  kata_flush_prints = flush_prints;
  report_uncaught_exceptions();
  if (!std::getenv("KATA_WARM")) {
    answer_request(false, idle_bytes);
    _exit(0);
  }
  double static_bytes = peak_bytes(false) - idle_bytes;
  flush_prints();
  void *shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  volatile Progress &progress = *static_cast<Progress *>(shared);
  answered = &progress.is_answered;
  for (;; request = kata_next_request()) {
    progress.is_answered = false;
    progress.further_requests = 0;
    pid_t child = fork();
    if (child < 0) _exit(1);
    if (child == 0) answer_in_fork(progress, peak_bytes(true) - static_bytes);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (!*answered) kata_send_ending(status, "");
    for (long left = progress.further_requests; left > 0; left--) kata_next_request();
  }
}

const bool never = serve();

}  // namespace
}  // namespace kata_driver

__attribute__((weak)) int main() { return 1; }
