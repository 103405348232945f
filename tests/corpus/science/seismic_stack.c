// Seismic processing of one gather: gain, normal moveout with a stretch mute, and stacking.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NT 1200

typedef struct { int offset; short dead; float data[NT]; } trace;

__attribute__((noinline)) void kernel_gain(trace *tr, int nt, float dt) {
    register int it;
    float peak = 0.0;
    for (it = 0; it < nt; ++it) {
        tr->data[it] *= it * dt;
        if (fabs(tr->data[it]) > peak) peak = fabs(tr->data[it]);
    }
    if (peak > 0.0)
        for (it = 0; it < nt; ++it) tr->data[it] /= peak;
}

__attribute__((noinline)) void kernel_stack(trace *gather, int ntr, int nt, float dt, float *vel, float *stack, int *fold) {
    int itr, it;
    for (itr = 0; itr < ntr; ++itr) {
        if (gather[itr].dead) continue;
        for (it = 1; it < nt; ++it) {
            float t0 = it * dt, lag = gather[itr].offset / vel[it];
            float t = sqrt(t0 * t0 + lag * lag);
            int k = t / dt + 0.5;
            if (k >= nt || t > 1.5 * t0) continue;
            stack[it] += gather[itr].data[k];
            fold[it]++;
        }
    }
    for (it = 0; it < nt; ++it)
        if (fold[it]) stack[it] /= fold[it];
}

int main(void) {
    static float vel[NT], stack[NT];
    static int fold[NT];
    int ntr = 36, live = 0;
    trace *gather = calloc(ntr, sizeof(trace));
    double power = 0;
    for (int it = 0; it < NT; ++it) vel[it] = 1500 + 1.5 * it;
    for (int i = 0; i < ntr; ++i) {
        gather[i].offset = 100 + 50 * i;
        gather[i].dead = i % 11 == 5;
        for (int it = 0; it < NT; ++it) gather[i].data[it] = ((it * 5 + i * 3) & 63) - 31.5f;
        kernel_gain(&gather[i], NT, 0.004f);
    }
    kernel_stack(gather, ntr, NT, 0.004f, vel, stack, fold);
    for (int it = 0; it < NT; ++it) { power += stack[it] * stack[it]; live += fold[it]; }
    printf("power %.8f samples %d\n", power, live);
    return 0;
}
