/* Gravitating bodies held as an array of structs, with all pairs summed directly. */
#include <math.h>
#include <stdio.h>

#define N 384

typedef struct { double x, y, z; } Vec;
typedef struct { Vec pos, vel; double mass; } Body;

static Body bodies[N];
static Vec acceleration[N];

static Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
static Vec add_scaled(Vec a, double s, Vec b) { return (Vec){a.x + s * b.x, a.y + s * b.y, a.z + s * b.z}; }
static double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

__attribute__((noinline))
void kernel_forces(int n, double softening) {
    for (int i = 0; i < n; i++) {
        Vec a = {0, 0, 0};
        for (int j = 0; j < n; j++) {
            Vec d = sub(bodies[j].pos, bodies[i].pos);
            double r2 = dot(d, d) + softening;
            a = add_scaled(a, bodies[j].mass / (r2 * sqrt(r2)), d);
        }
        acceleration[i] = a;
    }
}

static void advance(double dt) {
    for (int i = 0; i < N; i++) {
        bodies[i].vel = add_scaled(bodies[i].vel, dt, acceleration[i]);
        bodies[i].pos = add_scaled(bodies[i].pos, dt, bodies[i].vel);
    }
}

int main(void) {
    for (int i = 0; i < N; i++)
        bodies[i] = (Body){{i * 37 % 101 / 10.0, i * 53 % 103 / 10.0, i * 71 % 107 / 10.0}, {0, 0, 0}, 1.0 + i % 5};
    for (int step = 0; step < 2; step++) {
        kernel_forces(N, 0.01);
        advance(0.01);
    }
    double kinetic = 0;
    for (int i = 0; i < N; i++)
        kinetic += 0.5 * bodies[i].mass * dot(bodies[i].vel, bodies[i].vel);
    printf("kinetic %.17g\n", kinetic);
    return 0;
}
