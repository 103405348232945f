__attribute__((noinline)) void kernel7008482(int n0, int shift, uint16_t *a7008482, uint16_t *b7008482) {
    int i = 0;
    long s0 = 1;
    unsigned s1 = 2;
    long s2 = 3;
    uint64_t s3 = 4;
    int count = 0;
    for (int i = shift; i + 1 < n0; i++) {
        b7008482[i] = a7008482[3 * i];
        a7008482[3 * i] = (int)(a7008482[3 * i] < b7008482[i]);
    }
    done:;
}

__attribute__((noinline)) static void run7008482(void) {
    uint16_t *space_a7008482 = malloc(889 * sizeof(uint16_t));
    uint16_t *space_b7008482 = malloc(297 * sizeof(uint16_t));
    FILL(uint16_t, space_a7008482, 889, 482);
    FILL(uint16_t, space_b7008482, 297, 483);
    kernel7008482(opaque(296), opaque(2), hidden((uint16_t *)space_a7008482 + 0), hidden((uint16_t *)space_b7008482 + 0));
    HASH(uint16_t, space_a7008482, 889);
    HASH(uint16_t, space_b7008482, 297);
    report(7008482);
}

int main(void) {
    run7008482();
}
