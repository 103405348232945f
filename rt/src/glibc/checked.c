// What _FORTIFY_SOURCE and the stack protector turn calls into.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "checked.h"
#include "string/length.h"

void __chk_fail(void) {
  fputs("buffer overflow detected\n", stderr);
  abort();
}
ALIAS(__stack_chk_fail, __chk_fail);

void *__memcpy_chk(void *to, const void *from, size_t n, size_t room) { return memcpy(to, from, within(n, room)); }
void *__mempcpy_chk(void *to, const void *from, size_t n, size_t room) { return mempcpy(to, from, within(n, room)); }
void *__memmove_chk(void *to, const void *from, size_t n, size_t room) { return memmove(to, from, within(n, room)); }
void *__memset_chk(void *to, int byte, size_t n, size_t room) { return memset(to, byte, within(n, room)); }
char *__strncpy_chk(char *to, const char *from, size_t n, size_t room) { return strncpy(to, from, within(n, room)); }
char *__strcpy_chk(char *to, const char *from, size_t room) { return __memcpy_chk(to, from, strlen(from) + 1, room); }
char *__stpcpy_chk(char *to, const char *from, size_t room) { return __strcpy_chk(to, from, room) + strlen(from); }

char *__strncat_chk(char *to, const char *from, size_t n, size_t room) {
  within(strlen(to) + bounded_length(from, n) + 1, room);
  return strncat(to, from, n);
}

char *__strcat_chk(char *to, const char *from, size_t room) { return __strncat_chk(to, from, SIZE_MAX, room); }

int __vfprintf_chk(FILE *file, int level, const char *format, va_list list) { return vfprintf(file, format, list); }
int __vprintf_chk(int level, const char *format, va_list list) { return vprintf(format, list); }
int __fprintf_chk(FILE *file, int level, const char *format, ...) { FORWARD(format, vfprintf(file, format, list)); }
int __printf_chk(int level, const char *format, ...) { FORWARD(format, vprintf(format, list)); }
int __asprintf_chk(char **text, int level, const char *format, ...) { FORWARD(format, vasprintf(text, format, list)); }
int __vasprintf_chk(char **text, int level, const char *format, va_list list) { return vasprintf(text, format, list); }
int __dprintf_chk(int fd, int level, const char *format, ...) { FORWARD(format, vdprintf(fd, format, list)); }

int __vsnprintf_chk(char *to, size_t size, int level, size_t room, const char *format, va_list list) {
  return vsnprintf(to, within(size, room), format, list);
}

int __snprintf_chk(char *to, size_t size, int level, size_t room, const char *format, ...) {
  FORWARD(format, vsnprintf(to, within(size, room), format, list));
}

int __vsprintf_chk(char *to, int level, size_t room, const char *format, va_list list) {
  return within(vsnprintf(to, room, format, list) + 1, room) - 1;
}

int __sprintf_chk(char *to, int level, size_t room, const char *format, ...) {
  FORWARD(format, __vsprintf_chk(to, level, room, format, list));
}

char *__fgets_chk(char *line, size_t room, int size, FILE *file) { return fgets(line, within(size, room), file); }
ssize_t __read_chk(int fd, void *buffer, size_t size, size_t room) { return read(fd, buffer, within(size, room)); }
char *__getcwd_chk(char *path, size_t size, size_t room) { return getcwd(path, within(size, room)); }
int __open_2(const char *path, int flags) { return open(path, flags, 0); }
ALIAS(__open64_2, __open_2);

size_t __fread_chk(void *buffer, size_t room, size_t size, size_t count, FILE *file) {
  within(size * count, room);
  return fread(buffer, size, count, file);
}
