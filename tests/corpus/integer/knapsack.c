/* The 0/1 knapsack in one row updated downwards, and counting change upwards. */
#include <stdio.h>

#define CAPACITY 5000

static int best[CAPACITY + 1];
static unsigned long ways[CAPACITY + 1];

__attribute__((noinline))
int kernel_knapsack(int items, const int *weight, const int *worth) {
    for (int i = 0; i < items; i++)
        for (int w = CAPACITY; w >= weight[i]; w--) {
            int with = best[w - weight[i]] + worth[i];
            if (with > best[w])
                best[w] = with;
        }
    return best[CAPACITY];
}

__attribute__((noinline))
unsigned long kernel_change(const int *coin, int amount) {
    ways[0] = 1;
    for (; *coin; coin++)
        for (int a = *coin; a <= amount; a++)
            ways[a] += ways[a - *coin];
    return ways[amount];
}

int main(void) {
    static const int coins[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 0};
    int weight[50], worth[50];
    for (int i = 0; i < 50; i++) {
        weight[i] = 20 + i * 73 % 380;
        worth[i] = 10 + i * 131 % 290;
    }
    printf("worth %d\n", kernel_knapsack(50, weight, worth));
    printf("ways %lu\n", kernel_change(coins, CAPACITY));
    return 0;
}
