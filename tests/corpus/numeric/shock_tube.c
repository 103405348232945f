/* Sod's shock tube by finite volumes with Rusanov fluxes. */
#include <math.h>
#include <stdio.h>

#define CELLS 4000
#define GAMMA 1.4

static double rho[CELLS], momentum[CELLS], energy[CELLS];
static double flux[3][CELLS];

static double pressure(int i) { return (GAMMA - 1) * (energy[i] - 0.5 * momentum[i] * momentum[i] / rho[i]); }
static double signal_speed(int i) { return fabs(momentum[i] / rho[i]) + sqrt(GAMMA * pressure(i) / rho[i]); }

__attribute__((noinline))
double kernel_step(int n, double cfl) {
    double fastest = 0;
    for (int i = 0; i < n - 1; i++) {
        double ul = momentum[i] / rho[i], ur = momentum[i + 1] / rho[i + 1];
        double pl = pressure(i), pr = pressure(i + 1);
        double s = fmax(signal_speed(i), signal_speed(i + 1));
        flux[0][i] = 0.5 * (momentum[i] + momentum[i + 1] - s * (rho[i + 1] - rho[i]));
        flux[1][i] = 0.5 * (momentum[i] * ul + pl + momentum[i + 1] * ur + pr - s * (momentum[i + 1] - momentum[i]));
        flux[2][i] = 0.5 * ((energy[i] + pl) * ul + (energy[i + 1] + pr) * ur - s * (energy[i + 1] - energy[i]));
        if (s > fastest)
            fastest = s;
    }
    double dt = cfl / fastest;
    for (int i = 1; i < n - 1; i++) {
        rho[i] -= dt * (flux[0][i] - flux[0][i - 1]);
        momentum[i] -= dt * (flux[1][i] - flux[1][i - 1]);
        energy[i] -= dt * (flux[2][i] - flux[2][i - 1]);
    }
    return dt;
}

int main(void) {
    for (int i = 0; i < CELLS; i++) {
        rho[i] = i < CELLS / 2 ? 1.0 : 0.125;
        energy[i] = (i < CELLS / 2 ? 1.0 : 0.1) / (GAMMA - 1);
    }
    double t = 0;
    for (int step = 0; step < 12; step++)
        t += kernel_step(CELLS, 0.8);
    printf("t %.17g\n", t);
    for (int i = CELLS / 2 - 8; i <= CELLS / 2 + 8; i += 4)
        printf("%d %.17g %.17g\n", i, rho[i], pressure(i));
    return 0;
}
