#include <cstring>
#include <unordered_map>

#include "wire.hpp"

namespace kata_driver {
namespace {

using Numbers = std::unordered_map<const void *, long>;

}  // namespace

std::vector<std::string> Type::links() const {
  std::vector<std::string> names;
  for (const char *start = letters + 1; *start != ':'; start += names.back().size() + 1)
    names.emplace_back(start, std::strchr(start, ','));
  return names;
}

Type Type::items() const { return {is_nodes() ? std::strchr(letters, ':') + 1 : letters + (*letters != '\0')}; }

std::vector<void *> &given_nodes() {
  static std::vector<void *> nodes;
  return nodes;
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
  // A process judges one case, whose arguments are all built before any result is written.
  static Numbers given;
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
