// The heap: chunks with boundary tags, behind quick lists for small sizes.
//
// A chunk starts with an eight-byte tag, and its block follows on a multiple of 16.
//
//   in use:  | size, flags | block ...                  |
//   free:    | size, flags | next | previous | ... size |
//
// A small chunk that is freed stays marked as in use, on a list for its exact size.
// A large one merges with its free neighbours and goes to the bin for its power of
// two, or back to the top, the unused end of the heap.
//
// Every entry brackets its work with enter and leave, which tell validation which
// blocks are live. None is inlined, so that callers see each block as a new object.
#include <malloc.h>
#include <string.h>

#include "runtime.h"

enum {
  TAG = 8,
  ALIGNMENT = 16,
  SMALLEST_CHUNK = 32,
  LARGEST_QUICK_CHUNK = 1024,
  BIN_PROBES = 8, // chunks tried in a bin that also holds smaller ones
  PAGE = 4096,
  GROWTH = 256 << 10,
  END_PAD = PAGE,       // mapped beyond the top, for speculative loads
  ARRAY_ALIGNMENT = 64, // blocks of a page or more start on a cache line
};

#define LARGEST_REQUEST ((size_t)1 << 46)

enum { FREE = 1, PREVIOUS_FREE = 2, FLAGS = ALIGNMENT - 1 };

typedef struct chunk {
  size_t tag;
  struct chunk *next, *previous;
} chunk;

static chunk *quick[LARGEST_QUICK_CHUNK / ALIGNMENT + 1];
static chunk *bins[64];
static uint64_t occupied_bins;
static char *top, *end;
static char *untouched; // the heap is still zero from here on
static int lock;

INLINE size_t round_up(size_t n, size_t unit) { return (n + unit - 1) & -unit; }
INLINE size_t chunk_size_for(size_t n) { return MAX(round_up(n + TAG, ALIGNMENT), SMALLEST_CHUNK); }
INLINE size_t size_of(chunk *c) { return c->tag & ~FLAGS; }
INLINE chunk *offset(void *c, ptrdiff_t bytes) { return (chunk *)((char *)c + bytes); }
INLINE chunk *chunk_of(void *block) { return offset(block, -TAG); }
INLINE void *block_of(chunk *c) { return c ? offset(c, TAG) : NULL; }
INLINE int bin_for(size_t size) { return 63 - __builtin_clzl(size); }

INLINE void enter(void *freed) {
  if (__weft_threaded)
    acquire(&lock);
  service(ENTER_HEAP, freed);
}

INLINE void *leave(void *allocated, size_t size) {
  service(LEAVE_HEAP, allocated, size);
  if (__weft_threaded)
    release(&lock);
  return allocated;
}

static void add_to_bin(chunk *c, size_t size) {
  int bin = bin_for(size);
  *c = (chunk){size | FREE, bins[bin], NULL};
  if (c->next)
    c->next->previous = c;
  bins[bin] = c;
  occupied_bins |= 1ul << bin;
  offset(c, size - TAG)->tag = size;
  offset(c, size)->tag |= PREVIOUS_FREE;
}

// remove_from_bin marks a free chunk as in use.
static void remove_from_bin(chunk *c) {
  int bin = bin_for(size_of(c));
  if (c->next)
    c->next->previous = c->previous;
  if (c->previous)
    c->previous->next = c->next;
  else if (!(bins[bin] = c->next))
    occupied_bins &= ~(1ul << bin);
  c->tag &= ~FREE;
  offset(c, size_of(c))->tag &= ~PREVIOUS_FREE;
}

// merge frees a chunk, joining it to its free neighbours.
NOINLINE static void merge(chunk *c) {
  size_t size = size_of(c);
  if (c->tag & PREVIOUS_FREE) {
    c = offset(c, -offset(c, -TAG)->tag);
    remove_from_bin(c);
    size += size_of(c);
  }
  chunk *next = offset(c, size);
  if ((char *)next == top) {
    top = (char *)c;
    return;
  }
  if (next->tag & FREE) {
    remove_from_bin(next);
    size += size_of(next);
  }
  add_to_bin(c, size);
}

// split cuts a chunk in use in two, and returns the second part.
static chunk *split(chunk *c, size_t size) {
  chunk *rest = offset(c, size);
  rest->tag = size_of(c) - size;
  c->tag -= rest->tag;
  return rest;
}

static void trim(chunk *c, size_t size) {
  if (size_of(c) - size >= SMALLEST_CHUNK)
    merge(split(c, size));
}

