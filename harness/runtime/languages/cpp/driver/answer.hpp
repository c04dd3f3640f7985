// The answer that the writers of wire.hpp add to.
#ifndef KATA_ANSWER_HPP
#define KATA_ANSWER_HPP

namespace kata_driver {

// Sends what has been written as the case's value.
void send_value(double ms, double memory_bytes);

// Set once this case is answered. A warm driver points it at memory that its children share.
extern volatile bool *answered;

void flush_prints();

}  // namespace kata_driver

#endif
