// Writes a result of whatever type the solution declares. The spec's type settles what C++ leaves open, such as whether
// a char is a letter or a small number.
#ifndef KATA_ENCODE_HPP
#define KATA_ENCODE_HPP

#include <vector>

#include "shapes.hpp"
#include "wire.hpp"

namespace kata_driver {



template <class T>
void encode(const T &value, Type type);

template <class T>
void encode_item(const T &item, Type list, std::size_t index = 0) {
  kata_driver::write_separator();
  kata_driver::encode(item, list.items(index));
}

template <class Node, class Link>
void encode_link(Rows &rows, const Link &link) {
  kata_driver::write_separator();
  if constexpr (OneLink<Link, Node>) {
    kata_driver::write_row(rows.row_of(link));
  } else {
    kata_driver::write_raw("[");
    for (Node *target : link) kata_driver::encode_link<Node>(rows, target);
    kata_driver::write_raw("]");
  }
}

// Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see.
template <class Node>
void encode_nodes(Node *root, Type type) {
  if (!type.is_nodes()) return root ? kata_driver::write_opaque("a node") : kata_driver::write_raw("null");
  const std::vector<std::string> names = type.links();
  Rows rows;
  auto node_at = [&](std::size_t row) { return static_cast<Node *>(const_cast<void *>(rows.nodes[row])); };
  rows.row_of(root);
  for (std::size_t row = 0; row < rows.nodes.size(); row++) {
    for (const std::string &name : names) {
      bool exists = kata_driver::with_link<Node>(name, [&](auto link_of) {
        auto &link = link_of(node_at(row));
        if constexpr (OneLink<std::remove_reference_t<decltype(link)>, Node>) rows.row_of(link);
        else
          for (Node *target : link) rows.row_of(target);
      });
      if (!exists) return kata_driver::write_opaque(("a node that has no link named " + name).c_str());
    }
  }
  kata_driver::write_raw(root ? "{\"root\":0,\"val\":[" : "{\"root\":-1,\"val\":[");
  for (std::size_t row = 0; row < rows.nodes.size(); row++)
    kata_driver::encode_item(kata_driver::value_of(node_at(row)), type);
  kata_driver::write_raw("]");
  for (const std::string &name : names) {
    kata_driver::write_raw((",\"" + name + "\":[").c_str());
    kata_driver::with_link<Node>(name, [&](auto link_of) {
      for (std::size_t row = 0; row < rows.nodes.size(); row++) kata_driver::encode_link<Node>(rows, link_of(node_at(row)));
    });
    kata_driver::write_raw("]");
  }
  rows.write_given();
  kata_driver::write_raw("}");
}

template <class Item, class Iterator>
void encode_range(Iterator first, Iterator last, Type type, bool is_text) {
  if constexpr (std::is_same_v<Item, char>) {
    if (is_text) {
      std::string text(first, last);
      return kata_driver::write_text(text.data(), text.size(), type);
    }
  } else if constexpr (WideCharacter<Item>) {
    if (is_text) return kata_driver::write_wide_text(std::u32string(first, last), type);
  }
  kata_driver::write_raw("[");
  for (std::size_t index = 0; first != last; ++first) kata_driver::encode_item<Item>(*first, type, index++);
  kata_driver::write_raw("]");
}

template <class T>
void encode(const T &value, Type type) {
  if constexpr (std::is_integral_v<T>) {
    char byte = char(value);
    if (WideCharacter<T> && type.is_text()) kata_driver::write_wide_text({char32_t(value)}, type);
    else if (sizeof(T) == 1 && !std::is_same_v<T, bool> && type.is_text()) kata_driver::write_text(&byte, 1, type);
    else kata_driver::write_integer(value < 0, value < 0 ? -WidestUnsigned(value) : WidestUnsigned(value), type);
  } else if constexpr (std::is_floating_point_v<T>) {
    kata_driver::write_real(value, type);
  } else if constexpr (Optional<T>) {
    if (value.has_value()) kata_driver::encode(*value, type);
    else kata_driver::write_raw("null");
  } else if constexpr (Record<T>) {
    kata_driver::encode(Fields<T>::of(const_cast<T &>(value)), type);
  } else if constexpr (NodePointer<T>) {
    kata_driver::encode_nodes(const_cast<std::remove_cv_t<std::remove_pointer_t<T>> *>(value), type);
  } else if constexpr (std::is_pointer_v<T> && requires { value + 1; }) {
    using Item = std::remove_cv_t<std::remove_pointer_t<T>>;
    if (!value) return kata_driver::write_raw("null");
    std::ptrdiff_t length = kata_driver::noted_length(value);
    if constexpr (std::is_same_v<Item, char>) length = std::char_traits<char>::length(value);
    if (length < 0) kata_driver::refuse("the result is a pointer, which does not tell its length: return a std::vector");
    kata_driver::encode_range<Item>(value, value + length, type, true);
  } else if constexpr (std::is_array_v<T>) {
    kata_driver::encode_range<std::remove_extent_t<T>>(value, value + std::extent_v<T>, type, type.is_text());
  } else if constexpr (Range<T>) {
    kata_driver::encode_range<typename T::value_type>(value.begin(), value.end(), type, Text<T> || type.is_text());
  } else if constexpr (Tuple<T>) {
    kata_driver::write_raw("[");
    std::size_t index = 0;
    std::apply([&](const auto &...parts) { (kata_driver::encode_item(parts, type, index++), ...); }, value);
    kata_driver::write_raw("]");
  } else if constexpr (std::is_class_v<T> && std::is_convertible_v<T, bool> && requires(T bit) { bit.flip(); }) {
    // An element of a vector<bool>, from a function that returns `auto`.
    kata_driver::encode(bool(value), type);
  } else {
    kata_driver::refuse("the result has a type that kata cannot read: use a number, a string, a node or a standard container");
  }
}

}  // namespace kata_driver

#endif
