/* Evaluates a tabulated equation of state by cubic pieces, and a Chebyshev series by Clenshaw's rule. */
#include <stdio.h>
#include <stdlib.h>

#define KNOTS 256

static struct piece { double a, b, c, d; } table[KNOTS];

__attribute__((noinline))
void kernel_lookup(long n, const double *restrict x, double *restrict y, double low, double high) {
    double scale = KNOTS / (high - low);
    for (long i = 0; i < n; i++) {
        double position = (x[i] - low) * scale;
        int k = (int)position;
        if (k < 0)
            k = 0;
        if (k > KNOTS - 1)
            k = KNOTS - 1;
        const struct piece *p = &table[k];
        double t = position - k;
        y[i] = p->a + t * (p->b + t * (p->c + t * p->d));
    }
}

__attribute__((noinline))
void kernel_series(long n, const double *x, double *y, const double *coefficient, int degree) {
    for (long i = 0; i < n; i++) {
        double b1 = 0, b2 = 0;
        for (int k = degree; k > 0; k--) {
            double b = coefficient[k] + 2 * x[i] * b1 - b2;
            b2 = b1;
            b1 = b;
        }
        y[i] += coefficient[0] + x[i] * b1 - b2;
    }
}

int main(void) {
    long n = 20000;
    double *x = malloc(n * sizeof *x), *y = malloc(n * sizeof *y), coefficient[13], sum = 0;
    for (int k = 0; k < KNOTS; k++)
        table[k] = (struct piece){k * 0.5, 0.4, 0.15, -0.05};
    for (int k = 0; k <= 12; k++)
        coefficient[k] = 1.0 / (1 + k * k);
    for (long i = 0; i < n; i++)
        x[i] = i * 7919 % 2001 / 1000.0 - 1;
    kernel_lookup(n, x, y, -0.99, 0.99);
    kernel_series(n, x, y, coefficient, 12);
    for (long i = 0; i < n; i++)
        sum += y[i];
    printf("%.17g\n", sum);
    return 0;
}
