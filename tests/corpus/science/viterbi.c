// The likeliest path through a hidden Markov model, in costs (negative log probabilities).
#include <float.h>
#include <stdio.h>
#include <string.h>

#define STATES 128
#define SYMBOLS 4
#define STEPS 24

static float transition[STATES][STATES], emission[STATES][SYMBOLS];
static short from[STEPS][STATES];

__attribute__((noinline)) float kernel_viterbi(const char *seen, int steps, int states, int *path) {
    float cost[STATES] = {0}, next[STATES];
    for (int t = 0; t < steps; t++) {
        for (int j = 0; j < states; j++) {
            float best = FLT_MAX;
            int arg = 0;
            for (int i = 0; i < states; i++) {
                float c = cost[i] + transition[i][j];
                if (c < best) { best = c; arg = i; }
            }
            next[j] = best + emission[j][seen[t] - 'a'];
            from[t][j] = arg;
        }
        memcpy(cost, next, states * sizeof(float));
    }
    int last = 0;
    for (int j = 1; j < states; j++)
        if (cost[j] < cost[last]) last = j;
    path[steps - 1] = last;
    for (int t = steps - 1; t > 0; t--) path[t - 1] = from[t][path[t]];
    return cost[last];
}

int main(void) {
    int path[STEPS];
    for (int i = 0; i < STATES; i++) {
        for (int j = 0; j < STATES; j++) transition[i][j] = 1 + (i * 37 + j * 11 + i * j) % 64 * 0.11f;
        for (int s = 0; s < SYMBOLS; s++) emission[i][s] = 0.3f + (i * (s + 2) + s) % 13 * 0.2f;
    }
    printf("cost %.5f, path", kernel_viterbi("abacddcbabbdcadcbbacdaab", STEPS, STATES, path));
    for (int t = 0; t < STEPS; t++) printf(" %d", path[t]);
    printf("\n");
    return 0;
}
