#ifndef KATA_BOUND_CALL_HPP
#define KATA_BOUND_CALL_HPP

#include <new>
#include <optional>

#include "argument.hpp"
#include "plan.hpp"

namespace kata_driver {

// Stands for the object of a function that is no member.
struct NoOwner {};

template <class Owner>
struct Construct {
  template <class... A>
    requires requires(A &&...given) { Owner(static_cast<A &&>(given)...); }
  Owner *operator()(Owner *, A &&...given) const {
    void *place = kata_driver::allocate_object(sizeof(Owner), alignof(Owner));
    if constexpr (sizeof...(A) == 0) return ::new (place) Owner;
    else return ::new (place) Owner(static_cast<A &&>(given)...);
  }
};

template <class Owner, class Invoke, class Indices, class... Params>
struct BoundCall;

// Bases are initialised in order, so the arguments are read in order.
template <class Owner, class Invoke, std::size_t... Index, class... Params>
struct BoundCall<Owner, Invoke, std::index_sequence<Index...>, Params...> final : Call, Numbered<Index, Params>... {
  using Result = std::decay_t<std::invoke_result_t<Invoke, Owner *, Passed<Params>...>>;
  static constexpr bool CONSTRUCTS = std::is_same_v<Invoke, Construct<Owner>>;
  const Routine &routine;
  std::optional<std::conditional_t<std::is_void_v<Result>, bool, Result>> result;

  BoundCall(const Routine &called, Reader &reader) : Numbered<Index, Params>(reader)..., routine(called) {
    for (int index : {-1, (Argument<Params>::IS_COPY && (int(Index) == routine.in_place || is_watched(Index)) ? int(Index) : -1)...})
      if (index >= 0) kata_driver::refuse_copy(routine, index);
    if (std::is_void_v<Result> && routine.in_place < 0 && *routine.result.letters) kata_driver::refuse_void(routine);
  }

  void *run(void *object) override {
    Owner *owner = static_cast<Owner *>(object);
    if constexpr (std::is_void_v<Result>) Invoke{}(owner, static_cast<Numbered<Index, Params> *>(this)->get()...);
    else result.emplace(Invoke{}(owner, static_cast<Numbered<Index, Params> *>(this)->get()...));
    if constexpr (CONSTRUCTS) return *result;
    return object;
  }

  bool is_watched(std::size_t index) const { return *routine.watched.letters && *routine.watched.items(index).letters != '.'; }

  void write() override {
    if (!*routine.watched.letters) return write_result();
    kata_driver::write_raw("[");
    write_result();
    ((is_watched(Index) ? kata_driver::write_raw(","), static_cast<Numbered<Index, Params> *>(this)->write(routine.watched.items(Index)) : void()), ...);
    kata_driver::write_raw("]");
  }

  void write_result() {
    if (!*routine.result.letters) return kata_driver::write_raw("null");
    ((int(Index) == routine.in_place ? static_cast<Numbered<Index, Params> *>(this)->write(routine.result) : void()), ...);
    if constexpr (!CONSTRUCTS)
      if (routine.in_place < 0) kata_driver::encode(*result, routine.result);
  }

  void release() override {
    if constexpr (CONSTRUCTS && std::is_destructible_v<Owner>) {
      (*result)->~Owner();
      kata_driver::free_object(*result);
    }
  }
};

}  // namespace kata_driver

#endif
