// Sorting and searching. qsort is a merge sort, as glibc's is, so that equal elements
// keep their order and programs print what they print natively.
#include <stdlib.h>
#include <string.h>

#include "string/words.h"

// An order is two words, passed by value, so that a clone of the sort can inline the comparison.
typedef struct {
  int (*compare)(const void *, const void *);
  const struct contextual *instead; // for qsort_r
} order;

struct contextual {
  int (*compare)(const void *, const void *, void *);
  void *context;
};

INLINE bool in_order(order o, const void *a, const void *b) {
  return (o.instead ? o.instead->compare(a, b, o.instead->context) : o.compare(a, b)) <= 0;
}

INLINE void move(char *to, const char *from, size_t size) {
  if (size <= SHORT_LENGTH)
    move_short(to, from, size);
  else
    memcpy(to, from, size);
}

// merge joins the sorted runs from base to middle and from middle to end.
INLINE void merge(char *base, char *middle, char *end, size_t size, char *spare, order o) {
  char *left = base, *right = middle, *out = spare;
  for (; left < middle && right < end; out += size) {
    if (in_order(o, left, right)) {
      move(out, left, size);
      left += size;
    } else {
      move(out, right, size);
      right += size;
    }
  }
  // What is left of the right run is in place already, and that of the left goes last.
  memcpy(end - (middle - left), left, middle - left);
  memcpy(base, spare, out - spare);
}

static void merge_sort(char *base, size_t count, size_t size, char *spare, order o) {
  size_t half = count / 2;
  char *middle = base + half * size, *end = base + count * size;
  if (half > 1)
    merge_sort(base, half, size, spare, o);
  if (count - half > 1)
    merge_sort(middle, count - half, size, spare, o);
  if (size == sizeof(half_word))
    merge(base, middle, end, sizeof(half_word), spare, o);
  else if (size == sizeof(word))
    merge(base, middle, end, sizeof(word), spare, o);
  else
    merge(base, middle, end, size, spare, o);
}

// insertion_sort needs no memory, for when the heap has none left.
static void insertion_sort(char *base, size_t count, size_t size, order o) {
  for (size_t i = 1; i < count; i++)
    for (char *at = base + i * size; at > base && !in_order(o, at - size, at); at -= size)
      for (char *byte = at; byte < at + size; byte++) {
        char kept = *byte;
        *byte = *(byte - size);
        *(byte - size) = kept;
      }
}

static void sort(void *base, size_t count, size_t size, order o) {
  if (count < 2)
    return;
  char *spare = malloc(count * size);
  if (spare)
    merge_sort(base, count, size, spare, o);
  else
    insertion_sort(base, count, size, o);
  free(spare);
}

void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  sort(base, count, size, (order){.compare = compare});
}

void qsort_r(void *base, size_t count, size_t size, int (*compare)(const void *, const void *, void *), void *context) {
  sort(base, count, size, (order){.instead = &(struct contextual){compare, context}});
}

void *bsearch(const void *key, const void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *element = (char *)base + middle * size;
    int side = compare(key, element);
    if (side == 0)
      return element;
    if (side < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}
