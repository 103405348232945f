// One head of causal self-attention.
#include <math.h>
#include <stdio.h>

#define TOKENS 72
#define DEPTH 48

static float query[TOKENS][DEPTH], key[TOKENS][DEPTH], value[TOKENS][DEPTH], result[TOKENS][DEPTH];
static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

__attribute__((noinline)) void kernel_attend(void) {
    for (int t = 0; t < TOKENS; t++) {
        float score[TOKENS], top = -1e30f, total = 0;
        for (int u = 0; u <= t; u++) {
            float dot = 0;
            for (int d = 0; d < DEPTH; d++) dot += query[t][d] * key[u][d];
            score[u] = dot / sqrtf(DEPTH);
            if (score[u] > top) top = score[u];
        }
        for (int u = 0; u <= t; u++) total += score[u] = expf(score[u] - top);
        for (int u = 0; u <= t; u++)
            for (int d = 0; d < DEPTH; d++) result[t][d] += score[u] / total * value[u][d];
    }
}

int main(void) {
    for (int t = 0; t < TOKENS; t++)
        for (int d = 0; d < DEPTH; d++) query[t][d] = uniform(), key[t][d] = uniform() - 0.5, value[t][d] = uniform();
    kernel_attend();
    printf("%.4f %.4f\n", result[5][7], result[TOKENS - 1][DEPTH - 1]);
}
