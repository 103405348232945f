/* A tracer carried by a varying wind, with upwind fluxes and a slope limiter. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double minmod(double a, double b) {
    if (a * b <= 0)
        return 0;
    return fabs(a) < fabs(b) ? a : b;
}

__attribute__((noinline))
void kernel_advect(int n, double *q, const double *wind, double *flux, double dt) {
    int i;
    for (i = 2; i <= n - 2; i++) {
        double c = wind[i] * dt;
        if (c >= 0)
            flux[i] = c * (q[i - 1] + 0.5 * (1 - c) * minmod(q[i] - q[i - 1], q[i - 1] - q[i - 2]));
        else
            flux[i] = c * (q[i] - 0.5 * (1 + c) * minmod(q[i + 1] - q[i], q[i] - q[i - 1]));
    }
    for (i = 2; i < n - 2; i++)
        q[i] -= flux[i + 1] - flux[i];
}

int main(void) {
    int n = 9000;
    double *q = malloc(n * sizeof *q), *wind = malloc(n * sizeof *wind), *flux = malloc(n * sizeof *flux);
    for (int i = 0; i < n; i++) {
        q[i] = i % 300 < 100 ? 1.0 : (i % 300) / 600.0;
        wind[i] = abs(i % 2000 - 1000) / 500.0 - 0.8;
    }
    for (int t = 0; t < 12; t++)
        kernel_advect(n, q, wind, flux, 0.4);
    double mass = 0, variation = 0;
    for (int i = 1; i < n; i++) {
        mass += q[i];
        variation += fabs(q[i] - q[i - 1]);
    }
    printf("mass %.17g variation %.17g\n", mass, variation);
    return 0;
}
