// Mixes a radio signal down to baseband, decimates it, and slices it into symbols.
#include <complex.h>
#include <math.h>
#include <stdio.h>

#define SAMPLES 4096
#define FACTOR 16

static double complex signal[SAMPLES], carrier[SAMPLES], symbol[SAMPLES / FACTOR];
static unsigned char bits[SAMPLES / FACTOR];

__attribute__((noinline)) double kernel_receive(int n) {
    for (int i = 0; i < n; i++) signal[i] *= conj(carrier[i]);
    double error = 0;
    for (int k = 0; k < n / FACTOR; k++) {
        double complex sum = 0;
        for (int j = 0; j < FACTOR; j++) sum += signal[k * FACTOR + j];
        symbol[k] = sum / FACTOR;
        bits[k] = 2 * (creal(sum) < 0) + (cimag(sum) < 0);
        error += fabs(fabs(creal(symbol[k])) - 1) + fabs(fabs(cimag(symbol[k])) - 1);
    }
    return error;
}

int main(void) {
    for (int i = 0; i < SAMPLES; i++) {
        int sent = i / FACTOR * 7 % 11;
        carrier[i] = cos(0.7 * i) + I * sin(0.7 * i);
        signal[i] = ((sent & 2 ? -1 : 1) + I * (sent & 1 ? -1 : 1)) * carrier[i] + 0.1 * (i % 5);
    }
    double error = kernel_receive(SAMPLES);
    printf("%.4f %d %d\n", error, bits[9], bits[200]);
}
