// What the parts of the runtime share.
//
// A program may define any name that ISO C does not reserve, and its definition
// then replaces the runtime's. So the ISO C functions here call only each other
// and names that start with two underscores.
#pragma once

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "service.h"

#define NOINLINE __attribute__((noinline))
#define INLINE static inline __attribute__((always_inline))

// ALIAS gives a function that this file defines another name.
#define ALIAS(name, function) extern __typeof__(function) name __attribute__((alias(#function)))

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Primitives of the machine.
long __weft_processor(void);
long __weft_processors(void);
void __weft_barrier(void);

// The processors other than 0 call __weft_task between each pair of barriers.
extern void (*__weft_task)(void);

// __weft_threaded is set while several OpenMP threads run.
extern bool __weft_threaded;

extern char **__environ;

// __weft_checked turns a service's negated error into errno and -1.
long __weft_checked(long result);

// fail sets errno and returns -1.
INLINE int fail(int error) {
  errno = error;
  return -1;
}

INLINE bool try_acquire(int *lock) {
  int expected = 0;
  return __atomic_compare_exchange_n(lock, &expected, 1, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
}

INLINE void acquire(int *lock) {
  while (!try_acquire(lock))
    ;
}

INLINE void release(int *lock) { __atomic_fetch_sub(lock, 1, __ATOMIC_RELEASE); }

// FORWARD is the body of a variadic function: it returns call, which uses `list`.
#define FORWARD(last, call) \
  va_list list;             \
  va_start(list, last);     \
  int result = call;        \
  va_end(list);             \
  return result
