// Splits a hydrocarbon feed into vapour and liquid at many settings, noting the last that meets a purity.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SPECIES 8

typedef struct { double critical_t, critical_p, acentric; } Species;
typedef struct { int two_phase, last_pure; double last_purity; } Survey;

static const Species species[SPECIES] = {{190.6, 46.0, 0.011}, {305.3, 48.7, 0.099}, {369.8, 42.5, 0.152}, {425.1, 38.0, 0.200},
                                         {469.7, 33.7, 0.252}, {507.6, 30.3, 0.301}, {540.2, 27.4, 0.350}, {568.7, 24.9, 0.399}};

static unsigned seed = 7067;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double imbalance(const double *feed, const double *ratio, double vapour) {
    double sum = 0;
    for (int c = 0; c < SPECIES; c++) sum += feed[c] * (ratio[c] - 1) / (1 + vapour * (ratio[c] - 1));
    return sum;
}

__attribute__((noinline)) Survey kernel_flash(const double *feed, const double *kelvin, const double *bar, int n, double wanted, double *vapour) {
    Survey survey = {0, -1, 0};
    double ratio[SPECIES];
    for (int i = 0; i < n; i++) {
        for (int c = 0; c < SPECIES; c++)
            ratio[c] = species[c].critical_p / bar[i] * exp(5.373 * (1 + species[c].acentric) * (1 - species[c].critical_t / kelvin[i]));
        if (imbalance(feed, ratio, 0) <= 0) {
            vapour[i] = 0;
        } else if (imbalance(feed, ratio, 1) >= 0) {
            vapour[i] = 1;
        } else {
            double low = 0, high = 1;
            while (high - low > 1e-9) {
                double middle = 0.5 * (low + high);
                if (imbalance(feed, ratio, middle) > 0) low = middle;
                else high = middle;
            }
            vapour[i] = low;
            survey.two_phase++;
            double purity = feed[0] * ratio[0] / (1 + low * (ratio[0] - 1));
            if (purity >= wanted) survey.last_pure = i, survey.last_purity = purity;
        }
    }
    return survey;
}

int main(void) {
    int n = 3600;
    const double feed[SPECIES] = {0.22, 0.12, 0.14, 0.13, 0.11, 0.10, 0.10, 0.08};
    double *kelvin = malloc(n * sizeof *kelvin), *bar = malloc(n * sizeof *bar), *vapour = malloc(n * sizeof *vapour), mean = 0;
    for (int i = 0; i < n; i++) kelvin[i] = 240 + 220 * uniform(), bar[i] = 2 + 60 * uniform();
    Survey survey = kernel_flash(feed, kelvin, bar, n, 0.94, vapour);
    for (int i = 0; i < n; i++) mean += vapour[i] / n;
    printf("%d %d %.6g %.6g\n", survey.two_phase, survey.last_pure, survey.last_purity, mean);
    free(kelvin), free(bar), free(vapour);
}
