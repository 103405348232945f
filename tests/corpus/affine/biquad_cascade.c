/* A cascade of second-order recursive filters on one signal, keeping every stage. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define STAGES (12 * SCALE)
#define SAMPLES (300 * SCALE)

static double signal[STAGES + 1][SAMPLES + 2], zero[STAGES][3], pole[STAGES][2];

__attribute__((noinline))
void kernel_cascade(void) {
    for (int n = 2; n < SAMPLES + 2; n++)
        for (int s = 0; s < STAGES; s++)
            signal[s + 1][n] = zero[s][0] * signal[s][n] + zero[s][1] * signal[s][n - 1] + zero[s][2] * signal[s][n - 2] -
                               pole[s][0] * signal[s + 1][n - 1] - pole[s][1] * signal[s + 1][n - 2];
}

int main(void) {
    for (int s = 0; s < STAGES; s++) {
        pole[s][0] = zero[s][1] = -0.5 + 0.01 * (s % 20);
        pole[s][1] = zero[s][0] = 0.25;
        zero[s][2] = 1;
    }
    for (int n = 0; n < SAMPLES; n++)
        signal[0][n + 2] = n * 7 % 23 - 11;
    kernel_cascade();
    double energy = 0;
    for (int n = 0; n < SAMPLES + 2; n++)
        energy += signal[STAGES][n] * signal[STAGES][n];
    printf("energy %.17g last %.17g\n", energy, signal[STAGES][SAMPLES + 1]);
    return 0;
}
