// Formatted output to streams.
#include "file.h"

NOINLINE static int print(FILE *file, const char *format, void *arguments) {
  return stream_checked(file, service(PRINT, file->fd, format, arguments));
}

int vfprintf(FILE *restrict file, const char *restrict format, va_list list) {
  return print(file, format, unnamed_arguments(list));
}

int vprintf(const char *restrict format, va_list list) { return print(stdout, format, unnamed_arguments(list)); }

NOINLINE int fprintf(FILE *restrict file, const char *restrict format, ...) {
  FORWARD(format, print(file, format, unnamed_arguments(list)));
}

NOINLINE int printf(const char *restrict format, ...) { FORWARD(format, print(stdout, format, unnamed_arguments(list))); }
