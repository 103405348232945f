// Reductions and searches. Flang writes the common ones as loops, so these serve the
// rest: a DIM= or BACK= that is not constant, FINDLOC, NORM2, characters and bits.
#include <complex.h>
#include <float.h>
#include <math.h>

#include "fortran.h"

typedef enum { SUM, PRODUCT, NORM, ALL_BITS, ANY_BITS, ODD_BITS, ALL, ANY, ODD, TALLY, GREATEST, LEAST, EQUAL } operation;

typedef struct {
  operation operation;
  const descriptor *array, *mask, *target;
  bool back;
} reduction;

// A total holds every kind of answer; the operation and the type say which counts.
typedef struct {
  long integer;
  double complex number;
  long at; // the place along the line of the element that a search found, or -1
  const char *found;
} total;

static double complex number_at(const descriptor *d, const char *p) {
  switch (d->type) {
  case TYPE_FLOAT: return *(float *)p;
  case TYPE_DOUBLE: return *(double *)p;
  case TYPE_FLOAT_COMPLEX: return *(float complex *)p;
  case TYPE_DOUBLE_COMPLEX: return *(double complex *)p;
  default: return load_integer(p, d->size);
  }
}

static bool is_floating(const descriptor *d) { return is_real(d) || is_complex(d); }

enum { UNORDERED = 2 };

static int compare(const descriptor *d, const char *x, const descriptor *e, const char *y) {
  if (d->type == TYPE_CHAR)
    return ENTRY(CharacterCompareScalar1)(x, y, d->size, e->size);
  if (is_floating(d) || is_floating(e)) {
    double complex a = number_at(d, x), b = number_at(e, y);
    return a == b ? 0 : creal(a) < creal(b) ? -1 : creal(a) > creal(b) ? 1 : UNORDERED;
  }
  long a = load_integer(x, d->size), b = load_integer(y, e->size);
  return (a > b) - (a < b);
}

static bool is_better(const reduction *r, const char *x, const char *best) {
  const descriptor *d = r->array;
  if (r->operation == EQUAL)
    return (!best || r->back) && compare(d, x, r->target, r->target->base) == 0;
  if (!best || compare(d, best, d, best) == UNORDERED)
    return !best || r->back || compare(d, x, d, x) == 0;
  int order = compare(d, x, d, best);
  return order == (r->operation == GREATEST ? 1 : -1) || (r->back && order == 0);
}

static void include(const reduction *r, total *t, const char *p, long at) {
  const descriptor *d = r->array;
  if (r->operation >= GREATEST) {
    if (is_better(r, p, t->found))
      t->found = p, t->at = at;
    return;
  }
  if (is_floating(d)) {
    double complex x = number_at(d, p);
    t->number = r->operation == SUM ? t->number + x : t->number * x;
    return;
  }
  unsigned long n = load_integer(p, d->size);
  switch (r->operation) {
  case SUM: t->integer += n; break;
  case PRODUCT: t->integer *= n; break;
  case ALL_BITS: t->integer &= n; break;
  case ANY_BITS: t->integer |= n; break;
  case ODD_BITS: t->integer ^= n; break;
  case ALL: t->integer &= n != 0; break;
  case ANY: t->integer |= n != 0; break;
  case ODD: t->integer ^= n != 0; break;
  default: t->integer += n != 0;
  }
}

// A norm is kept as the largest magnitude so far, and the sum of the squares of the
// others' ratios to it. That is how flang's runtime avoids overflow, and so how it rounds.
static double norm(const descriptor *d, long first, long step, long count) {
  double largest = 0, sum = 0;
  for (long i = 0; i < count; i++) {
    const char *p = element(d, first + i * step);
    double x = fabs(d->size == 4 ? *(float *)p : *(double *)p);
    if (largest == 0) {
      largest = x;
    } else if (x > largest) {
      double square = (largest / x) * (largest / x);
      sum = sum * square + square, largest = x;
    } else {
      sum += (x / largest) * (x / largest);
    }
  }
  return largest * sqrt(1 + sum);
}

// reduce_line covers count elements in array order, from first by step.
NOINLINE static total reduce_line(const reduction *r, long first, long step, long count) {
  operation op = r->operation;
  total t = {op == ALL_BITS ? -1 : op == PRODUCT || op == ALL, op == PRODUCT, -1, NULL};
  require_narrow(r->array, NULL, 0);
  if (op == NORM)
    return t.number = norm(r->array, first, step, count), t;
  for (long i = 0; i < count; i++)
    if (!r->mask || integer_at(r->mask, first + i * step))
      include(r, &t, element(r->array, first + i * step), i);
  return t;
}

