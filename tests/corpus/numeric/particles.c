/* Pushes particles through a field given on a mesh, bouncing them off the walls. */
#include <stdio.h>
#include <stdlib.h>

#define MESH 512

struct particle {
    double x, v;
    int bounces;
};

static double field[MESH + 1];

static double field_at(double x) {
    int cell = (int)x;
    double w = x - cell;
    return (1 - w) * field[cell] + w * field[cell + 1];
}

__attribute__((noinline))
void kernel_push(struct particle *first, struct particle *last, double dt) {
    for (struct particle *p = first; p != last; ++p) {
        p->v += dt * field_at(p->x);
        p->x += dt * p->v;
        if (p->x < 0) {
            p->x = -p->x;
            p->v = -p->v;
            p->bounces++;
        } else if (p->x >= MESH - 1) {
            p->x = 2 * (MESH - 1) - p->x;
            p->v = -p->v;
            p->bounces++;
        }
    }
}

int main(void) {
    int n = 15000, bounces = 0;
    struct particle *p = malloc(n * sizeof *p);
    for (int i = 0; i <= MESH; i++)
        field[i] = (i % 64 - 32) * 0.05;
    for (int i = 0; i < n; i++)
        p[i] = (struct particle){i * 510.0 / n, i * 37 % 41 - 20.0, 0};
    for (int step = 0; step < 8; step++)
        kernel_push(p, p + n, 0.25);
    double centre = 0;
    for (int i = 0; i < n; i++) {
        centre += p[i].x / n;
        bounces += p[i].bounces;
    }
    printf("centre %.17g bounces %d\n", centre, bounces);
    return 0;
}
