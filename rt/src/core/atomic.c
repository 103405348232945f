// Atomic objects too large for an instruction, such as a complex sum, under one lock.
#include <string.h>

#include "runtime.h"

static int lock;

// Clang takes these names for its built-in functions, so labels supply them.
void atomic_load_any(size_t size, void *object, void *value, int order) __asm__("__atomic_load");
void atomic_store_any(size_t size, void *object, void *value, int order) __asm__("__atomic_store");
void atomic_exchange_any(size_t size, void *object, void *value, void *old, int order) __asm__("__atomic_exchange");
bool atomic_compare_exchange_any(size_t size, void *object, void *expected, void *value, int success, int failure)
    __asm__("__atomic_compare_exchange");
bool atomic_is_lock_free_any(size_t size, void *object) __asm__("__atomic_is_lock_free");

static void copy_under_lock(void *to, const void *from, size_t size) {
  acquire(&lock);
  memcpy(to, from, size);
  release(&lock);
}

void atomic_load_any(size_t size, void *object, void *value, int order) { copy_under_lock(value, object, size); }
void atomic_store_any(size_t size, void *object, void *value, int order) { copy_under_lock(object, value, size); }

void atomic_exchange_any(size_t size, void *object, void *value, void *old, int order) {
  char previous[size]; // value and old may be the same
  acquire(&lock);
  memcpy(previous, object, size);
  memcpy(object, value, size);
  release(&lock);
  memcpy(old, previous, size);
}

bool atomic_compare_exchange_any(size_t size, void *object, void *expected, void *value, int success, int failure) {
  acquire(&lock);
  bool equal = memcmp(object, expected, size) == 0;
  memcpy(equal ? object : expected, equal ? value : object, size);
  release(&lock);
  return equal;
}

bool atomic_is_lock_free_any(size_t size, void *object) {
  return size <= sizeof(long) && (((uintptr_t)object | size) & (size - 1)) == 0;
}