static total reduce_all(reduction r) { return reduce_line(&r, 0, 1, count_of(r.array)); }

// store_value stores a total as an element of d, which has the type of the answer.
static void store_value(const descriptor *d, char *p, operation op, total t) {
  if (t.found) {
    memcpy(p, t.found, d->size);
    return;
  }
  if (op >= GREATEST) // of no elements
    t.integer = op == GREATEST ? -1UL << (8 * MIN(d->size, 8) - 1) : ~(-1UL << (8 * MIN(d->size, 8) - 1)),
    t.number = (op == GREATEST ? -1 : 1) * (d->size == 4 ? FLT_MAX : DBL_MAX);
  switch (d->type) {
  case TYPE_CHAR: memset(p, op == GREATEST ? 0 : 0xff, d->size); break;
  case TYPE_FLOAT: *(float *)p = t.number; break;
  case TYPE_DOUBLE: *(double *)p = t.number; break;
  case TYPE_FLOAT_COMPLEX: *(float complex *)p = t.number; break;
  case TYPE_DOUBLE_COMPLEX: *(double complex *)p = t.number; break;
  default: store_integer(p, d->size, t.integer);
  }
}

#define INTEGERS(kind) &(descriptor){.size = kind, .type = type_code(INTEGER, kind)}

// reduce_along gives a result for each line along a dimension: a value, or else a place.
static void reduce_along(descriptor *result, const descriptor *model, reduction r, int dim, bool places, WHERE) {
  const descriptor *d = r.array;
  if (dim < 1 || dim > d->rank)
    crash("bad DIM=%d for an array of rank %d", dim, d->rank);
  long extents[MAX_RANK], step = 1, length = d->dim[--dim].extent;
  for (int i = 0; i < d->rank - 1; i++)
    extents[i] = d->dim[i + (i >= dim)].extent, step *= i < dim ? extents[i] : 1;
  new_result(result, model, d->rank - 1, extents);
  for (long n = 0, count = count_of(result); n < count; n++) {
    total t = reduce_line(&r, n % step + n / step * step * length, step, length);
    if (places)
      store_integer(element(result, n), result->size, t.at + 1);
    else
      store_value(result, element(result, n), r.operation, t);
  }
}

static void locate(descriptor *result, int kind, reduction r) {
  const descriptor *d = r.array;
  new_result(result, INTEGERS(kind), 1, &(long){d->rank});
  long at = reduce_all(r).at;
  for (int i = 0; i < d->rank; i++) {
    store_integer(element(result, i), kind, at < 0 ? 0 : at % d->dim[i].extent + 1);
    at = at < 0 ? at : at / d->dim[i].extent;
  }
}

#define MASK const descriptor *mask
#define WHOLE(Name, type, op)                                                \
  type ENTRY(Name)(const descriptor *d, WHERE, int dim, MASK) {              \
    type x;                                                                  \
    store_value(d, (char *)&x, op, reduce_all((reduction){op, d, mask, 0, 0})); \
    return x;                                                                \
  }
#define ALONG(Name, op)                                                            \
  void ENTRY(Name##Dim)(descriptor *result, const descriptor *d, int dim, WHERE, MASK) { \
    reduce_along(result, d, (reduction){op, d, mask, 0, 0}, dim, false, HERE);     \
  }
