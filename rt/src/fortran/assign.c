// Assignment of whole arrays and objects, where flang does not write the loops itself.
#include "derived.h"

enum { REALLOCATE = 1, FINALIZE = 2, KEEP_LENGTH = 4, POLYMORPHIC = 8 };

typedef struct {
  const char *first, *end;
} span;

static span span_of(const descriptor *d) {
  span s = {d->base, d->base + d->size};
  for (int i = 0; i < d->rank; i++) {
    long reach = (d->dim[i].extent - 1) * d->dim[i].stride;
    s.first += MIN(reach, 0), s.end += MAX(reach, 0);
  }
  return s;
}

static bool may_overlap(const descriptor *x, const descriptor *y) {
  span s = span_of(x), t = span_of(y);
  return s.first < t.end && t.first < s.end;
}

static bool same_shape(const descriptor *to, const descriptor *from) {
  bool same = true;
  for (int i = 0; i < from->rank; i++)
    same &= to->dim[i].extent == from->dim[i].extent;
  return same;
}

// reallocate gives an allocatable the shape and type of a value, unless it has them.
// It returns the storage that it replaced, which the value may lie in.
static char *reallocate(descriptor *to, const descriptor *from, int flags, WHERE) {
  bool retype = flags & POLYMORPHIC || (character_kind(to) && !(flags & KEEP_LENGTH));
  char *old = to->base;
  if (old && same_shape(to, from) && !(retype && (to->size != from->size || derived_of(to) != derived_of(from))))
    return to->type = retype ? from->type : to->type, NULL;
  if (!old && to->rank > from->rank)
    crash("Assign: mismatched ranks (%d != %d) in assignment to unallocated allocatable", to->rank, from->rank);
  if (retype)
    take_type(to, from);
  for (int i = 0; i < from->rank; i++)
    set_bounds(&to->dim[i], from->dim[i].lower, from->dim[i].lower + from->dim[i].extent - 1);
  to->base = malloc(pack_strides(to));
  return old;
}

static void check_shapes(const descriptor *to, const descriptor *from, WHERE) {
  if (from->rank && count_of(to) != count_of(from))
    crash("Assign: mismatching element counts in array assignment (to %ld, from %ld)", count_of(to), count_of(from));
}

NOINLINE static void assign_plain(descriptor *to, const descriptor *from, int flags, WHERE) {
  descriptor value;
  copy_descriptor(&value, from);
  char *old = flags & REALLOCATE && to->attribute == ALLOCATABLE ? reallocate(to, &value, flags, HERE) : NULL, *copy = NULL;
  check_shapes(to, &value, HERE);
  if (value.rank && to->size == value.size && ENTRY(IsContiguous)(to) && ENTRY(IsContiguous)(&value)) {
    if (to->base != value.base) // as it is for thread 0 in a COPYIN, while the others read it
      memmove(to->base, value.base, count_of(to) * to->size);
    return free(old);
  }
  if (may_overlap(to, &value)) {
    copy = value.base = malloc(pack_strides(&value));
    copy_elements(&value, from);
  }
  copy_elements(to, &value);
  for (long n = 0, count = to->size > value.size ? count_of(to) : 0; n < count; n++)
    pad_element(to, element(to, n), value.size);
  free(old), free(copy);
}

// define moves the components of value into object, but through their own defined assignments.
static void define(char *object, char *value, const derived_type *t) {
  EACH(component, c, t->components) {
    descriptor to, from;
    describe(&to, c, object), describe(&from, c, value);
    const derived_type *part = c->genre == GENRE_DATA ? type_of(c) : NULL;
    const special_binding *b = part ? (c->rank ? NULL : special(part, SCALAR_ASSIGNMENT)) ?: special(part, ELEMENTAL_ASSIGNMENT) : NULL;
    for (long n = 0, count = part ? count_of(&to) : 0; n < count; n++)
      if (b && b->is_bound)
        call_special(b, part, element(&to, n), element(&from, n));
      else
        define(element(&to, n), element(&from, n), part);
    long size = part ? 0 : c->genre == GENRE_DATA ? count_of(&to) * to.size : descriptor_size(&to);
    for (char *x = object + c->offset, *y = value + c->offset, byte; size--; x++, y++) // the old ones go with value
      byte = *x, *x = *y, *y = byte;
  }
  EACH(procedure_pointer, p, t->procedure_pointers)
    *(void **)(object + p->offset) = *(void **)(value + p->offset);
}

// The value is copied whole before the variable changes, since either may be a part of the other.
NOINLINE static void assign_derived(descriptor *to, const descriptor *from, int flags, WHERE) {
  descriptor value, old;
  copy_descriptor(&old, to), copy_descriptor(&value, to);
  for (int i = 0; i < from->rank; i++)
    value.dim[i] = from->dim[i];
  if (flags & POLYMORPHIC)
    take_type(&value, from);
  value.base = malloc(pack_strides(&value));
  copy_elements(&value, from);
  own_components(&value);

  if (old.base && flags & FINALIZE)
    ENTRY(Finalize)(&old, HERE);
  char *replaced = flags & REALLOCATE && to->attribute == ALLOCATABLE ? reallocate(to, &value, flags, HERE) : NULL;
  check_shapes(to, &value, HERE);
  const derived_type *t = derived_of(to);
  if (t && !t->no_defined_assignment && flags & FINALIZE) {
    if (to->base != old.base)
      ENTRY(Initialize)(to, HERE);
    for (long n = 0, count = count_of(to); n < count; n++)
      define(element(to, n), element(&value, n), t);
    ENTRY(DestroyWithoutFinalization)(replaced ? &old : &value);
  } else {
    if (old.base)
      ENTRY(DestroyWithoutFinalization)(&old);
    copy_elements(to, &value);
  }
  free(value.base), free(replaced);
}

INLINE void assign(descriptor *to, const descriptor *from, int flags, WHERE) {
  if (has_addendum(to))
    assign_derived(to, from, flags, HERE);
  else
    assign_plain(to, from, flags, HERE);
}

void ENTRY(Assign)(descriptor *to, const descriptor *from, WHERE) { assign(to, from, REALLOCATE | FINALIZE, HERE); }

void ENTRY(AssignExplicitLengthCharacter)(descriptor *to, const descriptor *from, WHERE) {
  assign_plain(to, from, REALLOCATE | KEEP_LENGTH, HERE);
}

void ENTRY(AssignPolymorphic)(descriptor *to, const descriptor *from, WHERE) {
  assign_derived(to, from, REALLOCATE | FINALIZE | POLYMORPHIC, HERE);
}

// The variable is a temporary that holds nothing yet.
void ENTRY(AssignTemporary)(descriptor *to, const descriptor *from, WHERE) {
  if (to->base && has_addendum(to))
    ENTRY(Initialize)(to, HERE);
  assign(to, from, REALLOCATE | (to->base ? KEEP_LENGTH : has_addendum(to) ? POLYMORPHIC : 0), HERE);
}
