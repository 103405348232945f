/* Distances on the globe from a few depots to many sites, keeping each site's nearest. */
#include <math.h>
#include <stdio.h>

#define SITES 2500

struct place { double latitude, longitude; };

static struct place sites[SITES];
static double nearest[SITES];
static short depot_of[SITES];

static double radians(double degrees) { return degrees * (3.14159265358979323846 / 180); }

static double distance(struct place a, struct place b) {
    double north = sin(radians(b.latitude - a.latitude) / 2), east = sin(radians(b.longitude - a.longitude) / 2);
    double h = north * north + cos(radians(a.latitude)) * cos(radians(b.latitude)) * east * east;
    return 2 * 6371.0 * asin(sqrt(h));
}

__attribute__((noinline))
void kernel_offer(struct place depot, short number, int count) {
    for (int i = 0; i < count; i++) {
        double d = distance(depot, sites[i]);
        if (d < nearest[i]) {
            nearest[i] = d;
            depot_of[i] = number;
        }
    }
}

int main(void) {
    static const struct place depots[] = {{44.9, -91.4}, {40.1, -88.2}, {51.5, -0.1}, {-33.9, 151.2}};
    int served[4] = {0};
    double total = 0;
    for (int i = 0; i < SITES; i++) {
        sites[i] = (struct place){i * 13 % 140 - 70.0, i * 29 % 359 - 179.0};
        nearest[i] = HUGE_VAL;
    }
    for (short d = 0; d < 4; d++)
        kernel_offer(depots[d], d, SITES);
    for (int i = 0; i < SITES; i++) {
        served[depot_of[i]]++;
        total += nearest[i];
    }
    printf("%d %d %d %d mean %.5f km\n", served[0], served[1], served[2], served[3], total / SITES);
    return 0;
}
