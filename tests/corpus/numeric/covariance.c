/* Standardizes the columns of a table of observations and forms their correlations. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_standardize(int samples, int features, double *data, double *mean, double *deviation) {
    for (int f = 0; f < features; f++) {
        mean[f] = deviation[f] = 0;
        for (int s = 0; s < samples; s++)
            mean[f] += data[s * features + f];
        mean[f] /= samples;
        for (int s = 0; s < samples; s++) {
            double d = data[s * features + f] - mean[f];
            deviation[f] += d * d;
        }
        deviation[f] = sqrt(deviation[f] / samples);
    }
    for (int s = 0; s < samples; s++)
        for (int f = 0; f < features; f++)
            data[s * features + f] = deviation[f] > 0 ? (data[s * features + f] - mean[f]) / deviation[f] : 0;
}

__attribute__((noinline))
void kernel_correlate(int samples, int features, const double *restrict data, double *restrict r) {
    for (int s = 0; s < samples; s++) {
        const double *row = data + s * features;
        for (int a = 0; a < features; a++)
            for (int b = a; b < features; b++)
                r[a * features + b] += row[a] * row[b];
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int samples = 50, features = 210;
    double *data = malloc(samples * features * sizeof *data), *r = calloc(features * features, sizeof *r);
    double *mean = malloc(features * sizeof *mean), *deviation = malloc(features * sizeof *deviation);
    for (int s = 0; s < samples; s++)
        for (int f = 0; f < features; f++)
            data[s * features + f] = f == 9 ? 4.0 : s * (f % 3) + next_random() % 100;
    kernel_standardize(samples, features, data, mean, deviation);
    kernel_correlate(samples, features, data, r);
    double sum = 0;
    for (int i = 0; i < features * features; i++)
        sum += r[i] / samples;
    printf("%.17g %.17g %.17g\n", mean[5], deviation[200], sum);
    return 0;
}
