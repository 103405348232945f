/* Lloyd's algorithm on points with four coordinates. */
#include <float.h>
#include <stdio.h>
#include <string.h>

#define POINTS 4000
#define DIMS 4
#define CLUSTERS 8

static float points[POINTS][DIMS], centres[CLUSTERS][DIMS];
static int label[POINTS];

static float distance2(const float *a, const float *b) {
    float s = 0;
    for (int d = 0; d < DIMS; d++)
        s += (a[d] - b[d]) * (a[d] - b[d]);
    return s;
}

__attribute__((noinline))
int kernel_assign(int n, int k) {
    int changed = 0;
    for (int i = 0; i < n; i++) {
        int nearest = 0;
        float best = FLT_MAX;
        for (int c = 0; c < k; c++) {
            float d = distance2(points[i], centres[c]);
            if (d < best) {
                best = d;
                nearest = c;
            }
        }
        changed += label[i] != nearest;
        label[i] = nearest;
    }
    return changed;
}

static void recentre(void) {
    int members[CLUSTERS] = {0};
    memset(centres, 0, sizeof centres);
    for (int i = 0; i < POINTS; i++) {
        members[label[i]]++;
        for (int d = 0; d < DIMS; d++)
            centres[label[i]][d] += points[i][d];
    }
    for (int c = 0; c < CLUSTERS; c++)
        for (int d = 0; d < DIMS; d++)
            centres[c][d] /= members[c] ? members[c] : 1;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    for (int i = 0; i < POINTS; i++)
        for (int d = 0; d < DIMS; d++)
            points[i][d] = (i % 5 * (d + 2) % 7) + next_random() % 1000 / 400.0f;
    memcpy(centres, points, sizeof centres);
    for (int round = 0; round < 4; round++) {
        printf("moved %d\n", kernel_assign(POINTS, CLUSTERS));
        recentre();
    }
    printf("%.9g %.9g\n", centres[0][0], centres[7][3]);
    return 0;
}
