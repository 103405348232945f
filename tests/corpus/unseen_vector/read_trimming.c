// Cuts sequencing reads at their first poor base, then counts the GC content and expected errors of the rest.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#define READS 400
#define LENGTH 251

typedef struct { long bases, gc; double errors; } Tally;

static char bases[READS][LENGTH];
static uint8_t quality[READS][LENGTH];
static float error_rate[64];

static uint32_t seed = 8317;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) int kernel_good_length(const char *base, const uint8_t *q, int length, int lowest) {
    for (int i = 0; i < length; i++)
        if (q[i] - 33 < lowest || base[i] == 'N') return i;
    return length;
}

__attribute__((noinline)) void kernel_tally(const char *base, const uint8_t *q, int length, Tally *tally, uint32_t *by_cycle) {
    int gc = 0;
    float errors = 0;
    for (int i = 0; i < length; i++) {
        int phred = q[i] - 33;
        gc += base[i] == 'G' || base[i] == 'C';
        errors += error_rate[phred];
        by_cycle[i] += phred;
    }
    tally->bases += length, tally->gc += gc, tally->errors += errors;
}

int main(void) {
    for (int q = 0; q < 64; q++) error_rate[q] = pow(10, -0.1 * q);
    for (int r = 0; r < READS; r++)
        for (int i = 0; i < LENGTH; i++) {
            int draw = below(2000);
            bases[r][i] = draw == 0 ? 'N' : "ACGTA"[draw % 5];
            quality[r][i] = 33 + 41 - below(6 + i / 10);
        }
    uint32_t by_cycle[LENGTH] = {0};
    Tally tally = {0};
    for (int lowest = 14; lowest <= 26; lowest += 6)
        for (int r = 0; r < READS; r++) {
            int kept = kernel_good_length(bases[r], quality[r], LENGTH, lowest);
            if (kept >= 36) kernel_tally(bases[r], quality[r], kept, &tally, by_cycle);
        }
    printf("%ld %ld %.6g %u %u\n", tally.bases, tally.gc, tally.errors, (unsigned)by_cycle[10], (unsigned)by_cycle[200]);
}
