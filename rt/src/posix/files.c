// Descriptors and paths.
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "runtime.h"

#define call(...) __weft_checked(service(__VA_ARGS__))

int open(const char *path, int flags, ...) {
  FORWARD(flags, call(OPEN, path, flags, flags & O_CREAT ? va_arg(list, mode_t) : 0));
}

int creat(const char *path, mode_t mode) { return call(OPEN, path, O_WRONLY | O_CREAT | O_TRUNC, mode); }
int close(int fd) { return call(CLOSE, fd); }
int dup(int fd) { return call(DUPLICATE, fd, -1); }
int dup2(int fd, int copy) { return copy < 0 ? fail(EBADF) : call(DUPLICATE, fd, copy); }
ssize_t read(int fd, void *buffer, size_t size) { return call(READ, fd, buffer, size); }
ssize_t write(int fd, const void *data, size_t size) { return call(WRITE, fd, data, size); }
off_t lseek(int fd, off_t offset, int whence) { return call(SEEK, fd, offset, whence); }
int ftruncate(int fd, off_t size) { return call(TRUNCATE, fd, size); }
int fsync(int fd) { return call(FLUSH, fd); }
int isatty(int fd) { return call(IS_TERMINAL, fd) > 0; }

// Nothing blocks or is inherited, so setting flags has nothing to change.
int fcntl(int fd, int command, ...) {
  int flags = call(GET_FLAGS, fd);
  if (flags < 0 || command == F_GETFL)
    return flags;
  if (command == F_DUPFD)
    return call(DUPLICATE, fd, -1);
  return command == F_GETFD || command == F_SETFD || command == F_SETFL ? 0 : fail(EINVAL);
}

int flock(int fd, int operation) {
  int kind = operation & ~LOCK_NB;
  if (kind != LOCK_SH && kind != LOCK_EX && kind != LOCK_UN)
    return fail(EINVAL);
  return call(GET_FLAGS, fd) < 0 ? -1 : 0;
}

static ssize_t transfer_at(enum service direction, int fd, const void *buffer, size_t size, off_t offset) {
  off_t position = call(SEEK, fd, 0, SEEK_CUR);
  if (position < 0 || call(SEEK, fd, offset, SEEK_SET) < 0)
    return -1;
  long result = __weft_service(direction, fd, (long)buffer, size, 0, 0);
  service(SEEK, fd, position, SEEK_SET);
  return __weft_checked(result);
}

ssize_t pread(int fd, void *buffer, size_t size, off_t at) { return transfer_at(SERVICE_READ, fd, buffer, size, at); }
ssize_t pwrite(int fd, const void *data, size_t size, off_t at) { return transfer_at(SERVICE_WRITE, fd, data, size, at); }

int vdprintf(int fd, const char *restrict format, va_list list) {
  int length = call(PRINT, fd, format, list);
  return call(FLUSH, fd) < 0 ? -1 : length;
}

int dprintf(int fd, const char *restrict format, ...) { FORWARD(format, vdprintf(fd, format, list)); }

int fstat(int fd, struct stat *status) { return call(STAT_FILE, fd, status); }
int stat(const char *restrict path, struct stat *restrict status) { return call(STAT_PATH, path, status, true); }
int lstat(const char *restrict path, struct stat *restrict status) { return call(STAT_PATH, path, status, false); }
int mkdir(const char *path, mode_t mode) { return call(MAKE_FOLDER, path, mode); }
int chmod(const char *path, mode_t mode) { return call(CHANGE_MODE, path, mode); }
int chdir(const char *path) { return call(CHANGE_FOLDER, path); }

int access(const char *path, int wanted) {
  struct stat status;
  if (call(STAT_PATH, path, &status, true) < 0)
    return -1;
  return wanted & ~(status.st_mode >> 6) ? fail(EACCES) : 0;
}

static int remove_kind(const char *path, bool folder) {
  struct stat status;
  if (call(STAT_PATH, path, &status, false) < 0)
    return -1;
  return S_ISDIR(status.st_mode) == folder ? call(REMOVE, path) : fail(folder ? ENOTDIR : EISDIR);
}

int unlink(const char *path) { return remove_kind(path, false); }
int rmdir(const char *path) { return remove_kind(path, true); }

char *getcwd(char *path, size_t size) {
  if (!path && !(path = malloc(size = MAX(size, PATH_MAX))))
    return NULL;
  return call(GET_FOLDER, path, size) < 0 ? NULL : path;
}

int mkstemp(char *path) {
  enum { DIGITS = 6, NAMES = 1000000 };
  static unsigned serial;
  size_t n = strlen(path);
  if (n < DIGITS || strcmp(path + n - DIGITS, "XXXXXX"))
    return fail(EINVAL);
  long fd = -EEXIST;
  for (int tries = NAMES; fd == -EEXIST && tries; tries--) {
    sprintf(path + n - DIGITS, "%06u", serial++ % NAMES);
    fd = service(OPEN, path, O_RDWR | O_CREAT | O_EXCL, 0600);
  }
  return __weft_checked(fd);
}

ALIAS(open64, open);
ALIAS(creat64, creat);
ALIAS(fcntl64, fcntl);
ALIAS(lseek64, lseek);
ALIAS(ftruncate64, ftruncate);
ALIAS(pread64, pread);
ALIAS(pwrite64, pwrite);
ALIAS(fstat64, fstat);
ALIAS(stat64, stat);
ALIAS(lstat64, lstat);
ALIAS(mkstemp64, mkstemp);
