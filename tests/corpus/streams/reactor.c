// Cells of a reactor: a small dense solve in each, and steps of burn-up over all.
#include <math.h>
#include <stdio.h>

enum { CELLS = 96, GROUPS = 14, PINS = 5000 };
static double scatter[GROUPS][GROUPS], source[CELLS][GROUPS], flux[CELLS][GROUPS], fuel[PINS + 1], poison[PINS + 1], power[PINS + 1];

static void solve(double a[GROUPS][GROUPS], double *b, int n) {
    for (int k = 0; k < n; k++)
        for (int i = k + 1; i < n; i++) {
            double m = a[i][k] / a[k][k];
            for (int j = k; j < n; j++) a[i][j] -= m * a[k][j];
            b[i] -= m * b[k];
        }
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++) b[i] -= a[i][j] * b[j];
        b[i] /= a[i][i];
    }
}

__attribute__((noinline)) void kernel_cells(int cells, int groups) {
    for (int c = 0; c < cells; c++) {
        double matrix[GROUPS][GROUPS];
        for (int g = 0; g < groups; g++) {
            for (int h = 0; h < groups; h++) matrix[g][h] = -scatter[g][h];
            matrix[g][g] += 3 + c / 64.0, flux[c][g] = source[c][g];
        }
        solve(matrix, flux[c], groups);
    }
}

__attribute__((noinline)) double kernel_burn(int steps, int pins) {
    double peak = 0;
    for (int t = 0; t < steps; t++) {
        double total = 0;
        for (int p = 0; p < pins; p++) total += power[p] = fuel[p] * exp(-poison[p]);
        for (int p = 0; p < pins; p++) {
            double share = power[p] * pins / total;
            fuel[p] /= 1 + 0.01 * share, poison[p] += 0.02 * sqrt(share), peak = fmax(peak, share);
        }
    }
    return peak;
}

int main(void) {
    for (int g = 0; g < GROUPS; g++) {
        for (int h = 0; h < GROUPS; h++) scatter[g][h] = 0.2 / (1 + (g - h) * (g - h));
        for (int c = 0; c < CELLS; c++) source[c][g] = 1 + (c + g) % 5;
    }
    for (int p = 0; p < PINS; p++) fuel[p] = 1 + p % 17 / 16.0, poison[p] = p % 5 / 8.0;
    kernel_cells(CELLS, GROUPS);
    printf("%.8f %.8f\n", flux[CELLS - 1][3], kernel_burn(6, PINS));
}
