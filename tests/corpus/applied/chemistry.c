// Explicit steps of a small network of reactions in every cell of a flame.
#include <math.h>
#include <stdio.h>

#define CELLS 900
#define SPECIES 4

static double amount[CELLS][SPECIES], temperature[CELLS];

static double arrhenius(double factor, double activation, double t) { return factor * exp(-activation / t); }

__attribute__((noinline)) void kernel_react(int cells, double dt) {
    for (int i = 0; i < cells; i++) {
        if (temperature[i] < 600) continue;
        double *y = amount[i];
        double burn = arrhenius(4e3, 7000, temperature[i]) * y[0] * y[1], decay = arrhenius(90, 4000, temperature[i]) * y[2];
        y[0] -= dt * burn, y[1] -= 2 * dt * burn, y[2] += dt * (burn - decay), y[3] += dt * decay;
        temperature[i] += dt * (900 * burn + 200 * decay);
    }
}

int main(void) {
    for (int i = 0; i < CELLS; i++) amount[i][0] = 0.3, amount[i][1] = 0.7, temperature[i] = 300 + i * (CELLS - i) / 200.0;
    for (int step = 0; step < 8; step++) kernel_react(CELLS, 1e-3);
    printf("%.3f %.6f\n", temperature[CELLS / 2], amount[CELLS / 3][3]);
}
