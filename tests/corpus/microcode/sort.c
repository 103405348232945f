/* Insertion sort. */
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) void kernel(int n, int *a) {
    for (int i = 1; i < n; i++) {
        int key = a[i], j = i - 1;
        while (j >= 0 && a[j] > key) {
            a[j + 1] = a[j];
            j--;
        }
        a[j + 1] = key;
    }
}

static int a[300];
static volatile int size = 300;

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++)
        a[i] = (int)(10000 * uniform());
    kernel(n, a);
    unsigned check = 0;
    for (int i = 0; i < n; i++)
        check = 31 * check + a[i];
    printf("%d %d %u\n", a[0], a[n - 1], check);
    return 0;
}
