/* Collatz chains, modular powers and greatest common divisors over ranges of numbers. */
#include <stdint.h>
#include <stdio.h>

#define N 3000

static unsigned short chain[N];

__attribute__((noinline))
void kernel_collatz(void) {
    for (int start = 1; start < N; start++) {
        int steps = 0;
        for (uint64_t x = start; x != 1; steps++)
            x = x & 1 ? 3 * x + 1 : x / 2;
        chain[start] = steps;
    }
}

static uint32_t power_mod(uint32_t base, uint32_t exponent, uint32_t modulus) {
    uint64_t result = 1, square = base % modulus;
    for (; exponent; exponent >>= 1) {
        if (exponent & 1)
            result = result * square % modulus;
        square = square * square % modulus;
    }
    return (uint32_t)result;
}

static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

__attribute__((noinline))
int kernel_witnesses(uint32_t n) {
    int liars = 0;
    for (int a = 2; a < N; a++)
        liars += gcd(a, (int)n) == 1 && power_mod(a, n - 1, n) == 1;
    return liars;
}

int main(void) {
    kernel_collatz();
    int longest = 1;
    for (int i = 1; i < N; i++)
        if (chain[i] > chain[longest])
            longest = i;
    printf("%d takes %d steps\n", longest, chain[longest]);
    printf("%d %d\n", kernel_witnesses(41041), kernel_witnesses(1000001));
    return 0;
}
