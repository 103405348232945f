// The classes of characters in the C locale, as constant expressions.
#pragma once

#define BETWEEN(c, first, last) ((unsigned)(c) - (first) <= (unsigned)(last) - (first))

#define IS_UPPER(c) BETWEEN(c, 'A', 'Z')
#define IS_LOWER(c) BETWEEN(c, 'a', 'z')
#define IS_ALPHA(c) IS_LOWER((c) | 0x20)
#define IS_DIGIT(c) BETWEEN(c, '0', '9')
#define IS_XDIGIT(c) (IS_DIGIT(c) | BETWEEN((c) | 0x20, 'a', 'f'))
#define IS_SPACE(c) (((c) == ' ') | BETWEEN(c, '\t', '\r'))
#define IS_PRINT(c) BETWEEN(c, ' ', '~')
#define IS_GRAPH(c) BETWEEN(c, '!', '~')
#define IS_BLANK(c) (((c) == ' ') | ((c) == '\t'))
#define IS_CNTRL(c) (BETWEEN(c, 0, 0x1f) | ((c) == 0x7f))
#define IS_ALNUM(c) (IS_ALPHA(c) | IS_DIGIT(c))
#define IS_PUNCT(c) (IS_GRAPH(c) & !IS_ALNUM(c))

#define TO_LOWER(c) (IS_UPPER(c) ? (c) + 0x20 : (c))
#define TO_UPPER(c) (IS_LOWER(c) ? (c) - 0x20 : (c))

// EACH_CLASS applies a macro to the names of each class, and its bit in glibc's table.
#define EACH_CLASS(X, ...)                                                       \
  X(upper, IS_UPPER, 0x100, __VA_ARGS__) X(lower, IS_LOWER, 0x200, __VA_ARGS__)  \
  X(alpha, IS_ALPHA, 0x400, __VA_ARGS__) X(digit, IS_DIGIT, 0x800, __VA_ARGS__)  \
  X(xdigit, IS_XDIGIT, 0x1000, __VA_ARGS__) X(space, IS_SPACE, 0x2000, __VA_ARGS__) \
  X(print, IS_PRINT, 0x4000, __VA_ARGS__) X(graph, IS_GRAPH, 0x8000, __VA_ARGS__) \
  X(blank, IS_BLANK, 0x1, __VA_ARGS__) X(cntrl, IS_CNTRL, 0x2, __VA_ARGS__)      \
  X(punct, IS_PUNCT, 0x4, __VA_ARGS__) X(alnum, IS_ALNUM, 0x8, __VA_ARGS__)
