/* An ensemble of Lorenz systems, integrated by the classical Runge-Kutta method. */
#include <stdio.h>

#define MEMBERS 1000

static double state[MEMBERS][3], rayleigh[MEMBERS];

static void lorenz(const double s[3], double r, double slope[3]) {
    slope[0] = 10.0 * (s[1] - s[0]);
    slope[1] = s[0] * (r - s[2]) - s[1];
    slope[2] = s[0] * s[1] - 8.0 / 3.0 * s[2];
}

static void step(double s[3], double r, double h) {
    double k1[3], k2[3], k3[3], k4[3], t[3];
    lorenz(s, r, k1);
    for (int d = 0; d < 3; d++)
        t[d] = s[d] + 0.5 * h * k1[d];
    lorenz(t, r, k2);
    for (int d = 0; d < 3; d++)
        t[d] = s[d] + 0.5 * h * k2[d];
    lorenz(t, r, k3);
    for (int d = 0; d < 3; d++)
        t[d] = s[d] + h * k3[d];
    lorenz(t, r, k4);
    for (int d = 0; d < 3; d++)
        s[d] += h / 6 * (k1[d] + 2 * k2[d] + 2 * k3[d] + k4[d]);
}

__attribute__((noinline))
void kernel_integrate(int members, int steps, double h) {
    for (int m = 0; m < members; m++)
        for (int t = 0; t < steps; t++)
            step(state[m], rayleigh[m], h);
}

int main(void) {
    for (int m = 0; m < MEMBERS; m++) {
        state[m][0] = state[m][1] = 1.0 + 0.001 * m;
        state[m][2] = 20.0;
        rayleigh[m] = 24.0 + 0.008 * m;
    }
    kernel_integrate(MEMBERS, 25, 0.01);
    double mean = 0;
    for (int m = 0; m < MEMBERS; m++)
        mean += state[m][0] + state[m][2];
    printf("%.17g\n", mean / MEMBERS);
    return 0;
}
