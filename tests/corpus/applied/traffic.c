// Cars that follow each other round a ring road, and the jams that they form.
#include <math.h>
#include <stdio.h>

#define CARS 600
#define ROAD 9000.0

static double place[CARS], speed[CARS], push[CARS];

__attribute__((noinline)) int kernel_drive(int cars, int steps, double dt) {
    int stopped = 0;
    for (int t = 0; t < steps; t++) {
        for (int i = 0; i < cars; i++) {
            int ahead = i + 1 == cars ? 0 : i + 1;
            double gap = place[ahead] - place[i] - 5;
            if (gap < -5) gap += ROAD;
            double wanted = 2 + fmax(0, speed[i] * (1.2 + (speed[i] - speed[ahead]) / 2.6)), ratio = speed[i] / 30;
            push[i] = 1.1 * (1 - ratio * ratio * ratio * ratio - wanted * wanted / (gap * gap));
        }
        for (int i = 0; i < cars; i++) {
            speed[i] = fmax(0, speed[i] + dt * push[i]);
            place[i] += dt * speed[i];
            if (place[i] >= ROAD) place[i] -= ROAD;
            stopped += speed[i] < 3;
        }
    }
    return stopped;
}

int main(void) {
    for (int i = 0; i < CARS; i++) place[i] = i * ROAD / CARS + i % 11 * 0.6, speed[i] = 6;
    int stopped = kernel_drive(CARS, 25, 0.25);
    printf("%d %.4f\n", stopped, speed[CARS - 1]);
}
