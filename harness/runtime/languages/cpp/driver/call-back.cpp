#include "call-back.hpp"

#include <sys/uio.h>
#include <unistd.h>

#include <cerrno>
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
  for (std::size_t done = 0; done < line.size();) {
    iovec rest = {line.data() + done, line.size() - done};
    ssize_t count = writev(KATA_CHANNEL, &rest, 1);
    if (count > 0) done += count;
    else if (errno != EINTR) _exit(0);
  }
  for (char chunk[1024]; !reply.ends_with('\n');) {
    iovec room = {chunk, sizeof chunk};
    ssize_t count = readv(KATA_CHANNEL, &room, 1);
    if (count > 0) reply.append(chunk, count);
    else if (count == 0 || errno != EINTR) _exit(0);
  }
  reply.pop_back();
  return reply;
}

}  // namespace kata_driver
