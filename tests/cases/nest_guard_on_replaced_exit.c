/* A generated nest that was once compiled wrongly. */
#include "../gen/testdata/prelude.h"

uint8_t space_a31138[134];
uint16_t space_c31138[67];
uint8_t space_d31138[66];
float space_e31138[131];
__attribute__((noinline)) void kernel31138(size_t n0, int shift, uint8_t *restrict a31138, uint8_t *b31138, uint16_t *c31138, uint8_t *restrict d31138, float *e31138) {
    size_t i = 0;
    int s0 = 1;
    int count = 0;
    for (size_t i = shift; i + 1 < n0; i++) {
        s0 += ((int)7 == a31138[i + 1] ? ((unsigned)to_int(e31138[i]) - (unsigned)-1) : (unsigned)a31138[i]);
        if (((unsigned)shift * (unsigned)c31138[i]) % 211u == 16) goto done;
        a31138[i + 1] += (((i == 0 ? (unsigned)-1 : (unsigned)c31138[i + 1]) * (unsigned)to_int(e31138[count])) % 10);
    }
    for (size_t i = 0; i < n0; i++) {
        a31138[i + 1] = (b31138[i] % 10);
        if (d31138[i] >= shift) {
            c31138[i] += (unsigned)b31138[i];
        } else {
            a31138[i / 2] = (i % 3 == 1 ? (a31138[i] % 10) : s0);
        }
        s0 &= ~((unsigned)i << ((unsigned)c31138[i] & 15));
        if (i % 3 == 1) {
            e31138[i + 1] = ((float)d31138[(unsigned)d31138[i] % 4u] + (d31138[i] != (int)i ? (shift >= d31138[i] ? (float)a31138[i] : (float)a31138[i + 2]) : ((float)s0 * (float)a31138[i])));
        }
    }
    done:;
    KEEP(count);
}

__attribute__((noinline)) static void run31138(void) {
    uint8_t *space_b31138 = malloc(66 * sizeof(uint8_t));
    FILL(uint8_t, space_a31138, 134, 138);
    FILL(uint8_t, space_b31138, 66, 139);
    FILL(uint16_t, space_c31138, 67, 140);
    FILL(uint8_t, space_d31138, 66, 141);
    FILL(float, space_e31138, 131, 142);
    kernel31138(opaque(65), opaque(1), hidden((uint8_t *)space_a31138 + 0), hidden((uint8_t *)space_b31138 + 0), hidden((uint16_t *)space_c31138 + 0), hidden((uint8_t *)space_d31138 + 0), hidden((float *)space_e31138 + 0));
    HASH(uint8_t, space_a31138, 134);
    HASH(uint16_t, space_c31138, 67);
    HASH(float, space_e31138, 131);
    report(31138);
    FILL(uint8_t, space_a31138, 134, 138);
    FILL(uint8_t, space_b31138, 66, 139);
    FILL(uint16_t, space_c31138, 67, 140);
    FILL(uint8_t, space_d31138, 66, 141);
    FILL(float, space_e31138, 131, 142);
    kernel31138(opaque(65), opaque(1), hidden((uint8_t *)space_a31138 + 0), hidden((uint8_t *)space_b31138 + 0), hidden((uint16_t *)space_c31138 + 0), hidden((uint8_t *)space_d31138 + 0), hidden((float *)space_e31138 + 0));
    HASH(uint8_t, space_a31138, 134);
    HASH(uint16_t, space_c31138, 67);
    HASH(float, space_e31138, 131);
    report(31138);
    FILL(uint8_t, space_a31138, 134, 138);
    FILL(uint8_t, space_b31138, 66, 139);
    FILL(uint16_t, space_c31138, 67, 140);
    FILL(uint8_t, space_d31138, 66, 141);
    FILL(float, space_e31138, 131, 142);
    kernel31138(opaque(64), opaque(2), hidden((uint8_t *)space_a31138 + 0), hidden((uint8_t *)space_b31138 + 0), hidden((uint16_t *)space_c31138 + 0), hidden((uint8_t *)space_d31138 + 0), hidden((float *)space_e31138 + 0));
    HASH(uint8_t, space_a31138, 134);
    HASH(uint16_t, space_c31138, 67);
    HASH(float, space_e31138, 131);
    report(31138);
}

int main(void) {
    run31138();
}
