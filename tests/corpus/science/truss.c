// Explicit dynamics of a plane truss: bar forces are assembled into the nodes.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int node[2]; double rest, stiffness; } Bar;

__attribute__((noinline)) void kernel_forces(int nbars, const Bar *bars, int nnodes, double (*x)[2], double (*f)[2]) {
    for (int n = 0; n < nnodes; n++) { f[n][0] = 0; f[n][1] = -9.81; }
    for (int e = 0; e < nbars; e++) {
        int a = bars[e].node[0], b = bars[e].node[1];
        double d[2], length = 0;
        for (int k = 0; k < 2; k++) { d[k] = x[b][k] - x[a][k]; length += d[k] * d[k]; }
        length = sqrt(length);
        double tension = bars[e].stiffness * (length - bars[e].rest) / length;
        for (int k = 0; k < 2; k++) { f[a][k] += tension * d[k]; f[b][k] -= tension * d[k]; }
    }
}

__attribute__((noinline)) void kernel_move(int nnodes, const char *fixed, double (*x)[2], double (*v)[2], double (*f)[2], double dt) {
    for (int n = 0; n < nnodes; n++) {
        if (fixed[n]) continue;
        for (int k = 0; k < 2; k++) {
            v[n][k] = 0.99 * v[n][k] + dt * f[n][k];
            x[n][k] += dt * v[n][k];
        }
    }
}

int main(void) {
    int nnodes = 700, nbars = 0;
    double (*x)[2] = calloc(nnodes, sizeof *x), (*v)[2] = calloc(nnodes, sizeof *v), (*f)[2] = calloc(nnodes, sizeof *f);
    char *fixed = calloc(nnodes, 1);
    Bar *bars = malloc(2 * nnodes * sizeof *bars);
    for (int n = 0; n < nnodes; n++) {
        x[n][0] = 0.6 * n;
        x[n][1] = 0.8 * (n % 2);
        fixed[n] = n % 20 == 0;
        if (n >= 1) bars[nbars++] = (Bar){{n - 1, n}, 1.0, 900};
        if (n >= 2) bars[nbars++] = (Bar){{n - 2, n}, 1.2, 1500};
    }
    for (int step = 0; step < 25; step++) {
        kernel_forces(nbars, bars, nnodes, x, f);
        kernel_move(nnodes, fixed, x, v, f, 0.005);
    }
    printf("%.12f %.12f %.12f\n", x[10][1], x[341][0], v[699][1]);
    return 0;
}
