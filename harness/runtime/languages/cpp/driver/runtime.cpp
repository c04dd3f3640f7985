// The fixed part of the driver as one unit, which compiles fastest. serve.cpp is last, since its initialiser never returns.
#include "answer.cpp"
#include "call-back.cpp"
#include "calls.cpp"
#include "nodes.cpp"
#include "reader.cpp"
#include "uncaught.cpp"

#ifdef _WIN32
#include "serve-windows.cpp"
#else
#include "serve.cpp"
#endif
