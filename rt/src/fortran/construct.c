// Storage that grows: array constructors, and what FORALL and WHERE save before they assign.
#include "derived.h"

typedef struct {
  descriptor *array;
  long count, room;
  bool grows, takes_length;
} constructor;

void ENTRY(InitArrayConstructorVector)(constructor *c, descriptor *array, bool takes_length, WHERE) {
  *c = (constructor){array, 0, array->base ? count_of(array) : 0, !array->base, takes_length};
}

// next_element returns the place for one more element.
static char *next_element(constructor *c) {
  descriptor *d = c->array;
  if (c->count == c->room && c->grows)
    d->base = realloc(d->base, MAX((c->room = 2 * c->room + 16) * d->size, 1));
  if (c->grows)
    d->dim[0] = (dimension){1, c->count + 1, d->size};
  return d->base + c->count++ * d->size;
}

void ENTRY(PushArrayConstructorValue)(constructor *c, const descriptor *value) {
  descriptor *d = c->array, last;
  if (c->takes_length && !d->base)
    d->size = value->size;
  if (!d->base)
    d->base = malloc(1), d->dim[0] = (dimension){1, 0, d->size};
  establish(&last, d->type, d->size, derived_of(d), 0, 0);
  for (long n = 0, count = count_of(value); n < count; n++) {
    memcpy(last.base = next_element(c), element(value, n), MIN(d->size, value->size));
    pad_element(d, last.base, value->size);
    if (has_addendum(d))
      own_components(&last);
  }
}

void ENTRY(PushArrayConstructorSimpleScalar)(constructor *c, const void *value) { memcpy(next_element(c), value, c->array->size); }

typedef struct {
  descriptor **entries;
  long count;
} stack;

stack *ENTRY(CreateDescriptorStack)(WHERE) { return calloc(1, sizeof(stack)); }

void ENTRY(PushDescriptor)(stack *s, const descriptor *d) {
  if (!(s->count & (s->count + 1))) // full, at one less than a power of two
    s->entries = realloc(s->entries, (2 * s->count + 1) * sizeof *s->entries);
  copy_descriptor(s->entries[s->count++] = malloc(descriptor_size(d)), d);
}

void ENTRY(DescriptorAt)(const stack *s, long n, descriptor *d) { copy_descriptor(d, s->entries[n]); }

void ENTRY(DestroyDescriptorStack)(stack *s) {
  while (s->count > 0)
    free(s->entries[--s->count]);
  free(s->entries), free(s);
}

ALIAS(ENTRY(CreateValueStack), _FortranACreateDescriptorStack);
ALIAS(ENTRY(ValueAt), _FortranADescriptorAt);

void ENTRY(PushValue)(stack *s, const descriptor *value) {
  ENTRY(PushDescriptor)(s, value);
  descriptor *copy = s->entries[s->count - 1];
  copy->base = malloc(pack_strides(copy));
  copy_elements(copy, value);
  if (has_addendum(copy))
    own_components(copy);
}

void ENTRY(DestroyValueStack)(stack *s) {
  for (long n = 0; n < s->count; n++) {
    if (has_addendum(s->entries[n]))
      ENTRY(DestroyWithoutFinalization)(s->entries[n]);
    free(s->entries[n]->base);
  }
  ENTRY(DestroyDescriptorStack)(s);
}
