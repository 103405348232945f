#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>

#include "runtime.h"

struct __dirstream {
  int fd;
  struct dirent entry;
};

DIR *opendir(const char *path) {
  struct stat status;
  if (__weft_checked(service(STAT_PATH, path, &status, true)) < 0)
    return NULL;
  int fd = S_ISDIR(status.st_mode) ? __weft_checked(service(OPEN, path, O_RDONLY)) : fail(ENOTDIR);
  DIR *folder = fd < 0 ? NULL : calloc(1, sizeof *folder);
  if (folder)
    folder->fd = fd;
  return folder;
}

struct dirent *readdir(DIR *folder) {
  struct dirent *entry = &folder->entry;
  long type = __weft_checked(service(NEXT_ENTRY, folder->fd, entry->d_name)) - 1;
  if (type < 0)
    return NULL;
  entry->d_type = type;
  entry->d_ino = ++entry->d_off;
  entry->d_reclen = sizeof *entry;
  return entry;
}
ALIAS(readdir64, readdir);

int closedir(DIR *folder) {
  int fd = folder->fd;
  free(folder);
  return __weft_checked(service(CLOSE, fd));
}
