// Gray-Scott reaction and diffusion on a periodic grid.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int nx, ny;
    float du, dv, feed, kill;
    float *u, *v, *u2, *v2;
} Model;

__attribute__((noinline)) void kernel_step(Model *m) {
    int nx = m->nx, ny = m->ny;
    for (int y = 0; y < ny; y++) {
        int up = (y + ny - 1) % ny, down = (y + 1) % ny;
        for (int x = 0; x < nx; x++) {
            int left = x == 0 ? nx - 1 : x - 1;
            int right = x == nx - 1 ? 0 : x + 1;
            float u = m->u[y * nx + x], v = m->v[y * nx + x];
            float lu = m->u[up * nx + x] + m->u[down * nx + x] + m->u[y * nx + left] + m->u[y * nx + right] - 4 * u;
            float lv = m->v[up * nx + x] + m->v[down * nx + x] + m->v[y * nx + left] + m->v[y * nx + right] - 4 * v;
            m->u2[y * nx + x] = u + m->du * lu - u * v * v + m->feed * (1 - u);
            m->v2[y * nx + x] = v + m->dv * lv + u * v * v - (m->feed + m->kill) * v;
        }
    }
    float *t = m->u; m->u = m->u2; m->u2 = t;
    t = m->v; m->v = m->v2; m->v2 = t;
}

int main(void) {
    Model m = {.nx = 200, .ny = 30, .du = 0.16f, .dv = 0.08f, .feed = 0.035f, .kill = 0.06f};
    size_t n = (size_t)m.nx * m.ny;
    m.u = malloc(n * sizeof(float)); m.u2 = malloc(n * sizeof(float));
    m.v = malloc(n * sizeof(float)); m.v2 = malloc(n * sizeof(float));
    for (size_t i = 0; i < n; i++) {
        int seed = i % 47 < 6;
        m.u[i] = seed ? 0.5f : 1;
        m.v[i] = seed ? 0.25f : 0;
    }
    for (int t = 0; t < 8; t++) kernel_step(&m);
    double su = 0, sv = 0;
    for (size_t i = 0; i < n; i++) { su += m.u[i]; sv += m.v[i]; }
    printf("u %.8f v %.8f corner %.8f\n", su, sv, m.v[0]);
    return 0;
}
