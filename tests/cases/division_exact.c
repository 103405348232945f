/* Quotients and square roots at the edges, which a machine with no divider computes in software. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 88172645463325252u, digest;

static uint64_t next(void) {
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

/* Bits with long runs of zeros or ones: subnormals, infinities, powers of two and their neighbours. */
static uint64_t awkward(void) {
    uint64_t x = next(), shift = next() & 63;
    switch (next() & 7) {
    case 0: return x >> shift;
    case 1: return x << shift;
    case 2: return ~(x >> shift);
    case 3: return (x & 0xfff0000000000000u) - (shift & 3);
    case 4: return (x & 1) << 63 | (x & 2 ? 0x7ff0000000000000u : 0);
    }
    return x;
}

static void note(uint64_t x) { digest = (digest << 7 | digest >> 57) + x; }

static void note_double(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    note(x != x ? 1 : bits);
}

int main(void) {
    for (int i = 1; i <= 1200; i++) {
        uint64_t a = awkward(), b = awkward();
        double x, y;
        float u, v;
        memcpy(&x, &a, 8), memcpy(&y, &b, 8), memcpy(&u, &a, 4), memcpy(&v, &b, 4);
        note_double(x / y), note_double(sqrt(x)), note_double(sqrt(y * y)), note_double(u / v), note_double(sqrtf(u));
        if (b != 0 && b != UINT64_MAX)
            note(a / b), note(a % b), note((int64_t)a / (int64_t)b), note((int64_t)a % (int64_t)b);
        if ((uint32_t)b != 0 && (uint32_t)b != UINT32_MAX)
            note((uint32_t)a / (uint32_t)b), note((int32_t)a / (int32_t)b), note((int32_t)a % (int32_t)b);
        if (i % 300 == 0)
            printf("%016llx\n", (unsigned long long)digest);
    }
    return 0;
}
