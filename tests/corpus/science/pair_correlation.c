// The radial distribution function and the structure factor of atoms in a periodic box.
#include <math.h>
#include <stdio.h>

#define NATOM 320
#define NBIN 50

typedef struct { double x, y, z; } vec3;

static inline double nearest_image(double d, double box) { return d - box * rint(d / box); }

__attribute__((noinline)) void kernel_rdf(const vec3 *r, int n, double box, long hist[NBIN]) {
    const double width = box / 2 / NBIN;
    for (int i = 0; i < n - 1; i++)
        for (int j = i + 1; j < n; j++) {
            double dx = nearest_image(r[i].x - r[j].x, box);
            double dy = nearest_image(r[i].y - r[j].y, box);
            double dz = nearest_image(r[i].z - r[j].z, box);
            int bin = (int)(sqrt(dx * dx + dy * dy + dz * dz) / width);
            if (bin < NBIN) hist[bin] += 2;
        }
}

__attribute__((noinline)) void kernel_structure(const vec3 *r, int n, double box, int nk, double *s) {
    for (int k = 0; k < nk; k++) {
        double q = 2 * M_PI * (k + 1) / box, re = 0, im = 0;
        for (int i = 0; i < n; i++) {
            re += cos(q * r[i].x);
            im += sin(q * r[i].x);
        }
        s[k] = (re * re + im * im) / n;
    }
}

static double draw(void) {
    static long seed = 1;
    seed = seed * 16807 % 2147483647;
    return seed / 2147483647.0;
}

int main(void) {
    vec3 r[NATOM];
    long hist[NBIN] = {0};
    double s[24];
    for (int i = 0; i < NATOM; i++) { r[i].x = 7 * draw(); r[i].y = 7 * draw(); r[i].z = 7 * draw(); }
    kernel_rdf(r, NATOM, 7, hist);
    kernel_structure(r, NATOM, 7, 24, s);
    printf("pairs %ld %ld %ld, S %.5f %.5f\n", hist[5], hist[25], hist[49], s[0], s[23]);
    return 0;
}
