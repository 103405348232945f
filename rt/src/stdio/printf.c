// Formatted output to streams.
#include "file.h"

NOINLINE static int print(FILE *file, const char *format, va_list list) {
  return stream_checked(file, service(PRINT, file->fd, format, list));
}

int vfprintf(FILE *restrict file, const char *restrict format, va_list list) {
  return print(file, format, list);
}

int vprintf(const char *restrict format, va_list list) { return print(stdout, format, list); }

NOINLINE int fprintf(FILE *restrict file, const char *restrict format, ...) {
  FORWARD(format, print(file, format, list));
}

NOINLINE int printf(const char *restrict format, ...) { FORWARD(format, print(stdout, format, list)); }
