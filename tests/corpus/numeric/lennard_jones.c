/* Forces between atoms in a periodic box, with a cutoff. */
#include <stdio.h>
#include <stdlib.h>

struct atoms {
    size_t count;
    double *x, *y, *z, *fx, *fy, *fz;
};

static inline double nearest_image(double d, double box) {
    if (d > 0.5 * box)
        d -= box;
    else if (d < -0.5 * box)
        d += box;
    return d;
}

__attribute__((noinline))
void kernel_forces(struct atoms *a, double box, double cutoff) {
    for (size_t i = 0; i < a->count; i++) {
        double fx = 0, fy = 0, fz = 0;
        for (size_t j = 0; j < a->count; j++) {
            if (j == i)
                continue;
            double dx = nearest_image(a->x[i] - a->x[j], box);
            double dy = nearest_image(a->y[i] - a->y[j], box);
            double dz = nearest_image(a->z[i] - a->z[j], box);
            double r2 = dx * dx + dy * dy + dz * dz;
            if (r2 < cutoff * cutoff) {
                double inverse2 = 1.0 / r2, inverse6 = inverse2 * inverse2 * inverse2;
                double f = 48.0 * inverse2 * inverse6 * (inverse6 - 0.5);
                fx += f * dx;
                fy += f * dy;
                fz += f * dz;
            }
        }
        a->fx[i] = fx;
        a->fy[i] = fy;
        a->fz[i] = fz;
    }
}

int main(void) {
    size_t n = 512;
    double *store = malloc(6 * n * sizeof *store);
    struct atoms a = {n, store, store + n, store + 2 * n, store + 3 * n, store + 4 * n, store + 5 * n};
    for (size_t i = 0; i < n; i++) {
        a.x[i] = 1.1 * (i % 8) + 0.01 * (i * 7 % 11);
        a.y[i] = 1.1 * (i / 8 % 8) + 0.01 * (i * 5 % 13);
        a.z[i] = 1.1 * (i / 64) + 0.01 * (i * 3 % 7);
    }
    kernel_forces(&a, 8.8, 2.5);
    double squares = 0;
    for (size_t i = 0; i < n; i++)
        squares += a.fx[i] * a.fx[i] + a.fy[i] * a.fy[i] + a.fz[i] * a.fz[i];
    printf("%.17g\n", squares);
    return 0;
}
