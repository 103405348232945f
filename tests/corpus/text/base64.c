/* Encodes bytes as base 64 and decodes them again. */
#include <stdio.h>
#include <string.h>

#define BYTES 30000

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

__attribute__((noinline))
size_t kernel_encode(const unsigned char *in, size_t n, char *out) {
    char *start = out;
    for (size_t i = 0; i + 2 < n; i += 3) {
        unsigned group = in[i] << 16 | in[i + 1] << 8 | in[i + 2];
        *out++ = alphabet[group >> 18];
        *out++ = alphabet[group >> 12 & 63];
        *out++ = alphabet[group >> 6 & 63];
        *out++ = alphabet[group & 63];
    }
    return out - start;
}

static int sextet(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

__attribute__((noinline))
long kernel_decode(const char *restrict in, size_t n, unsigned char *restrict out) {
    for (size_t g = 0; g < n / 4; g++) {
        int a = sextet(in[4 * g]), b = sextet(in[4 * g + 1]), c = sextet(in[4 * g + 2]), d = sextet(in[4 * g + 3]);
        if ((a | b | c | d) < 0)
            return -(long)g;
        out[3 * g] = a << 2 | b >> 4;
        out[3 * g + 1] = b << 4 | c >> 2;
        out[3 * g + 2] = c << 6 | d;
    }
    return n / 4 * 3;
}

int main(void) {
    static unsigned char plain[BYTES], back[BYTES];
    static char coded[BYTES / 3 * 4];
    for (int i = 0; i < BYTES; i++)
        plain[i] = i * i >> 3;
    size_t n = kernel_encode(plain, BYTES, coded);
    long decoded = kernel_decode(coded, n, back);
    printf("%zu %.32s %ld %d\n", n, coded + 1000, decoded, memcmp(plain, back, BYTES) == 0);
    coded[9001] = '!';
    printf("%ld\n", kernel_decode(coded, n, back));
    return 0;
}
