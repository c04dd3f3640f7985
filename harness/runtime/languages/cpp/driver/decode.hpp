// Builds an argument of whatever type the solution declares. A type that cannot hold the value is refused at run time,
// in a sentence, where the compiler would have written pages.
#ifndef KATA_DECODE_HPP
#define KATA_DECODE_HPP

#include <limits>
#include <vector>

#include "shapes.hpp"
#include "wire.hpp"

namespace kata_driver {

template <class T>
void decode(Reader &reader, T &into);

template <class T>
T decoded(Reader &reader);

// For a record that can be made only from all of its fields.
template <class T, class... Field>
T constructed(Reader &reader, std::tuple<Field &...> *) {
  if constexpr (std::is_constructible_v<T, Field...>)
    return std::make_from_tuple<T>(kata_driver::decoded<std::tuple<std::remove_cv_t<Field>...>>(reader));
  else reader.mismatch();
}

template <class T>
T decoded(Reader &reader) {
  if constexpr (Record<T> && !std::is_default_constructible_v<T>) {
    return kata_driver::constructed<T>(reader, static_cast<decltype(Fields<T>::of(std::declval<T &>())) *>(nullptr));
  } else if constexpr (std::is_default_constructible_v<T>) {
    T value{};
    kata_driver::decode(reader, value);
    return value;
  } else {
    reader.mismatch();
  }
}

// With `new`, since a solution may delete the nodes that it drops.
template <class Node>
Node *decode_node(Reader &reader) {
  using Value = std::remove_cvref_t<decltype(kata_driver::value_of(std::declval<Node *>()))>;
  Value value = kata_driver::decoded<Value>(reader);
  Node *node = nullptr;
  if constexpr (std::is_default_constructible_v<Node>) node = new Node();
  else if constexpr (std::is_constructible_v<Node, Value>) node = new Node(value);
  else if constexpr (requires { Node(value, node, node); }) node = new Node(value, node, node);
  else if constexpr (requires { Node(value, node); }) node = new Node(value, node);
  else kata_driver::refuse("kata cannot make the nodes of " + reader.subject() + ": give them a constructor that takes a value");
  if constexpr (requires { kata_driver::value_of(node) = value; }) kata_driver::value_of(node) = std::move(value);
  return node;
}

template <class Node>
Node *decode_link(Reader &reader) {
  long number = long(reader.integer(NO_NODE, ~0ULL >> 1));
  return number == NO_NODE ? nullptr : static_cast<Node *>(kata_driver::given_nodes()[number]);
}

template <class Node>
Node *decode_nodes(Reader &reader) {
  if (!reader.is_object()) reader.mismatch();
  std::vector<void *> &given = kata_driver::given_nodes();
  std::vector<Node *> nodes;
  reader.key();
  Reader root = reader;
  reader.skip();
  reader.key();
  for (std::size_t left = reader.open_list(); left > 0; left--) nodes.push_back(kata_driver::decode_node<Node>(reader));
  reader.close_list();
  given.insert(given.end(), nodes.begin(), nodes.end());
  for (std::string name; !(name = reader.key()).empty();) {
    bool exists = kata_driver::with_link<Node>(name, [&](auto link_of) {
      reader.open_list();
      for (Node *node : nodes) {
        auto &link = link_of(node);
        if constexpr (OneLink<std::remove_reference_t<decltype(link)>, Node>) {
          link = kata_driver::decode_link<Node>(reader);
        } else {
          link.clear();
          for (std::size_t left = reader.open_list(); left > 0; left--)
            link.insert(link.end(), kata_driver::decode_link<Node>(reader));
          reader.close_list();
        }
      }
      reader.close_list();
    });
    if (!exists) kata_driver::refuse(reader.subject() + " is declared with a node that has no link named " + name);
  }
  return kata_driver::decode_link<Node>(root);
}

// One item longer than its content, which ends a C string.
template <class Item>
Item *decode_array(Reader &reader, std::size_t &length) {
  if constexpr (std::is_same_v<Item, char>) {
    std::string *text = new std::string(reader.text());
    length = text->size();
    return text->data();
  } else if constexpr (std::is_default_constructible_v<Item>) {
    length = reader.open_list();
    Item *items = new Item[length + 1]();
    for (std::size_t index = 0; index < length; index++) kata_driver::decode(reader, items[index]);
    reader.close_list();
    kata_driver::note_length(items, length);
    return items;
  } else {
    reader.mismatch();
  }
}

// Filling the usual vectors in place spares the compiler all the code by which they grow.
template <class T, class Item = typename T::value_type>
concept FillsInPlace = std::is_same_v<T, std::vector<Item>> && !std::is_same_v<Item, bool> &&
                       (std::is_scalar_v<Item> || Range<Item>) && std::is_default_constructible_v<Item>;

template <class T>
void decode_range(Reader &reader, T &into) {
  using Item = typename T::value_type;
  if constexpr (std::is_same_v<Item, char> && std::is_constructible_v<T, char *, char *>) {
    if (Text<T> || reader.is_text()) {
      std::string text = reader.text();
      into = T(text.data(), text.data() + text.size());
      return;
    }
  }
  if constexpr (Text<T> && WideCharacter<Item>) {
    for (char32_t code : reader.wide_text()) into.push_back(code);
  } else if constexpr (FillsInPlace<T>) {
    std::size_t count = reader.open_list();
    T(count).swap(into);
    for (std::size_t index = 0; index < count; index++) kata_driver::decode(reader, into.data()[index]);
    reader.close_list();
  } else {
    std::size_t count = reader.open_list();
    if constexpr (requires { into.reserve(count); }) into.reserve(count);
    for (; count > 0; count--) {
      if constexpr (requires { typename T::mapped_type; })
        into.insert(kata_driver::decoded<std::pair<typename T::key_type, typename T::mapped_type>>(reader));
      else if constexpr (requires(Item item) { into.push_back(item); }) into.push_back(kata_driver::decoded<Item>(reader));
      else if constexpr (requires(Item item) { into.insert(item); }) into.insert(kata_driver::decoded<Item>(reader));
      else reader.mismatch();
    }
    reader.close_list();
  }
}

template <class T>
void decode(Reader &reader, T &into) {
  const Reader start = reader;
  std::size_t length = 0;
  if constexpr (std::is_const_v<T>) {
    reader.mismatch();
  } else if constexpr (std::is_integral_v<T>) {
    using Limits = std::numeric_limits<T>;
    if (WideCharacter<T> && reader.is_text()) into = T(reader.wide_text()[0]);
    else if (sizeof(T) == 1 && !std::is_same_v<T, bool> && reader.is_text()) into = T(reader.character());
    else into = T(reader.integer(Limits::min(), Limits::max()));
  } else if constexpr (std::is_floating_point_v<T>) {
    into = T(reader.real());
  } else if constexpr (Optional<T>) {
    if (!reader.take_null()) into = kata_driver::decoded<typename T::value_type>(reader);
  } else if constexpr (Record<T>) {
    auto fields = Fields<T>::of(into);
    kata_driver::decode(reader, fields);
  } else if constexpr (std::is_pointer_v<T>) {
    using Target = std::remove_cv_t<std::remove_pointer_t<T>>;
    if (reader.take_null()) into = nullptr;
    else if constexpr (NodePointer<T>) into = kata_driver::decode_nodes<Target>(reader);
    else into = kata_driver::decode_array<Target>(reader, length);
  } else if constexpr (View<T>) {
    auto *items = kata_driver::decode_array<typename T::value_type>(reader, length);
    into = T(items, length);
  } else if constexpr (std::is_array_v<T> || (Tuple<T> && Range<T>)) {
    length = reader.open_list();
    if (length > sizeof into / sizeof into[0]) start.mismatch();
    for (std::size_t index = 0; index < length; index++) kata_driver::decode(reader, into[index]);
    reader.close_list();
  } else if constexpr (Tuple<T>) {
    if (reader.open_list() != std::tuple_size_v<T>) start.mismatch();
    std::apply([&](auto &...parts) { (kata_driver::decode(reader, parts), ...); }, into);
    reader.close_list();
  } else if constexpr (Range<T>) {
    kata_driver::decode_range(reader, into);
  } else {
    reader.mismatch();
  }
}

}  // namespace kata_driver

#endif
