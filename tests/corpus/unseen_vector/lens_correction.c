// Removes barrel distortion and dark corners from a grey picture by bilinear resampling.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int width, height; uint8_t *pixels; } Picture;
typedef struct { float cx, cy, focal, k1, k2, falloff; } Lens;

static uint32_t seed = 2354;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_correct(const Picture *in, Lens lens, float *out) {
    int w = in->width, h = in->height;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            float u = (x - lens.cx) / lens.focal, v = (y - lens.cy) / lens.focal, r2 = u * u + v * v;
            float scale = lens.focal * (1 + r2 * (lens.k1 + r2 * lens.k2));
            float sx = lens.cx + u * scale, sy = lens.cy + v * scale;
            if (sx < 0 || sy < 0 || sx >= w - 1 || sy >= h - 1) {
                out[y * w + x] = 0;
                continue;
            }
            int ix = (int)sx, iy = (int)sy;
            float fx = sx - ix, fy = sy - iy;
            const uint8_t *p = in->pixels + iy * w + ix;
            float upper = p[0] + fx * (p[1] - p[0]), lower = p[w] + fx * (p[w + 1] - p[w]);
            out[y * w + x] = (upper + fy * (lower - upper)) * (1 + lens.falloff * r2);
        }
}

int main(void) {
    Picture picture = {240, 180, malloc(240 * 180)};
    int n = picture.width * picture.height;
    float *out = malloc(n * sizeof *out);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) picture.pixels[y * picture.width + x] = 40 + 120 * ((x / 20 + y / 20) % 2) + below(30);
    kernel_correct(&picture, (Lens){118.3f, 91.6f, 210, 0.17f, 0.03f, 0.4f}, out);
    double sum = 0, weighted = 0;
    for (int i = 0; i < n; i++) sum += out[i], weighted += out[i] * (i % 7);
    printf("%.6g %.6g %.6g\n", sum / n, weighted / n, out[50 * picture.width + 66]);
    free(picture.pixels), free(out);
}
