; Code generated from rt/src/math/complex_widths.c by irgen. DO NOT EDIT.
source_filename = "src/math/complex_widths.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @crealf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %2, align 4
  %4 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  %7 = load float, ptr %6, align 4
  %8 = fpext float %5 to double
  %9 = fpext float %7 to double
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %10, align 8
  store double %9, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @creal(double %13, double %15) #3
  %17 = fptrunc double %16 to float
  ret float %17
}

declare double @creal(double, double) #1

define double @creall(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %8, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call double @creal(double %14, double %16) #3
  ret double %17
}

define float @cimagf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %2, align 4
  %4 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  %7 = load float, ptr %6, align 4
  %8 = fpext float %5 to double
  %9 = fpext float %7 to double
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %10, align 8
  store double %9, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @cimag(double %13, double %15) #3
  %17 = fptrunc double %16 to float
  ret float %17
}

declare double @cimag(double, double) #1

define double @cimagl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %8, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call double @cimag(double %14, double %16) #3
  ret double %17
}

define float @cabsf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %2, align 4
  %4 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  %7 = load float, ptr %6, align 4
  %8 = fpext float %5 to double
  %9 = fpext float %7 to double
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %10, align 8
  store double %9, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @cabs(double %13, double %15) #3
  %17 = fptrunc double %16 to float
  ret float %17
}

declare double @cabs(double, double) #1

define double @cabsl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %8, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call double @cabs(double %14, double %16) #3
  ret double %17
}

define float @cargf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %2, align 4
  %4 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  %7 = load float, ptr %6, align 4
  %8 = fpext float %5 to double
  %9 = fpext float %7 to double
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %10, align 8
  store double %9, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @carg(double %13, double %15) #3
  %17 = fptrunc double %16 to float
  ret float %17
}

declare double @carg(double, double) #1

define double @cargl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %8, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call double @carg(double %14, double %16) #3
  ret double %17
}

define <2 x float> @conjf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @conj(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @conj(double, double) #1

define { double, double } @conjl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @conj(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @cprojf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @cproj(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @cproj(double, double) #1

define { double, double } @cprojl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @cproj(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @csqrtf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @csqrt(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @csqrt(double, double) #1

define { double, double } @csqrtl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @csqrt(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @cexpf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @cexp(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @cexp(double, double) #1

define { double, double } @cexpl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @cexp(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @clogf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @clog(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @clog(double, double) #1

define { double, double } @clogl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @clog(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @cpowf(<2 x float> %0, <2 x float> %1) #0 {
  %3 = alloca { float, float }, align 4
  %4 = alloca { float, float }, align 4
  %5 = alloca { float, float }, align 4
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %4, align 4
  store <2 x float> %1, ptr %5, align 4
  %8 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %9 = load float, ptr %8, align 4
  %10 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %11 = load float, ptr %10, align 4
  %12 = fpext float %9 to double
  %13 = fpext float %11 to double
  %14 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 0
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 1
  %17 = load float, ptr %16, align 4
  %18 = fpext float %15 to double
  %19 = fpext float %17 to double
  %20 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %12, ptr %20, align 8
  store double %13, ptr %21, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %27 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %18, ptr %26, align 8
  store double %19, ptr %27, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = call { double, double } @cpow(double %23, double %25, double %29, double %31) #3
  %33 = extractvalue { double, double } %32, 0
  %34 = extractvalue { double, double } %32, 1
  %35 = fptrunc double %33 to float
  %36 = fptrunc double %34 to float
  %37 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %38 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  store float %35, ptr %37, align 4
  store float %36, ptr %38, align 4
  %39 = load <2 x float>, ptr %3, align 4
  ret <2 x float> %39
}

declare { double, double } @cpow(double, double, double, double) #1

define { double, double } @cpowl(double %0, double %1, double %2, double %3) #2 {
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { double, double }, align 8
  %9 = alloca { double, double }, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %19 = load double, ptr %18, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %23 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %15, ptr %22, align 8
  store double %17, ptr %23, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %29 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  store double %19, ptr %28, align 8
  store double %21, ptr %29, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %31 = load double, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %33 = load double, ptr %32, align 8
  %34 = call { double, double } @cpow(double %25, double %27, double %31, double %33) #3
  %35 = extractvalue { double, double } %34, 0
  %36 = extractvalue { double, double } %34, 1
  %37 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %38 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %35, ptr %37, align 8
  store double %36, ptr %38, align 8
  %39 = load { double, double }, ptr %5, align 8
  ret { double, double } %39
}

define <2 x float> @csinf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @csin(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @csin(double, double) #1

define { double, double } @csinl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @csin(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @ccosf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @ccos(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @ccos(double, double) #1

define { double, double } @ccosl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @ccos(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @ctanf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @ctan(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @ctan(double, double) #1

define { double, double } @ctanl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @ctan(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @csinhf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @csinh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @csinh(double, double) #1

define { double, double } @csinhl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @csinh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @ccoshf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @ccosh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @ccosh(double, double) #1

define { double, double } @ccoshl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @ccosh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @ctanhf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @ctanh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @ctanh(double, double) #1

define { double, double } @ctanhl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @ctanh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @casinf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @casin(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @casin(double, double) #1

define { double, double } @casinl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @casin(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @cacosf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @cacos(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @cacos(double, double) #1

define { double, double } @cacosl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @cacos(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @catanf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @catan(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @catan(double, double) #1

define { double, double } @catanl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @catan(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @casinhf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @casinh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @casinh(double, double) #1

define { double, double } @casinhl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @casinh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @cacoshf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @cacosh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @cacosh(double, double) #1

define { double, double } @cacoshl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @cacosh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define <2 x float> @catanhf(<2 x float> %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca { float, float }, align 4
  %4 = alloca { double, double }, align 8
  store <2 x float> %0, ptr %3, align 4
  %5 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %9 = fpext float %6 to double
  %10 = fpext float %8 to double
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %9, ptr %11, align 8
  store double %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @catanh(double %14, double %16) #3
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fptrunc double %18 to float
  %21 = fptrunc double %19 to float
  %22 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 0
  %23 = getelementptr inbounds nuw { float, float }, ptr %2, i32 0, i32 1
  store float %20, ptr %22, align 4
  store float %21, ptr %23, align 4
  %24 = load <2 x float>, ptr %2, align 4
  ret <2 x float> %24
}

declare { double, double } @catanh(double, double) #1

define { double, double } @catanhl(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @catanh(double %15, double %17) #3
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %19, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }
