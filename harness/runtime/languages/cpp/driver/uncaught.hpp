#ifndef KATA_UNCAUGHT_HPP
#define KATA_UNCAUGHT_HPP

namespace kata_driver {

// From now on an exception that nothing catches is the case's answer.
void report_uncaught_exceptions();

}  // namespace kata_driver

#endif
