/* Sorts keys a byte at a time, by counting. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_sort(uint32_t *keys, uint32_t *spare, size_t n) {
    for (int shift = 0; shift < 32; shift += 8) {
        size_t start[257] = {0};
        for (size_t i = 0; i < n; i++)
            start[(keys[i] >> shift & 0xff) + 1]++;
        for (int d = 1; d < 256; d++)
            start[d] += start[d - 1];
        for (size_t i = 0; i < n; i++)
            spare[start[keys[i] >> shift & 0xff]++] = keys[i];
        uint32_t *t = keys;
        keys = spare;
        spare = t;
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    size_t n = 20000;
    uint32_t *keys = malloc(n * sizeof *keys), *spare = malloc(n * sizeof *spare), hash = 0;
    for (size_t i = 0; i < n; i++)
        keys[i] = next_random() * 3u;
    kernel_sort(keys, spare, n);
    for (size_t i = 0; i < n; i++) {
        if (i > 0 && keys[i - 1] > keys[i])
            return 1;
        hash = hash * 31 + keys[i];
    }
    printf("%u %u %08x\n", keys[0], keys[n - 1], hash);
    return 0;
}
