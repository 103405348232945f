; Code generated from rt/src/math/float.c by irgen. DO NOT EDIT.
source_filename = "src/math/float.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @acosf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @acos(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @acos(double) #1

define float @asinf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @asin(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @asin(double) #1

define float @atanf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @atan(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @atan(double) #1

define float @acoshf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @acosh(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @acosh(double) #1

define float @asinhf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @asinh(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @asinh(double) #1

define float @atanhf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @atanh(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @atanh(double) #1

define float @coshf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @cosh(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @cosh(double) #1

define float @sinhf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @sinh(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @sinh(double) #1

define float @expm1f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @expm1(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @expm1(double) #1

define float @log1pf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @log1p(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @log1p(double) #1

define float @logbf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @logb(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @logb(double) #1

define float @cbrtf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @cbrt(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @cbrt(double) #1

define float @erff(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @erf(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @erf(double) #1

define float @erfcf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @erfc(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @erfc(double) #1

define float @lgammaf(float %0) #2 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @lgamma(double %4) #5
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @lgamma(double) #3

define float @tgammaf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @tgamma(double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @tgamma(double) #1

define float @atan2f(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = call double @atan2(double %6, double %8) #4
  %10 = fptrunc double %9 to float
  ret float %10
}

declare double @atan2(double, double) #1

define float @fmodf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = call double @fmod(double %6, double %8) #4
  %10 = fptrunc double %9 to float
  ret float %10
}

declare double @fmod(double, double) #1

define float @remainderf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = call double @remainder(double %6, double %8) #4
  %10 = fptrunc double %9 to float
  ret float %10
}

declare double @remainder(double, double) #1

define float @ldexpf(float %0, i32 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i32, align 4
  store float %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load i32, ptr %4, align 4
  %8 = call double @ldexp(double %6, i32 %7) #4
  %9 = fptrunc double %8 to float
  ret float %9
}

declare double @ldexp(double, i32) #1

define float @scalbnf(float %0, i32 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i32, align 4
  store float %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load i32, ptr %4, align 4
  %8 = call double @scalbn(double %6, i32 %7) #4
  %9 = fptrunc double %8 to float
  ret float %9
}

declare double @scalbn(double, i32) #1

define float @scalblnf(float %0, i64 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load i64, ptr %4, align 8
  %8 = call double @scalbln(double %6, i64 %7) #4
  %9 = fptrunc double %8 to float
  ret float %9
}

declare double @scalbln(double, i64) #1

define float @frexpf(float %0, ptr %1) #2 {
  %3 = alloca float, align 4
  %4 = alloca ptr, align 8
  store float %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load float, ptr %3, align 4
  %6 = fpext float %5 to double
  %7 = load ptr, ptr %4, align 8
  %8 = call double @frexp(double %6, ptr %7) #5
  %9 = fptrunc double %8 to float
  ret float %9
}

declare double @frexp(double, ptr) #3

define float @exp10f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @pow(double 1.000000e+01, double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

declare double @pow(double, double) #1

define i32 @ilogbf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call i32 @ilogb(double %4) #4
  ret i32 %5
}

declare i32 @ilogb(double) #1

define float @remquof(float %0, float %1, ptr %2) #2 {
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca ptr, align 8
  store float %0, ptr %4, align 4
  store float %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = load float, ptr %5, align 4
  %10 = fpext float %9 to double
  %11 = load ptr, ptr %6, align 8
  %12 = call double @remquo(double %8, double %10, ptr %11) #5
  %13 = fptrunc double %12 to float
  ret float %13
}

declare double @remquo(double, double, ptr) #3

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }
