// What a declared type is, told by what it can do, so that a solution's own node and container types serve too.
#ifndef KATA_SHAPES_HPP
#define KATA_SHAPES_HPP

#include <string>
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

// Specialised for each of the problem's records, with `of` giving references to its fields.
template <class T>
struct Fields;

template <class T>
concept Record = requires(T record) { Fields<T>::of(record); };

template <class... T>
std::tuple<T &...> references(T &...fields) {
  return {fields...};
}

template <class T>
concept NodePointer = std::is_pointer_v<T> && (requires(T node) { node->val; } || requires(T node) { node->data; } ||
                                               requires(T node) { node->value; });

template <class Field, class Node>
concept OneLink = std::is_same_v<Field, Node *>;

template <class Field, class Node>
concept ManyLinks = Range<Field> && std::is_same_v<typename Field::value_type, Node *>;

// Calls `use` with a function that gives a node's link of this name, or says that the class has none.
template <class Node, class Use>
bool with_link(const std::string &name, Use use) {
#define KATA_LINK(NAME)                                                                                \
  if constexpr (requires { requires OneLink<decltype(Node::NAME), Node> || ManyLinks<decltype(Node::NAME), Node>; }) \
    if (name == #NAME) return use([](Node *node) -> auto & { return node->NAME; }), true;
  KATA_LINK(next)
  KATA_LINK(left)
  KATA_LINK(right)
  KATA_LINK(random)
  KATA_LINK(children)
  KATA_LINK(neighbors)
#undef KATA_LINK
  return false;
}

template <class Node>
auto &value_of(Node *node) {
  if constexpr (requires { node->val; }) return node->val;
  else if constexpr (requires { node->data; }) return node->data;
  else return node->value;
}

}  // namespace kata_driver

#endif
