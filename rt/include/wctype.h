#ifndef _WCTYPE_H
#define _WCTYPE_H
#include <bits/wide.h>

typedef int (*wctype_t)(wint_t);
typedef wint_t (*wctrans_t)(wint_t);

int iswalnum(wint_t), iswalpha(wint_t), iswblank(wint_t), iswcntrl(wint_t), iswdigit(wint_t),
    iswgraph(wint_t), iswlower(wint_t), iswprint(wint_t), iswpunct(wint_t), iswspace(wint_t),
    iswupper(wint_t), iswxdigit(wint_t), iswctype(wint_t, wctype_t);
wint_t towlower(wint_t), towupper(wint_t), towctrans(wint_t, wctrans_t);
wctype_t wctype(const char *);
wctrans_t wctrans(const char *);
#endif
