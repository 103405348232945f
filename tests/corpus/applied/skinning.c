// Moves the vertices of a model with the two bones that each hangs on.
#include <math.h>
#include <stdio.h>

#define VERTICES 2000
#define BONES 16

static struct vertex { float rest[3], weight; unsigned char bone[2]; } model[VERTICES];
static float pose[BONES][3][4], moved[VERTICES][3], low[3], high[3];

__attribute__((noinline)) void kernel_skin(int n) {
    for (int i = 0; i < n; i++)
        for (int row = 0; row < 3; row++) {
            float blended = 0;
            for (int b = 0; b < 2; b++) {
                const float *m = pose[model[i].bone[b]][row], *p = model[i].rest;
                blended += (b ? 1 - model[i].weight : model[i].weight) * (m[0] * p[0] + m[1] * p[1] + m[2] * p[2] + m[3]);
            }
            moved[i][row] = blended;
        }
}

__attribute__((noinline)) void kernel_bounds(int n) {
    for (int k = 0; k < 3; k++) low[k] = high[k] = moved[0][k];
    for (int i = 1; i < n; i++)
        for (int k = 0; k < 3; k++) low[k] = fminf(low[k], moved[i][k]), high[k] = fmaxf(high[k], moved[i][k]);
}

int main(void) {
    for (int i = 0; i < BONES * 12; i++) pose[i / 12][i / 4 % 3][i % 4] = (i / 4 % 3 == i % 4) + i % 7 * 0.03f;
    for (int i = 0; i < VERTICES; i++) model[i] = (struct vertex){{i % 10, i / 100.0f, i % 7}, i % 9 / 8.0f, {i / 130, i / 130 ^ 1}};
    kernel_skin(VERTICES);
    kernel_bounds(VERTICES);
    printf("%.3f %.3f %.3f\n", low[0], high[1], high[2]);
}
