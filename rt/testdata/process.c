// Sorting, random numbers, options, the environment, signals, jumps and the order of exit.
#define _GNU_SOURCE
#include <getopt.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static int by_tens(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }
static int signed_by(const void *a, const void *b, void *sign) { return *(int *)sign * by_tens(a, b); }

static void sorting(void) {
  int numbers[23], records[9][3];
  for (int i = 0; i < 23; i++)
    numbers[i] = rand() % 60;
  for (int i = 0; i < 9; i++)
    records[i][0] = numbers[i], records[i][2] = i;
  qsort(numbers, 23, sizeof *numbers, by_tens);
  qsort_r(records, 9, sizeof *records, signed_by, &(int){-1});
  for (int i = 0; i < 23; i++)
    printf("%d ", numbers[i]);
  for (int i = 0; i < 9; i++)
    printf("%d", records[i][2]);
  printf(" %td\n", (int *)bsearch(&(int){41}, numbers, 23, sizeof(int), by_tens) - numbers);
}

static void random_numbers(void) {
  for (unsigned seed = 0; seed < 4; seed++) {
    unsigned state = seed * 0x55555555;
    unsigned short parts[3] = {1, 2, seed};
    srand(state);
    srand48(state);
    printf("%d ", rand());
    printf("%ld %d %a ", random(), rand_r(&state), drand48());
    printf("%ld %ld\n", mrand48(), nrand48(parts));
  }
}

static void options(void) {
  char *argv[] = {"tool", "first", "-ab1", "second", "-b", "2", "-c", "-z", "--size=3", "--si", "4", "--quiet", "--", "-a"};
  int argc = sizeof argv / sizeof *argv, quiet = 0;
  struct option names[] = {{"size", required_argument, NULL, 's'}, {"quiet", no_argument, &quiet, 1}, {0}};
  for (int c; (c = getopt_long(argc, argv, ":ab:c::", names, NULL)) != -1;)
    printf("%c(%s) ", c ? c : '0' + quiet, optarg ? optarg : "");
  while (optind < argc)
    printf("%s ", argv[optind++]);
  puts("");
}

static jmp_buf place;
static void escape(int number) { longjmp(place, number); }
static void first(void) { puts("first handler"); }
static void second(void) { puts("second handler"); }
__attribute__((constructor)) static void before(void) { puts("constructor"); }
__attribute__((destructor)) static void after(void) { puts("destructor"); }

int main(void) {
  sorting();
  random_numbers();
  options();

  setenv("COLOUR", "red", 1);
  setenv("COLOUR", "blue", 0);
  putenv("SHAPE=round");
  printf("%s %s ", getenv("COLOUR"), getenv("SHAPE"));
  unsetenv("COLOUR");
  printf("%d %s\n", !getenv("COLOUR"), getenv("SHAPE"));

  signal(SIGINT, SIG_IGN);
  raise(SIGINT);
  signal(SIGABRT, escape);
  if (!setjmp(place))
    abort();
  puts("escaped from abort");
  atexit(first);
  atexit(second);
}
