// A network of Izhikevich neurons: integrate, list those that fire, and deliver their spikes.
#include <stdio.h>

#define NEURONS 800

struct network {
    float v[NEURONS], u[NEURONS], input[NEURONS];
    float a[NEURONS], d[NEURONS];
    int fired[NEURONS], nfired;
};

static struct network net;
static signed char weight[32][NEURONS]; // one row for each class of sender

__attribute__((noinline)) void kernel_integrate(struct network *n, float dt) {
    n->nfired = 0;
    for (int i = 0; i < NEURONS; i++) {
        for (int half = 0; half < 2; half++)
            n->v[i] += 0.5f * dt * (0.04f * n->v[i] * n->v[i] + 5 * n->v[i] + 140 - n->u[i] + n->input[i]);
        n->u[i] += dt * n->a[i] * (0.2f * n->v[i] - n->u[i]);
        if (n->v[i] >= 30) {
            n->v[i] = -65;
            n->u[i] += n->d[i];
            n->fired[n->nfired++] = i;
        }
    }
}

__attribute__((noinline)) void kernel_deliver(struct network *n) {
    for (int i = 0; i < NEURONS; i++) n->input[i] = 3 + (i & 15) * 0.4f;
    for (int s = 0; s < n->nfired; s++)
        for (int i = 0; i < NEURONS; i++) n->input[i] += 0.01f * weight[n->fired[s] % 32][i];
}

int main(void) {
    int spikes = 0;
    for (int i = 0; i < NEURONS; i++) {
        net.v[i] = -70 + i % 19;
        net.u[i] = 0.2f * net.v[i];
        net.a[i] = i % 5 ? 0.02f : 0.1f;
        net.d[i] = i % 5 ? 8 : 2;
        for (int c = 0; c < 32; c++) weight[c][i] = ((c * 13 + i * 7) & 31) - 16;
    }
    for (int ms = 0; ms < 16; ms++) {
        kernel_deliver(&net);
        kernel_integrate(&net, 0.5f);
        spikes += net.nfired;
    }
    printf("%d spikes, v %.5f, u %.5f\n", spikes, net.v[17], net.u[799]);
    return 0;
}
