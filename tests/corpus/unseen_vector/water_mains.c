// Solves Colebrook's equation for the friction in each pipe of a network, and the imbalance at each junction.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int from, to; double length, bore, roughness; } Pipe;

static unsigned seed = 4974;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) void kernel_head_loss(const Pipe *pipes, const double *flow, int n, double *loss) {
    for (int p = 0; p < n; p++) {
        double d = pipes[p].bore, v = flow[p] / (0.785398 * d * d);
        double reynolds = fabs(v) * d / 1.1e-6, friction;
        if (reynolds < 2300) {
            friction = 64 / (reynolds + 1e-9);
        } else {
            double x = 7, change;
            do {
                double next = -2 * log10(pipes[p].roughness / (3.7 * d) + 2.51 * x / reynolds);
                change = fabs(next - x);
                x = next;
            } while (change > 1e-7);
            friction = 1 / (x * x);
        }
        loss[p] = friction * pipes[p].length / d * v * fabs(v) / 19.62;
    }
}

__attribute__((noinline)) double kernel_imbalance(const Pipe *pipes, const double *flow, const double *loss, int n,
                                                  const double *head, double *surplus) {
    double squares = 0;
    for (int p = 0; p < n; p++) {
        double mismatch = head[pipes[p].from] - head[pipes[p].to] - loss[p];
        squares += mismatch * mismatch;
        surplus[pipes[p].from] -= flow[p];
        surplus[pipes[p].to] += flow[p];
    }
    return sqrt(squares / n);
}

int main(void) {
    int junctions = 5000, n = 9000;
    Pipe *pipes = malloc(n * sizeof *pipes);
    double *flow = malloc(n * sizeof *flow), *loss = malloc(n * sizeof *loss);
    double *head = malloc(junctions * sizeof *head), *surplus = calloc(junctions, sizeof *surplus);
    for (int j = 0; j < junctions; j++) head[j] = 60 + 3 * uniform();
    for (int p = 0; p < n; p++) {
        pipes[p].from = p % junctions;
        pipes[p].to = (p + 1 + (int)(40 * uniform())) % junctions;
        pipes[p].length = 30 + 200 * uniform();
        pipes[p].bore = 0.1 + 0.3 * uniform();
        pipes[p].roughness = 1e-5 + 1e-3 * uniform();
        flow[p] = 0.03 * (uniform() - 0.4);
    }
    kernel_head_loss(pipes, flow, n, loss);
    double rms = kernel_imbalance(pipes, flow, loss, n, head, surplus), power = 0;
    for (int p = 0; p < n; p++) power += 9.81 * flow[p] * loss[p];
    printf("%.6g %.6g %.6g\n", rms, power, surplus[1234]);
    free(pipes), free(flow), free(loss), free(head), free(surplus);
}
