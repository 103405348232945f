// Triangles of a mesh add their stiffness and their areas to their nodes.
#include <math.h>
#include <stdio.h>

enum { SIDE = 24, NODES = SIDE * SIDE, TRIANGLES = 2 * (SIDE - 1) * (SIDE - 1), POINTS = 64 };
static double px[NODES], py[NODES], load[NODES], weight[POINTS], along[POINTS], across[POINTS];
static int corner[TRIANGLES][3], bad[TRIANGLES];
static long shapes[32];

static double area(const int *c) {
    return ((px[c[1]] - px[c[0]]) * (py[c[2]] - py[c[0]]) - (px[c[2]] - px[c[0]]) * (py[c[1]] - py[c[0]])) / 2;
}

__attribute__((noinline)) static double source(const int *c) {
    double sum = 0;
    for (int q = 0; q < POINTS; q++) {
        double x = px[c[0]] + along[q] * (px[c[1]] - px[c[0]]) + across[q] * (px[c[2]] - px[c[0]]);
        double y = py[c[0]] + along[q] * (py[c[1]] - py[c[0]]) + across[q] * (py[c[2]] - py[c[0]]);
        sum += weight[q] / sqrt(1 + x * x + y * y);
    }
    return sum;
}

__attribute__((noinline)) void kernel_assemble(int triangles, double *f) {
    for (int t = 0; t < triangles; t++) {
        double share = source(corner[t]) * area(corner[t]) / 3;
        for (int k = 0; k < 3; k++) f[corner[t][k]] += share;
    }
}

__attribute__((noinline)) void kernel_classify(int triangles) {
    for (int t = 0; t < triangles; t++) shapes[(int)(source(corner[t]) * 31)]++;
}

__attribute__((noinline)) int kernel_select(int triangles, double limit) {
    int n = 0;
    for (int t = 0; t < triangles; t++) {
        double worst = 0;
        for (int q = 0; q < POINTS; q++)
            worst = fmax(worst, along[q] * px[corner[t][1]] / (1 + across[q] + py[corner[t][2]]));
        if (worst > limit) bad[n++] = t;
    }
    return n;
}

int main(void) {
    for (int n = 0; n < NODES; n++) px[n] = n % SIDE / 8.0 + n * 7 % 5 / 128.0, py[n] = n / SIDE / 8.0;
    for (int t = 0; t < TRIANGLES; t++) {
        int n = t / 2 / (SIDE - 1) * SIDE + t / 2 % (SIDE - 1);
        corner[t][0] = n, corner[t][1] = t % 2 ? n + SIDE + 1 : n + 1, corner[t][2] = t % 2 ? n + SIDE : n + SIDE + 1;
    }
    for (int q = 0; q < POINTS; q++) weight[q] = 1.0 / POINTS, along[q] = q % 8 / 16.0, across[q] = q / 8 / 16.0;
    kernel_assemble(TRIANGLES, load);
    kernel_classify(TRIANGLES);
    int n = kernel_select(TRIANGLES, 0.6);
    printf("%.8f %ld %ld %d %d\n", load[NODES / 2 + 5], shapes[9], shapes[20], n, bad[n / 2]);
}
