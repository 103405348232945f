/* A low-pass filter on single-precision samples, then decimation. */
#include <stdio.h>
#include <stdlib.h>

struct filter {
    unsigned taps;
    float *weights;
};

__attribute__((noinline))
void kernel_filter(const struct filter *f, const float *in, float *out, unsigned count) {
    for (unsigned n = 0; n < count; n++) {
        float acc = 0.0f;
        for (unsigned k = 0; k < f->taps; k++)
            acc += f->weights[k] * in[n + k];
        out[n] = acc;
    }
}

int main(void) {
    unsigned count = 12000;
    struct filter f = {31, malloc(31 * sizeof(float))};
    float *in = malloc((count + f.taps) * sizeof *in), *out = malloc(count * sizeof *out);
    for (unsigned k = 0; k < f.taps; k++)
        f.weights[k] = (16.0f - abs((int)k - 15)) / 256.0f;
    for (unsigned n = 0; n < count + f.taps; n++)
        in[n] = (float)(n % 200) / 100.0f - 1.0f + (n * 7919 % 13) * 0.03f;
    kernel_filter(&f, in, out, count);
    double power = 0;
    for (unsigned n = 0; n < count; n += 4)
        power += out[n] * out[n];
    printf("power %.17g last %.9g\n", power, out[count - 1]);
    return 0;
}
