/* The sieve of Eratosthenes on bytes, then a packed list of the primes. */
#include <stdio.h>
#include <string.h>

#define LIMIT 120000

static char composite[LIMIT];
static int primes[LIMIT / 8];

__attribute__((noinline))
int kernel_sieve(int limit) {
    memset(composite, 0, limit);
    for (int p = 2; p * p < limit; p++)
        if (!composite[p])
            for (int k = p * p; k < limit; k += p)
                composite[k] = 1;
    int count = 0;
    for (int n = 2; n < limit; n++)
        if (!composite[n])
            primes[count++] = n;
    return count;
}

__attribute__((noinline))
int kernel_widest_gap(int count) {
    int at = 1;
    for (int i = 2; i < count; i++)
        if (primes[i] - primes[i - 1] > primes[at] - primes[at - 1])
            at = i;
    return at;
}

int main(void) {
    int count = kernel_sieve(LIMIT), at = kernel_widest_gap(count);
    printf("%d primes; widest gap %d to %d\n", count, primes[at - 1], primes[at]);
    return 0;
}
