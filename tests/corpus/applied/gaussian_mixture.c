// Fits a mixture of Gaussians by expectation and maximization.
#include <math.h>
#include <stdio.h>

#define POINTS 1200
#define PARTS 3

static double x[POINTS], share[PARTS][POINTS], mean[PARTS] = {1, 4, 9}, spread[PARTS] = {1, 1, 1}, weight[PARTS] = {0.3, 0.3, 0.4};
static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

__attribute__((noinline)) double kernel_expect(int n) {
    double likelihood = 0;
    for (int i = 0; i < n; i++) {
        double total = 0;
        for (int k = 0; k < PARTS; k++) {
            double z = (x[i] - mean[k]) / spread[k];
            total += share[k][i] = weight[k] / spread[k] * exp(-z * z / 2);
        }
        for (int k = 0; k < PARTS; k++) share[k][i] /= total;
        likelihood += log(total);
    }
    return likelihood;
}

__attribute__((noinline)) void kernel_maximize(int n) {
    for (int k = 0; k < PARTS; k++) {
        double count = 0, first = 0, second = 0;
        for (int i = 0; i < n; i++) count += share[k][i], first += share[k][i] * x[i];
        mean[k] = first / count;
        for (int i = 0; i < n; i++) second += share[k][i] * (x[i] - mean[k]) * (x[i] - mean[k]);
        spread[k] = sqrt(second / count), weight[k] = count / n;
    }
}

int main(void) {
    for (int i = 0; i < POINTS; i++) {
        x[i] = i % 3 * 3.5 + uniform();
        x[i] += uniform();
    }
    for (int round = 0; round < 3; round++) {
        printf("%.3f\n", kernel_expect(POINTS));
        kernel_maximize(POINTS);
    }
}
