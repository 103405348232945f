// Options on the command line. As in glibc, options may follow operands, which are
// moved to the end, unless the list of options starts with "+".
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "runtime.h"

char *optarg;
int optind = 1, opterr = 1, optopt;

static char *cluster = ""; // the letters not yet read of a word such as -abc

typedef struct {
  int argc;
  char **argv;
  const char *letters;
  const struct option *names;
  int *name_index;
} command;

static int complain(const command *c, const char *format, const char *option, bool missing) {
  bool quiet = *c->letters == ':';
  if (opterr && !quiet)
    fprintf(stderr, format, c->argv[0], option);
  return quiet && missing ? ':' : '?';
}

static int short_option(const command *c) {
  if (!*cluster)
    cluster = c->argv[optind] + 1;
  const char *letter = cluster++, *known = *letter == ':' ? NULL : strchr(c->letters, *letter);
  bool takes_value = known && known[1] == ':';
  if (takes_value && *cluster)
    optarg = cluster, cluster = "";
  optind += !*cluster;
  if (known && (!takes_value || optarg || known[2] == ':'))
    return *letter;
  if (known && optind < c->argc) {
    optarg = c->argv[optind++];
    return *letter;
  }
  optopt = *letter;
  return known ? complain(c, "%s: option requires an argument -- '%.1s'\n", letter, true)
               : complain(c, "%s: invalid option -- '%.1s'\n", letter, false);
}

// find_name returns the option that a name spells out, or is the only one to begin.
static const struct option *find_name(const struct option *names, const char *name, size_t length) {
  const struct option *found = NULL;
  int matches = 0;
  for (const struct option *o = names; o->name; o++)
    if (strncmp(o->name, name, length) == 0) {
      if (!o->name[length])
        return o;
      found = o, matches++;
    }
  return matches == 1 ? found : NULL;
}

static int long_option(const command *c) {
  char *word = c->argv[optind++], *end = word + strcspn(word, "=");
  const struct option *o = find_name(c->names, word + 2, end - word - 2);
  optopt = o ? o->val : 0;
  if (!o)
    return complain(c, "%s: unrecognized option '%s'\n", word, false);
  if (*end && o->has_arg == no_argument)
    return complain(c, "%s: option '--%s' doesn't allow an argument\n", o->name, false);
  if (!*end && o->has_arg == required_argument && optind == c->argc)
    return complain(c, "%s: option '--%s' requires an argument\n", o->name, true);
  optarg = *end ? end + 1 : o->has_arg == required_argument ? c->argv[optind++] : NULL;
  if (c->name_index)
    *c->name_index = o - c->names;
  if (!o->flag)
    return o->val;
  *o->flag = o->val;
  return 0;
}

static int option_at_optind(const command *c) {
  const char *word = c->argv[optind];
  if (!*cluster && strcmp(word, "--") == 0) {
    optind++;
    return -1;
  }
  return !*cluster && c->names && word[1] == '-' ? long_option(c) : short_option(c);
}

static bool is_operand(const char *word) { return word[0] != '-' || !word[1]; }

static int next_option(command *c) {
  optarg = NULL;
  if (optind == 0)
    optind = 1, cluster = "";
  bool in_order = *c->letters == '+';
  c->letters += in_order;
  int first = optind, at = optind;
  while (!in_order && at < c->argc && is_operand(c->argv[at]))
    at++;
  if (at >= c->argc || is_operand(c->argv[at]))
    return -1;

  optind = at;
  int result = option_at_optind(c);
  // The words that were used up go before the operands that were skipped.
  for (; at < optind; at++, first++) {
    char *used = c->argv[at];
    memmove(c->argv + first + 1, c->argv + first, (at - first) * sizeof used);
    c->argv[first] = used;
  }
  optind = first;
  return result;
}

int getopt_long(int argc, char *const argv[], const char *letters, const struct option *names, int *index) {
  return next_option(&(command){argc, (char **)argv, letters, names, index});
}

int getopt(int argc, char *const argv[], const char *letters) {
  return next_option(&(command){argc, (char **)argv, letters, NULL, NULL});
}
ALIAS(__posix_getopt, getopt);
