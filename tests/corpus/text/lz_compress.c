/* A sliding-window compressor with a hash of recent positions, and its inverse. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define SIZE 40000

static uint8_t original[SIZE], packed[2 * SIZE], unpacked[SIZE];

__attribute__((noinline))
int kernel_compress(const uint8_t *in, int n, uint8_t *out) {
    static uint16_t recent[4096];
    int used = 0;
    for (int i = 0; i < n;) {
        int length = 0, from = 0;
        if (i + 4 <= n) {
            uint32_t word;
            memcpy(&word, in + i, sizeof word);
            uint16_t *slot = &recent[word * 2654435761u >> 20];
            from = *slot;
            *slot = (uint16_t)i;
            while (from < i && length < 255 && i + length < n && in[from + length] == in[i + length])
                length++;
        }
        if (length < 4) {
            out[used++] = 0;
            out[used++] = in[i++];
            continue;
        }
        out[used++] = (uint8_t)length;
        out[used++] = (uint8_t)(i - from);
        out[used++] = (uint8_t)((i - from) >> 8);
        i += length;
    }
    return used;
}

__attribute__((noinline))
long kernel_expand(const uint8_t *in, const uint8_t *end, uint8_t *out) {
    uint8_t *p = out;
    while (in < end) {
        int length = *in++;
        if (length == 0) {
            *p++ = *in++;
            continue;
        }
        const uint8_t *from = p - (in[0] | in[1] << 8); /* may overlap what is written */
        in += 2;
        while (length--)
            *p++ = *from++;
    }
    return p - out;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    for (int i = 0; i < SIZE;) {
        int back = 1 + next_random() % (i % 3 ? 8 : 900), run = next_random() % 150;
        for (original[i++] = (uint8_t)next_random(); run-- > 0 && i < SIZE && back <= i; i++)
            original[i] = original[i - back];
    }
    int size = kernel_compress(original, SIZE, packed);
    long restored = kernel_expand(packed, packed + size, unpacked);
    printf("%d -> %d -> %ld, %s\n", SIZE, size, restored, memcmp(original, unpacked, SIZE) ? "differs" : "same");
    return 0;
}
