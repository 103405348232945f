// Powers with an integer exponent, by squaring. They multiply in the order of the
// hosts' compiler runtimes, so that results agree to the bit.
#include "powi.h"

POWER(__powisf2, float, int)
POWER(__powidf2, double, int)
