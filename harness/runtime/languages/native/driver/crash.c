/*
 * Linked into every C and C++ solution. When KATA_TRACE holds the executable's path, a fatal signal is followed on
 * standard error by its cause and by the source lines of the stack.
 */
#define _GNU_SOURCE
#include "crash.h"

#ifdef _WIN32
#include "crash-windows.h"
#else
#include "crash-posix.h"
#endif
