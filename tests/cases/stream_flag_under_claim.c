/* One iteration sets the flag, so the claim is true. The others must not store it again. */
#include <stdio.h>

enum { ROWS = 64, COLUMNS = 300 };
static int cells[ROWS * COLUMNS], sums[ROWS], *places[ROWS], found;
static int *volatile first = cells, *volatile flag = &found;
static volatile int size = COLUMNS;

__attribute__((noinline)) static void search(int *a, int key, int n) {
#pragma _CRI concurrent
    for (int i = 0; i < ROWS; i++) {
        int sum = 0;
        for (int j = 0; j < n; j++) {
            if (a[i * n + j] == key) found = 1;
            sum += a[i * n + j];
        }
        *places[i] = sum;
    }
}

int main(void) {
    for (int i = 0; i < ROWS; i++) {
        places[i] = &sums[i];
        for (int j = 0; j < COLUMNS; j++) cells[i * COLUMNS + j] = i == 1 ? j : -1;
    }
    search(first, 17, size);
    printf("%d %d\n", *flag, sums[1]);
}
