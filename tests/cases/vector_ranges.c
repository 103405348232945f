/* Loops that vectorize only when they are split into ranges, run by wavefronts or in
   chunks, or relieved of a call that ends the program. Each runs at awkward sizes. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define KERNEL __attribute__((noinline))
enum { N = 4500, SIDE = 90 };

static unsigned a[N], b[N], c[N], grid[SIDE][SIDE], hash;
static unsigned char bytes[N];

KERNEL unsigned stays_put(int n, int m) {
    unsigned total = 0;
    for (int i = 0; i < n; i++)
        total += a[i] = a[m] + b[i];
    return total;
}

KERNEL unsigned crosses(int n, int top) {
    unsigned last = 7;
    for (int i = 0; i < n; i++)
        a[i] = last = a[top - i] * 3 + b[i];
    return last;
}

KERNEL void turns(int n, int m) {
    for (int i = 1; i < n; i++)
        if (i <= m)
            a[i] = b[i] / (c[i] | 1);
        else
            b[i] = a[i - 1] * a[i];
}

KERNEL void shortest(int n) {
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                unsigned via = grid[i][k] / 2 + grid[k][j] / 4;
                grid[i][j] = via < grid[i][j] ? via : grid[i][j];
            }
}

KERNEL void prefix(int n, unsigned *to, const unsigned *from) {
    unsigned sum = 5;
    for (int i = 0; i < n; i++)
        to[i] = sum = sum * 5 + from[i];
}

KERNEL void second_order(int n) {
    for (int i = 2; i < n; i++)
        a[i] += a[i - 1] * b[i] - a[i - 2] * c[i];
}

KERNEL void comb(int n) {
    for (int i = 4; i < n; i++)
        c[i] = c[i - 4] * 3 + b[i];
}

KERNEL unsigned segmented(int n) {
    unsigned run = 1;
    for (int i = 0; i < n; i++)
        c[i] = run = b[i] % 64 ? run * a[i] + 1 : a[i];
    return run;
}

KERNEL unsigned long digest(int n) {
    unsigned long h = 5381;
    for (int i = 0; i < n; i++)
        h = (h << 5) + h + bytes[i];
    return h;
}

KERNEL void five_points(int n, int m) {
    for (int i = 1; i < n; i++)
        for (int j = 1; j < m; j++)
            grid[i][j] = (grid[i - 1][j] ^ grid[i][j - 1]) / (grid[i - 1][j - 1] % 3 + 1) + i;
}

KERNEL void nine_points(int n) {
    for (int i = 1; i < SIDE - 1; i++)
        for (int j = 1; j < SIDE - 1; j++)
            grid[i][j] = (grid[i - 1][j + 1] ^ grid[i][j - 1] ^ grid[i + 1][j - 1]) / n + j;
}

KERNEL void too_far(int n) {
    for (int i = 1; i < SIDE; i++)
        for (int j = 1; j < SIDE - 2; j++)
            grid[i][j] = (grid[i - 1][j + 2] ^ grid[i][j - 1]) / n + j;
}

KERNEL int packed(int n, int k) {
    for (int j = 0; j < n; j++) {
        a[k] += b[j];
        k += j + 1;
    }
    return k;
}

static void note(unsigned x) { hash = hash * 16777619 ^ x; }

static void report(const char *name) {
    for (int i = 0; i < N; i++) {
        note(a[i] + 3 * b[i] + 5 * c[i]);
        a[i] = i * 2654435761u, b[i] = a[i] >> 7 | 1, c[i] = i % 11, bytes[i] = b[i];
    }
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            note(grid[i][j]), grid[i][j] = (i * 131 + j) * 2654435761u;
    printf("%s %x\n", name, hash);
    hash = 0;
}

static void finish(void) { report("checked"); }

KERNEL void checked(int n, unsigned bad) {
    for (int i = 0; i < n; i++) {
        assert(b[i] != 0 && c[i] < 11);
        if (b[i] == bad) {
            printf("bad element %d after %u\n", i, a[i]);
            exit(0);
        }
        a[i] += b[i] * c[i];
    }
}

int main(void) {
    static volatile int small[] = {0, 1, 2, 3, 64, 65, 89}, large[] = {3, 961, 963, 1089, 3900, N};
    report("start");
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 7; j++) {
            note(stays_put(5 * small[i], 3 * small[j]));
            note(crosses(5 * small[i], 5 * small[i] + 3 * small[j]));
            note(crosses(5 * small[i], 5 * small[i] + 200));
            turns(5 * small[i], 3 * small[j] - 2);
        }
    report("ranges");
    shortest(small[1]), shortest(small[4] / 2);
    report("shortest");
    for (int i = 0; i < 6; i++) {
        prefix(large[i], c, b), prefix(large[i], a, a), prefix(large[i] - 1, b + 1, b);
        second_order(large[i]), comb(large[i]);
        note(segmented(large[i])), note(digest(large[i]) >> 20);
    }
    report("chunks");
    for (int i = 1; i < 7; i++)
        five_points(small[i], small[7 - i]);
    five_points(small[6], small[6]), nine_points(small[3]), too_far(small[3]);
    report("wavefronts");
    for (int i = 0; i < 7; i++)
        note(packed(small[i], small[i]));
    report("packed");
    atexit(finish);
    checked(large[5], 0), checked(large[5], b[777]);
    return 1;
}
