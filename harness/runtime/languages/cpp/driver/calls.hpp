#ifndef KATA_CALLS_HPP
#define KATA_CALLS_HPP

namespace kata_driver {

// Runs one case and writes its value. Returns the CPU time of the solution's work, in milliseconds.
double run_case(const char *payload);

// Runs `count` cases, going round the list of payloads. Returns the wall time of the solution's work.
double time_cases(const char *payloads, long count);

}  // namespace kata_driver

#endif
