// Finds the strongest straight line among the edge points of a picture.
#include <math.h>
#include <stdio.h>

#define ANGLES 90
#define OFFSETS 256
#define POINTS 500

static short votes[ANGLES][OFFSETS];
static float sine[ANGLES], cosine[ANGLES];
static struct { int x, y; } edge[POINTS];

__attribute__((noinline)) void kernel_vote(int points) {
    for (int p = 0; p < points; p++)
        for (int a = 0; a < ANGLES; a++) votes[a][(int)(edge[p].x * cosine[a] + edge[p].y * sine[a] + 100.3f)]++;
}

__attribute__((noinline)) int kernel_peak(void) {
    int best = 0, place = 0;
    for (int a = 0; a < ANGLES; a++)
        for (int r = 0; r < OFFSETS; r++)
            if (votes[a][r] > best) best = votes[a][r], place = a * OFFSETS + r;
    return place;
}

int main(void) {
    for (int a = 0; a < ANGLES; a++) sine[a] = sin(a * 0.0349), cosine[a] = cos(a * 0.0349);
    for (int p = 0; p < POINTS; p++) edge[p].x = p * 37 % 100, edge[p].y = p % 4 ? p * p % 97 : edge[p].x / 2 + 20;
    kernel_vote(POINTS);
    int place = kernel_peak();
    printf("angle %d, offset %d\n", place / OFFSETS, place % OFFSETS);
}
