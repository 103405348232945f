/* Fast Fourier transform: radix 2, in place, with a table of the roots of unity. */
#include <math.h>
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) void kernel(int n, double *re, double *im, const double *cosine, const double *sine) {
    for (int i = 1, j = 0; i < n; i++) {
        int bit = n >> 1;
        for (; j & bit; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j) {
            double t = re[i];
            re[i] = re[j];
            re[j] = t;
            t = im[i];
            im[i] = im[j];
            im[j] = t;
        }
    }
    for (int half = 1; half < n; half *= 2) {
        int step = n / (2 * half);
        for (int start = 0; start < n; start += 2 * half) {
            for (int k = 0; k < half; k++) {
                int a = start + k, b = a + half;
                double c = cosine[k * step], s = sine[k * step];
                double tr = re[b] * c - im[b] * s, ti = re[b] * s + im[b] * c;
                re[b] = re[a] - tr;
                im[b] = im[a] - ti;
                re[a] += tr;
                im[a] += ti;
            }
        }
    }
}

static double re[1024], im[1024], cosine[512], sine[512];
static volatile int size = 1024;

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++) {
        re[i] = uniform();
        im[i] = uniform();
    }
    for (int i = 0; i < n / 2; i++) {
        cosine[i] = cos(2 * M_PI * i / n);
        sine[i] = -sin(2 * M_PI * i / n);
    }
    kernel(n, re, im, cosine, sine);
    for (int i = 0; i < n; i += 171)
        printf("%.8f %.8f\n", re[i], im[i]);
    return 0;
}
