// Interpolation between boreholes: a variogram over all pairs, and a weighted map.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOLES = 300, LAGS = 20, SIDE = 32 };
static double east[HOLES], north[HOLES], grade[HOLES];

__attribute__((noinline)) void kernel_variogram(int holes, double *spread, int *pairs) {
    for (int i = 1; i < holes; i++)
        for (int j = 0; j < i; j++) {
            int lag = (int)(hypot(east[i] - east[j], north[i] - north[j]) * 12);
            spread[lag] += (grade[i] - grade[j]) * (grade[i] - grade[j]), pairs[lag]++;
        }
}

__attribute__((noinline)) void kernel_map(double **map, int side, int holes) {
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            double weight[HOLES], total = 0, estimate = 0;
            for (int h = 0; h < holes; h++) {
                double dx = east[h] - (double)c / side, dy = north[h] - (double)r / side;
                total += weight[h] = 1 / (1e-4 + dx * dx + dy * dy);
            }
            for (int h = 0; h < holes; h++) estimate += grade[h] * weight[h] / total;
            map[r][c] = estimate;
        }
}

int main(void) {
    double spread[LAGS] = {0}, **map = malloc(SIDE * sizeof *map);
    int pairs[LAGS] = {0};
    for (int r = 0; r < SIDE; r++) map[r] = malloc(SIDE * sizeof **map);
    for (int h = 0; h < HOLES; h++) east[h] = h * 61 % 293 / 293.0, north[h] = h * h % 311 / 311.0, grade[h] = 1 + h * 7 % 10 / 4.0;
    kernel_variogram(HOLES, spread, pairs);
    kernel_map(map, SIDE, HOLES);
    printf("%.5f %d %.8f\n", spread[4] / pairs[4], pairs[9], map[SIDE / 2][7]);
}
