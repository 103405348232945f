// The likelihood and its gradient for a proportional hazards model whose effects fade with time.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FACTORS 6

typedef struct { double months, factor[FACTORS]; int relapsed; } Patient;

static unsigned seed = 7509;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double dot(const double *a, const double *b) {
    double sum = 0;
    for (int k = 0; k < FACTORS; k++) sum += a[k] * b[k];
    return sum;
}

// The patients are in order of time, so those still at risk at event i are i and all later ones.
__attribute__((noinline)) double kernel_likelihood(const Patient *patients, int n, const double *beta, double *gradient) {
    double likelihood = 0;
    for (int k = 0; k < FACTORS; k++) gradient[k] = 0;
    for (int i = 0; i < n; i++) {
        if (!patients[i].relapsed) continue;
        double fade = 1 / (1 + patients[i].months / 48), risk = 0, weighted[FACTORS] = {0};
        for (int j = i; j < n; j++) {
            double hazard = exp(fade * dot(beta, patients[j].factor));
            risk += hazard;
            for (int k = 0; k < FACTORS; k++) weighted[k] += hazard * patients[j].factor[k];
        }
        likelihood += fade * dot(beta, patients[i].factor) - log(risk);
        for (int k = 0; k < FACTORS; k++) gradient[k] += fade * (patients[i].factor[k] - weighted[k] / risk);
    }
    return likelihood;
}

int main(void) {
    int n = 620;
    Patient *patients = malloc(n * sizeof *patients);
    double beta[FACTORS] = {0.4, -0.3, 0.2, 0.1, -0.5, 0.25}, gradient[FACTORS], months = 0;
    for (int i = 0; i < n; i++) {
        patients[i].months = months += 0.2 * uniform();
        patients[i].relapsed = uniform() < 0.7;
        for (int k = 0; k < FACTORS; k++) patients[i].factor[k] = 2 * uniform() - 1 + (k % 2 ? 0.01 : -0.02) * months;
    }
    printf("%.6g\n", kernel_likelihood(patients, n, beta, gradient));
    for (int k = 0; k < FACTORS; k++) printf("%.6g%c", gradient[k], k == FACTORS - 1 ? '\n' : ' ');
    free(patients);
}
