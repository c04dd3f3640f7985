// Calls a solution by the signature that it declares. glue.ts writes the few lines that use this.
#ifndef KATA_ADAPT_HPP
#define KATA_ADAPT_HPP

#include <map>

#include "bound-call.hpp"
#include "call-back.hpp"

namespace kata_driver {

template <class... T>
struct Types {};

// The parameters of a function that has no overloads. Only ever named in `decltype`.
struct Inspector {
  template <class R, class... P>
  static Types<P...> kata_params(R (*)(P...));
  template <class R, class C, class... P>
  static Types<P...> kata_params(R (C::*)(P...));
  template <class R, class C, class... P>
  static Types<P...> kata_params(R (C::*)(P...) const);
  template <class Lambda, class Self = Inspector>
  static auto kata_params(Lambda *) -> decltype(Self::kata_params(&Lambda::operator()));
};

template <class Owner, class Invoke, class... Params>
concept Accepts = std::is_invocable_v<Invoke, Owner *, Passed<Params>...>;

template <class Owner, class Invoke, class... Params>
Call *bind_call(const Routine &routine, Reader &reader) {
  reader.routine = routine.declared_name;
  return new BoundCall<Owner, Invoke, std::index_sequence_for<Params...>, Params...>(routine, reader);
}

// Parameters after the problem's own are fine if they have defaults.
template <class Owner, class Invoke, class... Declared, std::size_t... Index>
Call *prepare_declared(const Routine &routine, Reader &reader, Types<Declared...>, std::index_sequence<Index...>) {
  if constexpr (sizeof...(Index) <= sizeof...(Declared)) {
    using All = std::tuple<Declared...>;
    if constexpr (Accepts<Owner, Invoke, std::tuple_element_t<Index, All>...>)
      return kata_driver::bind_call<Owner, Invoke, std::tuple_element_t<Index, All>...>(routine, reader);
  }
  kata_driver::refuse_call(routine, sizeof...(Index), sizeof...(Declared));
}

template <class Usual, class Owner>
using DeferredFor = Deferred<Owner>;

// By the declared parameters where C++ tells them; else with the types of the stub; else with whatever converts.
template <class Owner, class Inspect, class Invoke, class... Usual>
Call *prepare(const Routine &routine, Reader &reader) {
  if constexpr (std::is_invocable_v<Inspect, Owner *, Inspector>) {
    using Declared = std::invoke_result_t<Inspect, Owner *, Inspector>;
    return kata_driver::prepare_declared<Owner, Invoke>(routine, reader, Declared{}, std::index_sequence_for<Usual...>{});
  } else if constexpr (Accepts<Owner, Invoke, Usual &...>) {
    return kata_driver::bind_call<Owner, Invoke, Usual &...>(routine, reader);
  } else if constexpr (Accepts<Owner, Invoke, Usual...>) {
    return kata_driver::bind_call<Owner, Invoke, Usual...>(routine, reader);
  } else if constexpr (Accepts<Owner, Invoke, DeferredFor<Usual, Owner>...>) {
    return kata_driver::bind_call<Owner, Invoke, DeferredFor<Usual, Owner>...>(routine, reader);
  } else {
    kata_driver::refuse_call(routine, sizeof...(Usual), -1);
  }
}

}  // namespace kata_driver

// What follows is used after the solution's text, where a macro such as `#define int long long` may be in force. So
// every name has our prefix.
using kata_int = int;
using kata_long = long long;
using kata_float = double;
using kata_bool = bool;
using kata_char = char;
using kata_string = std::string;
template <class T>
using kata_list = std::vector<T>;
template <class T>
using kata_nullable = std::optional<T>;
template <class A, class B>
using kata_pair = std::pair<A, B>;
template <class... T>
using kata_tuple = std::tuple<T...>;
template <class Key, class Value>
using kata_map = std::map<Key, Value>;
using kata_no_owner = kata_driver::NoOwner;
using kata_routine = kata_driver::Routine;
using kata_plan_type = kata_driver::Plan;

template <class Owner, class... Usual>
inline constexpr auto kata_constructor = kata_driver::prepare<Owner, void *, kata_driver::Construct<Owner>, Usual...>;

template <class Owner, class... Usual, class Inspect, class Invoke>
constexpr auto kata_callable(Inspect, Invoke) {
  return kata_driver::prepare<Owner, Inspect, Invoke, Usual...>;
}

// Both lambdas are generic, so that what does not compile is merely not offered.
#define KATA_LAMBDAS(ADDRESS, CALLEE)                                                                            \
  []<class kata_owner>(kata_owner *, auto kata_tool) -> decltype(kata_tool.kata_params(ADDRESS)) { return {}; },      \
      [](auto *kata_self, auto &&...kata_given) -> decltype(CALLEE(static_cast<decltype(kata_given)>(kata_given)...)) { \
        return CALLEE(static_cast<decltype(kata_given)>(kata_given)...);                                         \
      }
#define KATA_RECORD(NAME, ...)                                                             \
  template <>                                                                              \
  struct kata_driver::Fields<NAME> {                                                       \
    static auto of(NAME &kata_record) { return kata_driver::references(__VA_ARGS__); }     \
  };
#define KATA_FUNCTION(NAME) KATA_LAMBDAS(&NAME, NAME)
#define KATA_METHOD(NAME) KATA_LAMBDAS(&kata_owner::NAME, kata_self->NAME)

#endif
