/* Gaussian elimination with partial pivoting on a variable-length array. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
int kernel_factor(int n, double a[n][n], int pivot[n]) {
    for (int k = 0; k < n; k++) {
        int p = k;
        for (int i = k + 1; i < n; i++)
            if (fabs(a[i][k]) > fabs(a[p][k]))
                p = i;
        if (a[p][k] == 0.0)
            return -1;
        pivot[k] = p;
        if (p != k)
            for (int j = 0; j < n; j++) {
                double t = a[k][j];
                a[k][j] = a[p][j];
                a[p][j] = t;
            }
        for (int i = k + 1; i < n; i++) {
            double m = a[i][k] /= a[k][k];
            for (int j = k + 1; j < n; j++)
                a[i][j] -= m * a[k][j];
        }
    }
    return 0;
}

static void solve(int n, double a[n][n], const int pivot[n], double x[n]) {
    for (int i = 0; i < n; i++) {
        double t = x[pivot[i]];
        x[pivot[i]] = x[i];
        for (int j = 0; j < i; j++)
            t -= a[i][j] * x[j];
        x[i] = t;
    }
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++)
            x[i] -= a[i][j] * x[j];
        x[i] /= a[i][i];
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(int argc, char **argv) {
    int n = argc > 1 ? atoi(argv[1]) : 170, pivot[n];
    double (*a)[n] = malloc(sizeof(double[n][n])), x[n];
    for (int i = 0; i < n; i++) {
        x[i] = 0;
        for (int j = 0; j < n; j++)
            x[i] += (j + 1) * (a[i][j] = next_random() % 2001 / 1000.0 - 1.0);
    }
    if (kernel_factor(n, a, pivot) != 0)
        return 1;
    solve(n, a, pivot, x);
    printf("%.17g %.17g %.17g\n", x[0], x[n / 2], x[n - 1]);
    return 0;
}
