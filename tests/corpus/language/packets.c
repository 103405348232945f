/* Decodes packets with bit-fields, unions, packed and unaligned members, and byte swaps. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct __attribute__((packed)) packet {
    unsigned version : 3, urgent : 1;
    signed offset : 12;
    uint8_t kind;
    uint32_t big_endian_length;
    union {
        float reading;
        int32_t counter;
        uint8_t raw[4];
    };
    uint64_t stamp : 40;
};

struct totals { long offsets; double readings; uint64_t stamps; unsigned lengths, urgent; };

__attribute__((noinline))
struct totals kernel_decode(const unsigned char *wire, int count, struct totals t) {
    for (int i = 0; i < count; i++) {
        struct packet p;
        memcpy(&p, wire + i * sizeof p, sizeof p);
        if (p.version != 5)
            continue;
        t.urgent += p.urgent;
        t.offsets += p.offset;
        t.lengths += __builtin_bswap32(p.big_endian_length);
        t.stamps ^= (uint64_t)p.stamp << (i & 15);
        t.readings += p.kind == 0 ? p.reading : p.kind == 1 ? p.counter : p.raw[1];
    }
    return t;
}

int main(void) {
    enum { COUNT = 4000 };
    static unsigned char wire[1 + COUNT * sizeof(struct packet)];
    struct packet *p = (struct packet *)(wire + 1);
    for (int i = 0; i < COUNT; i++) {
        p[i] = (struct packet){.version = i % 7 ? 5 : 4, .urgent = i % 5 == 0, .offset = i % 4096 - 2048, .kind = i % 3};
        p[i].big_endian_length = __builtin_bswap32(i * 3);
        p[i].stamp = 0x12345678abull * i;
        if (p[i].kind == 0)
            p[i].reading = i / 8.0f;
        else
            p[i].counter = -77 * i;
    }
    struct totals t = kernel_decode(wire + 1, COUNT, (struct totals){.offsets = 1});
    printf("%zu %ld %.3f %llx %u %u\n", sizeof *p, t.offsets, t.readings, (unsigned long long)t.stamps, t.lengths, t.urgent);
    return 0;
}
