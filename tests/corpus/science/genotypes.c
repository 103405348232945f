// An association scan over genotypes coded 0, 1 and 2, with 3 for a missing call.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct counts { unsigned called, cases, alleles, case_alleles; };

__attribute__((noinline)) void kernel_count(const uint8_t *g, const bool *sick, size_t snps, size_t people, struct counts *out) {
    for (size_t s = 0; s < snps; s++) {
        struct counts c = {0};
        for (size_t p = 0; p < people; p++) {
            uint8_t call = g[s * people + p];
            if (call == 3) continue;
            c.called++;
            c.alleles += call;
            if (sick[p]) { c.cases++; c.case_alleles += call; }
        }
        out[s] = c;
    }
}

__attribute__((noinline)) void kernel_risk(const uint8_t *g, const struct counts *c, size_t snps, size_t people, float *risk) {
    for (size_t s = 0; s < snps; s++) {
        float mean = (float)c[s].alleles / c[s].called;
        float effect = (float)c[s].case_alleles / c[s].cases - mean;
        const uint8_t *row = g + s * people;
        for (size_t p = 0; p < people; p++) risk[p] += effect * (row[p] == 3 ? mean : row[p]);
    }
}

int main(void) {
    size_t snps = 40, people = 1303;
    uint8_t *g = malloc(snps * people);
    bool *sick = malloc(people * sizeof *sick);
    float *risk = calloc(people, sizeof *risk);
    struct counts *c = malloc(snps * sizeof *c);
    uint64_t x = 88172645463325252u;
    for (size_t i = 0; i < snps * people; i++) {
        x ^= x << 13; x ^= x >> 7; x ^= x << 17;
        g[i] = (x & 0x1f0) == 0 ? 3 : (x & 1) + (x >> 1 & 1);
    }
    for (size_t p = 0; p < people; p++) sick[p] = g[5 * people + p] == 2 || p % 9 == 0;
    kernel_count(g, sick, snps, people, c);
    kernel_risk(g, c, snps, people, risk);
    printf("%u %u %u %u risk %.7f %.7f\n", c[5].called, c[5].cases, c[5].alleles, c[39].case_alleles, risk[0], risk[people - 1]);
    return 0;
}
