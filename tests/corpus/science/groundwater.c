// Steady flow through layered rock with inactive cells: damped Jacobi sweeps until the heads settle.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int ncol, nrow, nlay;
double *head, *hnew, *cond, *well;
int *ibound; // 0 inactive, negative for a fixed head

#define IX(k, i, j) (((k) * nrow + (i)) * ncol + (j))
#define LINK(m) (2 * cond[n] * cond[m] / (cond[n] + cond[m]))

__attribute__((noinline)) double kernel_sweep(void) {
    double bigch = 0;
    for (int k = 1; k < nlay - 1; k++)
        for (int i = 1; i < nrow - 1; i++)
            for (int j = 1; j < ncol - 1; j++) {
                int n = IX(k, i, j);
                if (ibound[n] <= 0) { hnew[n] = head[n]; continue; }
                int nb[6] = {n - 1, n + 1, IX(k, i - 1, j), IX(k, i + 1, j), IX(k - 1, i, j), IX(k + 1, i, j)};
                double flow = well[n], total = 0;
                for (int m = 0; m < 6; m++) {
                    double c = LINK(nb[m]);
                    flow += c * head[nb[m]];
                    total += c;
                }
                hnew[n] = 0.1 * head[n] + 0.9 * flow / total;
                bigch = fmax(bigch, fabs(hnew[n] - head[n]));
            }
    double *swap = head; head = hnew; hnew = swap;
    return bigch;
}

int main(void) {
    ncol = 180; nrow = 8; nlay = 5;
    int cells = ncol * nrow * nlay, iter = 0;
    head = malloc(cells * sizeof(double)); hnew = malloc(cells * sizeof(double));
    cond = malloc(cells * sizeof(double)); well = calloc(cells, sizeof(double));
    ibound = malloc(cells * sizeof(int));
    for (int n = 0; n < cells; n++) {
        ibound[n] = n % 37 == 0 ? 0 : n % 101 == 0 ? -1 : 1;
        cond[n] = ibound[n] ? 1 + n % 7 : 0;
        head[n] = hnew[n] = 100 - 0.05 * (n % ncol);
    }
    well[IX(2, 4, 90)] = -40;
    double change;
    do change = kernel_sweep();
    while (++iter < 8 && change > 1e-3);
    printf("%d sweeps, change %.12f, head at the well %.12f\n", iter, change, head[IX(2, 4, 90)]);
    return 0;
}
