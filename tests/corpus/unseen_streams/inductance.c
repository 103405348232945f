// The mutual inductance of every pair of turns in a coil by Neumann's integral, and the energy stored.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PIECES 20

typedef struct { double x, y, z, dx, dy, dz; } Piece;
typedef struct { Piece piece[PIECES]; double current; } Turn;

static unsigned seed = 6179;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double neumann(const Turn *a, const Turn *b, double wire) {
    double sum = 0;
    for (int p = 0; p < PIECES; p++)
        for (int q = 0; q < PIECES; q++) {
            const Piece *u = &a->piece[p], *v = &b->piece[q];
            double x = u->x - v->x, y = u->y - v->y, z = u->z - v->z;
            sum += (u->dx * v->dx + u->dy * v->dy + u->dz * v->dz) / sqrt(x * x + y * y + z * z + wire * wire);
        }
    return 1e-7 * sum;
}

__attribute__((noinline)) double kernel_matrix(const Turn *turns, int n, double wire, double *mutual) {
    double energy = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++) {
            double m = neumann(&turns[i], &turns[j], wire);
            mutual[i * n + j] = mutual[j * n + i] = m;
            energy += (i == j ? 0.5 : 1) * m * turns[i].current * turns[j].current;
        }
    return energy;
}

int main(void) {
    int n = 40;
    Turn *turns = malloc(n * sizeof *turns);
    double *mutual = malloc(n * n * sizeof *mutual), step = 6.283185307 / PIECES, total = 0;
    for (int i = 0; i < n; i++) {
        double radius = 0.1 + 0.02 * (i % 4), tilt = 0.05 * (uniform() - 0.5);
        turns[i].current = 90 + 20 * uniform();
        for (int p = 0; p < PIECES; p++) {
            double x = radius * cos(p * step), y = radius * sin(p * step);
            turns[i].piece[p] = (Piece){x, y, 0.025 * (i / 4) + tilt * x, -y * step, x * step, -tilt * y * step};
        }
    }
    double energy = kernel_matrix(turns, n, 0.008, mutual);
    for (int k = 0; k < n * n; k++) total += mutual[k];
    printf("%.6g %.6g %.6g\n", energy, total, mutual[3 * n + 31]);
    free(turns), free(mutual);
}
