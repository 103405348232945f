/* Blends two images of packed pixels, then converts them to luma and chroma planes. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { uint8_t r, g, b, a; } Pixel;

static uint8_t mix(uint8_t over, uint8_t under, uint8_t alpha) { return (over * alpha + under * (255 - alpha) + 127) / 255; }

static uint8_t saturate(int x) { return x < 0 ? 0 : x > 255 ? 255 : x; }

__attribute__((noinline))
void kernel_blend(Pixel *under, const Pixel *over, size_t n) {
    for (size_t i = 0; i < n; i++) {
        if (over[i].a == 0)
            continue;
        under[i].r = mix(over[i].r, under[i].r, over[i].a);
        under[i].g = mix(over[i].g, under[i].g, over[i].a);
        under[i].b = mix(over[i].b, under[i].b, over[i].a);
    }
}

__attribute__((noinline))
void kernel_planes(const Pixel *p, size_t n, uint8_t *luma, uint8_t *blue, uint8_t *red) {
    for (const Pixel *end = p + n; p < end; p++) {
        int y = (77 * p->r + 150 * p->g + 29 * p->b + 128) >> 8;
        *luma++ = y;
        *blue++ = saturate(128 + (p->b - y) * 180 / 256);
        *red++ = saturate(128 + (p->r - y) * 230 / 256);
    }
}

int main(void) {
    size_t n = 20001;
    Pixel *under = malloc(n * sizeof *under), *over = malloc(n * sizeof *over);
    uint8_t *planes = malloc(3 * n);
    for (size_t i = 0; i < n; i++) {
        under[i] = (Pixel){i, i >> 3, i * 7, 255};
        over[i] = (Pixel){255 - i % 200, i * 3, 40, i % 500 < 100 ? 0 : i >> 2};
    }
    kernel_blend(under, over, n);
    kernel_planes(under, n, planes, planes + n, planes + 2 * n);
    uint32_t hash = 0;
    for (size_t i = 0; i < 3 * n; i++)
        hash = hash * 33 ^ planes[i];
    printf("%08x\n", hash);
    return 0;
}
