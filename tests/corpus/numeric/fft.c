/* A Stockham radix-2 transform on split real and imaginary arrays, there and back. */
#include <math.h>
#include <stdio.h>

#define N 4096

static double re[2][N], im[2][N], cosine[N / 2], sine[N / 2];

static void pass(int groups, int span, double sign, const double *restrict xr, const double *restrict xi,
                 double *restrict yr, double *restrict yi) {
    for (int g = 0; g < groups; g++) {
        double wr = cosine[g * span], wi = sign * sine[g * span];
        for (int k = 0; k < span; k++) {
            int a = g * span + k, b = a + N / 2, out = 2 * g * span + k;
            double dr = xr[a] - xr[b], di = xi[a] - xi[b];
            yr[out] = xr[a] + xr[b];
            yi[out] = xi[a] + xi[b];
            yr[out + span] = dr * wr - di * wi;
            yi[out + span] = dr * wi + di * wr;
        }
    }
}

/* N has an even number of passes, so the result is back in buffer 0. */
__attribute__((noinline))
void kernel_fft(double sign) {
    int from = 0;
    for (int span = 1; span < N; span *= 2, from ^= 1)
        pass(N / 2 / span, span, sign, re[from], im[from], re[!from], im[!from]);
}

int main(void) {
    const double pi = 3.14159265358979323846;
    for (int i = 0; i < N / 2; i++) {
        cosine[i] = cos(2 * pi * i / N);
        sine[i] = sin(2 * pi * i / N);
    }
    for (int i = 0; i < N; i++)
        re[0][i] = i % 64 + (i % 7 == 0);
    kernel_fft(-1);
    printf("dc %.5f harmonic %.5f %.5f\n", re[0][0], re[0][64], im[0][64]);
    kernel_fft(1);
    printf("back %.8f %.8f\n", re[0][77] / N, re[0][4001] / N);
    return 0;
}
