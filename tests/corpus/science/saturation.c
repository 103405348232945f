// Cloud microphysics in columns of air: condensation, then rain that falls level by level.
#include <math.h>
#include <stdio.h>

#define PCOLS 384
#define PVER 18
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

double t[PVER][PCOLS], q[PVER][PCOLS], qc[PVER][PCOLS], p[PVER][PCOLS], rain[PCOLS];
double latent = 2.5e6, cp = 1004.0, threshold = 5e-4;

static double qsat(double temp, double pres) {
    double es = 611.2 * exp(17.67 * (temp - 273.15) / (temp - 29.65));
    return 0.622 * es / (pres - 0.378 * es);
}

__attribute__((noinline)) void kernel_microphysics(int ncol, double dt) {
    int i, k;
    for (k = 0; k < PVER; k++) {
        for (i = 0; i < ncol; i++) {
            double qs = qsat(t[k][i], p[k][i]);
            double dq = (q[k][i] - qs) / (1 + latent * latent * qs / (cp * 461.5 * t[k][i] * t[k][i]));
            dq = MAX(dq, -qc[k][i]);
            q[k][i] -= dq;
            qc[k][i] += dq;
            t[k][i] += latent / cp * dq;
            if (qc[k][i] > threshold) {
                double fall = MIN(qc[k][i], 1e-3 * dt * (qc[k][i] - threshold));
                qc[k][i] -= fall;
                rain[i] += fall * 500;
            }
        }
    }
}

int main(void) {
    double total = 0, warmth = 0;
    for (int k = 0; k < PVER; k++)
        for (int i = 0; i < PCOLS; i++) {
            p[k][i] = 2e4 + 4500.0 * k;
            t[k][i] = 225 + 4.0 * k + i % 13 * 0.3;
            q[k][i] = 4e-5 * k * k * (0.5 + i % 17 * 0.07);
        }
    for (int step = 0; step < 4; step++) kernel_microphysics(380, 60);
    for (int i = 0; i < PCOLS; i++) { total += rain[i]; warmth += t[PVER - 3][i]; }
    printf("rain %.4f temperature %.4f\n", total, warmth / PCOLS);
    return 0;
}
