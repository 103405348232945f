/* The sieve of Eratosthenes. */
#include <stdio.h>

__attribute__((noinline)) int kernel(int n, char *is_prime) {
    int count = 0;
    for (int i = 2; i <= n; i++)
        is_prime[i] = 1;
    for (int i = 2; i <= n; i++)
        if (is_prime[i]) {
            count++;
            for (int k = i + i; k <= n; k += i)
                is_prime[k] = 0;
        }
    return count;
}

static char flags[8191];
static volatile int size = 8190;

int main(void) {
    printf("%d\n", kernel(size, flags));
    return 0;
}
