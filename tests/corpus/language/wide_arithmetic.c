/* 128-bit products, checked overflow, and complex numbers. */
#include <complex.h>
#include <stdint.h>
#include <stdio.h>

typedef unsigned __int128 u128;

__attribute__((noinline))
uint64_t kernel_power(uint64_t base, uint64_t exponent, uint64_t modulus) {
    uint64_t result = 1;
    for (; exponent; exponent /= 2, base = (u128)base * base % modulus)
        if (exponent % 2)
            result = (u128)result * base % modulus;
    return result;
}

__attribute__((noinline))
int kernel_newton(double complex z, double complex *root) {
    int steps = 0;
    for (double complex change = 1; steps < 40 && creal(change * conj(change)) > 1e-20; steps++)
        z -= change = (z * z * z - 1) / (3 * z * z);
    *root = z;
    return steps;
}

static void print_wide(u128 x) {
    if (x >= 10)
        print_wide(x / 10);
    putchar('0' + (int)(x % 10));
}

int main(void) {
    const uint64_t prime = (UINT64_C(1) << 61) - 1;
    printf("%llu %llu\n", (unsigned long long)kernel_power(3, prime - 1, prime), (unsigned long long)kernel_power(3, prime / 5, prime));

    u128 a = 0, b = 1;
    for (int i = 0; i < 90; i++)
        b += a += b;
    print_wide(a);

    long factorial = 1;
    int n = 1;
    while (!__builtin_mul_overflow(factorial, n + 1, &factorial))
        n++;
    printf("\n%d! fits\n", n);

    for (int k = 0; k < 4; k++) {
        double complex root;
        kernel_newton(0.9 - 0.6 * k + (0.3 + k % 2 * -1.1) * I, &root);
        printf("%.6f %.6f\n", creal(root) + 2, cimag(root) + 2);
    }
    return 0;
}
