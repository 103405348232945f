// Unformatted output.
#include "file.h"

int fputc(int c, FILE *file) { return stream_checked(file, service(PUT_BYTE, file->fd, c)); }
int putc(int c, FILE *file) { return fputc(c, file); }
int putchar(int c) { return fputc(c, stdout); }
int puts(const char *s) { return stream_checked(stdout, service(PUT_STRING, stdout->fd, s, true)); }

int fputs(const char *restrict s, FILE *restrict file) {
  return stream_checked(file, service(PUT_STRING, file->fd, s, false)) < 0 ? EOF : 1;
}

size_t fwrite(const void *restrict data, size_t size, size_t count, FILE *restrict file) {
  if (size == 0 || stream_checked(file, service(PUT, file->fd, data, size * count)) < 0)
    return 0;
  return count;
}
