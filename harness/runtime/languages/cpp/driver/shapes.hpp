// What a declared type is, told by what it can do, so that a solution's own node and container types serve too.
#ifndef KATA_SHAPES_HPP
#define KATA_SHAPES_HPP

#include <tuple>
#include <type_traits>
#include <utility>

namespace kata_driver {

template <class T>
concept WideCharacter = std::is_same_v<T, wchar_t> || std::is_same_v<T, char32_t> || std::is_same_v<T, char16_t>;

template <class T>
concept Text = requires { typename T::traits_type; typename T::size_type; };

template <class T>
concept Optional = requires(T value) { value.has_value(); *value; };

template <class T>
concept Range = requires(T range) { typename T::value_type; range.begin() != range.end(); };

// A pair, a tuple or a std::array.
template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };

// A std::span or a std::string_view.
template <class T>
concept View = requires(T view) { view.subspan(0); } || requires(T view) { view.remove_prefix(0); };

template <class T>
concept HasValue = requires(T node) { node->val; } || requires(T node) { node->data; } || requires(T node) { node->value; };

template <class T>
concept TreePointer = std::is_pointer_v<T> && HasValue<T> && requires(T node) { node->left; node->right; };

template <class T>
concept ListPointer = std::is_pointer_v<T> && HasValue<T> && requires(T node) { node->next; };

template <class Node>
auto &value_of(Node *node) {
  if constexpr (requires { node->val; }) return node->val;
  else if constexpr (requires { node->data; }) return node->data;
  else return node->value;
}

}  // namespace kata_driver

#endif
