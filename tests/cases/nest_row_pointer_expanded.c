/* A generated nest that was once compiled wrongly. */
#include "../gen/testdata/prelude.h"

short space_a30938[106];
short b30938[7][61];
short space_d30938[462];
short e30938[16][66];
__attribute__((noinline)) void kernel30938(int n0, size_t n1, size_t n2, int shift, short *a30938, short (*c30938)[6], short (*d30938)[7]) {
    int i = 0;
    size_t j = 0;
    size_t k = 0;
    unsigned s0 = 1;
    long s1 = 2;
    float s2 = 3;
    uint64_t s3 = 4;
    int count = 0;
    for (int i = n0; i-- > 0;) {
        a30938[0] = ((int)(short)d30938[1][1] + (int8_t)e30938[0][0]);
        switch (((unsigned)s3 + (unsigned)c30938[i][0]) % 5u) {
            case 0:;
            a30938[1] += ((unsigned)c30938[0][0] - (unsigned)c30938[i][0]);
            break;
            case 1:
            case 3:;
            s1 = (i <= a30938[4] ? (i % 3 == 1 ? (long)b30938[1][(unsigned)-1 % 16u] : (long)2) : MAX((long)s3, (long)c30938[i][0]));
            default:;
            e30938[0][0] ^= ((unsigned)e30938[0][0] ^ (shift > 1 ? (unsigned)shift : (unsigned)a30938[3]));
        }
        for (size_t j = 5; j-- > 0;) {
            if (j == 0) continue;
            for (size_t k = shift; k + 1 < 65; k++) {
                c30938[i][j] = MAX(d30938[k][5 - j], (int)((unsigned)(int)((unsigned)e30938[(unsigned)b30938[j][6 - i] % 16u][k] * (unsigned)a30938[j + 4]) * (unsigned)(int)((int)0 < (int)j)));
                e30938[j][k] = MAX(MAX(a30938[(unsigned)b30938[j + 1][5 - i] % 16u], (int)k), MIN((int)1, (int)s0));
            }
            if ((d30938[1][6 - j] < (int)j && !(j == 0))) {
                c30938[i][j] = (c30938[i][j] < d30938[1][5 - j] ? d30938[0][6 - j] : e30938[j + shift][0]);
            } else {
                b30938[j][(unsigned)s3 % 61u] += ((unsigned)e30938[j][0] * (unsigned)to_int(s2));
            }
        }
    }
    done:;
    KEEP(s0);
    KEEP(s2);
    KEEP(s3);
    KEEP(count);
}

__attribute__((noinline)) static void run30938(void) {
    FILL(short, space_a30938, 106, 938);
    FILL(short, b30938, 427, 939);
    FILL(short, space_d30938, 462, 941);
    FILL(short, e30938, 1056, 942);
    kernel30938(opaque(5), opaque(5), opaque(65), opaque(3), hidden((short *)space_a30938 + 70), hidden((short *)space_a30938 + 1), hidden((short *)space_d30938 + 0));
    HASH(short, space_a30938, 106);
    HASH(short, b30938, 427);
    HASH(short, e30938, 1056);
    report(30938);
    FILL(short, space_a30938, 106, 938);
    FILL(short, b30938, 427, 939);
    FILL(short, space_d30938, 462, 941);
    FILL(short, e30938, 1056, 942);
    kernel30938(opaque(5), opaque(5), opaque(65), opaque(0), hidden((short *)space_a30938 + 1), hidden((short *)space_a30938 + 2), hidden((short *)space_d30938 + 0));
    HASH(short, space_a30938, 106);
    HASH(short, b30938, 427);
    HASH(short, e30938, 1056);
    report(30938);
    FILL(short, space_a30938, 106, 938);
    FILL(short, b30938, 427, 939);
    FILL(short, space_d30938, 462, 941);
    FILL(short, e30938, 1056, 942);
    kernel30938(opaque(0), opaque(5), opaque(63), opaque(1), hidden((short *)space_a30938 + 7), hidden((short *)space_a30938 + 2), hidden((short *)space_d30938 + 0));
    HASH(short, space_a30938, 106);
    HASH(short, b30938, 427);
    HASH(short, e30938, 1056);
    report(30938);
}

int main(void) {
    run30938();
}
