// A weak cipher is broken by trying every key, and its round function is tabulated.
#include <stdint.h>
#include <stdio.h>

enum { KEYS = 1 << 15, INPUTS = 256 };
static uint32_t wordlist[KEYS];
static uint8_t box[INPUTS];
static int differences[INPUTS];

static uint32_t scramble(uint32_t block, uint32_t key) {
    for (int round = 0; round < 6; round++) block = (block << 7 | block >> 25) * 2654435761u + (key ^ block >> 11);
    return block;
}

__attribute__((noinline)) int kernel_break(const uint32_t *keys, int n, uint32_t plain, uint32_t cipher) {
    int k = 0;
    while (k < n && scramble(plain, keys[k]) != cipher) k++;
    return k;
}

__attribute__((noinline)) int kernel_uniformity(int inputs) {
    int worst = 0;
    for (int delta = 1; delta < inputs; delta++) {
        for (int out = 0; out < INPUTS; out++) differences[out] = 0;
        for (int in = 0; in < inputs; in++) differences[box[in] ^ box[in ^ delta]]++;
        for (int out = 0; out < INPUTS; out++)
            if (differences[out] > worst) worst = differences[out];
    }
    return worst;
}

int main(void) {
    for (int k = 0; k < KEYS; k++) wordlist[k] = k * 40503u + 17;
    for (int in = 0; in < INPUTS; in++) box[in] = scramble(in, 99) >> 13;
    printf("%d %d\n", kernel_break(wordlist, KEYS, 1234, scramble(1234, wordlist[29000])), kernel_uniformity(INPUTS));
}
