// Objects of derived type: default values, finalization, and their allocatable components.
#include "derived.h"

const special_binding *special(const derived_type *t, int which) {
  EACH(special_binding, b, t->specials)
    if (b->which == which)
      return b;
  return NULL;
}

void call_special(const special_binding *b, const derived_type *t, char *x, char *y) {
  descriptor boxes[2];
  void *arguments[2] = {x, y};
  for (int i = 0; i < 2; i++)
    if (b->takes_descriptors >> i & 1) {
      establish(&boxes[i], TYPE_STRUCT, 0, t, 0, 0);
      boxes[i].base = arguments[i], arguments[i] = &boxes[i];
    }
  ((void (*)(void *, void *))b->procedure)(arguments[0], arguments[1]);
}

void describe(descriptor *d, const component *c, char *object) {
  long size = c->category == CHARACTER ? c->kind * c->length.value : c->category == COMPLEX ? 2 * c->kind : c->kind;
  int code = c->category != DERIVED ? type_code(c->category, c->kind) : type_of(c) ? TYPE_STRUCT : TYPE_OTHER;
  establish(d, code, size, type_of(c), c->rank, c->genre - GENRE_DATA);
  if (c->genre != GENRE_DATA)
    return;
  const parameter *bounds = (const parameter *)c->bounds.base;
  for (int i = 0; i < c->rank; i++)
    set_bounds(&d->dim[i], bounds[2 * i].value, bounds[2 * i + 1].value);
  d->base = object + c->offset;
  pack_strides(d);
}

// part_of returns the descriptor of what a component owns, or null for nothing.
static descriptor *part_of(char *object, const component *c, descriptor *room) {
  descriptor *own = (descriptor *)(object + c->offset);
  if (c->genre == GENRE_ALLOCATABLE)
    return own->base ? own : NULL;
  if (c->genre != GENRE_DATA || !type_of(c))
    return NULL;
  describe(room, c, object);
  return room;
}

static void initialize_component(char *object, const component *c, WHERE) {
  descriptor d, *own = (descriptor *)(object + c->offset);
  describe(c->genre == GENRE_DATA ? &d : own, c, object);
  if (c->genre == GENRE_POINTER && c->initial)
    copy_descriptor(own, c->initial);
  else if (c->genre == GENRE_DATA && c->initial)
    memcpy(d.base, c->initial, count_of(&d) * d.size);
  else if (c->genre == GENRE_DATA)
    ENTRY(Initialize)(&d, HERE);
}

void ENTRY(Initialize)(const descriptor *d, WHERE) {
  const derived_type *t = derived_of(d);
  for (long n = 0, count = t && !t->no_initialization ? count_of(d) : 0; n < count; n++) {
    char *object = element(d, n);
    EACH(component, c, t->components)
      initialize_component(object, c, HERE);
    EACH(procedure_pointer, p, t->procedure_pointers)
      *(void **)(object + p->offset) = p->initial;
  }
}

static void call_final(const descriptor *d, const derived_type *t) {
  const special_binding *whole = special(t, SCALAR_FINAL + d->rank) ?: special(t, ASSUMED_RANK_FINAL);
  const special_binding *each = special(t, ELEMENTAL_FINAL);
  if (whole) {
    descriptor packed;
    bool repack = (!whole->takes_descriptors || whole->needs_contiguous) && !ENTRY(IsContiguous)(d);
    if (repack)
      ENTRY(CopyInAssign)(&packed, d, NULL, 0);
    const descriptor *argument = repack ? &packed : d;
    ((void (*)(const void *))whole->procedure)(whole->takes_descriptors ? (const void *)argument : argument->base);
    if (repack)
      ENTRY(CopyOutAssign)(d, &packed, NULL, 0);
  }
  for (long n = 0, count = count_of(d); !whole && each && n < count; n++)
    call_special(each, t, element(d, n), NULL);
}

// An object is finalized before its components, and they before its parent.
void ENTRY(Finalize)(const descriptor *d, WHERE) {
  descriptor view, room, *part;
  copy_descriptor(&view, d);
  for (const derived_type *t = derived_of(d); t && !t->no_finalization; t = parent_of(t)) {
    *addendum(&view) = t, view.size = t->size;
    call_final(&view, t);
    EACH(component, c, t->components)
      for (long n = 0, count = count_of(d); n < count; n++)
        if (!(t->has_parent && c == (const component *)t->components.base) && (part = part_of(element(d, n), c, &room)))
          ENTRY(Finalize)(part, HERE);
  }
}

// each_part visits what the elements of d own, if that includes any allocatable.
static void each_part(const descriptor *d, void (*visit)(descriptor *)) {
  const derived_type *t = derived_of(d);
  descriptor room, *part;
  for (long n = 0, count = t && !t->no_destruction ? count_of(d) : 0; n < count; n++)
    EACH(component, c, t->components)
      if ((part = part_of(element(d, n), c, &room)))
        visit(part);
}

static void release_part(descriptor *part) {
  each_part(part, release_part);
  if (part->attribute == ALLOCATABLE)
    free(part->base), part->base = NULL;
}

static void own_part(descriptor *part) {
  if (part->attribute == ALLOCATABLE) {
    long bytes = count_of(part) * part->size;
    part->base = memcpy(malloc(bytes), part->base, bytes);
  }
  each_part(part, own_part);
}

void own_components(const descriptor *d) { each_part(d, own_part); }
void ENTRY(DestroyWithoutFinalization)(const descriptor *d) { each_part(d, release_part); }

void ENTRY(Destroy)(const descriptor *d) {
  ENTRY(Finalize)(d, NULL, 0);
  each_part(d, release_part);
}

void ENTRY(InitializeClone)(const descriptor *clone, const descriptor *original, WHERE) {
  copy_elements(clone, original);
  own_components(clone);
}

static bool extends(const derived_type *t, const derived_type *ancestor) {
  while (t && t != ancestor)
    t = parent_of(t);
  return t;
}

bool ENTRY(ClassIs)(const descriptor *d, const derived_type *t) { return extends(derived_of(d), t); }

bool ENTRY(SameTypeAs)(const descriptor *a, const descriptor *b) {
  return a->type == b->type && a->type != TYPE_OTHER && derived_of(a) == derived_of(b);
}

bool ENTRY(ExtendsTypeOf)(const descriptor *d, const descriptor *mold) {
  if (mold->type == TYPE_OTHER)
    return true;
  return derived_of(d) ? extends(derived_of(d), derived_of(mold)) : d->type == mold->type;
}
