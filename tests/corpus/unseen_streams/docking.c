// Scores placements of a small molecule in a protein pocket and keeps the best one.
#include <math.h>
#include <stdio.h>

#define LIGAND 14
#define POCKET 120
#define POSES 160

typedef struct { float x, y, z, charge; } Atom;
typedef struct { float yaw, pitch, dx, dy, dz; } Pose;

static Atom ligand[LIGAND], pocket[POCKET];
static Pose poses[POSES];

static unsigned seed = 4501;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static void place(const Pose *pose, Atom *out) {
    float cy = cosf(pose->yaw), sy = sinf(pose->yaw), cp = cosf(pose->pitch), sp = sinf(pose->pitch);
    for (int a = 0; a < LIGAND; a++) {
        float x = cy * ligand[a].x - sy * ligand[a].y, y = sy * ligand[a].x + cy * ligand[a].y;
        out[a] = (Atom){cp * x + sp * ligand[a].z + pose->dx, y + pose->dy, cp * ligand[a].z - sp * x + pose->dz, ligand[a].charge};
    }
}

static float contact(const Atom *a, const Atom *b) {
    float dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
    float inverse = 1 / (dx * dx + dy * dy + dz * dz + 0.5f), s2 = 11 * inverse, s6 = s2 * s2 * s2;
    return 0.4f * s6 * (s6 - 1) + 83 * a->charge * b->charge * inverse;
}

__attribute__((noinline)) int kernel_dock(int count, float *lowest, int *bound) {
    int best = -1, favourable = 0;
    float best_energy = 1e30f;
    for (int p = 0; p < count; p++) {
        Atom placed[LIGAND];
        place(&poses[p], placed);
        float energy = 0;
        for (int a = 0; a < LIGAND; a++)
            for (int b = 0; b < POCKET; b++) energy += contact(&placed[a], &pocket[b]);
        if (energy < 0) favourable++;
        if (energy < best_energy) best_energy = energy, best = p;
    }
    *lowest = best_energy, *bound = favourable;
    return best;
}

static float spread(float reach) { return reach * (2 * uniform() - 1); }

int main(void) {
    for (int a = 0; a < LIGAND; a++) ligand[a].x = spread(3), ligand[a].y = spread(1.5f), ligand[a].z = spread(1), ligand[a].charge = spread(0.3f);
    for (int b = 0; b < POCKET; b++) {
        float z = spread(1), angle = spread(3.14159f), r = 7.5f + spread(1), flat = r * sqrtf(1 - z * z);
        pocket[b] = (Atom){flat * cosf(angle), flat * sinf(angle), r * z, spread(0.4f)};
    }
    for (int p = 0; p < POSES; p++) {
        poses[p].yaw = spread(3.14159f), poses[p].pitch = spread(1.57f);
        poses[p].dx = spread(2), poses[p].dy = spread(2), poses[p].dz = spread(2);
    }
    float lowest;
    int bound, best = kernel_dock(POSES, &lowest, &bound);
    printf("%d %.6g %d\n", best, lowest, bound);
}
