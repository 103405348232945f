// Searches binary pulse codes for the first with low sidelobes, and counts the codes by their worst sidelobe.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST 32

// Candidate number k of the given length, scattered over all codes by a linear congruence.
static uint32_t candidate(uint32_t k, int length) { return (k * 2654435761u + 40503u) >> (LONGEST - length); }

static int worst_sidelobe(uint32_t code, int length) {
    int chip[LONGEST], worst = 0;
    for (int i = 0; i < length; i++) chip[i] = code >> i & 1 ? 1 : -1;
    for (int lag = 1; lag < length; lag++) {
        int sum = 0;
        for (int i = 0; i + lag < length; i++) sum += chip[i] * chip[i + lag];
        if (abs(sum) > worst) worst = abs(sum);
    }
    return worst;
}

__attribute__((noinline)) int kernel_first_good(int candidates, int length, int allowed) {
    for (int k = 0; k < candidates; k++)
        if (worst_sidelobe(candidate(k, length), length) <= allowed) return k;
    return -1;
}

__attribute__((noinline)) void kernel_census(int candidates, int length, int *census) {
    for (int k = 0; k < candidates; k++) census[worst_sidelobe(candidate(k, length), length)]++;
}

int main(void) {
    int census[LONGEST] = {0};
    int length = 22, found = kernel_first_good(20000, length, 3);
    if (found < 0) printf("none\n");
    else printf("%d %08x\n", found, (unsigned)candidate(found, length));
    kernel_census(2500, 26, census);
    long weighted = 0;
    for (int level = 0; level < LONGEST; level++) weighted += (long)level * census[level];
    printf("%d %d %d %ld\n", census[3], census[5], census[9], weighted);
}
