// What a problem's callbacks are defined with.
#ifndef KATA_CALL_BACK_HPP
#define KATA_CALL_BACK_HPP

#include "decode.hpp"

namespace kata_driver {

std::string as_json(bool value);
std::string as_json(int value);
std::string as_json(long long value);
std::string as_json(double value);
std::string as_json(const std::string &value);
// Sends the items of a call, and gives the judge's reply.
std::string ask_judge(const std::string &call);

template <class Result, class... Given>
Result call_back(const std::string &name, const Given &...given) {
  std::string reply = kata_driver::ask_judge((kata_driver::as_json(name) + ... + ("," + kata_driver::as_json(given))));
  Reader reader{reply.c_str()};
  return kata_driver::decoded<Result>(reader);
}

}  // namespace kata_driver

#endif
