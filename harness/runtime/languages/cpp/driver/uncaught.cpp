// The driver has no `catch` of its own round the solution: that would unwind the stack and lose the line that threw.
#include "uncaught.hpp"

#include <cxxabi.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <typeinfo>

#include "answer.hpp"
#include "channel.h"
#include "crash.h"

namespace kata_driver {
namespace {

std::string stack_trace() {
  std::string trace;
  const char *command = kata_trace_command();
  if (std::FILE *lines = command ? popen(command, "r") : nullptr) {
    for (char line[1024]; std::fgets(line, sizeof line, lines);) trace += line;
    pclose(lines);
  }
  return trace;
}

[[noreturn]] void on_terminate() {
  if (!std::current_exception()) std::abort();
  const char *mangled = abi::__cxa_current_exception_type()->name();
  const char *name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
  std::string message = std::string("uncaught ") + (name ? name : mangled), trace = stack_trace();
  bool is_memory = false;
  try {
    throw;
  } catch (const std::bad_alloc &) {
    is_memory = true;
  } catch (const std::exception &error) {
    message += std::string(": ") + error.what();
  } catch (const char *text) {
    message = std::string("uncaught exception: ") + text;
  } catch (const std::string &text) {
    message = "uncaught exception: " + text;
  } catch (...) {
  }
  flush_prints();
  *answered = true;
  kata_send_error(is_memory ? "memory" : "runtime", message.c_str(), trace.c_str(), !is_memory);
  _exit(0);
}

}  // namespace

void report_uncaught_exceptions() { std::set_terminate(on_terminate); }

}  // namespace kata_driver
