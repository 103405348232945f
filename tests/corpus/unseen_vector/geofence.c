// Tests which tracked animals are inside a reserve, and how far each of the others is from its fence.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double x, y; } Point;

static unsigned seed = 5019;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) int kernel_inside(const Point *fixes, int n, const Point *fence, int posts, char *inside) {
    int count = 0;
    for (int p = 0; p < n; p++) {
        int odd = 0;
        for (int i = 0, j = posts - 1; i < posts; j = i++) {
            Point a = fence[j], b = fence[i];
            if ((a.y > fixes[p].y) == (b.y > fixes[p].y)) continue;
            if (fixes[p].x < a.x + (b.x - a.x) * (fixes[p].y - a.y) / (b.y - a.y)) odd = !odd;
        }
        inside[p] = odd;
        count += odd;
    }
    return count;
}

__attribute__((noinline)) double kernel_distance(Point at, const Point *fence, int posts) {
    double nearest = 1e300;
    for (int i = 0; i < posts; i++) {
        Point a = fence[i], b = fence[(i + 1) % posts];
        double ex = b.x - a.x, ey = b.y - a.y;
        double t = ((at.x - a.x) * ex + (at.y - a.y) * ey) / (ex * ex + ey * ey);
        t = fmin(1, fmax(0, t));
        double dx = a.x + t * ex - at.x, dy = a.y + t * ey - at.y;
        nearest = fmin(nearest, dx * dx + dy * dy);
    }
    return sqrt(nearest);
}

int main(void) {
    int n = 900, posts = 110;
    Point *fixes = malloc(n * sizeof *fixes), *fence = malloc(posts * sizeof *fence);
    char *inside = malloc(n);
    for (int i = 0; i < posts; i++) {
        double angle = 6.283185 * i / posts, radius = 8 + 2 * sin(5 * angle) + uniform();
        fence[i] = (Point){radius * cos(angle), radius * sin(angle)};
    }
    for (int p = 0; p < n; p++) fixes[p].x = 22 * uniform() - 11, fixes[p].y = 22 * uniform() - 11;
    int count = kernel_inside(fixes, n, fence, posts, inside);
    double strayed = 0;
    for (int p = 0; p < n; p++)
        if (!inside[p]) strayed += kernel_distance(fixes[p], fence, posts);
    printf("%d %.6g\n", count, strayed / (n - count));
    free(fixes), free(fence), free(inside);
}
