/*
 * spawner.c as a part of the program itself, for a sanitized build, which takes ten times longer to start than to fork.
 * With KATA_SERVE set to the bound on output, it serves cases before any of the solution's code has run, and each fork
 * goes on to be the program.
 */
#define KATA_FORKS
#include "spawner.c"

__attribute__((constructor(102))) static void serve_if_asked(void) {
  if (!getenv("KATA_SERVE")) return;
  limit_bytes = strtod(getenv("KATA_SERVE"), NULL);
  if (!setjmp(in_fork)) serve();
}
