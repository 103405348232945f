// The outer loop leaves only where its inner loop has not run, and has another result
// than the sum, which must not receive the sum.
#include <stdio.h>

int stops[40], cells[40][300];

__attribute__((noinline)) void count(int rows, int n) {
    int why, total = 0;
    for (int i = 0;; i++) {
        if (i + 1 >= rows) { why = 5; break; }
        for (int j = 0; j < n; j++) {
            if (stops[i] % 97 == 3) { why = 9; goto done; }
            total += cells[i][j];
        }
    }
done:
    printf("%d %d\n", why, total);
}

int main(void) {
    volatile int rows = 40, n = 300;
    for (int i = 0; i < 40; i++)
        for (int j = 0; j < 300; j++) cells[i][j] = i * j % 11;
    count(rows, n);
    stops[17] = 3;
    count(rows, n);
}
