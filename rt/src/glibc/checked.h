#pragma once

#include "runtime.h"

_Noreturn void __chk_fail(void);

// within returns a size that fits in its room.
INLINE size_t within(size_t size, size_t room) {
  if (size > room)
    __chk_fail();
  return size;
}
