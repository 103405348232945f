// Formatted output to strings.
#include <stdlib.h>

#include "file.h"

static int print(char *buffer, size_t size, const char *format, va_list list) {
  return __weft_checked(service(PRINT_STRING, buffer, size, format, list));
}

int vsnprintf(char *restrict buffer, size_t size, const char *restrict format, va_list list) {
  return print(buffer, size, format, list);
}

int vsprintf(char *restrict buffer, const char *restrict format, va_list list) {
  return print(buffer, SIZE_MAX, format, list);
}

NOINLINE int snprintf(char *restrict buffer, size_t size, const char *restrict format, ...) {
  FORWARD(format, print(buffer, size, format, list));
}

NOINLINE int sprintf(char *restrict buffer, const char *restrict format, ...) {
  FORWARD(format, print(buffer, SIZE_MAX, format, list));
}

// The service does not advance the list, so it can be printed twice.
static int print_allocated(char **text, const char *format, va_list list) {
  int length = print(NULL, 0, format, list);
  if (length < 0 || !(*text = malloc(length + 1ul)))
    return -1;
  return print(*text, SIZE_MAX, format, list);
}

int vasprintf(char **restrict text, const char *restrict format, va_list list) {
  return print_allocated(text, format, list);
}

int asprintf(char **restrict text, const char *restrict format, ...) {
  FORWARD(format, print_allocated(text, format, list));
}
