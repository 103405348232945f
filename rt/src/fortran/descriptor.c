// Descriptors: making them, walking them, and the inquiry functions.
#include "derived.h"

char *element(const descriptor *d, long n) {
  char *p = d->base;
  int last = d->rank - 1;
  for (int i = 0; i < last; i++) {
    p += n % d->dim[i].extent * d->dim[i].stride;
    n /= d->dim[i].extent;
  }
  return last < 0 ? p : p + n * d->dim[last].stride;
}

void establish(descriptor *d, int code, long size, const derived_type *info, int rank, int attribute) {
  d->base = NULL, d->size = info ? info->size : size, d->version = DESCRIPTOR_VERSION;
  d->rank = rank, d->type = code, d->attribute = attribute, d->flags = code == TYPE_STRUCT || code == TYPE_OTHER;
  for (int i = 0; i < rank; i++)
    d->dim[i] = (dimension){1, 0, 0};
  if (has_addendum(d))
    *addendum(d) = info;
}

void new_result(descriptor *d, const descriptor *model, int rank, const long *extents) {
  establish(d, model->type, model->size, derived_of(model), rank, ALLOCATABLE);
  for (int i = 0; i < rank; i++)
    d->dim[i].extent = MAX(extents[i], 0);
  d->base = malloc(pack_strides(d));
}

bool ENTRY(IsContiguousUpTo)(const descriptor *d, int rank) {
  long bytes = d->size;
  bool packed = true;
  for (int i = 0; i < MIN(rank, d->rank); i++) {
    packed &= d->dim[i].stride == bytes || d->dim[i].extent == 1;
    bytes *= d->dim[i].extent;
  }
  return packed || bytes == 0;
}

bool ENTRY(IsContiguous)(const descriptor *d) { return ENTRY(IsContiguousUpTo)(d, MAX_RANK); }
bool ENTRY(IsAssumedSize)(const descriptor *d) { return d->rank > 0 && d->dim[d->rank - 1].extent == -1; }

static const dimension *dimension_of(const descriptor *d, int dim, WHERE) {
  if (dim < 1 || dim > d->rank)
    crash("bad DIM=%d for an array of rank %d", dim, d->rank);
  return &d->dim[dim - 1];
}

static long lower_bound(const dimension *d) { return d->extent ? d->lower : 1; }

long ENTRY(Size)(const descriptor *d, WHERE) { return count_of(d); }
long ENTRY(SizeDim)(const descriptor *d, int dim, WHERE) { return dimension_of(d, dim, HERE)->extent; }
long ENTRY(LboundDim)(const descriptor *d, int dim, WHERE) { return lower_bound(dimension_of(d, dim, HERE)); }

void ENTRY(Lbound)(char *result, const descriptor *d, int kind, WHERE) {
  for (int i = 0; i < d->rank; i++)
    store_integer(result + i * kind, kind, lower_bound(&d->dim[i]));
}

void ENTRY(Ubound)(char *result, const descriptor *d, int kind, WHERE) {
  for (int i = 0; i < d->rank; i++)
    store_integer(result + i * kind, kind, lower_bound(&d->dim[i]) + d->dim[i].extent - 1);
}

void ENTRY(Shape)(char *result, const descriptor *d, int kind, WHERE) {
  for (int i = 0; i < d->rank; i++)
    store_integer(result + i * kind, kind, d->dim[i].extent);
}

void ENTRY(CopyAndUpdateDescriptor)(descriptor *to, const descriptor *from, const derived_type *type, int attribute, int bounds) {
  enum { KEEP, FROM_ONE, FROM_ZERO };
  copy_descriptor(to, from);
  to->attribute = attribute;
  if (type)
    to->flags |= 1, *addendum(to) = type, to->size = type->size;
  for (int i = 0; bounds != KEEP && i < to->rank; i++)
    to->dim[i].lower = bounds == FROM_ONE;
}
