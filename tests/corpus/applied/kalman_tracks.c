// One Kalman filter for each of many targets, whose radar echoes are sometimes missing.
#include <stdio.h>

#define TRACKS 400
#define SCANS 20

typedef struct { double state[2], covariance[2][2]; } Track;
static Track tracks[TRACKS];
static float echo[SCANS][TRACKS];
static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

static void predict(Track *t, double dt) {
    double (*p)[2] = t->covariance;
    t->state[0] += dt * t->state[1];
    p[0][0] += dt * (p[0][1] + p[1][0] + dt * p[1][1]) + 0.01;
    p[0][1] += dt * p[1][1], p[1][0] += dt * p[1][1], p[1][1] += 0.02;
}

static void correct(Track *t, double seen) {
    double (*p)[2] = t->covariance, surprise = seen - t->state[0], top[2] = {p[0][0], p[0][1]};
    for (int i = 0; i < 2; i++) {
        double gain = p[i][0] / (top[0] + 0.5);
        t->state[i] += gain * surprise;
        for (int j = 0; j < 2; j++) p[i][j] -= gain * top[j];
    }
}

__attribute__((noinline)) void kernel_scan(int n, Track *all, const float *echoes) {
    for (int i = 0; i < n; i++) {
        predict(&all[i], 0.5);
        if (echoes[i] >= 0) correct(&all[i], echoes[i]);
    }
}

int main(void) {
    for (int i = 0; i < TRACKS; i++) {
        tracks[i].covariance[0][0] = tracks[i].covariance[1][1] = 100;
        for (int s = 0; s < SCANS; s++) echo[s][i] = (i + s) % 9 ? i + 0.01 * i * s + uniform() : -1;
    }
    for (int s = 0; s < SCANS; s++) kernel_scan(TRACKS, tracks, echo[s]);
    printf("%.4f %.4f\n", tracks[10].state[0], tracks[TRACKS - 1].state[1]);
}
