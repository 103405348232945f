/* The vector add of the FPS library, on arrays of which the compiler knows nothing. */
__attribute__((noinline)) void add(int n, double *c, const double *a, const double *b) {
    for (int i = 0; i < n; i++)
        c[i] = a[i] + b[i];
}

static double store[3][1000];
static double *volatile rows[] = {store[0], store[1], store[2]};
static volatile int size = 1000;

int main(void) {
    rows[1][999] = 1, rows[2][999] = 2;
    add(size, rows[0], rows[1], rows[2]);
    return rows[0][999] != 3;
}
