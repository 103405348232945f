/* Counted loops of every width and test, run at the edges of their types. */
#include <limits.h>
#include <stdio.h>

static unsigned long table[128], hash;

static void note(unsigned long x) { hash = hash * 1000003 + x; }

/* The body takes a product, an address and last values from the counter. */
#define BODY                                                                   \
    {                                                                          \
        table[64 + (signed char)((unsigned long)i - (unsigned long)from)] += k; \
        sum += (unsigned long)i * 12345 + *p;                                  \
        p += 2, k += 3;                                                        \
    }

#define LOOPS(NAME, T, TEST, STEP)                                             \
    __attribute__((noinline)) void NAME(T from, T to) {                        \
        unsigned long sum = 0, *p = table;                                     \
        unsigned k = UINT_MAX - 7;                                             \
        T i;                                                                   \
        for (i = from; i TEST to; i += STEP)                                   \
            BODY                                                               \
        note(sum), note(i), note(k), note(p - table);                          \
    }                                                                          \
    __attribute__((noinline)) void NAME##_once(T from, T to) {                 \
        unsigned long sum = 0, *p = table;                                     \
        unsigned k = 0;                                                        \
        T i = from;                                                            \
        do                                                                     \
            BODY                                                               \
        while ((i += STEP) TEST to);                                           \
        note(sum), note(i), note(k), note(p - table);                          \
    }

#define TYPE(NAME, T, LOW, HIGH, WRAPS)                                        \
    LOOPS(NAME##_lt, T, <, 1) LOOPS(NAME##_le, T, <=, 3)                       \
    LOOPS(NAME##_gt, T, >, -1) LOOPS(NAME##_ge, T, >=, -2)                     \
    LOOPS(NAME##_up, T, !=, 1) LOOPS(NAME##_down, T, !=, -1)                   \
    static void NAME(void) {                                                   \
        T starts[] = {LOW + 3, (T)(HIGH / 2 - 5), WRAPS ? 9 : -5, HIGH - 17};  \
        for (int s = 0; s < 4; s++)                                            \
            for (int n = 0; n < 14; n++) {                                     \
                T a = starts[s], b = a + n;                                    \
                NAME##_lt(a, b), NAME##_le(a, b), NAME##_up(a, b);             \
                NAME##_gt(b, a), NAME##_ge(b, a), NAME##_down(b, a);           \
                NAME##_lt_once(a, b), NAME##_le_once(a, b);                    \
                NAME##_gt_once(b, a), NAME##_ge_once(b, a);                    \
            }                                                                  \
        volatile T low = LOW + 3, high = HIGH - 3, least = LOW, most = HIGH;   \
        NAME##_lt(high, low), NAME##_le(high, low);                            \
        NAME##_gt(low, high), NAME##_ge(low, high);                            \
        NAME##_lt_once(high, low), NAME##_le_once(high, low);                  \
        NAME##_gt_once(low, high), NAME##_ge_once(low, high);                  \
        if (WRAPS) {                                                           \
            NAME##_up(high, low), NAME##_down(low, high);                      \
            NAME##_up_once(high, low), NAME##_down_once(low, high);            \
            NAME##_lt_once(most, low), NAME##_gt_once(least, high);            \
        }                                                                      \
        for (int i = 0; i < 128; i++)                                          \
            note(table[i]), table[i] = i;                                      \
        printf(#T " %lx\n", hash);                                             \
        hash = 0;                                                              \
    }

TYPE(bytes, unsigned char, 0, UCHAR_MAX, 1)
TYPE(shorts, short, SHRT_MIN, SHRT_MAX, 1)
TYPE(ints, int, INT_MIN, INT_MAX, 0)
TYPE(naturals, unsigned, 0, UINT_MAX, 1)
TYPE(longs, long, LONG_MIN, LONG_MAX, 0)
TYPE(sizes, unsigned long, 0, ULONG_MAX, 1)

int main(void) {
    bytes(), shorts(), ints(), naturals(), longs(), sizes();
    return 0;
}
