// Tomography: backprojects a sinogram of 16-bit counts, then windows the image to bytes.
#include <math.h>
#include <stdio.h>

enum { W = 256, H = 24, VIEWS = 16, BINS = 220 };

__attribute__((noinline)) void kernel_backproject(float *image, int w, int h, const unsigned short *view, int bins, float c, float s) {
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            float t = (x - w / 2) * c + (y - h / 2) * s + bins / 2;
            int bin = (int)floorf(t);
            if (bin >= 0 && bin < bins - 1) {
                float frac = t - bin;
                image[y * w + x] += (1 - frac) * view[bin] + frac * view[bin + 1];
            }
        }
}

__attribute__((noinline)) void kernel_window(unsigned char *out, const float *in, int n, float low, float high) {
    while (n--) {
        float g = (*in++ - low) * 255 / (high - low);
        if (g < 0) g = 0;
        else if (g > 255) g = 255;
        *out++ = (unsigned char)(g + 0.5f);
    }
}

int main(void) {
    static float image[W * H];
    static unsigned short sinogram[VIEWS][BINS];
    static unsigned char grey[W * H];
    for (int v = 0; v < VIEWS; v++) {
        float u = v / 8.0f - 1; // the tangent of half the angle
        for (int b = 0; b < BINS; b++) sinogram[v][b] = b * (BINS - b) / 4 + (b + 3 * v) % 29 * 10;
        kernel_backproject(image, W, H, sinogram[v], BINS, (1 - u * u) / (1 + u * u), 2 * u / (1 + u * u));
    }
    kernel_window(grey, image, W * H, 25000, 49000);
    unsigned hash = 0;
    for (int i = 0; i < W * H; i++) hash = hash * 31 + grey[i];
    printf("centre %.3f hash %u\n", image[H / 2 * W + W / 2], hash);
    return 0;
}
