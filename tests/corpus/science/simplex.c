// The simplex method on a dense tableau: maximize c.x subject to Ax <= b and x >= 0.
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) int kernel_simplex(int m, int n, double t[m + 1][n + 1], int limit) {
    int pivots = 0;
    while (pivots < limit) {
        int col = 0, row = -1;
        for (int j = 1; j < n; j++)
            if (t[m][j] < t[m][col]) col = j;
        if (t[m][col] > -1e-9) break;
        for (int i = 0; i < m; i++) {
            if (t[i][col] <= 1e-9) continue;
            if (row < 0 || t[i][n] / t[i][col] < t[row][n] / t[row][col]) row = i;
        }
        if (row < 0) return -1;
        double pivot = t[row][col];
        for (int j = 0; j <= n; j++) t[row][j] /= pivot;
        for (int i = 0; i <= m; i++) {
            if (i == row) continue;
            double factor = t[i][col];
            for (int j = 0; j <= n; j++) t[i][j] -= factor * t[row][j];
        }
        pivots++;
    }
    return pivots;
}

int main(void) {
    int m = 30, vars = 320, n = vars + m;
    double (*t)[n + 1] = calloc(m + 1, sizeof *t);
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < vars; j++) t[i][j] = 1 + (i * 31 + j * 17 + i * j * j) % 53;
        t[i][vars + i] = 1;
        t[i][n] = 1000 + 13 * i;
    }
    for (int j = 0; j < vars; j++) t[m][j] = -(20 + j * 7 % 11);
    int pivots = kernel_simplex(m, n, t, 35);
    printf("%d pivots, objective %.10f\n", pivots, t[m][n]);
    free(t);
    return 0;
}
