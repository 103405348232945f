/* Several sequences of plane rotations, applied to neighbouring columns of a matrix. */
#include <stdio.h>
#include <stdlib.h>

#ifndef SCALE
#define SCALE 1
#endif

__attribute__((noinline))
void kernel_rotate(int sweeps, int rows, int n, double a[rows][n], double cosine[sweeps][n], double sine[sweeps][n]) {
    for (int s = 0; s < sweeps; s++)
        for (int j = 0; j < n - 1; j++)
            for (int i = 0; i < rows; i++) {
                double left = a[i][j], right = a[i][j + 1];
                a[i][j] = cosine[s][j] * left + sine[s][j] * right;
                a[i][j + 1] = cosine[s][j] * right - sine[s][j] * left;
            }
}

int main(int argc, char **argv) {
    int sweeps = 5 * SCALE, rows = 60 * SCALE, n = argc > 1 ? atoi(argv[1]) : 45 * SCALE;
    double (*a)[n] = malloc(rows * sizeof *a), (*cosine)[n] = malloc(sweeps * sizeof *a), (*sine)[n] = malloc(sweeps * sizeof *a);
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < rows; i++)
            a[i][j] = (i * 3 + j * j) % 19 - 9;
        for (int s = 0; s < sweeps; s++) {
            double t = (s + j) % 9 / 10.0;
            cosine[s][j] = (1 - t * t) / (1 + t * t);
            sine[s][j] = 2 * t / (1 + t * t);
        }
    }
    kernel_rotate(sweeps, rows, n, a, cosine, sine);
    double total = 0;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < n; j++)
            total += a[i][j] * (j + 1);
    printf("total %.17g probe %.17g\n", total, a[rows - 1][n / 2]);
    free(a);
    free(cosine);
    free(sine);
    return 0;
}
