/* Explicit heat conduction on a plate, swapping two flat grids. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_step(int rows, int cols, double alpha, const double *u, double *next) {
    for (int i = 1; i < rows - 1; i++)
        for (int j = 1; j < cols - 1; j++) {
            int c = i * cols + j;
            next[c] = u[c] + alpha * (u[c - cols] + u[c + cols] + u[c - 1] + u[c + 1] - 4.0 * u[c]);
        }
}

int main(int argc, char **argv) {
    int rows = argc > 1 ? atoi(argv[1]) : 120, cols = 300;
    double *u = calloc(rows * cols, sizeof *u), *v = calloc(rows * cols, sizeof *v);
    for (int j = 0; j < cols; j++)
        u[j] = v[j] = 100.0 + j % 17;
    for (int i = 30; i < 60; i++)
        for (int j = 100; j < 180; j++)
            u[i * cols + j] = 50.0 + i - 0.25 * j;
    for (int t = 0; t < 8; t++) {
        kernel_step(rows, cols, 0.2, u, v);
        double *swap = u;
        u = v;
        v = swap;
    }
    double heat = 0;
    for (int i = 0; i < rows * cols; i++)
        heat += u[i];
    printf("heat %.17g probe %.17g\n", heat, u[29 * cols + 99]);
    free(u);
    free(v);
    return 0;
}
