// Parity blocks of a Reed-Solomon code over GF(256), by tables of logarithms.
#include <stdint.h>
#include <stdio.h>

#define DATA 6
#define PARITY 3
#define BYTES 2000

static uint8_t logarithm[256], power[512], data[DATA][BYTES], parity[PARITY][BYTES];

static uint8_t times(uint8_t a, uint8_t b) { return a && b ? power[logarithm[a] + logarithm[b]] : 0; }

__attribute__((noinline)) void kernel_encode(int bytes) {
    for (int p = 0; p < PARITY; p++)
        for (int d = 0; d < DATA; d++) {
            uint8_t weight = power[p * d];
            for (int i = 0; i < bytes; i++) parity[p][i] ^= times(weight, data[d][i]);
        }
}

int main(void) {
    for (int i = 0, x = 1; i < 255; i++, x = x << 1 ^ (x & 128 ? 0x11d : 0)) power[i] = power[i + 255] = x, logarithm[x] = i;
    for (int d = 0; d < DATA; d++)
        for (int i = 0; i < BYTES; i++) data[d][i] = i * (d + 3) + i / 7;
    kernel_encode(BYTES);
    unsigned check = 0;
    for (int i = 0; i < BYTES; i++) check = check * 31 + parity[0][i] + parity[1][i] * 3 + parity[2][i] * 5;
    printf("%08x\n", check);
}
