/* Many tridiagonal systems, one for each column of a grid, by the Thomas algorithm. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_solve(int levels, int columns, double lower[restrict levels][columns],
                  double diagonal[restrict levels][columns], double upper[restrict levels][columns],
                  double x[restrict levels][columns]) {
    for (int c = 0; c < columns; c++) {
        for (int k = 1; k < levels; k++) {
            double m = lower[k][c] / diagonal[k - 1][c];
            diagonal[k][c] -= m * upper[k - 1][c];
            x[k][c] -= m * x[k - 1][c];
        }
        x[levels - 1][c] /= diagonal[levels - 1][c];
        for (int k = levels - 2; k >= 0; k--)
            x[k][c] = (x[k][c] - upper[k][c] * x[k + 1][c]) / diagonal[k][c];
    }
}

int main(int argc, char **argv) {
    int levels = 40, columns = argc > 1 ? atoi(argv[1]) : 900;
    double (*lower)[columns] = malloc(levels * sizeof *lower), (*diagonal)[columns] = malloc(levels * sizeof *diagonal);
    double (*upper)[columns] = malloc(levels * sizeof *upper), (*x)[columns] = malloc(levels * sizeof *x);
    for (int k = 0; k < levels; k++)
        for (int c = 0; c < columns; c++) {
            double mixing = 0.5 + 0.01 * (c % 30) + 0.02 * k;
            lower[k][c] = upper[k][c] = -mixing;
            diagonal[k][c] = 1 + 2 * mixing;
            x[k][c] = 290 - 1.5 * k + c % 9;
        }
    kernel_solve(levels, columns, lower, diagonal, upper, x);
    double sum = 0;
    for (int k = 0; k < levels; k++)
        for (int c = 0; c < columns; c++)
            sum += x[k][c];
    printf("mean %.17g\n", sum / (levels * columns));
    return 0;
}
