/* Objects with tables of methods, small structs passed by value, and a variadic constructor. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { float x, y; } Point;
typedef struct { Point low, high; } Box;
typedef struct Shape Shape;

struct methods {
    double (*area)(const Shape *);
    Box (*bounds)(const Shape *);
};

struct Shape {
    const struct methods *is;
    Shape *next;
    int corners;
    Point point[];
};

static Box including(Box b, Point p) {
    return (Box){{p.x < b.low.x ? p.x : b.low.x, p.y < b.low.y ? p.y : b.low.y},
                 {p.x > b.high.x ? p.x : b.high.x, p.y > b.high.y ? p.y : b.high.y}};
}

static double polygon_area(const Shape *s) {
    double twice = 0;
    for (int i = 0, j = s->corners - 1; i < s->corners; j = i++)
        twice += (double)s->point[j].x * s->point[i].y - (double)s->point[i].x * s->point[j].y;
    return twice / 2;
}

static Box polygon_bounds(const Shape *s) {
    Box b = {s->point[0], s->point[0]};
    for (int i = 1; i < s->corners; i++)
        b = including(b, s->point[i]);
    return b;
}

static double disc_area(const Shape *s) { return 3.14159 * s->point[1].x * s->point[1].x; }

static Box disc_bounds(const Shape *s) {
    Point c = s->point[0];
    float r = s->point[1].x;
    return (Box){{c.x - r, c.y - r}, {c.x + r, c.y + r}};
}

static const struct methods polygon = {polygon_area, polygon_bounds}, disc = {disc_area, disc_bounds};

static Shape *make(Shape *next, const struct methods *is, int corners, ...) {
    Shape *s = malloc(sizeof *s + corners * sizeof(Point));
    *s = (Shape){is, next, corners};
    va_list points;
    va_start(points, corners);
    for (int i = 0; i < corners; i++)
        s->point[i] = va_arg(points, Point);
    va_end(points);
    return s;
}

__attribute__((noinline))
double kernel_survey(const Shape *list, Box *all) {
    double area = 0;
    for (const Shape *s = list; s; s = s->next) {
        Box b = s->is->bounds(s);
        *all = including(including(*all, b.low), b.high);
        area += s->is->area(s);
    }
    return area;
}

int main(void) {
    Shape *list = NULL;
    for (int i = 0; i < 1500; i++) {
        float x = i * 17 % 100 - 30, y = i * 29 % 70;
        if (i % 3)
            list = make(list, &polygon, 3, (Point){x, y}, (Point){x + 4, y + 1}, (Point){x + 1, y + i % 9 + 1});
        else
            list = make(list, &disc, 2, (Point){x, y}, (Point){0.5f + i % 4, 0});
    }
    Box all = {{0, 0}, {0, 0}};
    double area = kernel_survey(list, &all);
    printf("%.17g in (%g, %g) to (%g, %g)\n", area, all.low.x, all.low.y, all.high.x, all.high.y);
    return 0;
}
