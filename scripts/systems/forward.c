/*
 * A Windows program that has the Linux command TOOL do its work, so that a cross-compiler can stand in for a compiler
 * that runs on Windows. Wine can start a Linux program but not wait for one, so the results come back in files.
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

/* Or the C library would expand a `*` in the arguments. */
int _dowildcard = 0;

static const char *on_linux(const char *path) {
  char *(*convert)(const WCHAR *) = (void *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
  WCHAR wide[4096];
  MultiByteToWideChar(CP_ACP, 0, path, -1, wide, 4096);
  return convert(wide);
}

static void write_word(FILE *script, const char *word) {
  fputs(" '", script);
  for (const char *at = word[0] && word[1] == ':' ? on_linux(word) : word; *at; at++)
    *at == '\'' ? fputs("'\\''", script) : fputc(*at, script);
  fputs("'", script);
}

static FILE *open_beside(const char *stem, const char *suffix, const char *mode) {
  char path[MAX_PATH + 16];
  snprintf(path, sizeof path, "%s%s", stem, suffix);
  return fopen(path, mode);
}

/* In text mode, so that lines end in CRLF as a real one's would. */
static void pass_on(FILE *from, FILE *to) {
  for (int byte; from && (byte = fgetc(from)) != EOF;) fputc(byte, to);
}

int main(int count, char **words) {
  char folder[MAX_PATH], stem[MAX_PATH], command[2 * MAX_PATH];
  GetTempPathA(sizeof folder, folder);
  GetTempFileNameA(folder, "fwd", 0, stem);
  GetCurrentDirectoryA(sizeof folder, folder);
  FILE *script = open_beside(stem, "", "wb"), *ending;
  fputs("export PATH=/usr/bin:/bin TMPDIR=/tmp\ncd", script);
  write_word(script, folder);
  fputs(" && " TOOL, script);
  for (int index = 1; index < count; index++) write_word(script, words[index]);
  fputs(" </dev/null >\"$0.out\" 2>\"$0.err\"\necho $? >\"$0.draft\"\nmv \"$0.draft\" \"$0.status\"\n", script);
  fclose(script);

  snprintf(command, sizeof command, "sh \"%s\"", on_linux(stem));
  STARTUPINFOA start = {sizeof start};
  PROCESS_INFORMATION started;
  if (!CreateProcessA("Z:\\bin\\sh", command, NULL, NULL, FALSE, 0, NULL, NULL, &start, &started)) return 127;
  while (!(ending = open_beside(stem, ".status", "r"))) Sleep(20);
  pass_on(open_beside(stem, ".out", "rb"), stdout);
  pass_on(open_beside(stem, ".err", "rb"), stderr);
  int status = 1;
  fscanf(ending, "%d", &status);
  return status;
}
