// Random allocation, in which every block must keep its contents and alignment.
#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 64 };
static unsigned char *blocks[SLOTS];
static size_t sizes[SLOTS];

static void expect(const unsigned char *block, size_t n, int byte) {
  for (size_t i = 0; i < n; i += 1 + n / 16)
    assert(block[i] == byte && block[n - 1 - i] == byte);
}

int main(void) {
  uintptr_t lowest = -1, highest = 0;
  for (int step = 0; step < 4000; step++) {
    int slot = rand() % SLOTS, how = rand() % 4;
    size_t n = 1 + rand() % (16 << rand() % 11), alignment = how == 3 ? 16 << rand() % 8 : 16;
    unsigned char *block = blocks[slot];
    expect(block, sizes[slot], slot + 1);
    if (how == 0) {
      block = realloc(block, n);
      expect(block, n < sizes[slot] ? n : sizes[slot], slot + 1);
    } else {
      free(block);
      block = how == 1 ? malloc(n) : how == 2 ? calloc(n, 1) : aligned_alloc(alignment, n);
      expect(block, how == 2 ? n : 0, 0);
    }
    assert((uintptr_t)block % alignment == 0);
    blocks[slot] = memset(block, slot + 1, sizes[slot] = n);
    lowest = (uintptr_t)block < lowest ? (uintptr_t)block : lowest;
    highest = (uintptr_t)block > highest ? (uintptr_t)block : highest;
  }
  printf("memory is reused: %d\n", highest - lowest < 1 << 20);

  volatile size_t huge = -1ul / 2;
  void *volatile refused[] = {malloc(huge), malloc(2 * huge), calloc(huge, 4), realloc(blocks[0], huge), malloc(huge >> 18)};
  for (int i = 0; i < 5; i++)
    printf("%p ", refused[i]);
  expect(blocks[0], sizes[0], 1);
  void *aligned;
  printf("%d\n", posix_memalign(&aligned, 24, 8) == EINVAL);
}
