#include <cstring>
#include <unordered_map>

#include "wire.hpp"

namespace kata_driver {
namespace {

using Numbers = std::unordered_map<const void *, long>;

// Filled on first use. A case's arguments are all built before any result is written.
Numbers &given_numbers() {
  static Numbers numbers;
  return numbers;
}

const char *end_of_type(const char *at) {
  if (*at == 'N') return end_of_type(std::strchr(at, ':') + 1);
  if (*at == 'l') return end_of_type(at + 1);
  if (*at != '(') return at + 1;
  for (at++; *at != ')';) at = end_of_type(at);
  return at + 1;
}

}  // namespace

std::vector<std::string> Type::links() const {
  std::vector<std::string> names;
  for (const char *start = letters + 1; *start != ':'; start += names.back().size() + 1)
    names.emplace_back(start, std::strcspn(start, ","));
  return names;
}

Type Type::items(std::size_t index) const {
  if (is_nodes()) return {std::strchr(letters, ':') + 1};
  if (*letters != '(') return {is_list() ? letters + 1 : "-"};
  const char *at = letters + 1;
  for (; index > 0 && *at != ')'; index--) at = end_of_type(at);
  return {at};
}

std::vector<void *> &given_nodes() {
  static std::vector<void *> nodes;
  return nodes;
}

void forget_given_nodes() {
  given_nodes().clear();
  given_numbers().clear();
}

Rows::Rows() : known(new Numbers) {}

Rows::~Rows() { delete static_cast<Numbers *>(known); }

long Rows::row_of(const void *node) {
  if (!node) return NO_NODE;
  auto [entry, is_new] = static_cast<Numbers *>(known)->try_emplace(node, nodes.size());
  if (is_new) nodes.push_back(node);
  return entry->second;
}

void Rows::write_given() const {
  Numbers &given = given_numbers();
  if (given.empty())
    for (std::size_t number = 0; number < given_nodes().size(); number++) given.emplace(given_nodes()[number], number);
  write_raw(",\"given\":[");
  for (const void *node : nodes) {
    auto found = given.find(node);
    write_separator();
    write_row(found == given.end() ? NO_NODE : found->second);
  }
  write_raw("]");
}

void write_row(long row) { write_integer(row < 0, row < 0 ? -row : row, {"-"}); }

}  // namespace kata_driver
