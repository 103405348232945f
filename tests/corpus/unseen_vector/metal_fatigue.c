// Finds the most stressed element of a part under each load, and adds up fatigue damage by Miner's rule.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double xx, yy, zz, xy, yz, zx; } Stress;
typedef struct { double endurance, exponent; } Material;

static unsigned seed = 8024;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double von_mises(Stress s) {
    double a = s.xx - s.yy, b = s.yy - s.zz, c = s.zz - s.xx;
    return sqrt(0.5 * (a * a + b * b + c * c) + 3 * (s.xy * s.xy + s.yz * s.yz + s.zx * s.zx));
}

__attribute__((noinline)) int kernel_equivalent(const Stress *bend, const Stress *twist, int n, double b, double t, double *level) {
    int worst = -1;
    double highest = 0;
    for (int e = 0; e < n; e++) {
        Stress s = {b * bend[e].xx + t * twist[e].xx, b * bend[e].yy + t * twist[e].yy, b * bend[e].zz + t * twist[e].zz,
                    b * bend[e].xy + t * twist[e].xy, b * bend[e].yz + t * twist[e].yz, b * bend[e].zx + t * twist[e].zx};
        level[e] = von_mises(s);
        if (level[e] > highest) highest = level[e], worst = e;
    }
    return worst;
}

__attribute__((noinline)) void kernel_damage(const double *level, const unsigned char *kind, const Material *table, int n,
                                             double cycles, double *damage) {
    for (int e = 0; e < n; e++) {
        const Material *m = &table[kind[e]];
        if (level[e] > m->endurance) damage[e] += cycles * 1e-7 * pow(level[e] / m->endurance, m->exponent);
    }
}

static Stress random_stress(double normal, double shear) {
    double v[6];
    for (int k = 0; k < 6; k++) v[k] = (k < 3 ? normal : shear) * (2 * uniform() - 1);
    return (Stress){v[0], v[1], v[2], v[3], v[4], v[5]};
}

int main(void) {
    int n = 3500;
    const Material table[3] = {{180, 5}, {95, 3.5}, {240, 7.2}};
    Stress *bend = malloc(n * sizeof *bend), *twist = malloc(n * sizeof *twist);
    double *level = malloc(n * sizeof *level), *damage = calloc(n, sizeof *damage), total = 0;
    unsigned char *kind = malloc(n);
    for (int e = 0; e < n; e++) bend[e] = random_stress(150, 20), twist[e] = random_stress(20, 90), kind[e] = 3 * uniform();
    for (int load = 0; load < 8; load++) {
        int worst = kernel_equivalent(bend, twist, n, 1.2 - 0.15 * load, 0.2 * load, level);
        kernel_damage(level, kind, table, n, 5000.0 / (1 + load), damage);
        printf("%d %.6g\n", worst, level[worst]);
    }
    for (int e = 0; e < n; e++) total += damage[e];
    printf("%.6g\n", total);
    free(bend), free(twist), free(level), free(damage), free(kind);
}
