// A FILE is a descriptor and two flags; its buffers are the simulator's.
#pragma once

#include <stdio.h>

#include "runtime.h"

// IR built against glibc's headers inlines getc_unlocked and its kin, which read the
// flags and the buffer pointers. Null pointers send them to __uflow and __overflow.
struct _IO_FILE {
  int flags;
  int fd;
  char *glibc_buffer_pointers[6];
};

enum { FILE_AT_END = 0x10, FILE_FAILED = 0x20, FILE_ALLOCATED = 0x40 };

// __weft_stream_failed records a service's negated error, and returns EOF.
int __weft_stream_failed(FILE *file, long result);

INLINE long stream_checked(FILE *file, long result) {
  return result < 0 ? __weft_stream_failed(file, result) : result;
}
