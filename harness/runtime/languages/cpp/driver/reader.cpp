#include <cmath>
#include <cstdlib>
#include <cstring>

#include "channel.h"
#include "wire.hpp"

namespace kata_driver {
namespace {

const char *end_of_string(const char *at) {
  for (at++; *at != '"'; at++) at += *at == '\\';
  return at + 1;
}

const char *end_of_value(const char *at) {
  if (*at == '"') return end_of_string(at);
  if (*at != '[' && *at != '{') {
    while (*at && *at != ',' && *at != ']' && *at != '}') at++;
    return at;
  }
  int depth = 0;
  do {
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    at = *at == '"' ? end_of_string(at) : at + 1;
  } while (depth > 0);
  return at;
}

bool is_digit(char character) { return character >= '0' && character <= '9'; }

}  // namespace

std::string Reader::subject() const { return "parameter " + std::to_string(position) + " of " + routine; }

void Reader::mismatch() const {
  std::string value(at, end_of_value(at));
  if (value == "null") refuse(subject() + " can be null: declare it as a std::optional");
  if (value.starts_with("{\"root\"")) refuse(subject() + " is made of nodes: declare it as a pointer to one");
  if (value.size() > 40) value = value.substr(0, 40) + "...";
  refuse(subject() + " is declared with a type that kata cannot fill with " + value);
}

void Reader::skip() {
  at = end_of_value(at);
  pass_comma();
}

bool Reader::take_null() {
  if (*at != 'n') return false;
  skip();
  return true;
}

std::string Reader::key() {
  at += *at == '{';
  if (*at == '}') {
    close_list();
    return "";
  }
  std::string name = text();
  at++;
  return name;
}

std::size_t Reader::open_list() {
  if (!is_list()) mismatch();
  std::size_t count = 0;
  for (Reader ahead{++at}; *ahead.at != ']'; ahead.skip()) count++;
  return count;
}

void Reader::close_list() {
  at++;
  pass_comma();
}

Widest Reader::integer(Widest least, WidestUnsigned most) {
  if (*at == 't' || *at == 'f') {
    bool truth = *at == 't';
    skip();
    return truth;
  }
  const char *start = at + is_text(), *digit = start + (*start == '-');
  if (!is_digit(*digit)) mismatch();
  WidestUnsigned magnitude = 0;
  bool fits = true;
  for (; is_digit(*digit); digit++) {
    fits &= !__builtin_mul_overflow(magnitude, 10u, &magnitude);
    fits &= !__builtin_add_overflow(magnitude, unsigned(*digit - '0'), &magnitude);
  }
  const char *end = digit + (is_text() && *digit == '"');
  if (is_text() ? *digit != '"' : *end == '.' || *end == 'e') mismatch();
  bool negative = *start == '-';
  if (!fits || magnitude > (negative ? -WidestUnsigned(least) : most))
    hint(subject() + " is declared with a type too narrow for " + std::string(start, digit).substr(0, 60));
  at = end;
  pass_comma();
  return negative ? -magnitude : magnitude;
}

long double Reader::real() {
  long double value;
  if (*at == '{') {
    const char *description = std::strchr(at, ':') + 2;
    value = *description == 'N' ? NAN : *description == '-' ? -INFINITY : INFINITY;
  } else {
    char *end;
    // A float is read as the double that it is, and only a big integer gains by more digits.
    value = is_text() ? std::strtold(at + 1, &end) : std::strtod(at, &end);
    if (end == at + is_text()) mismatch();
  }
  skip();
  return value;
}

std::string Reader::text() {
  static kata_buffer decoded;
  std::string joined;
  if (is_list()) {
    Reader whole = *this;
    for (std::size_t left = open_list(); left > 0; left--) {
      if (!is_text()) whole.mismatch();
      joined += text();
    }
    close_list();
    return joined;
  }
  if (!is_text()) {
    if (!is_digit(*at) && *at != '-') mismatch();
    joined.assign(at, end_of_value(at));
    skip();
    return joined;
  }
  decoded.size = 0;
  at = kata_read_string(at, &decoded);
  pass_comma();
  return {decoded.data, decoded.size};
}

std::u32string Reader::wide_text() {
  std::u32string wide;
  for (unsigned char byte : text()) {
    if ((byte & 0xc0) == 0x80) wide.back() = wide.back() << 6 | (byte & 0x3f);
    else wide += byte & (byte < 0x80 ? 0x7f : byte < 0xe0 ? 0x1f : byte < 0xf0 ? 0x0f : 0x07);
  }
  return wide;
}

char Reader::character() {
  std::string bytes = text();
  if (bytes.size() != 1) hint(subject() + " is declared with a char, which is too narrow for \"" + bytes + "\"");
  return bytes[0];
}

}  // namespace kata_driver
