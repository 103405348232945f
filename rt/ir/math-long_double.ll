; Code generated from rt/src/math/long_double.c by irgen. DO NOT EDIT.
source_filename = "src/math/long_double.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define double @acosl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @acos(double %3) #4
  ret double %4
}

declare double @acos(double) #1

define double @asinl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @asin(double %3) #4
  ret double %4
}

declare double @asin(double) #1

define double @atanl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @atan(double %3) #4
  ret double %4
}

declare double @atan(double) #1

define double @cosl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @cos(double %3) #4
  ret double %4
}

declare double @cos(double) #1

define double @sinl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @sin(double %3) #4
  ret double %4
}

declare double @sin(double) #1

define double @tanl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @tan(double %3) #4
  ret double %4
}

declare double @tan(double) #1

define double @acoshl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @acosh(double %3) #4
  ret double %4
}

declare double @acosh(double) #1

define double @asinhl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @asinh(double %3) #4
  ret double %4
}

declare double @asinh(double) #1

define double @atanhl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @atanh(double %3) #4
  ret double %4
}

declare double @atanh(double) #1

define double @coshl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @cosh(double %3) #4
  ret double %4
}

declare double @cosh(double) #1

define double @sinhl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @sinh(double %3) #4
  ret double %4
}

declare double @sinh(double) #1

define double @tanhl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @tanh(double %3) #4
  ret double %4
}

declare double @tanh(double) #1

define double @expl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @exp(double %3) #4
  ret double %4
}

declare double @exp(double) #1

define double @exp2l(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @exp2(double %3) #4
  ret double %4
}

declare double @exp2(double) #1

define double @expm1l(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @expm1(double %3) #4
  ret double %4
}

declare double @expm1(double) #1

define double @logl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @log(double %3) #4
  ret double %4
}

declare double @log(double) #1

define double @log10l(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @log10(double %3) #4
  ret double %4
}

declare double @log10(double) #1

define double @log1pl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @log1p(double %3) #4
  ret double %4
}

declare double @log1p(double) #1

define double @log2l(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @log2(double %3) #4
  ret double %4
}

declare double @log2(double) #1

define double @logbl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @logb(double %3) #4
  ret double %4
}

declare double @logb(double) #1

define double @cbrtl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @cbrt(double %3) #4
  ret double %4
}

declare double @cbrt(double) #1

define double @fabsl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @fabs(double %3) #4
  ret double %4
}

declare double @fabs(double) #1

define double @sqrtl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @sqrt(double %3) #4
  ret double %4
}

declare double @sqrt(double) #1

define double @erfl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @erf(double %3) #4
  ret double %4
}

declare double @erf(double) #1

define double @erfcl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @erfc(double %3) #4
  ret double %4
}

declare double @erfc(double) #1

define double @lgammal(double %0) #2 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @lgamma(double %3) #5
  ret double %4
}

declare double @lgamma(double) #3

define double @tgammal(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @tgamma(double %3) #4
  ret double %4
}

declare double @tgamma(double) #1

define double @ceill(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @ceil(double %3) #4
  ret double %4
}

declare double @ceil(double) #1

define double @floorl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @floor(double %3) #4
  ret double %4
}

declare double @floor(double) #1

define double @nearbyintl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @nearbyint(double %3) #4
  ret double %4
}

declare double @nearbyint(double) #1

define double @rintl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @rint(double %3) #4
  ret double %4
}

declare double @rint(double) #1

define double @roundl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @round(double %3) #4
  ret double %4
}

declare double @round(double) #1

define double @roundevenl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @roundeven(double %3) #4
  ret double %4
}

declare double @roundeven(double) #1

define double @truncl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @trunc(double %3) #4
  ret double %4
}

declare double @trunc(double) #1

define i32 @ilogbl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i32 @ilogb(double %3) #4
  ret i32 %4
}

declare i32 @ilogb(double) #1

