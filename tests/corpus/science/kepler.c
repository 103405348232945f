// Positions of a catalogue of asteroids, by Newton's method on Kepler's equation.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct orbit { double a, e, mean0; int id; };
struct point { double x, y; };

static double eccentric_anomaly(double mean, double e) {
    double E = mean, step;
    int tries = 0;
    do {
        step = (E - e * sin(E) - mean) / (1 - e * cos(E));
        E -= step;
    } while (fabs(step) > 1e-10 && ++tries < 20);
    return E;
}

__attribute__((noinline)) void kernel_positions(const struct orbit *o, struct point *p, size_t n, double years) {
    for (size_t i = 0; i < n; i++) {
        double mean = o[i].mean0 + 2 * M_PI * years / (o[i].a * sqrt(o[i].a));
        double E = eccentric_anomaly(mean, o[i].e);
        p[i].x = o[i].a * (cos(E) - o[i].e);
        p[i].y = o[i].a * sqrt(1 - o[i].e * o[i].e) * sin(E);
    }
}

__attribute__((noinline)) size_t kernel_nearest(const struct point *p, size_t n, struct point to) {
    size_t best = 0;
    double least = HUGE_VAL;
    for (size_t i = 0; i < n; i++) {
        double dx = p[i].x - to.x, dy = p[i].y - to.y;
        if (dx * dx + dy * dy < least) { least = dx * dx + dy * dy; best = i; }
    }
    return best;
}

int main(void) {
    size_t n = 900;
    struct orbit *o = malloc(n * sizeof *o);
    struct point *p = malloc(n * sizeof *p);
    for (size_t i = 0; i < n; i++) o[i] = (struct orbit){1.5 + i % 89 * 0.02, i % 31 * 0.015, i * 0.007, 1000 + (int)i};
    for (int t = 0; t < 3; t++) {
        kernel_positions(o, p, n, t * 0.4);
        size_t k = kernel_nearest(p, n, (struct point){1, 0.1});
        printf("nearest %d at %.5f %.5f\n", o[k].id, p[k].x, p[k].y);
    }
    free(o);
    free(p);
    return 0;
}
