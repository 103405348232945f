/* Counts the ways to place queens, by recursion on bit sets. */
#include <stdio.h>

static long nodes;

static int place(unsigned board, unsigned columns, unsigned left, unsigned right) {
    if (columns == board)
        return 1;
    int count = 0;
    for (unsigned open = board & ~(columns | left | right); open; open &= open - 1) {
        unsigned bit = open & -open;
        nodes++;
        count += place(board, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
}

__attribute__((noinline))
int kernel_queens(int n) { return place((1u << n) - 1, 0, 0, 0); }

int main(void) {
    for (int n = 1; n <= 10; n++)
        printf("%d: %d\n", n, kernel_queens(n));
    printf("%ld nodes\n", nodes);
    return 0;
}
