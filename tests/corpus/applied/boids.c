// Steers each bird of a flock by the neighbours that it can see.
#include <stdio.h>

#define BIRDS 180

typedef struct { float x, y, vx, vy; } Bird;
static Bird flock[BIRDS], next[BIRDS];
static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

__attribute__((noinline)) void kernel_steer(int n, const Bird *in, Bird *out) {
    for (int i = 0; i < n; i++) {
        float vx = 0, vy = 0, push_x = 0, push_y = 0;
        int seen = 0;
        for (int j = 0; j < n; j++) {
            float dx = in[j].x - in[i].x, dy = in[j].y - in[i].y, d2 = dx * dx + dy * dy;
            if (j == i || d2 > 400) continue;
            seen++, vx += in[j].vx, vy += in[j].vy;
            if (d2 < 25) push_x -= dx, push_y -= dy;
        }
        Bird b = in[i];
        if (seen) b.vx += 0.1f * (vx / seen - b.vx) + 0.02f * push_x, b.vy += 0.1f * (vy / seen - b.vy) + 0.02f * push_y;
        b.x += b.vx, b.y += b.vy;
        out[i] = b;
    }
}

int main(void) {
    for (int i = 0; i < BIRDS; i++) {
        flock[i].x = 100 * uniform(), flock[i].y = 100 * uniform();
        flock[i].vx = uniform(), flock[i].vy = uniform();
    }
    kernel_steer(BIRDS, flock, next);
    kernel_steer(BIRDS, next, flock);
    printf("%.3f %.3f\n", flock[3].x, flock[BIRDS - 1].vy);
}
