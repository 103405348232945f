// Householder QR, translated from Fortran: column-major, 1-based, on level-1 BLAS.
#include <math.h>
#include <stdio.h>

#define A(i, j) a[((j) - 1) * lda + (i) - 1]

static double ddot(int n, double *x, int incx, double *y, int incy) {
    double t = 0.0;
    int i, ix = 0, iy = 0;
    for (i = 1; i <= n; i++) { t += x[ix] * y[iy]; ix += incx; iy += incy; }
    return t;
}

static void daxpy(int n, double da, double *x, double *y) {
    int i;
    if (n <= 0 || da == 0.0) return;
    for (i = 0; i < n; i++) y[i] += da * x[i];
}

__attribute__((noinline)) void kernel_qr(double *a, int lda, int m, int n, double *rdiag) {
    int i, j, l;
    double nrm, t;
    for (l = 1; l <= n; l++) {
        nrm = sqrt(ddot(m - l + 1, &A(l, l), 1, &A(l, l), 1));
        if (nrm == 0.0) goto L90;
        if (A(l, l) < 0.0) nrm = -nrm;
        for (i = l; i <= m; i++) A(i, l) /= nrm;
        A(l, l) += 1.0;
        for (j = l + 1; j <= n; j++) {
            t = -ddot(m - l + 1, &A(l, l), 1, &A(l, j), 1) / A(l, l);
            daxpy(m - l + 1, t, &A(l, l), &A(l, j));
        }
    L90:
        rdiag[l - 1] = -nrm;
    }
}

int main(void) {
    static double a[401 * 24], rdiag[24];
    int lda = 401, m = 400, n = 24, i, j;
    for (j = 1; j <= n; j++)
        for (i = 1; i <= m; i++) A(i, j) = (i * i * j + 7 * j * j + i) % 101 / 50.0 - 1.0;
    kernel_qr(a, lda, m, n, rdiag);
    printf("%.12f %.12f %.12f\n", rdiag[0], rdiag[n - 1], A(3, n));
    return 0;
}
