// What the code written for one solution hands to the fixed part of the driver.
#ifndef KATA_PLAN_HPP
#define KATA_PLAN_HPP

#include "wire.hpp"

namespace kata_driver {

// One call with its arguments built, so that `run` does only the solution's work.
struct Call {
  // Takes the object that a method is called on. A constructor returns the new one.
  virtual void *run(void *object) = 0;
  virtual void write() = 0;
  // Destroys the object that a constructor made.
  virtual void release() {}
  // An exception is its result, and not the end of the case.
  bool may_throw = false;
};

struct Routine {
  // As the problem spells it, and as the solution does.
  const char *name, *declared_name;
  // The names of the problem's params, for messages.
  const char *params;
  // Of the judged value, with no letters when there is none.
  Type result;
  // With no letters, or a field for each param: its type if it is sent back after the result, and else `.`.
  Type watched;
  // The index of the param that is judged instead of what is returned, or -1.
  int in_place;
  Call *(*prepare)(const Routine &, Reader &);
};

struct Plan {
  bool is_class;
  // The first is a constructor: of the class, or of what holds the function, which is then the second.
  const Routine *routines;
  std::size_t count;
};

// Zeroed, as a global would be, without touching the pages.
void *allocate_object(std::size_t size, std::size_t alignment);
void free_object(void *object);

// Worded here and not in a template, where joining the strings would add a fifth to the time of every compile.
[[noreturn]] void refuse_call(const Routine &routine, std::size_t passed, std::ptrdiff_t declared);
[[noreturn]] void refuse_copy(const Routine &routine, int index);
[[noreturn]] void refuse_void(const Routine &routine);

}  // namespace kata_driver

kata_driver::Plan kata_plan();

#endif
