/* Forces among particles, a histogram of their speeds, and the fastest of them. */
#include <math.h>
#include <stdio.h>

enum { COUNT = 256, BINS = 8 };

struct cloud {
    int count;
    float *x, *y, *vx, *vy;
};

__attribute__((noinline))
void kernel_forces(struct cloud *c, float step) {
#pragma omp parallel for schedule(static) default(none) shared(c, step)
    for (int i = 0; i < c->count; i++) {
        float fx = 0, fy = 0;
        for (int j = 0; j < c->count; j++) {
            float dx = c->x[j] - c->x[i], dy = c->y[j] - c->y[i], squared = dx * dx + dy * dy + 0.01f;
            float weight = 1 / (squared * sqrtf(squared));
            fx += dx * weight;
            fy += dy * weight;
        }
        c->vx[i] += step * fx;
        c->vy[i] += step * fy;
    }
}

__attribute__((noinline))
int survey(const struct cloud *c, int *bins) {
    int fastest = 0, slow = 0;
    float record = 0;
#pragma omp parallel
    {
#pragma omp for schedule(guided) reduction(+ : bins[:BINS]) nowait
        for (int i = 0; i < c->count; i++)
            bins[(int)fabsf(c->vx[i] * 8) % BINS]++;
#pragma omp for schedule(dynamic, 16)
        for (int i = 0; i < c->count; i++) {
            float speed = c->vx[i] * c->vx[i] + c->vy[i] * c->vy[i];
            if (speed < 1) {
#pragma omp atomic
                slow++;
            }
#pragma omp critical(best)
            if (speed > record)
                record = speed, fastest = i;
        }
#pragma omp master
        printf("%d are slow\n", slow);
    }
    return fastest;
}

int main(void) {
    static float x[COUNT], y[COUNT], vx[COUNT], vy[COUNT];
    struct cloud c = {COUNT, x, y, vx, vy};
    int bins[BINS] = {0};
#pragma omp parallel sections
    {
#pragma omp section
        for (int i = 0; i < COUNT; i++)
            x[i] = i * 57 % 251 / 25.0f;
#pragma omp section
        for (int i = 0; i < COUNT; i++)
            y[i] = i * i % 241 / 24.0f;
    }
    kernel_forces(&c, 0.05f);
    int fastest = survey(&c, bins);
    printf("fastest %d: %.5f %.5f\n", fastest, vx[fastest], vy[fastest]);
    for (int i = 0; i < BINS; i++)
        printf("%d%c", bins[i], i == BINS - 1 ? '\n' : ' ');
    return 0;
}
