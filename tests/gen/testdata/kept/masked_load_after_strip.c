uint16_t a7019488[67][66];
uint16_t c7019488[66][66];
__attribute__((noinline)) void kernel7019488(long n0, unsigned n1, int shift, uint16_t *b7019488, int width_b7019488) {
    long i = 0;
    unsigned j = 0;
    double s0 = 1;
    int count = 0;
    for (long i = 0; i < n0; i++) {
        if (i == 0) {
            c7019488[0][i] = (int)((uint64_t)1 / ((uint64_t)c7019488[0][i] | 1));
        } else {
        }
        for (unsigned j = n1; j > 0; j--) {
            a7019488[(j == 0 ? n1 : j - 1)][j] += (unsigned)c7019488[j][i];
        }
    }
    done:;
}

__attribute__((noinline)) static void run7019488(void) {
    uint16_t *space_b7019488 = malloc(264 * sizeof(uint16_t));
    FILL(uint16_t, a7019488, 4422, 488);
    FILL(uint16_t, space_b7019488, 264, 489);
    FILL(uint16_t, c7019488, 4356, 490);
    kernel7019488(opaque(65), opaque(65), opaque(0), hidden((uint16_t *)space_b7019488 + 0), opaque(66));
    HASH(uint16_t, a7019488, 4422);
    HASH(uint16_t, c7019488, 4356);
    report(7019488);
}

int main(void) {
    run7019488();
}
