// The intrinsics that rearrange an array into a new one.
#include "derived.h"

static void put(const descriptor *result, long n, const descriptor *source, long m) {
  memcpy(result->base + n * result->size, element(source, m), result->size);
}

static void new_like(descriptor *result, const descriptor *model, const descriptor *shape) {
  long extents[MAX_RANK];
  for (int i = 0; i < shape->rank; i++)
    extents[i] = shape->dim[i].extent;
  new_result(result, model, shape->rank, extents);
}

static void finish(const descriptor *result) {
  if (has_addendum(result))
    own_components(result);
}

static void check_dim(int dim, int rank, WHERE) {
  if (dim < 1 || dim > rank)
    crash("bad DIM=%d for an array of rank %d", dim, rank);
}

void ENTRY(Spread)(descriptor *result, const descriptor *source, int dim, long copies, WHERE) {
  check_dim(dim--, source->rank + 1, HERE);
  descriptor view;
  establish(&view, source->type, source->size, derived_of(source), source->rank + 1, 0);
  view.base = source->base;
  for (int i = 0; i < view.rank; i++)
    view.dim[i] = i == dim ? (dimension){1, MAX(copies, 0), 0} : source->dim[i - (i > dim)];
  new_like(result, source, &view);
  copy_elements(result, &view);
  finish(result);
}

void ENTRY(Transpose)(descriptor *result, const descriptor *source, WHERE) {
  descriptor view;
  copy_descriptor(&view, source);
  view.dim[0] = source->dim[1], view.dim[1] = source->dim[0];
  new_like(result, source, &view);
  copy_elements(result, &view);
  finish(result);
}

void ENTRY(Reshape)(descriptor *result, const descriptor *source, const descriptor *shape, const descriptor *pad,
                    const descriptor *order, WHERE) {
  long extents[MAX_RANK], given = count_of(source), padding = pad ? count_of(pad) : 0;
  for (int i = 0; i < shape->dim[0].extent; i++)
    extents[i] = integer_at(shape, i);
  new_result(result, source, shape->dim[0].extent, extents);
  descriptor view;
  copy_descriptor(&view, result);
  for (int i = 0; order && i < view.rank; i++) {
    check_dim(integer_at(order, i), view.rank, HERE);
    view.dim[i] = result->dim[integer_at(order, i) - 1];
  }
  long count = count_of(result);
  if (count > given && !padding)
    crash("RESHAPE: not enough elements, need %ld but only have %ld", count, given);
  for (long n = 0; n < count; n++)
    memcpy(element(&view, n), n < given ? element(source, n) : element(pad, (n - given) % padding), result->size);
  finish(result);
}

void ENTRY(Pack)(descriptor *result, const descriptor *source, const descriptor *mask, const descriptor *vector, WHERE) {
  long count = count_of(source), kept = 0;
  for (long n = 0; !vector && n < count; n++)
    kept += integer_at(mask, n) != 0;
  new_result(result, source, 1, vector ? &vector->dim[0].extent : &kept);
  long at = 0, room = result->dim[0].extent;
  for (long n = 0; n < count && at < room; n++)
    if (integer_at(mask, n))
      put(result, at++, source, n);
  for (; at < room; at++)
    put(result, at, vector, at);
  finish(result);
}

void ENTRY(Unpack)(descriptor *result, const descriptor *vector, const descriptor *mask, const descriptor *field, WHERE) {
  new_like(result, field, mask);
  for (long n = 0, next = 0, count = count_of(mask); n < count; n++)
    if (!integer_at(mask, n))
      put(result, n, field, n);
    else if (next < vector->dim[0].extent)
      put(result, n, vector, next++);
    else
      crash("UNPACK: VECTOR= argument has fewer elements than MASK= has .TRUE. entries");
  finish(result);
}

static void shift(descriptor *result, const descriptor *source, const descriptor *by, bool circular, const descriptor *boundary,
                  int dim, WHERE) {
  check_dim(dim--, source->rank, HERE);
  new_like(result, source, source);
  long step = 1, length = source->dim[dim].extent;
  for (int i = 0; i < dim; i++)
    step *= source->dim[i].extent;
  for (long n = 0, count = count_of(source); n < count; n++) {
    long row = n % step + n / (step * length) * step, here = n / step % length, there = here + integer_at(by, row);
    if (circular)
      there = (there % length + length) % length;
    if (0 <= there && there < length)
      put(result, n, source, n + (there - here) * step);
    else if (boundary)
      put(result, n, boundary, row);
    else
      pad_element(result, element(result, n), 0);
  }
  finish(result);
}

#define SCALAR(n) &(descriptor){.base = (char *)&n, .size = sizeof n}

void ENTRY(Cshift)(descriptor *result, const descriptor *source, const descriptor *by, int dim, WHERE) {
  shift(result, source, by, true, NULL, dim, HERE);
}

void ENTRY(CshiftVector)(descriptor *result, const descriptor *source, long by, WHERE) {
  shift(result, source, SCALAR(by), true, NULL, 1, HERE);
}

void ENTRY(Eoshift)(descriptor *result, const descriptor *source, const descriptor *by, const descriptor *boundary, int dim, WHERE) {
  shift(result, source, by, false, boundary, dim, HERE);
}

void ENTRY(EoshiftVector)(descriptor *result, const descriptor *source, long by, const descriptor *boundary, WHERE) {
  shift(result, source, SCALAR(by), false, boundary, 1, HERE);
}

static void transfer(descriptor *result, const descriptor *source, const descriptor *mold, int rank, long extent) {
  new_result(result, mold, rank, &extent);
  long room = count_of(result) * result->size;
  for (long n = 0, count = count_of(source); n < count && room > 0; n++, room -= source->size)
    memcpy(result->base + n * source->size, element(source, n), MIN(room, source->size));
}

void ENTRY(Transfer)(descriptor *result, const descriptor *source, const descriptor *mold, WHERE) {
  long bytes = count_of(source) * source->size;
  transfer(result, source, mold, mold->rank > 0, mold->size ? (bytes + mold->size - 1) / mold->size : 0);
}

void ENTRY(TransferSize)(descriptor *result, const descriptor *source, const descriptor *mold, WHERE, long size) {
  transfer(result, source, mold, 1, size);
}
