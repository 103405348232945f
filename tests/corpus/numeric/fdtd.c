/* Maxwell's equations in two dimensions, with the whole time loop in one function. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_simulate(size_t steps, size_t ny, size_t nx, float ez[ny][nx], float hx[ny][nx], float hy[ny][nx],
                     float loss[ny][nx]) {
    for (size_t t = 0; t < steps; ++t) {
        for (size_t j = 0; j + 1 < ny; ++j)
            for (size_t i = 0; i + 1 < nx; ++i) {
                hx[j][i] -= 0.5f * (ez[j + 1][i] - ez[j][i]);
                hy[j][i] += 0.5f * (ez[j][i + 1] - ez[j][i]);
            }
        for (size_t j = 1; j < ny; ++j)
            for (size_t i = 1; i < nx; ++i)
                ez[j][i] = loss[j][i] * ez[j][i] + 0.5f * (hy[j][i] - hy[j][i - 1] - hx[j][i] + hx[j - 1][i]);
        ez[ny / 2][nx / 3] += (float)(t * (steps - t));
    }
}

int main(int argc, char **argv) {
    size_t ny = 50, nx = argc > 1 ? strtoul(argv[1], NULL, 10) : 450;
    float (*ez)[nx] = calloc(ny, sizeof *ez), (*hx)[nx] = calloc(ny, sizeof *hx);
    float (*hy)[nx] = calloc(ny, sizeof *hy), (*loss)[nx] = calloc(ny, sizeof *loss);
    for (size_t j = 0; j < ny; ++j)
        for (size_t i = 0; i < nx; ++i) {
            loss[j][i] = i > nx / 2 ? 0.95f : 1.0f;
            ez[j][i] = (i * j % 19) * 0.01f;
        }
    kernel_simulate(8, ny, nx, ez, hx, hy, loss);
    double energy = 0;
    for (size_t j = 0; j < ny; ++j)
        for (size_t i = 0; i < nx; ++i)
            energy += ez[j][i] * ez[j][i] + hx[j][i] * hx[j][i] + hy[j][i] * hy[j][i];
    printf("energy %.17g\n", energy);
    return 0;
}
