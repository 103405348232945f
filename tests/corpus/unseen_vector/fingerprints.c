// Screens a library of molecules for the one whose bit fingerprint is most like a query, and for substructures.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define WORDS 4

typedef struct { uint64_t bits[WORDS]; } Fingerprint;

static uint64_t state = 2024;
static uint64_t half_word(void) { return (state = state * 6364136223846793005u + 1442695040888963407u) >> 32; }
static uint64_t word(void) {
    uint64_t high = half_word();
    return high << 32 | half_word();
}

static int ones(uint64_t v) {
    v -= v >> 1 & 0x5555555555555555u;
    v = (v & 0x3333333333333333u) + (v >> 2 & 0x3333333333333333u);
    v = (v + (v >> 4)) & 0x0f0f0f0f0f0f0f0fu;
    return v * 0x0101010101010101u >> 56;
}

__attribute__((noinline)) int kernel_most_alike(const Fingerprint *library, int n, const Fingerprint *query, int *permille) {
    int best = -1, best_score = -1;
    for (int m = 0; m < n; m++) {
        int both = 0, either = 0;
        for (int w = 0; w < WORDS; w++) {
            both += ones(library[m].bits[w] & query->bits[w]);
            either += ones(library[m].bits[w] | query->bits[w]);
        }
        int score = either ? 1000 * both / either : 0;
        if (score > best_score) best_score = score, best = m;
    }
    *permille = best_score;
    return best;
}

__attribute__((noinline)) int kernel_containing(const Fingerprint *library, int n, const Fingerprint *fragment) {
    int count = 0;
    for (int m = 0; m < n; m++) {
        uint64_t absent = 0;
        for (int w = 0; w < WORDS; w++) absent |= fragment->bits[w] & ~library[m].bits[w];
        if (!absent) count++;
    }
    return count;
}

int main(void) {
    int n = 2500;
    Fingerprint *library = malloc(n * sizeof *library);
    for (int m = 0; m < n; m++)
        for (int w = 0; w < WORDS; w++) library[m].bits[w] = word();
    for (int q = 0; q < 6; q++) {
        Fingerprint query, fragment;
        for (int w = 0; w < WORDS; w++) query.bits[w] = word(), fragment.bits[w] = (uint64_t)1 << half_word() % 64;
        int permille, best = kernel_most_alike(library, n, &query, &permille);
        printf("%d %d %d\n", best, permille, kernel_containing(library, n, &fragment));
    }
    free(library);
}
