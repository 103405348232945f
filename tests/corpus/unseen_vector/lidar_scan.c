// Turns the returns of a laser scanner into world coordinates and finds the box around the bright ones.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#define RETURNS 12000

typedef struct { float range, azimuth, elevation; uint16_t intensity, ring; } Return;
typedef struct { float x, y, z; } Vec;
typedef struct { float rotation[3][3]; Vec origin; } Pose;

static Return scan[RETURNS];
static Vec cloud[RETURNS];

static unsigned seed = 9261;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) void kernel_to_world(const Return *in, int n, const Pose *pose, Vec *out) {
    for (int i = 0; i < n; i++) {
        float flat = in[i].range * cosf(in[i].elevation);
        float x = flat * cosf(in[i].azimuth), y = flat * sinf(in[i].azimuth);
        float z = in[i].range * sinf(in[i].elevation);
        out[i].x = pose->origin.x + pose->rotation[0][0] * x + pose->rotation[0][1] * y + pose->rotation[0][2] * z;
        out[i].y = pose->origin.y + pose->rotation[1][0] * x + pose->rotation[1][1] * y + pose->rotation[1][2] * z;
        out[i].z = pose->origin.z + pose->rotation[2][0] * x + pose->rotation[2][1] * y + pose->rotation[2][2] * z;
    }
}

__attribute__((noinline)) void kernel_bounds(const Return *in, const Vec *p, int n, int dimmest, Vec *low, Vec *high) {
    Vec lo = {1e30f, 1e30f, 1e30f}, hi = {-1e30f, -1e30f, -1e30f};
    for (int i = 0; i < n; i++) {
        if (in[i].intensity < dimmest) continue;
        lo.x = fminf(lo.x, p[i].x), hi.x = fmaxf(hi.x, p[i].x);
        lo.y = fminf(lo.y, p[i].y), hi.y = fmaxf(hi.y, p[i].y);
        lo.z = fminf(lo.z, p[i].z), hi.z = fmaxf(hi.z, p[i].z);
    }
    *low = lo, *high = hi;
}

int main(void) {
    for (int i = 0; i < RETURNS; i++) {
        scan[i].ring = i % 16;
        scan[i].range = 2 + 60 * uniform();
        scan[i].azimuth = 6.2832f * i / RETURNS;
        scan[i].elevation = 0.03f * (scan[i].ring - 8);
        scan[i].intensity = 4096 * uniform();
    }
    for (int frame = 0; frame < 3; frame++) {
        float c = cosf(0.2f * frame), s = sinf(0.2f * frame);
        Pose pose = {{{c, -s, 0}, {s, c, 0}, {0, 0, 1}}, {3.0f * frame, 1, 1.8f}};
        Vec low, high;
        kernel_to_world(scan, RETURNS, &pose, cloud);
        kernel_bounds(scan, cloud, RETURNS, 900, &low, &high);
        printf("%.6g %.6g %.6g %.6g\n", high.x - low.x, high.y - low.y, high.z - low.z, cloud[777].x);
    }
}
