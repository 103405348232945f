/* Filters and aggregates over the columns of a table of orders. */
#include <stdint.h>
#include <stdio.h>

#define ROWS 20000

static int32_t day[ROWS], selected[ROWS];
static int64_t cents[ROWS];
static uint8_t region[ROWS];
static int16_t quantity[ROWS];

__attribute__((noinline))
int kernel_select(int rows, int32_t from, int32_t until) {
    int n = 0;
    for (int r = 0; r < rows; r++)
        if (day[r] >= from && day[r] < until && quantity[r] > 3)
            selected[n++] = r;
    return n;
}

__attribute__((noinline))
void kernel_group(int n, int64_t revenue[16]) {
    for (int k = 0; k < n; k++) {
        int r = selected[k];
        revenue[region[r]] += cents[r] * quantity[r];
    }
}

__attribute__((noinline))
int kernel_first_over(int rows, int64_t threshold) {
    for (int r = 0; r < rows; r++)
        if (cents[r] * quantity[r] > threshold)
            return r;
    return -1;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int64_t revenue[16] = {0};
    for (int r = 0; r < ROWS; r++) {
        day[r] = next_random() % 365;
        cents[r] = 100 + next_random() % 90000 + r;
        region[r] = next_random() % 16;
        quantity[r] = (int)(next_random() % 24) - 2;
    }
    int n = kernel_select(ROWS, 90, 270);
    kernel_group(n, revenue);
    printf("%d rows; %lld %lld\n", n, (long long)revenue[0], (long long)revenue[15]);
    printf("%d %d\n", kernel_first_over(ROWS, 2200000), kernel_first_over(ROWS, 9000000));
    return 0;
}
