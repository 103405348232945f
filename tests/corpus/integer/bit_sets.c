/* Transitive closure on rows of bits, and nearest neighbours by Hamming distance. */
#include <stdint.h>
#include <stdio.h>

#define N 256
#define CODES 5000

static uint64_t reach[N][N / 64], code[CODES];

__attribute__((noinline))
int kernel_closure(void) {
    int pairs = 0;
    for (int k = 0; k < N; k++)
        for (int i = 0; i < N; i++)
            if (reach[i][k / 64] >> (k % 64) & 1)
                for (int w = 0; w < N / 64; w++)
                    reach[i][w] |= reach[k][w];
    for (int i = 0; i < N; i++)
        for (int w = 0; w < N / 64; w++)
            pairs += __builtin_popcountll(reach[i][w]);
    return pairs;
}

__attribute__((noinline))
int kernel_nearest(uint64_t query) {
    int best = 65, at = -1;
    for (int i = 0; i < CODES; i++) {
        int distance = __builtin_popcountll(code[i] ^ query);
        if (distance < best) {
            best = distance;
            at = i;
        }
    }
    return at;
}

static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15u;
    x = (x << 23 | x >> 41) * 0xd1342543de82ef95u;
    return x ^ x >> 29;
}

int main(void) {
    for (int e = 1; e <= 330; e++) {
        uint64_t r = scramble(e);
        reach[r % N][r / N % N / 64] |= UINT64_C(1) << (r / N % 64);
    }
    for (int i = 0; i < CODES; i++)
        code[i] = scramble(i + 1000);
    printf("%d pairs\n", kernel_closure());
    for (int q = 1; q <= 8; q++)
        printf("%d\n", kernel_nearest(scramble(q)));
    return 0;
}
