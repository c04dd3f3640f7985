// Reads arguments and writes results as JSON. None of this is a template, so it is compiled once.
#ifndef KATA_WIRE_HPP
#define KATA_WIRE_HPP

#include <cstddef>
#include <string>
#include <vector>

namespace kata_driver {

#ifdef __SIZEOF_INT128__
using Widest = __int128;
using WidestUnsigned = unsigned __int128;
#else
using Widest = long long;
using WidestUnsigned = unsigned long long;
#endif

// A spec's type, a letter for each level: `lb` is a list of flags. Nodes are `N`, their links, and a colon, as in
// `Nleft,right,:s`. Fields are in brackets, as in `(s-)`. type-names.ts writes them.
struct Type {
  const char *letters;
  bool is_big_integer() const { return *letters == 'n'; }
  bool is_bool() const { return *letters == 'b'; }
  bool is_text() const { return *letters == 's' || *letters == 'c'; }
  bool is_list() const { return *letters == 'l'; }
  bool is_nodes() const { return *letters == 'N'; }
  std::vector<std::string> links() const;
  // Of a list's items or a node's value, or of the field at `index`.
  Type items(std::size_t index = 0) const;
};

// Ends the case: the solution's signature does not suit the problem.
[[noreturn]] void refuse(const std::string &message);

// Explains the case if it fails. The first one stands.
void hint(const std::string &message);

struct Reader {
  const char *at;
  // For messages: whose argument is being read, and which, counted from 1.
  const char *routine = "";
  std::size_t position = 0;

  bool is_list() const { return *at == '['; }
  bool is_text() const { return *at == '"'; }
  bool is_object() const { return *at == '{'; }
  bool take_null();
  // The next key of the object at hand, which is opened by the first call and closed by the last. Then it is empty.
  std::string key();
  // Returns the count of items.
  std::size_t open_list();
  // Only once every item has been taken.
  void close_list();
  void skip();
  // One beyond the bounds wraps round, as it would in a call, and leaves a hint.
  Widest integer(Widest least, WidestUnsigned most);
  long double real();
  // A string, the digits of a number, or a list of characters joined.
  std::string text();
  std::u32string wide_text();
  char character();
  // Refuses the value at hand, which the declared type cannot hold.
  [[noreturn]] void mismatch() const;
  std::string subject() const;

 private:
  void pass_comma() { at += *at == ','; }
};

void write_raw(const char *json);
// Comes before each item of a list.
void write_separator();
void write_opaque(const char *description);
void write_integer(bool negative, WidestUnsigned magnitude, Type type);
void write_real(long double value, Type type);
void write_text(const char *data, std::size_t size, Type type);
void write_wide_text(const std::u32string &text, Type type);

inline constexpr long NO_NODE = -1;

// The nodes of the case's arguments, by their numbers.
std::vector<void *> &given_nodes();
void forget_given_nodes();

// Numbers the nodes of a result as they are met.
class Rows {
 public:
  Rows();
  ~Rows();
  std::vector<const void *> nodes;
  long row_of(const void *node);
  // The column that says which nodes are those of the arguments.
  void write_given() const;

 private:
  void *known;
};

void write_row(long row);

// A plain array does not know its length, so that of each one made here is noted. Unknown is -1.
void note_length(const void *array, std::size_t length);
std::ptrdiff_t noted_length(const void *array);

}  // namespace kata_driver

#endif
