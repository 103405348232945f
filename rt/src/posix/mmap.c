// Mappings, as copies in the heap.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

enum { PAGE = 4096 };

typedef struct mapping {
  struct mapping *next;
  char *start;
  size_t size;
} mapping;

static mapping *mappings;

void *mmap(void *hint, size_t size, int protection, int flags, int fd, off_t offset) {
  bool from_file = !(flags & MAP_ANONYMOUS), writes_file = from_file && flags & MAP_SHARED && protection & PROT_WRITE;
  size = (size + PAGE - 1) & -PAGE;
  if (size == 0 || flags & MAP_FIXED || writes_file) {
    errno = size ? ENOTSUP : EINVAL;
    return MAP_FAILED;
  }
  mapping *m = malloc(sizeof *m);
  char *start = m ? aligned_alloc(PAGE, size) : NULL;
  ssize_t filled = !start ? -1 : from_file ? pread(fd, start, size, offset) : 0;
  if (filled < 0) {
    free(start);
    free(m);
    return MAP_FAILED;
  }
  memset(start + filled, 0, size - filled);
  *m = (mapping){mappings, start, size};
  mappings = m;
  return start;
}
ALIAS(mmap64, mmap);

// Only a whole mapping goes back to the heap; part of one stays as it is.
int munmap(void *start, size_t size) {
  for (mapping **link = &mappings, *m; (m = *link); link = &m->next)
    if (m->start == start && m->size < size + PAGE) {
      *link = m->next;
      free(start);
      free(m);
      break;
    }
  return 0;
}
