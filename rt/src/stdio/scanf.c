// Formatted input.
#include "file.h"

static int assigned(long result) { return result / 2 - 1; }

int vfscanf(FILE *restrict file, const char *restrict format, va_list list) {
  long result = stream_checked(file, service(SCAN, file->fd, format, list));
  if (result < 0)
    return EOF;
  if (result & 1)
    file->flags |= FILE_AT_END;
  return assigned(result);
}

int vsscanf(const char *restrict text, const char *restrict format, va_list list) {
  return assigned(service(SCAN_STRING, text, format, list));
}

int vscanf(const char *restrict format, va_list list) { return vfscanf(stdin, format, list); }

NOINLINE int scanf(const char *restrict format, ...) { FORWARD(format, vfscanf(stdin, format, list)); }

NOINLINE int fscanf(FILE *restrict file, const char *restrict format, ...) {
  FORWARD(format, vfscanf(file, format, list));
}

NOINLINE int sscanf(const char *restrict text, const char *restrict format, ...) {
  FORWARD(format, vsscanf(text, format, list));
}

#define GLIBC_NAMES(function)            \
  ALIAS(__isoc99_##function, function); \
  ALIAS(__isoc23_##function, function)

GLIBC_NAMES(scanf);
GLIBC_NAMES(fscanf);
GLIBC_NAMES(sscanf);
GLIBC_NAMES(vscanf);
GLIBC_NAMES(vfscanf);
GLIBC_NAMES(vsscanf);
