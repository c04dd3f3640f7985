#include "channel.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "crash.h"

#ifdef _WIN32
#include "channel-windows.h"
#else
#include "channel-posix.h"
#endif

void kata_reserve(kata_buffer *buffer, size_t more) {
  if (buffer->size + more < buffer->capacity) return;
  buffer->capacity = 2 * (buffer->size + more) + 64;
  buffer->data = realloc(buffer->data, buffer->capacity);
  if (!buffer->data) _exit(KATA_OUT_OF_MEMORY);
}

void kata_append(kata_buffer *buffer, const char *data, size_t size) {
  kata_reserve(buffer, size);
  if (size > 0) memcpy(buffer->data + buffer->size, data, size);
  buffer->size += size;
  buffer->data[buffer->size] = 0;
}

void kata_append_text(kata_buffer *buffer, const char *text) { kata_append(buffer, text, strlen(text)); }

void kata_append_code_point(kata_buffer *buffer, unsigned long code) {
  static const unsigned char LEADS[] = {0, 0xc0, 0xe0, 0xf0};
  int followers = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  char bytes[4];
  for (int index = followers; index > 0; index--, code >>= 6) bytes[index] = (char)(0x80 | (code & 0x3f));
  bytes[0] = (char)(LEADS[followers] | code);
  kata_append(buffer, bytes, followers + 1);
}

/* The length of the UTF-8 sequence at `at`, or 0 if there is none. */
static size_t sequence_length(const unsigned char *at, size_t left) {
  size_t length = *at >= 0xf5 || *at < 0xc2 ? 0 : *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : 2;
  if (length == 0 || length > left) return 0;
  for (size_t index = 1; index < length; index++)
    if ((at[index] & 0xc0) != 0x80) return 0;
  int is_overlong = (*at == 0xe0 && at[1] < 0xa0) || (*at == 0xf0 && at[1] < 0x90);
  return is_overlong || (*at == 0xed && at[1] >= 0xa0) || (*at == 0xf4 && at[1] >= 0x90) ? 0 : length;
}

void kata_append_string(kata_buffer *buffer, const char *data, size_t size, int bytewise) {
  size_t copied = 0;
  kata_append_text(buffer, "\"");
  for (size_t index = 0; index < size; index++) {
    unsigned char byte = data[index];
    if (byte >= 0x20 && byte != '"' && byte != '\\' && byte < 0x80) continue;
    size_t sequence = byte < 0x80 || bytewise ? 0 : sequence_length((const unsigned char *)data + index, size - index);
    if (sequence > 0) {
      index += sequence - 1;
      continue;
    }
    kata_append(buffer, data + copied, index - copied);
    copied = index + 1;
    if (byte >= 0x80 && bytewise) {
      kata_append_code_point(buffer, byte);
      continue;
    }
    char escape[8] = {'\\', byte == '\n' ? 'n' : (char)byte};
    if (byte < 0x20 && byte != '\n') snprintf(escape, sizeof escape, "\\u%04x", byte);
    /* A stray byte travels as a lone surrogate, so that a string of any bytes comes back as it was. */
    if (byte >= 0x80) snprintf(escape, sizeof escape, "\\udc%02x", byte);
    kata_append_text(buffer, escape);
  }
  kata_append(buffer, data + copied, size - copied);
  kata_append_text(buffer, "\"");
}

/* The judge escapes only control characters and lone surrogates, so a `\u` is never half of a pair. */
const char *kata_read_string(const char *json, kata_buffer *into) {
  static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
  for (json++;;) {
    size_t plain = strcspn(json, "\"\\");
    kata_append(into, json, plain);
    json += plain;
    if (*json != '\\') return json + 1;
    if (json[1] == 'u') {
      char digits[5] = {json[2], json[3], json[4], json[5]};
      unsigned long code = strtoul(digits, NULL, 16);
      char stray = (char)code;
      if (code >= 0xdc80 && code <= 0xdcff) kata_append(into, &stray, 1);
      else kata_append_code_point(into, code);
      json += 6;
    } else {
      const char *letter = strchr(LETTERS, json[1]);
      kata_append(into, letter ? MEANINGS + (letter - LETTERS) : json + 1, 1);
      json += 2;
    }
  }
}

size_t kata_receive(char *into, size_t room) {
  for (;;) {
    long count = read_some(into, room);
    if (count > 0) return count;
    if (count == 0 || errno != EINTR) _exit(0);
  }
}

static kata_buffer received;
static size_t start;

int kata_has_request(void) { return start < received.size && memchr(received.data + start, '\n', received.size - start); }

kata_request kata_next_request(void) {
  size_t searched = start;
  char *end;
  while (searched == received.size || !(end = memchr(received.data + searched, '\n', received.size - searched))) {
    if (start > 0) memmove(received.data, received.data + start, received.size - start);
    searched = received.size -= start;
    start = 0;
    kata_reserve(&received, 1 << 16);
    received.size += kata_receive(received.data + received.size, 1 << 16);
  }
  *end = 0;
  char *line = received.data + start, *space = strchr(line, ' ');
  long calls = line[0] == 't' ? strtol(space, &space, 10) : 0;
  start = end + 1 - received.data;
  return (kata_request){calls, space + 1, end - space - 1};
}

void kata_send(const char *data, size_t size) {
  while (size > 0) {
    long count = write_some(data, size);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) _exit(1);
    data += count;
    size -= count;
  }
}

void kata_send_ready(void) {
  static const char READY[] = "{\"ready\":true}\n";
  kata_send(READY, sizeof READY - 1);
}

void kata_send_answer(kata_buffer *answer, double ms, double memory_bytes) {
  char figures[96];
  /* Whole numbers only, since a solution may have chosen a locale with a decimal comma. */
  snprintf(figures, sizeof figures, ",\"ms\":%llde-6,\"memory\":%lld}\n", (long long)(ms * 1e6), (long long)memory_bytes);
  kata_append_text(answer, figures);
  kata_send(answer->data, answer->size);
  answer->size = 0;
}

void kata_send_error(const char *kind, const char *message, const char *trace, int thrown) {
  static kata_buffer answer;
  kata_append_text(&answer, "{\"error\":{\"kind\":\"");
  kata_append_text(&answer, kind);
  kata_append_text(&answer, "\",\"message\":");
  kata_append_string(&answer, message, strlen(message), 0);
  kata_append_text(&answer, ",\"trace\":");
  kata_append_string(&answer, trace, strlen(trace), 0);
  kata_append_text(&answer, thrown ? ",\"thrown\":true}" : "}");
  kata_send_answer(&answer, 0, 0);
}
