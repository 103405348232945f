/* A five-by-five convolution of a floating image, clamped at the edges, then a tone curve. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int width, height;
    float pixels[];
} Image;

static Image *new_image(int width, int height) {
    Image *m = malloc(sizeof *m + sizeof(float) * width * height);
    m->width = width;
    m->height = height;
    return m;
}

static int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : x; }

__attribute__((noinline))
void kernel_convolve(const Image *in, Image *out, const float weights[5][5]) {
    int w = in->width, h = in->height;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            float sum = 0;
            for (int dy = -2; dy <= 2; dy++)
                for (int dx = -2; dx <= 2; dx++)
                    sum += weights[dy + 2][dx + 2] * in->pixels[clamp(y + dy, 0, h - 1) * w + clamp(x + dx, 0, w - 1)];
            out->pixels[y * w + x] = sum / (1.0f + sum);
        }
}

int main(void) {
    static const float binomial[5] = {1, 4, 6, 4, 1};
    float weights[5][5];
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            weights[i][j] = binomial[i] * binomial[j] / 256;
    Image *in = new_image(320, 48), *out = new_image(320, 48);
    for (int i = 0; i < 320 * 48; i++)
        in->pixels[i] = (i % 320 / 16 + i / 320 / 8) % 2 * 3.0f + i % 7 * 0.1f;
    kernel_convolve(in, out, weights);
    double sum = 0;
    for (int i = 0; i < 320 * 48; i++)
        sum += out->pixels[i];
    printf("%.17g %.9g\n", sum, out->pixels[319]);
    return 0;
}
