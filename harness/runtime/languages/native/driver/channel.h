/* The driver's end of the protocol in docs/drivers.md, for drivers in C and C++. */
#ifndef KATA_CHANNEL_H
#define KATA_CHANNEL_H

#include <stddef.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum { KATA_CHANNEL = 3 };

typedef struct {
  char *data;
  size_t size, capacity;
} kata_buffer;

typedef struct {
  /* Zero for `run`; for `time`, how many calls to make. */
  long calls;
  /* Ends with a zero byte, and holds until the next request is read. */
  const char *json;
  size_t size;
} kata_request;

void kata_reserve(kata_buffer *buffer, size_t more);
void kata_append(kata_buffer *buffer, const char *data, size_t size);
void kata_append_text(kata_buffer *buffer, const char *text);
void kata_append_code_point(kata_buffer *buffer, unsigned long code);

/* Appends a JSON string. With `bytewise` each byte is a character; otherwise the data is taken for UTF-8. */
void kata_append_string(kata_buffer *buffer, const char *data, size_t size, int bytewise);

/* Appends the UTF-8 of the JSON string that starts at `json`, and returns where it ends. */
const char *kata_read_string(const char *json, kata_buffer *into);

/* Blocks until a request comes, and exits when the judge closes the channel. */
kata_request kata_next_request(void);

/* Whether a whole request has arrived already. */
int kata_has_request(void);

/* Both exit when the judge has gone. The first blocks until there is something, and gives its size. */
size_t kata_receive(char *into, size_t room);
void kata_send(const char *data, size_t size);

void kata_send_ready(void);
/* Adds the figures that end an answer, sends it and empties the buffer. */
void kata_send_answer(kata_buffer *answer, double ms, double memory_bytes);
/* `thrown` says that the called function let an exception out. */
void kata_send_error(const char *kind, const char *message, const char *trace, int thrown);
double kata_wall_ms(void);

#ifndef _WIN32
/* For a child that ended badly, with its status as `wait` gives it. */
void kata_send_ending(int status, const char *trace);
double kata_peak_bytes(const struct rusage *usage);
#endif

#ifdef __cplusplus
}
#endif
#endif
