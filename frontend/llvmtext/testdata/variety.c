// As many kinds of LLVM IR as C can reach. It is only read, never run.
typedef float four __attribute__((vector_size(16)));
struct node { struct node *next; char tag[3]; double weight; int bits : 5; };
struct __attribute__((packed)) tight { char c; long n; };
struct large { long words[8]; };
union either { int i; float f; };

extern int missing __attribute__((weak));
_Thread_local int per_thread = -7;
static struct node last = {0, "ab", -0.0, 3};
struct node first = {&last, {1, 2, 3}, 1e-300, -1};
struct tight tight = {'"', 1L << 62};
const char *const names[] = {"quote \" backslash \\ newline \n", "", first.tag + 1};
long distance = (long)&first + 16;
__int128 wide = (__int128)1 << 100;
long double extended = 1.5L;
float specials[] = {0.1f, __builtin_inff(), -__builtin_inff(), __builtin_nanf("")};
four lanes = {1, 2, 3, 4};

void saxpy(int n, float a, const float *restrict x, float *restrict y) {
  for (int i = 0; i < n; i++)
    y[i] += a * x[i];
}
void other_name(int, float, const float *, float *) __attribute__((alias("saxpy")));

double gather(int n, const double *x, const int *index) {
  double sum = 0;
  for (int i = 0; i < n; i++)
    if (index[i] >= 0)
      sum += x[index[i]];
  return sum;
}

__attribute__((noinline)) struct large copy(struct large x) { return x.words[3]++, x; }

unsigned long arithmetic(int a, unsigned b, short c, double d, union either e) {
  long x = a / 3 + b / 5 + a % 7 + b % 9 + (a << c) + (a >> 2) + (b >> 3) + ((a & 12) | (b ^ 5));
  return x * (d > 1 ? -d / 3 : d - (float)b) + (signed char)a + (int)e.f + (unsigned long)&missing;
}

int interpret(const unsigned char *code) {
  static void *const labels[] = {&&add, &&stop};
  int total = 0;
  goto *labels[*code++];
add:
  switch (*code++) {
  case 1: total += 2; break;
  case 5: case 200: total *= copy((struct large){{total}}).words[3]; break;
  default: total--;
  }
  goto *labels[*code++];
stop:
  return total;
}

int atomics(_Atomic int *p, volatile int *q, int expected) {
  __c11_atomic_thread_fence(5);
  __c11_atomic_store(p, *q, 3);
  __c11_atomic_compare_exchange_weak(p, &expected, 4, 4, 2);
  return __c11_atomic_fetch_sub(p, 2, 0) + __c11_atomic_load(p, 2);
}

double variadic(int n, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, n);
  double sizes[n];
  for (int i = 0; i < n; i++)
    sizes[i] = __builtin_va_arg(list, double);
  __builtin_va_end(list);
  return sizes[n / 2];
}

four shuffle(four a, four b) { return a[1] = b[2], __builtin_shufflevector(a, b, 7, 0, 5, 2) * a; }

void release(int *);
int unsupported(int (*callback)(int, ...), int n) {
  __attribute__((cleanup(release))) int guard = n;
  __asm__ volatile("addl $1, %0" : "+r"(n));
  __asm__ goto("jmp %l0" :::: out);
  n = callback(n, extended * n, &per_thread);
out:
  return __builtin_add_overflow(n, guard, &n) ? -1 : n;
}
