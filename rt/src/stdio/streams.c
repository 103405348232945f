// The standard streams, and the state of a stream.
#include "file.h"

static FILE standard_input = {.fd = 0}, standard_output = {.fd = 1}, standard_error = {.fd = 2};
FILE *stdin = &standard_input, *stdout = &standard_output, *stderr = &standard_error;

NOINLINE int __weft_stream_failed(FILE *file, long result) {
  file->flags |= FILE_FAILED;
  return fail(-result);
}

int feof(FILE *file) { return (file->flags & FILE_AT_END) != 0; }
int ferror(FILE *file) { return (file->flags & FILE_FAILED) != 0; }
void clearerr(FILE *file) { file->flags &= ~(FILE_AT_END | FILE_FAILED); }
int fileno(FILE *file) { return file->fd; }

int fflush(FILE *file) {
  return file ? stream_checked(file, service(FLUSH, file->fd)) : __weft_checked(service(FLUSH, -1));
}
