/* Three checksums of one buffer: a table-driven CRC, Adler's, and the Internet's. */
#include <stdint.h>
#include <stdio.h>

static uint32_t table[256];
static uint8_t buffer[50000];

__attribute__((noinline))
uint32_t kernel_crc(const uint8_t *p, size_t n) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t r = byte;
        for (int bit = 0; bit < 8; bit++)
            r = r >> 1 ^ (r & 1 ? 0xedb88320 : 0);
        table[byte] = r;
    }
    uint32_t crc = ~0u;
    while (n--)
        crc = table[(crc ^ *p++) & 0xff] ^ crc >> 8;
    return ~crc;
}

__attribute__((noinline))
uint32_t kernel_adler(const uint8_t *p, size_t n) {
    uint32_t a = 1, b = 0;
    for (size_t done = 0; done < n; a %= 65521, b %= 65521)
        for (size_t end = done + 4096 < n ? done + 4096 : n; done < end; done++) {
            a += p[done];
            b += a;
        }
    return b << 16 | a;
}

__attribute__((noinline))
uint16_t kernel_internet(const uint8_t *p, size_t n) {
    uint32_t sum = 0;
    for (size_t i = 0; i + 1 < n; i += 2)
        sum += (uint16_t)(p[i] << 8 | p[i + 1]);
    while (sum >> 16)
        sum = (sum & 0xffff) + (sum >> 16);
    return (uint16_t)~sum;
}

int main(void) {
    size_t n = sizeof buffer;
    for (size_t i = 0; i < n; i++)
        buffer[i] = (uint8_t)(i * 2654435761u >> 13);
    printf("%08x %08x %04x\n", kernel_crc(buffer, n), kernel_adler(buffer, n), kernel_internet(buffer, n));
    return 0;
}
