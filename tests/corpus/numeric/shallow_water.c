/* The shallow-water equations on a staggered grid, with rows allocated one by one. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int nx, ny;
    double **h, **u, **v;
} Basin;

static double **grid(int ny, int nx) {
    double **g = malloc(ny * sizeof *g);
    for (int j = 0; j < ny; j++)
        g[j] = calloc(nx, sizeof **g);
    return g;
}

__attribute__((noinline))
void kernel_step(Basin *b, double g, double depth, double dt) {
    for (int j = 0; j < b->ny - 1; j++)
        for (int i = 0; i < b->nx - 1; i++) {
            b->u[j][i] -= g * dt * (b->h[j][i + 1] - b->h[j][i]);
            b->v[j][i] -= g * dt * (b->h[j + 1][i] - b->h[j][i]);
        }
    for (int j = 1; j < b->ny - 1; j++)
        for (int i = 1; i < b->nx - 1; i++)
            b->h[j][i] -= depth * dt * (b->u[j][i] - b->u[j][i - 1] + b->v[j][i] - b->v[j - 1][i]);
}

int main(void) {
    int nx = 400, ny = 60;
    Basin b = {nx, ny, grid(ny, nx), grid(ny, nx), grid(ny, nx)};
    for (int j = 0; j < ny; j++)
        for (int i = 0; i < nx; i++)
            b.h[j][i] = 1.0 / (1.0 + 0.01 * ((i - 150) * (i - 150) + (j - 25) * (j - 25)));
    for (int t = 0; t < 6; t++)
        kernel_step(&b, 9.81, 2.0, 0.05);
    double volume = 0, flow = 0;
    for (int j = 0; j < ny; j++)
        for (int i = 0; i < nx; i++) {
            volume += b.h[j][i];
            flow += b.u[j][i] * b.u[j][i] + b.v[j][i] * b.v[j][i];
        }
    printf("volume %.17g flow %.17g\n", volume, flow);
    return 0;
}
