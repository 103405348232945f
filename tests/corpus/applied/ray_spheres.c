// Casts a ray through each pixel at a few spheres, and shades the nearest.
#include <math.h>
#include <stdio.h>

#define W 80
#define H 40
#define SPHERES 12

typedef struct { double x, y, z; } Vec;
static struct { Vec centre; double radius, albedo; } scene[SPHERES];
static unsigned char picture[H][W];

static double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

__attribute__((noinline)) void kernel_render(int spheres) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            Vec ray = {(x - W / 2) / 60.0, (y - H / 2) / 60.0, 1};
            double nearest = 1e9, length2 = dot(ray, ray);
            int hit = -1;
            for (int s = 0; s < spheres; s++) {
                double b = dot(ray, scene[s].centre);
                double reach = b * b - length2 * (dot(scene[s].centre, scene[s].centre) - scene[s].radius * scene[s].radius);
                if (reach < 0) continue;
                double t = (b - sqrt(reach)) / length2;
                if (t > 0 && t < nearest) nearest = t, hit = s;
            }
            picture[y][x] = hit < 0 ? 0 : 255 * scene[hit].albedo * fmax(0, (scene[hit].centre.z - nearest) / scene[hit].radius);
        }
}

int main(int argc, char **argv) {
    for (int s = 0; s < SPHERES; s++) scene[s].centre = (Vec){s - 5.5, s % 3 - 1.1, 9 + s % 4}, scene[s].radius = 0.83, scene[s].albedo = 0.4 + s / 25.0;
    kernel_render(SPHERES - 1 + argc);
    long light = 0;
    for (int i = 0; i < W * H; i++) light += picture[i / W][i % W];
    printf("%ld\n", light);
}
