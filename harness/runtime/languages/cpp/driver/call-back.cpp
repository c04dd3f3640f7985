#include "call-back.hpp"

#include <cmath>
#include <cstdio>

#include "channel.h"

namespace kata_driver {

std::string as_json(bool value) { return value ? "true" : "false"; }
std::string as_json(int value) { return std::to_string(value); }
std::string as_json(long long value) { return std::to_string(value); }

std::string as_json(double value) {
  char digits[40];
  std::snprintf(digits, sizeof digits, "%.17g", value);
  return std::isfinite(value) ? digits : "null";
}

std::string as_json(const std::string &value) {
  static kata_buffer quoted;
  quoted.size = 0;
  kata_append_string(&quoted, value.data(), value.size(), false);
  return {quoted.data, quoted.size};
}

// The judge sends nothing else meanwhile, so no request is read by mistake.
std::string ask_judge(const std::string &call) {
  std::string line = "{\"call\":[" + call + "]}\n", reply;
  kata_send(line.data(), line.size());
  for (char chunk[1024]; !reply.ends_with('\n');) reply.append(chunk, kata_receive(chunk, sizeof chunk));
  reply.pop_back();
  return reply;
}

}  // namespace kata_driver
