#ifndef KATA_CRASH_H
#define KATA_CRASH_H

/* Starts each line of standard error by which a dying process tells the judge why. */
#define KATA_CRASH_MARK "\nkata-crash: "

/* The exit status of a process that was refused memory. */
enum { KATA_OUT_OF_MEMORY = 113 };

#ifdef __cplusplus
extern "C" {
#endif

/* If set, writes out the prints that are buffered elsewhere than in `stdout`. */
extern void (*kata_flush_prints)(void);

/* A shell command that prints the source lines of the present stack, innermost first. Null if none are wanted. */
const char *kata_trace_command(void);

#ifdef __cplusplus
}
#endif
#endif
