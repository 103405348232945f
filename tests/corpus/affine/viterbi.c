/* The scores of the likeliest paths through a hidden Markov model. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define STATES (30 * SCALE)
#define STEPS (25 * SCALE)

static int score[STEPS][STATES], move[STATES][STATES], emit[STEPS][STATES];

__attribute__((noinline))
void kernel_paths(void) {
    for (int t = 1; t < STEPS; t++)
        for (int to = 0; to < STATES; to++) {
            int most = -(1 << 28);
            for (int from = 0; from < STATES; from++) {
                int through = score[t - 1][from] + move[from][to];
                most = through > most ? through : most;
            }
            score[t][to] = most + emit[t][to];
        }
}

int main(void) {
    for (int s = 0; s < STATES; s++) {
        for (int to = 0; to < STATES; to++)
            move[s][to] = -((s * 13 + to * to) % 29);
        for (int t = 0; t < STEPS; t++)
            emit[t][s] = -((t * s + 3 * t) % 17);
    }
    kernel_paths();
    long total = 0;
    for (int s = 0; s < STATES; s++)
        total += (long)score[STEPS - 1][s] * (s + 1);
    printf("first %d total %ld\n", score[STEPS - 1][0], total);
    return 0;
}
