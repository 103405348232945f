/* Inference through two dense layers, on a batch. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int inputs, outputs;
    float *weights; /* outputs rows of inputs each */
    float *bias;
} Layer;

static float relu(float x) { return x > 0 ? x : 0; }

__attribute__((noinline))
void kernel_dense(const Layer *l, int batch, const float *restrict in, float *restrict out) {
    for (int b = 0; b < batch; b++)
        for (int o = 0; o < l->outputs; o++) {
            float sum = l->bias[o];
            for (int i = 0; i < l->inputs; i++)
                sum += l->weights[o * l->inputs + i] * in[b * l->inputs + i];
            out[b * l->outputs + o] = relu(sum);
        }
}

__attribute__((noinline))
void kernel_sigmoid(float *x, int n) {
    while (n--) {
        *x = 1.0f / (1.0f + expf(-*x));
        x++;
    }
}

static float *filled(int n, int salt) {
    float *p = malloc(n * sizeof *p);
    for (int i = 0; i < n; i++)
        p[i] = (i * salt % 97 - 48) / 200.0f;
    return p;
}

int main(void) {
    int batch = 16;
    Layer first = {100, 200, filled(100 * 200, 31), filled(200, 5)}, second = {200, 180, filled(200 * 180, 17), filled(180, 3)};
    float *x = filled(batch * 100, 41), *hidden = filled(batch * 200, 0), *y = filled(batch * 180, 0);
    kernel_dense(&first, batch, x, hidden);
    kernel_dense(&second, batch, hidden, y);
    printf("logits %.9g %.9g\n", y[1] + y[2] + y[3], y[batch * 180 - 2]);
    kernel_sigmoid(y, batch * 180);
    double sum = 0;
    for (int i = 0; i < batch * 180; i++)
        sum += y[i];
    printf("mean %.5f\n", sum / (batch * 180));
    return 0;
}
