/* Jumps into loops: a generator that resumes through a switch, and Duff's device. */
#include <stdio.h>

struct triples { int resume, a, b, c; };

static int next_triple(struct triples *g, int limit) {
    switch (g->resume) {
    case 0:
        for (g->c = 1; g->c < limit; g->c++)
            for (g->a = 1, g->b = g->c - 1; g->a < g->b;) {
                if (g->a * g->a + g->b * g->b == g->c * g->c) {
                    g->resume = 1;
                    return 1;
                case 1:;
                }
                if (g->a * g->a + g->b * g->b < g->c * g->c)
                    g->a++;
                else
                    g->b--;
            }
    }
    return 0;
}

__attribute__((noinline))
int kernel_perimeters(short *out, int limit) {
    struct triples g = {0};
    int n = 0;
    while (next_triple(&g, limit))
        out[n++] = (short)(g.a + g.b + g.c);
    return n;
}

__attribute__((noinline))
long kernel_sum(const short *p, int count) {
    long sum = 0;
    int rounds = (count + 3) / 4;
    if (count == 0)
        goto done;
    switch (count % 4) {
    case 0: do { sum += *p++;
    case 3:      sum += 2 * *p++;
    case 2:      sum += 3 * *p++;
    case 1:      sum += 4 * *p++;
            } while (--rounds > 0);
    }
done:
    return sum;
}

int main(void) {
    short perimeters[400];
    int n = kernel_perimeters(perimeters, 400);
    for (int drop = 0; drop < 4; drop++)
        printf("%d: %ld\n", n - drop, kernel_sum(perimeters, n - drop));
    return 0;
}
