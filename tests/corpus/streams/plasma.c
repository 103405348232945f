// A field is stepped in time, on rows that were allocated one by one.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 66, COLS = 130, CELLS = 6000 };
static double e[CELLS + 2], b[CELLS + 2], heat[CELLS];

static double **matrix(void) {
    double **m = malloc(ROWS * sizeof *m);
    for (int i = 0; i < ROWS; i++) m[i] = calloc(COLS, sizeof **m);
    return m;
}

__attribute__((noinline)) void kernel_diffuse(double **next, double **now, int rows, int cols) {
    for (int i = 1; i < rows - 1; i++)
        for (int j = 1; j < cols - 1; j++) {
            double gx = now[i][j + 1] - now[i][j - 1], gy = now[i + 1][j] - now[i - 1][j];
            double laplacian = now[i][j + 1] + now[i][j - 1] + now[i + 1][j] + now[i - 1][j] - 4 * now[i][j];
            next[i][j] = now[i][j] + 0.2 * laplacian / sqrt(1 + gx * gx + gy * gy);
        }
}

__attribute__((noinline)) void kernel_waves(int steps) {
    for (int t = 0; t < steps; t++) {
        e[0] = e[CELLS], e[CELLS + 1] = e[1];
        for (int i = 1; i <= CELLS; i++) b[i] += 0.4 * (e[i + 1] - e[i]) / (1 + b[i] * b[i]);
        b[0] = b[CELLS];
        for (int i = 1; i <= CELLS; i++) e[i] += 0.4 * (b[i] - b[i - 1]) / (1 + e[i] * e[i]);
        for (int i = 1; i <= CELLS; i++) heat[i - 1] += e[i] * e[i];
    }
}

__attribute__((noinline)) double kernel_mixing(double **field, int rows, int cols) {
    double total = 0;
    for (int i = 0; i < rows; i++) {
        double column[COLS];
        column[0] = field[i][0];
        for (int j = 1; j < cols; j++) column[j] = (field[i][j] + column[j - 1]) / (2 + column[j - 1] * column[j - 1]);
        for (int j = 0; j < cols; j++) total += column[j] * column[cols - 1 - j];
    }
    return total;
}

int main(void) {
    double **p = matrix(), **q = matrix();
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++) p[i][j] = (i * 3 + j * j) % 13 / 8.0;
    for (int i = 1; i <= CELLS; i++) e[i] = i % 100 / 100.0;
    for (int t = 0; t < 3; t++) kernel_diffuse(q, p, ROWS, COLS), kernel_diffuse(p, q, ROWS, COLS);
    kernel_waves(8);
    printf("%.8f %.8f %.5f\n", p[30][40], heat[1234], kernel_mixing(p, ROWS, COLS));
}
