// Logistic regression by gradient descent, on a matrix of separately allocated rows.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

double sigmoid(double z) { return 1.0 / (1.0 + exp(-z)); }

__attribute__((noinline)) double kernel_epoch(double **X, int *label, double *w, int samples, int features, double rate) {
    double *gradient = calloc(features, sizeof(double));
    double loss = 0;
    for (int i = 0; i < samples; i++) {
        double z = 0;
        for (int j = 0; j < features; j++) z += w[j] * X[i][j];
        double p = sigmoid(z);
        if (label[i] == 1) loss -= log(p);
        else loss -= log(1 - p);
        for (int j = 0; j < features; j++) gradient[j] += (p - label[i]) * X[i][j];
    }
    for (int j = 0; j < features; j++) w[j] -= rate * (gradient[j] / samples + 0.01 * w[j]);
    free(gradient);
    return loss / samples;
}

int main(void) {
    int samples = 90, features = 300;
    unsigned seed = 42;
    double **X = malloc(samples * sizeof(double *));
    int *label = malloc(samples * sizeof(int));
    double *w = calloc(features, sizeof(double));
    for (int i = 0; i < samples; i++) {
        X[i] = malloc(features * sizeof(double));
        for (int j = 0; j < features; j++) {
            seed = seed * 1103515245 + 12345;
            X[i][j] = (seed >> 16) / 32768.0 - 1;
        }
        label[i] = X[i][0] + X[i][7] > X[i][20];
    }
    for (int epoch = 0; epoch < 8; epoch++) printf("loss %.5f\n", kernel_epoch(X, label, w, samples, features, 0.5));
    printf("weights %.5f %.5f\n", w[0], w[20]);
    return 0;
}
