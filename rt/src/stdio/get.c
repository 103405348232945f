// Unformatted input.
#include <stdlib.h>

#include "file.h"

int fgetc(FILE *file) {
  enum { END = 256 };
  int c = stream_checked(file, service(GET_BYTE, file->fd));
  if (c != END)
    return c;
  file->flags |= FILE_AT_END;
  return EOF;
}

int getc(FILE *file) { return fgetc(file); }
int getchar(void) { return fgetc(stdin); }

int ungetc(int c, FILE *file) {
  if (c == EOF)
    return EOF;
  file->flags &= ~FILE_AT_END;
  return __weft_checked(service(UNGET_BYTE, file->fd, c));
}

// get reads up to size bytes, stopping after the byte last unless that is negative.
static size_t get(FILE *file, char *buffer, size_t size, int last) {
  long n = stream_checked(file, service(GET, file->fd, buffer, size, last));
  if (n < 0)
    return 0;
  if ((size_t)n < size && (n == 0 || (unsigned char)buffer[n - 1] != last))
    file->flags |= FILE_AT_END;
  return n;
}

size_t fread(void *restrict buffer, size_t size, size_t count, FILE *restrict file) {
  return size ? get(file, buffer, size * count, -1) / size : 0;
}

char *fgets(char *restrict line, int size, FILE *restrict file) {
  size_t n = size > 1 ? get(file, line, size - 1, '\n') : 0;
  if (n == 0 && size != 1)
    return NULL;
  line[n] = 0;
  return line;
}

char *gets(char *line) {
  size_t n = get(stdin, line, SIZE_MAX, '\n');
  if (n == 0)
    return NULL;
  line[n - (line[n - 1] == '\n')] = 0;
  return line;
}

ssize_t __getdelim(char **restrict line, size_t *restrict size, int last, FILE *restrict file) {
  enum { FIRST_SIZE = 120 };
  if (!*line)
    *size = 0;
  size_t length = 0, n;
  do {
    if (length + 1 >= *size) {
      size_t larger = MAX(2 * *size, FIRST_SIZE);
      char *grown = realloc(*line, larger);
      if (!grown)
        return -1;
      *line = grown, *size = larger;
    }
    length += n = get(file, *line + length, *size - length - 1, (unsigned char)last);
  } while (n && (*line)[length - 1] != (char)last);
  (*line)[length] = 0;
  return length ? (ssize_t)length : -1;
}
ALIAS(getdelim, __getdelim);

ssize_t getline(char **restrict line, size_t *restrict size, FILE *restrict file) {
  return __getdelim(line, size, '\n', file);
}
