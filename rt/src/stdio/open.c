// Opening, closing and positioning streams.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "file.h"

static int open_with_mode(const char *path, const char *mode) {
  if (*mode != 'r' && *mode != 'w' && *mode != 'a')
    return fail(EINVAL);
  int flags = *mode == 'r' ? O_RDONLY : O_WRONLY | O_CREAT | (*mode == 'w' ? O_TRUNC : O_APPEND);
  if (strchr(mode, '+'))
    flags = (flags & ~O_ACCMODE) | O_RDWR;
  if (strchr(mode, 'x'))
    flags |= O_EXCL;
  int fd = __weft_checked(service(OPEN, path, flags, 0666));
  if (fd >= 0 && flags & O_APPEND && !(flags & O_RDWR))
    service(SEEK, fd, 0, SEEK_END);
  return fd;
}

static FILE *stream_for(int fd) {
  FILE *file = fd < 0 ? NULL : malloc(sizeof *file);
  if (file)
    *file = (FILE){.flags = FILE_ALLOCATED, .fd = fd};
  return file;
}

FILE *fopen(const char *restrict path, const char *restrict mode) { return stream_for(open_with_mode(path, mode)); }
FILE *tmpfile(void) { return stream_for(__weft_checked(service(OPEN_TEMPORARY))); }
FILE *fdopen(int fd, const char *mode) { return __weft_checked(service(GET_FLAGS, fd)) < 0 ? NULL : stream_for(fd); }

FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict file) {
  clearerr(file);
  if (!path)
    return file;
  service(CLOSE, file->fd);
  file->fd = open_with_mode(path, mode);
  return file->fd < 0 ? NULL : file;
}

int fclose(FILE *file) {
  int result = __weft_checked(service(CLOSE, file->fd));
  file->fd = -1;
  if (file->flags & FILE_ALLOCATED)
    free(file);
  return result;
}

int setvbuf(FILE *restrict file, char *restrict buffer, int mode, size_t size) {
  return __weft_checked(service(SET_BUFFERING, file->fd, mode));
}

void setbuf(FILE *restrict file, char *restrict buffer) { setvbuf(file, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }
void setlinebuf(FILE *file) { setvbuf(file, NULL, _IOLBF, 0); }

int fseek(FILE *file, long offset, int whence) {
  if (__weft_checked(service(SEEK, file->fd, offset, whence)) < 0)
    return -1;
  file->flags &= ~FILE_AT_END;
  return 0;
}

long ftell(FILE *file) { return __weft_checked(service(TELL, file->fd)); }
int fgetpos(FILE *restrict file, fpos_t *restrict position) { return (position->__offset = ftell(file)) < 0 ? -1 : 0; }
int fsetpos(FILE *file, const fpos_t *position) { return fseek(file, position->__offset, SEEK_SET); }

void rewind(FILE *file) {
  fseek(file, 0, SEEK_SET);
  clearerr(file);
}

int remove(const char *path) { return __weft_checked(service(REMOVE, path)); }
int rename(const char *from, const char *to) { return __weft_checked(service(RENAME, from, to)); }

// The name is in the working directory, since a program can reach no other.
char *tmpnam(char *name) {
  static char shared[L_tmpnam];
  static unsigned serial;
  struct stat taken;
  if (!name)
    name = shared;
  do
    sprintf(name, "tmp.%u", serial++);
  while (service(STAT_PATH, name, &taken, false) == 0);
  return name;
}

ALIAS(fseeko, fseek);
ALIAS(ftello, ftell);
ALIAS(fopen64, fopen);
ALIAS(freopen64, freopen);
ALIAS(tmpfile64, tmpfile);
ALIAS(fseeko64, fseek);
ALIAS(ftello64, ftell);
ALIAS(fgetpos64, fgetpos);
ALIAS(fsetpos64, fsetpos);
