// Writes a result of whatever type the solution declares. The spec's type settles what C++ leaves open, such as whether
// a char is a letter or a small number.
#ifndef KATA_ENCODE_HPP
#define KATA_ENCODE_HPP

#include <vector>

#include "shapes.hpp"
#include "wire.hpp"

namespace kata_driver {

// A tree may share a subtree, so only an endless walk shows a cycle.
inline constexpr std::size_t MAX_TREE_SLOTS = 4'000'000;

template <class T>
void encode(const T &value, Type type);

template <class T>
void encode_item(const T &item, Type list) {
  kata_driver::write_separator();
  kata_driver::encode(item, list.items());
}

template <class Node>
void encode_list(Node *head, Type type) {
  for (Node *slow = head, *fast = head; fast && fast->next;) {
    slow = slow->next;
    fast = fast->next->next;
    if (slow == fast) return kata_driver::write_opaque("a linked list with a cycle");
  }
  kata_driver::write_raw("[");
  for (; head; head = head->next) kata_driver::encode_item(kata_driver::value_of(head), type);
  kata_driver::write_raw("]");
}

template <class Node>
void encode_tree(Node *root, Type type) {
  std::vector<Node *> slots{root};
  for (std::size_t index = 0; index < slots.size(); index++) {
    if (index > MAX_TREE_SLOTS) return kata_driver::write_opaque("a tree with a cycle");
    Node *node = slots[index];
    if (!node) continue;
    slots.push_back(node->left);
    slots.push_back(node->right);
  }
  while (!slots.empty() && !slots.back()) slots.pop_back();
  kata_driver::write_raw("[");
  for (Node *node : slots) {
    kata_driver::write_separator();
    if (node) kata_driver::encode(kata_driver::value_of(node), type.items());
    else kata_driver::write_raw("null");
  }
  kata_driver::write_raw("]");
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
  for (; first != last; ++first) kata_driver::encode_item<Item>(*first, type);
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
  } else if constexpr (TreePointer<T>) {
    kata_driver::encode_tree(value, type);
  } else if constexpr (ListPointer<T>) {
    kata_driver::encode_list(value, type);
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
    std::apply([&](const auto &...parts) { (kata_driver::encode_item(parts, type), ...); }, value);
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
