#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uchar.h>
#include <wchar.h>
#include <wctype.h>

int main(void) {
  printf("%s %s\n", setlocale(LC_ALL, "C.UTF-8"), localeconv()->decimal_point);
  const char *text = "a\u00e9\u20ac\U0001f600";
  wchar_t wide[32], *end;
  char narrow[32];
  size_t n = mbstowcs(wide, text, 32);
  printf("%zu %x %x %x %zu\n", n, wide[1], wide[2], wide[3], wcstombs(narrow, wide, 32));
  printf("%s %ls %.4ls %zu\n", narrow, wide, wide, wcstombs(narrow, wide, 5));
  printf("%d %d %d %d\n", mblen("\xc0\x80", 2), mblen("\xe0\x80\x80", 3), mblen("\xed\xa0\x80", 3), mblen("\xf0\x90\x80\x80", 4));

  mbstate_t in = {0}, out = {0};
  char16_t unit;
  printf("%ld ", mbrtoc16(&unit, text + 6, 2, &in));
  for (int i = 0; i < 2; i++) {
    printf("%ld ", mbrtoc16(&unit, text + 8, 2, &in));
    printf("%x %zu ", unit, c16rtomb(narrow, unit, &out));
  }
  printf("%.4s\n", narrow);

  int length = swprintf(wide, 32, L"%d %ls %s", 12, L"wide", "narrow"), number;
  printf("%d %ls %ld ", length, wide, wcstol(wide, &end, 10));
  printf("%ls %ls %d %zu\n", end, wcsstr(wide, L"nar"), wcscmp(wide, L"13") < 0, wcsspn(wide, L"123 "));
  printf("%d ", swscanf(L"77", L"%d", &number));
  printf("%d %d %d %c\n", number, swprintf(wide, 3, L"long"), !!iswctype('a', wctype("lower")), towupper('q'));
}
