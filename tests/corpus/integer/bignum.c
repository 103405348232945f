/* A large factorial and its square, in limbs of 32 bits, printed in decimal. */
#include <stdint.h>
#include <stdio.h>

typedef struct {
    int used;
    uint32_t limb[400];
} Big;

static void multiply_small(Big *x, uint32_t factor) {
    uint64_t carry = 0;
    for (int i = 0; i < x->used; i++) {
        carry += (uint64_t)x->limb[i] * factor;
        x->limb[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry)
        x->limb[x->used++] = (uint32_t)carry;
}

static uint32_t divide_small(Big *x, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = x->used; i-- > 0;) {
        rest = rest << 32 | x->limb[i];
        x->limb[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    while (x->used > 0 && x->limb[x->used - 1] == 0)
        x->used--;
    return (uint32_t)rest;
}

__attribute__((noinline))
Big kernel_factorial_squared(uint32_t n) {
    Big x = {1, {1}}, square = {0, {0}};
    for (uint32_t k = 2; k <= n; k++)
        multiply_small(&x, k);
    for (int i = 0; i < x.used; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < x.used; j++) {
            carry += (uint64_t)x.limb[i] * x.limb[j] + square.limb[i + j];
            square.limb[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        square.limb[i + x.used] = (uint32_t)carry;
    }
    square.used = 2 * x.used;
    return square;
}

int main(void) {
    Big x = kernel_factorial_squared(700);
    unsigned digit_sum = 0, groups = 0, leading = 0;
    for (; x.used > 0; groups++)
        for (uint32_t g = leading = divide_small(&x, 1000000000); g; g /= 10)
            digit_sum += g % 10;
    printf("%u groups, leading %u, digit sum %u\n", groups, leading, digit_sum);
    return 0;
}
