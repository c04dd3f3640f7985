#include "calls.hpp"

#include <time.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

#include "channel.h"
#include "plan.hpp"

namespace kata_driver {
namespace {

// A constructor, and then the calls on what it made.
using Case = std::vector<Call *>;

double cpu_ms() {
#ifdef _WIN32
  // Its clock of CPU time ticks every 16 ms, too seldom for a case.
  return kata_wall_ms();
#else
  timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
#endif
}

bool may_throw(const std::string &method) {
  static const char *names = std::getenv("KATA_MAY_THROW");
  return names && ("," + std::string(names) + ",").find("," + method + ",") != std::string::npos;
}

bool throws(Call &call, void *object) {
  try {
    call.run(object);
    return false;
  } catch (const std::bad_alloc &) {
    throw;
  } catch (...) {
    return true;
  }
}

Case prepare_case(const Plan &plan, Reader &reader) {
  const Routine *routines = plan.routines;
  Case calls;
  forget_given_nodes();
  if (plan.is_class) {
    for (std::size_t left = reader.open_list(); left > 0; left--) {
      reader.open_list();
      std::string name = reader.text();
      const Routine *routine = routines + !calls.empty();
      while (name != routine->name && routine + 1 < routines + plan.count) routine++;
      calls.push_back(routine->prepare(*routine, reader));
      calls.back()->may_throw = may_throw(name);
      reader.close_list();
    }
  } else {
    reader.at++;
    calls = {routines[0].prepare(routines[0], reader), routines[1].prepare(routines[1], reader)};
  }
  reader.close_list();
  return calls;
}

std::string count_of_parameters(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " parameter" : " parameters");
}

}  // namespace

// Zeroed by the system, so that a large array costs only what is touched. The block's own address is kept before the object.
void *allocate_object(std::size_t size, std::size_t alignment) {
  alignment = std::max(alignment, alignof(std::max_align_t));
  char *block = static_cast<char *>(std::calloc(1, size + alignment));
  if (!block) throw std::bad_alloc();
  char *place = block + alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
  reinterpret_cast<char **>(place)[-1] = block;
  return place;
}

void free_object(void *object) { std::free(static_cast<char **>(object)[-1]); }

void refuse_call(const Routine &routine, std::size_t passed, std::ptrdiff_t declared) {
  std::string name = routine.declared_name, list = passed > 0 ? std::string(": ") + routine.params : "";
  if (declared >= 0 && std::size_t(declared) != passed)
    refuse(name + " takes " + count_of_parameters(declared) + ", but the problem passes " + std::to_string(passed) + list);
  refuse("found no public " + name + " that can be called with the problem's " + count_of_parameters(passed) + list);
}

void refuse_copy(const Routine &routine, int index) {
  refuse(std::string(routine.declared_name) + " takes parameter " + std::to_string(index + 1) +
         " by value, so it cannot change it in place: declare it as a reference, with &");
}

void refuse_void(const Routine &routine) {
  refuse(std::string(routine.declared_name) + " returns void, but the problem expects it to return the answer");
}

double run_case(const char *payload) {
  Plan plan = kata_plan();
  Reader reader{payload};
  Case calls = prepare_case(plan, reader);
  void *object = nullptr;
  if (plan.is_class) write_raw("[");
  double started_at = cpu_ms();
  for (Call *call : calls) {
    bool threw = false;
    if (call->may_throw) threw = throws(*call, object);
    else object = call->run(object);
    if (!plan.is_class) continue;
    // At once, since a later call may change the nodes that this one returned.
    write_separator();
    if (threw) write_raw("{\"$kata\":\"an exception\"}");
    else call->write();
  }
  double ms = cpu_ms() - started_at;
  if (plan.is_class) write_raw("]");
  else calls.back()->write();
  return ms;
}

double time_cases(const char *payloads, long count) {
  Plan plan = kata_plan();
  Reader reader{payloads + 1};
  std::vector<Case> cases;
  while (long(cases.size()) < count) {
    if (*reader.at == ']') reader.at = payloads + 1;
    cases.push_back(prepare_case(plan, reader));
  }
  double started_at = kata_wall_ms();
  for (const Case &calls : cases) {
    void *object = nullptr;
    for (Call *call : calls) object = call->run(object);
    calls.front()->release();
  }
  double ms = kata_wall_ms() - started_at;
  write_raw("null");
  return ms;
}

}  // namespace kata_driver
