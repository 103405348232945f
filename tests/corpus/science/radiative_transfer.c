// Discrete-ordinates transport through a slab in many energy groups, in the style of f2c.
#include <stdio.h>

typedef int integer;
typedef double doublereal;

__attribute__((noinline)) int kernel_sweep_(integer *ng, integer *nx, doublereal *mu, doublereal *wt, doublereal *sigt,
                                            doublereal *src, doublereal *psi, doublereal *phi, integer *nfix) {
    integer dim1, offset, i__1, i__2, i__, g;
    doublereal centre, edge;

    dim1 = *ng;
    offset = 1 + dim1;
    i__1 = *nx;
    for (i__ = 1; i__ <= i__1; ++i__) {
        i__2 = *ng;
        for (g = 1; g <= i__2; ++g) {
            centre = (src[g + i__ * dim1 - offset] + *mu * 2. * psi[g - 1]) / (sigt[g - 1] + *mu * 2.);
            edge = centre * 2. - psi[g - 1];
            if (edge >= 0.) goto L10;
            // A negative flux is set to zero, and the cell is balanced again.
            edge = 0.;
            centre = (src[g + i__ * dim1 - offset] + *mu * psi[g - 1]) / sigt[g - 1];
            ++(*nfix);
        L10:
            psi[g - 1] = edge;
            phi[g + i__ * dim1 - offset] += *wt * centre;
        }
    }
    return 0;
}

int main(void) {
    static doublereal mu[4] = {.1834, .5255, .7967, .9603}, wt[4] = {.3627, .3137, .2224, .1012};
    static doublereal sigt[238], psi[238], src[238 * 30], phi[238 * 30];
    integer ng = 238, nx = 30, nfix = 0;
    for (integer g = 0; g < ng; ++g) sigt[g] = .05 + g % 23 * .06;
    for (integer it = 1; it <= 3; ++it) {
        for (integer k = 0; k < ng * nx; ++k) { src[k] = phi[k] * .02 + .001; phi[k] = 0.; }
        for (integer m = 0; m < 4; ++m) {
            for (integer g = 0; g < ng; ++g) psi[g] = 1.;
            kernel_sweep_(&ng, &nx, &mu[m], &wt[m], sigt, src, psi, phi, &nfix);
        }
        printf("%d %.12f %.12f %d\n", it, phi[0], phi[ng * nx - 1], nfix);
    }
    return 0;
}