#define ON_INTEGERS(Name, op) \
  WHOLE(Name##1, int8_t, op) WHOLE(Name##2, int16_t, op) WHOLE(Name##4, int32_t, op) WHOLE(Name##8, int64_t, op)
#define ON_NUMBERS(Name, op) \
  ON_INTEGERS(Name##Integer, op) WHOLE(Name##Real4, float, op) WHOLE(Name##Real8, double, op) ALONG(Name, op)
#define ON_BITS(Name, op) ON_INTEGERS(Name, op) ALONG(Name, op)
#define ON_PAIRS(Name, op)                                                                \
  void ENTRY(Cpp##Name##Complex4)(char *result, const descriptor *d, WHERE, int dim, MASK) { \
    store_value(d, result, op, reduce_all((reduction){op, d, mask, 0, 0}));               \
  }                                                                                       \
  ALIAS(ENTRY(Cpp##Name##Complex8), _FortranACpp##Name##Complex4);
#define ON_LOGICALS(Name, op)                                                                                     \
  bool ENTRY(Name)(const descriptor *d, WHERE, int dim) { return reduce_all((reduction){op, d, 0, 0, 0}).integer; } \
  void ENTRY(Name##Dim)(descriptor *result, const descriptor *d, int dim, WHERE) {                                \
    reduce_along(result, d, (reduction){op, d, 0, 0, 0}, dim, false, HERE);                                       \
  }
#define EXTREME(Name, op)                                                                                     \
  ON_NUMBERS(Name##val, op)                                                                                   \
  void ENTRY(Name##valCharacter)(descriptor *result, const descriptor *d, WHERE, MASK) {                      \
    new_result(result, d, 0, NULL);                                                                           \
    store_value(d, result->base, op, reduce_all((reduction){op, d, mask, 0, 0}));                             \
  }                                                                                                           \
  void ENTRY(Name##locDim)(descriptor *result, const descriptor *d, int kind, int dim, WHERE, MASK, bool back) { \
    reduce_along(result, INTEGERS(kind), (reduction){op, d, mask, 0, back}, dim, true, HERE);                 \
  }                                                                                                           \
  void ENTRY(Name##locCharacter)(descriptor *result, const descriptor *d, int kind, WHERE, MASK, bool back) { \
    locate(result, kind, (reduction){op, d, mask, 0, back});                                                  \
  }                                                                                                           \
  SAME(Name##loc, Integer1) SAME(Name##loc, Integer2) SAME(Name##loc, Integer4) SAME(Name##loc, Integer8)     \
  SAME(Name##loc, Real4) SAME(Name##loc, Real8)
#define SAME(Name, Type) ALIAS(ENTRY(Name##Type), _FortranA##Name##Character);

ON_NUMBERS(Sum, SUM) ON_PAIRS(Sum, SUM)
ON_NUMBERS(Product, PRODUCT) ON_PAIRS(Product, PRODUCT)
ON_BITS(IAll, ALL_BITS) ON_BITS(IAny, ANY_BITS) ON_BITS(IParity, ODD_BITS)
ON_LOGICALS(All, ALL) ON_LOGICALS(Any, ANY) ON_LOGICALS(Parity, ODD)
EXTREME(Max, GREATEST) EXTREME(Min, LEAST)

long ENTRY(Count)(const descriptor *d, WHERE, int dim) { return reduce_all((reduction){TALLY, d, 0, 0, 0}).integer; }

void ENTRY(CountDim)(descriptor *result, const descriptor *d, int dim, int kind, WHERE) {
  reduce_along(result, INTEGERS(kind), (reduction){TALLY, d, 0, 0, 0}, dim, false, HERE);
}

void ENTRY(Findloc)(descriptor *result, const descriptor *d, const descriptor *target, int kind, WHERE, MASK, bool back) {
  locate(result, kind, (reduction){EQUAL, d, mask, target, back});
}

void ENTRY(FindlocDim)(descriptor *result, const descriptor *d, const descriptor *target, int kind, int dim, WHERE, MASK, bool back) {
  reduce_along(result, INTEGERS(kind), (reduction){EQUAL, d, mask, target, back}, dim, true, HERE);
}

double ENTRY(Norm2_8)(const descriptor *d, WHERE, int dim) { return norm(d, 0, 1, count_of(d)); }
float ENTRY(Norm2_4)(const descriptor *d, WHERE, int dim) { return norm(d, 0, 1, count_of(d)); }

// The front end calls these where sums may be regrouped. Squares are scaled only if they must be.
#define REGROUPED_NORM(type, kind)                                                         \
  type __weft_regrouped_norm2_##kind(const descriptor *d) {                                \
    _Pragma("clang fp reassociate(on)") long count = count_of(d);                          \
    bool flat = d->rank == 1 ? d->dim[0].stride == sizeof(type) : ENTRY(IsContiguous)(d);  \
    const type *x = (const type *)d->base;                                                 \
    double sum = 0;                                                                        \
    for (long i = 0; i < (flat ? count : 0); i++)                                          \
      sum += (double)x[i] * x[i];                                                          \
    return sum > 0x1p-900 && sum < 0x1p900 ? sqrt(sum) : norm(d, 0, 1, count);             \
  }
REGROUPED_NORM(double, 8)
REGROUPED_NORM(float, 4)

void ENTRY(Norm2Dim)(descriptor *result, const descriptor *d, int dim, WHERE) {
  reduce_along(result, d, (reduction){NORM, d, 0, 0, 0}, dim, false, HERE);
}