static bool raise_top(size_t size) {
  if (size > (size_t)(end - top)) {
    size_t growth = round_up(size - (end - top) + END_PAD + TAG, GROWTH);
    char *fresh = (char *)service(GROW_HEAP, growth);
    if (!fresh)
      return false;
    if (!top)
      top = fresh + ALIGNMENT - TAG;
    end = fresh + growth - END_PAD;
  }
  top += size;
  untouched = MAX(untouched, top);
  return true;
}

static chunk *find_in_bins(size_t size) {
  int bin = bin_for(size);
  chunk *c = bins[bin];
  for (int probes = BIN_PROBES; c && probes; c = c->next, probes--)
    if (size_of(c) >= size)
      return c;
  uint64_t larger = occupied_bins & -2ul << bin;
  return larger ? bins[__builtin_ctzl(larger)] : NULL;
}

static chunk *take(size_t size) {
  chunk *c = occupied_bins ? find_in_bins(size) : NULL;
  if (c) {
    remove_from_bin(c);
    trim(c, size);
  } else if (raise_top(size)) {
    c = offset(top, -size);
    c->tag = size;
  }
  return c;
}

// align frees the start of a chunk, leaving one whose block is aligned.
static chunk *align(chunk *c, size_t alignment) {
  uintptr_t block = (uintptr_t)c + TAG;
  if ((block & (alignment - 1)) == 0)
    return c;
  chunk *aligned = split(c, round_up(block + SMALLEST_CHUNK, alignment) - block);
  merge(c);
  return aligned;
}

NOINLINE static void *allocate(size_t n, size_t alignment) {
  if (n >= PAGE)
    alignment = MAX(alignment, ARRAY_ALIGNMENT);
  size_t size = chunk_size_for(n), slack = alignment > ALIGNMENT ? alignment + SMALLEST_CHUNK : 0;
  chunk *c = (n | alignment) < LARGEST_REQUEST ? take(size + slack) : NULL;
  if (!c) {
    errno = ENOMEM;
  } else if (slack) {
    c = align(c, alignment);
    trim(c, size);
  }
  return block_of(c);
}

INLINE void *allocate_quickly(size_t n) {
  if (n <= LARGEST_QUICK_CHUNK - TAG) {
    chunk **list = &quick[chunk_size_for(n) / ALIGNMENT], *c = *list;
    if (c) {
      *list = c->next;
      return offset(c, TAG);
    }
  }
  return allocate(n, ALIGNMENT);
}

// resize tries to give a chunk a new size where it is.
static bool resize(chunk *c, size_t size) {
  size_t old = size_of(c);
  chunk *next = offset(c, old);
  if (size > old && (char *)next == top) {
    if (!raise_top(size - old))
      return false;
    c->tag += size - old;
  } else if (size > old) {
    if (!(next->tag & FREE) || old + size_of(next) < size)
      return false;
    remove_from_bin(next);
    c->tag += size_of(next);
  }
  trim(c, size);
  return true;
}

NOINLINE void *malloc(size_t n) {
  enter(NULL);
  return leave(allocate_quickly(n), n);
}

NOINLINE void free(void *block) {
  if (!block)
    return;
  enter(block);
  chunk *c = chunk_of(block);
  if (size_of(c) <= LARGEST_QUICK_CHUNK) {
    chunk **list = &quick[size_of(c) / ALIGNMENT];
    c->next = *list;
    *list = c;
  } else {
    merge(c);
  }
  leave(NULL, 0);
}

NOINLINE void *calloc(size_t count, size_t size) {
  size_t n = __builtin_mul_overflow(count, size, &n) ? LARGEST_REQUEST : n;
  enter(NULL);
  char *zero = untouched, *block = leave(allocate_quickly(n), n);
  if (block && block < zero)
    memset(block, 0, MIN(n, (size_t)(zero - block)));
  return block;
}

NOINLINE void *realloc(void *block, size_t n) {
  if (!block)
    return malloc(n);
  if (n == 0) {
    free(block);
    return NULL;
  }
  enter(block);
  if (n < LARGEST_REQUEST && resize(chunk_of(block), chunk_size_for(n)))
    return leave(block, n);
  size_t usable = size_of(chunk_of(block)) - TAG;
  leave(block, usable);
  void *moved = malloc(n);
  if (moved) {
    memcpy(moved, block, usable);
    free(block);
  }
  return moved;
}

NOINLINE void *aligned_alloc(size_t alignment, size_t n) {
  if (alignment & (alignment - 1)) {
    errno = EINVAL;
    return NULL;
  }
  enter(NULL);
  return leave(allocate(n, alignment), n);
}

NOINLINE size_t malloc_usable_size(void *block) {
  if (!block)
    return 0;
  enter(block);
  size_t usable = size_of(chunk_of(block)) - TAG;
  leave(block, usable);
  return usable;
}
