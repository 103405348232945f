// Levels of the integer 5/3 wavelet by lifting, with small details dropped.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLES 8192

static int signal[SAMPLES], spare[SAMPLES];

__attribute__((noinline)) int kernel_compress(int *x, int samples, int threshold) {
    int kept = 0;
    for (int n = samples; n >= 32; n /= 2) {
        for (int i = 1; i < n; i += 2) x[i] -= (x[i - 1] + x[i + 1 < n ? i + 1 : i - 1]) >> 1;
        for (int i = 0; i < n; i += 2) x[i] += (x[i > 0 ? i - 1 : 1] + x[i + 1] + 2) >> 2;
        for (int i = 0; i < n / 2; i++) {
            spare[i] = x[2 * i];
            spare[n / 2 + i] = abs(x[2 * i + 1]) < threshold ? 0 : x[2 * i + 1];
            kept += spare[n / 2 + i] != 0;
        }
        memcpy(x, spare, n * sizeof *x);
    }
    return kept;
}

int main(void) {
    for (int i = 0; i < SAMPLES; i++) signal[i] = abs(i % 700 - 350) + i * i % 13;
    int kept = kernel_compress(signal, SAMPLES, 6);
    printf("%d %d\n", kept, signal[3]);
}
