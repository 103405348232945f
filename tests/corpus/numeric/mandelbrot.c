/* Escape times over a window of the Mandelbrot set. */
#include <stdio.h>

#define WIDTH 256
#define HEIGHT 64

static int image[HEIGHT][WIDTH];

static int escape_time(double cr, double ci, int limit) {
    double zr = 0, zi = 0;
    int n = 0;
    while (n < limit && zr * zr + zi * zi <= 4.0) {
        double t = zr * zr - zi * zi + cr;
        zi = 2 * zr * zi + ci;
        zr = t;
        n++;
    }
    return n;
}

__attribute__((noinline))
void kernel_render(double left, double top, double step, int limit) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            image[y][x] = escape_time(left + x * step, top - y * 3 * step, limit);
}

int main(void) {
    kernel_render(-2.0, 0.95, 0.01, 48);
    long total = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            total += image[y][x];
    for (int y = 0; y < HEIGHT; y += 6) {
        for (int x = 0; x < WIDTH; x += 4)
            putchar(" .:-=+#"[image[y][x] / 8]);
        putchar('\n');
    }
    printf("%ld iterations\n", total);
    return 0;
}
