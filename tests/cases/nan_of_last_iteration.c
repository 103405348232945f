/* A test for NaN says nothing of the value from the iteration before. */
#include <math.h>
#include <stdio.h>

double a[6] = {1, NAN, 2, 3, NAN, 4};
static volatile int size = 6;

int main(void) {
    int n = size, count = 0;
    double previous = 0;
    for (int i = 0; i < n; i++) {
        double x = a[i], chosen = x != x ? 0 : previous;
        if (chosen != chosen) count++;
        previous = x;
    }
    printf("%d\n", count);
}
