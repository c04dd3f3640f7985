#ifndef KATA_ARGUMENT_HPP
#define KATA_ARGUMENT_HPP

#include "decode.hpp"
#include "encode.hpp"

namespace kata_driver {

// An argument for a parameter of type `Param`.
template <class Param>
struct Argument {
  using Value = std::remove_cvref_t<Param>;
  static constexpr bool IS_COPY = !std::is_reference_v<Param> && !std::is_pointer_v<Param> && !View<Value>;
  Value value{};

  Argument(Reader &reader) { kata_driver::decode(reader, value); }
  Param &&get() { return static_cast<Param &&>(value); }
  void write(Type type) { kata_driver::encode(value, type); }
};

template <class Param>
  requires Record<std::remove_cvref_t<Param>>
struct Argument<Param> {
  static constexpr bool IS_COPY = !std::is_reference_v<Param>;
  std::remove_cvref_t<Param> value;

  Argument(Reader &reader) : value(kata_driver::decoded<decltype(value)>(reader)) {}
  Param &&get() { return static_cast<Param &&>(value); }
  void write(Type type) { kata_driver::encode(value, type); }
};

template <class Param>
  requires(!std::is_default_constructible_v<std::remove_cvref_t<Param>> && !Record<std::remove_cvref_t<Param>>)
struct Argument<Param> {
  static constexpr bool IS_COPY = false;
  Argument(Reader &reader) { reader.mismatch(); }
  Param &&get() { __builtin_trap(); }
  void write(Type) {}
};

// An argument that takes the type of the parameter it meets, for constructors and overloads, whose types C++ does not tell.
template <class Owner>
struct Deferred {};

// A class whose constructor takes some of a function's arguments. As with an owner, none of them is to become one.
template <class T>
inline constexpr bool TAKES_THE_DATA = false;

template <class Owner>
struct Argument<Deferred<Owner>> {
  static constexpr bool IS_COPY = false;
  Reader source;
  void *value = nullptr;
  void (*writer)(void *, Type) = nullptr;

  Argument(Reader &reader) : source(reader) { reader.skip(); }
  Argument &get() { return *this; }
  void write(Type type) { writer(value, type); }

  template <class T, class Value = std::remove_cv_t<T>>
    requires(!std::is_same_v<Value, Owner> && !TAKES_THE_DATA<Value>)
  operator T &() {
    writer = [](void *held, Type type) { kata_driver::encode(*static_cast<Value *>(held), type); };
    return *static_cast<Value *>(value = new Value(kata_driver::decoded<Value>(source)));
  }
};

template <class Param>
using Passed = decltype(std::declval<Argument<Param> &>().get());

template <std::size_t Index, class Param>
struct Numbered : Argument<Param> {
  Numbered(Reader &reader) : Argument<Param>((reader.position = Index + 1, reader)) {}
};

}  // namespace kata_driver

#endif
