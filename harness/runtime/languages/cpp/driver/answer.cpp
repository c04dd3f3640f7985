#include "answer.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <unordered_map>

#include "channel.h"
#include "wire.hpp"

namespace kata_driver {
namespace {

constexpr WidestUnsigned MAX_EXACT_IN_JSON = (1ULL << 53) - 1;

kata_buffer answer;
kata_buffer first_hint;
bool answered_alone;

std::unordered_map<const void *, std::size_t> &lengths() {
  static std::unordered_map<const void *, std::size_t> known;
  return known;
}

}  // namespace

volatile bool *answered = &answered_alone;

void flush_prints() {
  std::cout.flush();
  std::clog.flush();
  std::fflush(stdout);
}

void refuse(const std::string &message) {
  *answered = true;
  kata_send_error("signature", message.c_str(), "", false);
  _exit(0);
}

void hint(const std::string &message) {
  if (first_hint.size == 0) kata_append_string(&first_hint, message.data(), message.size(), false);
}

void send_value(double ms, double memory_bytes) {
  if (first_hint.size > 0) {
    write_raw(",\"hint\":");
    write_raw(first_hint.data);
    first_hint.size = 0;
  }
  flush_prints();
  *answered = true;
  kata_send_answer(&answer, ms, memory_bytes);
}

void write_raw(const char *json) {
  if (answer.size == 0) kata_append_text(&answer, "{\"value\":");
  kata_append_text(&answer, json);
}

void write_separator() {
  if (answer.data[answer.size - 1] != '[') write_raw(",");
}

void write_opaque(const char *description) {
  write_raw("{\"$kata\":\"");
  write_raw(description);
  write_raw("\"}");
}

void write_integer(bool negative, WidestUnsigned magnitude, Type type) {
  if (type.is_bool() && !negative && magnitude <= 1) return write_raw(magnitude ? "true" : "false");
  // As a JSON number, a large one could be rounded to the right answer.
  bool quoted = type.is_big_integer() || magnitude > MAX_EXACT_IN_JSON;
  char digits[48] = {}, *start = digits + sizeof digits - 1;
  if (quoted) *--start = '"';
  for (; magnitude > ~0ULL; magnitude /= 10) *--start = char('0' + magnitude % 10);
  unsigned long long rest = magnitude;
  do *--start = char('0' + rest % 10);
  while (rest /= 10);
  if (negative) *--start = '-';
  if (quoted) *--start = '"';
  write_raw(start);
}

void write_real(long double value, Type type) {
  bool is_whole = value == std::floor(value) && std::fabs(value) < 1e19L;
  if (is_whole && type.is_big_integer()) return write_integer(value < 0, std::fabs(value), type);
  double rounded = value;
  if (std::isnan(rounded)) return write_opaque("NaN");
  if (std::isinf(rounded)) return write_opaque(rounded < 0 ? "-Infinity" : "Infinity");
  char digits[40];
  std::snprintf(digits, sizeof digits, "%.17g", rounded);
  if (char *comma = std::strchr(digits, ',')) *comma = '.';
  write_raw(digits);
}

void write_text(const char *data, std::size_t size, Type type) {
  write_raw(type.is_list() ? "[" : "");
  if (!type.is_list()) return kata_append_string(&answer, data, size, false);
  for (std::size_t start = 0, end = 1; start < size; start = end++) {
    while (end < size && (data[end] & 0xc0) == 0x80) end++;
    write_separator();
    kata_append_string(&answer, data + start, end - start, false);
  }
  write_raw("]");
}

void write_wide_text(const std::u32string &text, Type type) {
  static kata_buffer encoded;
  encoded.size = 0;
  for (char32_t code : text) kata_append_code_point(&encoded, code);
  write_text(encoded.data, encoded.size, type);
}

void note_length(const void *array, std::size_t length) { lengths()[array] = length; }

std::ptrdiff_t noted_length(const void *array) {
  auto found = lengths().find(array);
  return found == lengths().end() ? -1 : found->second;
}

}  // namespace kata_driver
