// A wave packet meets a barrier: leapfrog steps of Schroedinger's equation on complex pairs.
#include <stdio.h>
#include <string.h>

#define N 1500

typedef struct { double re, im; } cplx;

static cplx add(cplx a, cplx b) { return (cplx){a.re + b.re, a.im + b.im}; }
static cplx scale(double s, cplx a) { return (cplx){s * a.re, s * a.im}; }
static cplx mul(cplx a, cplx b) { return (cplx){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }

__attribute__((noinline)) void kernel_leap(int n, cplx *old, const cplx *now, const double *potential, double dt) {
    const cplx factor = {0, -2 * dt};
    for (int j = 1; j < n - 1; ++j) {
        cplx h = add(scale(1 + potential[j], now[j]), scale(-0.5, add(now[j - 1], now[j + 1])));
        old[j] = add(old[j], mul(factor, h));
    }
}

__attribute__((noinline)) double kernel_probability(const cplx *begin, const cplx *end) {
    double sum = 0;
    for (const cplx *p = begin; p != end; ++p) sum += p->re * p->re + p->im * p->im;
    return sum;
}

int main(void) {
    static cplx a[N], b[N];
    static double potential[N];
    cplx phase = {1, 0};
    for (int j = 1; j < N - 1; ++j) {
        double x = (j - 700) / 25.0;
        phase = mul(phase, (cplx){0.6, 0.8});
        a[j] = scale(1 / (1 + x * x * x * x), phase);
        potential[j] = j > 730 && j < 736 ? 0.4 : 0;
    }
    memcpy(b, a, sizeof a);
    for (int t = 1; t <= 30; ++t) {
        kernel_leap(N, a, b, potential, 0.2);
        kernel_leap(N, b, a, potential, 0.2);
        if (t % 10 == 0) printf("%.10f %.10f\n", kernel_probability(b, b + 733), kernel_probability(b + 733, b + N));
    }
    return 0;
}