define i64 @lrintl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i64 @lrint(double %3) #4
  ret i64 %4
}

declare i64 @lrint(double) #1

define i64 @lroundl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i64 @lround(double %3) #4
  ret i64 %4
}

declare i64 @lround(double) #1

define i64 @llrintl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i64 @llrint(double %3) #4
  ret i64 %4
}

declare i64 @llrint(double) #1

define i64 @llroundl(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i64 @llround(double %3) #4
  ret i64 %4
}

declare i64 @llround(double) #1

define double @atan2l(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @atan2(double %5, double %6) #4
  ret double %7
}

declare double @atan2(double, double) #1

define double @hypotl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @hypot(double %5, double %6) #4
  ret double %7
}

declare double @hypot(double, double) #1

define double @powl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @pow(double %5, double %6) #4
  ret double %7
}

declare double @pow(double, double) #1

define double @fmodl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @fmod(double %5, double %6) #4
  ret double %7
}

declare double @fmod(double, double) #1

define double @remainderl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @remainder(double %5, double %6) #4
  ret double %7
}

declare double @remainder(double, double) #1

define double @copysignl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @copysign(double %5, double %6) #4
  ret double %7
}

declare double @copysign(double, double) #1

define double @nextafterl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @nextafter(double %5, double %6) #4
  ret double %7
}

declare double @nextafter(double, double) #1

define double @nexttowardl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @nexttoward(double %5, double %6) #4
  ret double %7
}

declare double @nexttoward(double, double) #1

define double @fdiml(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @fdim(double %5, double %6) #4
  ret double %7
}

declare double @fdim(double, double) #1

define double @fmaxl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @fmax(double %5, double %6) #4
  ret double %7
}

declare double @fmax(double, double) #1

define double @fminl(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @fmin(double %5, double %6) #4
  ret double %7
}

declare double @fmin(double, double) #1

define double @ldexpl(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load double, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call double @ldexp(double %5, i32 %6) #4
  ret double %7
}

declare double @ldexp(double, i32) #1

define double @scalbnl(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load double, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call double @scalbn(double %5, i32 %6) #4
  ret double %7
}

declare double @scalbn(double, i32) #1

define double @scalblnl(double %0, i64 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call double @scalbln(double %5, i64 %6) #4
  ret double %7
}

declare double @scalbln(double, i64) #1

define double @frexpl(double %0, ptr %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call double @frexp(double %5, ptr %6) #5
  ret double %7
}

declare double @frexp(double, ptr) #3

define double @exp10l(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @pow(double 1.000000e+01, double %3) #4
  ret double %4
}

define double @fmal(double %0, double %1, double %2) #0 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store double %2, ptr %6, align 8
  %7 = load double, ptr %4, align 8
  %8 = load double, ptr %5, align 8
  %9 = load double, ptr %6, align 8
  %10 = call double @fma(double %7, double %8, double %9) #4
  ret double %10
}

declare double @fma(double, double, double) #1

define double @modfl(double %0, ptr %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call double @modf(double %5, ptr %6) #5
  ret double %7
}

declare double @modf(double, ptr) #3

define double @remquol(double %0, double %1, ptr %2) #2 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca ptr, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load double, ptr %4, align 8
  %8 = load double, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call double @remquo(double %7, double %8, ptr %9) #5
  ret double %10
}

declare double @remquo(double, double, ptr) #3

define double @nanl(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call double @nan(ptr %3) #5
  ret double %4
}

declare double @nan(ptr) #3

define void @sincosl(double %0, ptr %1, ptr %2) #2 {
  %4 = alloca double, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store double %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load double, ptr %4, align 8
  %8 = call double @sin(double %7) #4
  %9 = load ptr, ptr %5, align 8
  store double %8, ptr %9, align 8
  %10 = load double, ptr %4, align 8
  %11 = call double @cos(double %10) #4
  %12 = load ptr, ptr %6, align 8
  store double %11, ptr %12, align 8
  ret void
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }
