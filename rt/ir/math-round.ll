; Code generated from rt/src/math/round.c by irgen. DO NOT EDIT.
source_filename = "src/math/round.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define double @rint(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @llvm.fabs.f64(double %4)
  store double %5, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = fcmp olt double %6, 0x4330000000000000
  br i1 %7, label %8, label %14

8:
  %9 = load double, ptr %3, align 8
  %10 = fadd double %9, 0x4330000000000000
  %11 = fsub double %10, 0x4330000000000000
  %12 = load double, ptr %2, align 8
  %13 = call double @llvm.copysign.f64(double %11, double %12)
  br label %16

14:
  %15 = load double, ptr %2, align 8
  br label %16

16:
  %17 = phi double [ %13, %8 ], [ %15, %14 ]
  ret double %17
}

declare double @llvm.fabs.f64(double) #1

declare double @llvm.copysign.f64(double, double) #1

define double @nearbyint(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @rint(double %3) #3
  ret double %4
}

define double @roundeven(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @rint(double %3) #3
  ret double %4
}

define double @floor(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @rint(double %4) #3
  store double %5, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = load double, ptr %2, align 8
  %8 = fcmp ogt double %6, %7
  br i1 %8, label %9, label %12

9:
  %10 = load double, ptr %3, align 8
  %11 = fsub double %10, 1.000000e+00
  br label %14

12:
  %13 = load double, ptr %3, align 8
  br label %14

14:
  %15 = phi double [ %11, %9 ], [ %13, %12 ]
  ret double %15
}

define double @ceil(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @rint(double %4) #3
  store double %5, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = load double, ptr %2, align 8
  %8 = fcmp olt double %6, %7
  br i1 %8, label %9, label %12

9:
  %10 = load double, ptr %3, align 8
  %11 = fadd double %10, 1.000000e+00
  br label %14

12:
  %13 = load double, ptr %3, align 8
  br label %14

14:
  %15 = phi double [ %11, %9 ], [ %13, %12 ]
  %16 = load double, ptr %2, align 8
  %17 = call double @llvm.copysign.f64(double %15, double %16)
  ret double %17
}

define double @trunc(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = call double @floor(double %4) #3
  %6 = load double, ptr %2, align 8
  %7 = call double @llvm.copysign.f64(double %5, double %6)
  ret double %7
}

define double @round(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  %6 = call double @llvm.fabs.f64(double %5)
  store double %6, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @rint(double %7) #3
  store double %8, ptr %4, align 8
  %9 = load double, ptr %3, align 8
  %10 = load double, ptr %4, align 8
  %11 = fsub double %9, %10
  %12 = fcmp oeq double %11, 5.000000e-01
  br i1 %12, label %13, label %16

13:
  %14 = load double, ptr %4, align 8
  %15 = fadd double %14, 1.000000e+00
  br label %18

16:
  %17 = load double, ptr %4, align 8
  br label %18

18:
  %19 = phi double [ %15, %13 ], [ %17, %16 ]
  %20 = load double, ptr %2, align 8
  %21 = call double @llvm.copysign.f64(double %19, double %20)
  ret double %21
}

define i64 @lrint(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @rint(double %3) #3
  %5 = fptosi double %4 to i64
  ret i64 %5
}

define i64 @lround(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @round(double %3) #3
  %5 = fptosi double %4 to i64
  ret i64 %5
}

define i64 @llrint(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @rint(double %3) #3
  %5 = fptosi double %4 to i64
  ret i64 %5
}

define i64 @llround(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @round(double %3) #3
  %5 = fptosi double %4 to i64
  ret i64 %5
}

define double @modf(double %0, ptr %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  %5 = alloca double, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load double, ptr %3, align 8
  %7 = call double @trunc(double %6) #3
  %8 = load ptr, ptr %4, align 8
  store double %7, ptr %8, align 8
  store double %7, ptr %5, align 8
  %9 = load double, ptr %3, align 8
  %10 = load double, ptr %5, align 8
  %11 = fcmp oeq double %9, %10
  br i1 %11, label %12, label %13

12:
  br label %17

13:
  %14 = load double, ptr %3, align 8
  %15 = load double, ptr %5, align 8
  %16 = fsub double %14, %15
  br label %17

17:
  %18 = phi double [ 0.000000e+00, %12 ], [ %16, %13 ]
  %19 = load double, ptr %3, align 8
  %20 = call double @llvm.copysign.f64(double %18, double %19)
  ret double %20
}

define double @fmin(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = load double, ptr %4, align 8
  %7 = fcmp une double %5, %6
  br i1 %7, label %8, label %10

8:
  %9 = load double, ptr %3, align 8
  br label %20

10:
  %11 = load double, ptr %3, align 8
  %12 = load double, ptr %4, align 8
  %13 = fcmp olt double %11, %12
  br i1 %13, label %14, label %16

14:
  %15 = load double, ptr %3, align 8
  br label %18

16:
  %17 = load double, ptr %4, align 8
  br label %18

18:
  %19 = phi double [ %15, %14 ], [ %17, %16 ]
  br label %20

20:
  %21 = phi double [ %9, %8 ], [ %19, %18 ]
  ret double %21
}

define double @fmax(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = load double, ptr %4, align 8
  %7 = fcmp une double %5, %6
  br i1 %7, label %8, label %10

8:
  %9 = load double, ptr %3, align 8
  br label %20

10:
  %11 = load double, ptr %3, align 8
  %12 = load double, ptr %4, align 8
  %13 = fcmp ogt double %11, %12
  br i1 %13, label %14, label %16

14:
  %15 = load double, ptr %3, align 8
  br label %18

16:
  %17 = load double, ptr %4, align 8
  br label %18

18:
  %19 = phi double [ %15, %14 ], [ %17, %16 ]
  br label %20

20:
  %21 = phi double [ %9, %8 ], [ %19, %18 ]
  ret double %21
}

define double @fdim(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = fcmp ole double %5, %6
  br i1 %7, label %8, label %9

8:
  br label %13

9:
  %10 = load double, ptr %3, align 8
  %11 = load double, ptr %4, align 8
  %12 = fsub double %10, %11
  br label %13

13:
  %14 = phi double [ 0.000000e+00, %8 ], [ %12, %9 ]
  ret double %14
}

define double @__powidf2(double %0, i32 %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %7 = load i32, ptr %4, align 4
  %8 = and i32 %7, 1
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load double, ptr %3, align 8
  br label %13

12:
  br label %13

13:
  %14 = phi double [ %11, %10 ], [ 1.000000e+00, %12 ]
  store double %14, ptr %5, align 8
  %15 = load i32, ptr %4, align 4
  %16 = sdiv i32 %15, 2
  store i32 %16, ptr %6, align 4
  br label %17

17:
  %18 = load i32, ptr %6, align 4
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %35

20:
  %21 = load double, ptr %3, align 8
  %22 = load double, ptr %3, align 8
  %23 = fmul double %22, %21
  store double %23, ptr %3, align 8
  %24 = load i32, ptr %6, align 4
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %31

27:
  %28 = load double, ptr %3, align 8
  %29 = load double, ptr %5, align 8
  %30 = fmul double %29, %28
  store double %30, ptr %5, align 8
  br label %31

31:
  br label %32

32:
  %33 = load i32, ptr %6, align 4
  %34 = sdiv i32 %33, 2
  store i32 %34, ptr %6, align 4
  br label %17, !llvm.loop !1

35:
  %36 = load i32, ptr %4, align 4
  %37 = icmp slt i32 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = load double, ptr %5, align 8
  %40 = fdiv double 1.000000e+00, %39
  br label %43

41:
  %42 = load double, ptr %5, align 8
  br label %43

43:
  %44 = phi double [ %40, %38 ], [ %42, %41 ]
  ret double %44
}

define float @rintf(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  store float %0, ptr %2, align 4
  %4 = load float, ptr %2, align 4
  %5 = call float @llvm.fabs.f32(float %4)
  store float %5, ptr %3, align 4
  %6 = load float, ptr %3, align 4
  %7 = fcmp olt float %6, 0x4160000000000000
  br i1 %7, label %8, label %14

8:
  %9 = load float, ptr %3, align 4
  %10 = fadd float %9, 0x4160000000000000
  %11 = fsub float %10, 0x4160000000000000
  %12 = load float, ptr %2, align 4
  %13 = call float @llvm.copysign.f32(float %11, float %12)
  br label %16

14:
  %15 = load float, ptr %2, align 4
  br label %16

16:
  %17 = phi float [ %13, %8 ], [ %15, %14 ]
  ret float %17
}

declare float @llvm.fabs.f32(float) #1

declare float @llvm.copysign.f32(float, float) #1

define float @nearbyintf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @rintf(float %3) #3
  ret float %4
}

define float @roundevenf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @rintf(float %3) #3
  ret float %4
}

define float @floorf(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  store float %0, ptr %2, align 4
  %4 = load float, ptr %2, align 4
  %5 = call float @rintf(float %4) #3
  store float %5, ptr %3, align 4
  %6 = load float, ptr %3, align 4
  %7 = load float, ptr %2, align 4
  %8 = fcmp ogt float %6, %7
  br i1 %8, label %9, label %12

9:
  %10 = load float, ptr %3, align 4
  %11 = fsub float %10, 1.000000e+00
  br label %14

12:
  %13 = load float, ptr %3, align 4
  br label %14

14:
  %15 = phi float [ %11, %9 ], [ %13, %12 ]
  ret float %15
}

define float @ceilf(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  store float %0, ptr %2, align 4
  %4 = load float, ptr %2, align 4
  %5 = call float @rintf(float %4) #3
  store float %5, ptr %3, align 4
  %6 = load float, ptr %3, align 4
  %7 = load float, ptr %2, align 4
  %8 = fcmp olt float %6, %7
  br i1 %8, label %9, label %12

9:
  %10 = load float, ptr %3, align 4
  %11 = fadd float %10, 1.000000e+00
  br label %14

12:
  %13 = load float, ptr %3, align 4
  br label %14

14:
  %15 = phi float [ %11, %9 ], [ %13, %12 ]
  %16 = load float, ptr %2, align 4
  %17 = call float @llvm.copysign.f32(float %15, float %16)
  ret float %17
}

define float @truncf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @llvm.fabs.f32(float %3)
  %5 = call float @floorf(float %4) #3
  %6 = load float, ptr %2, align 4
  %7 = call float @llvm.copysign.f32(float %5, float %6)
  ret float %7
}

define float @roundf(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %2, align 4
  %5 = load float, ptr %2, align 4
  %6 = call float @llvm.fabs.f32(float %5)
  store float %6, ptr %3, align 4
  %7 = load float, ptr %3, align 4
  %8 = call float @rintf(float %7) #3
  store float %8, ptr %4, align 4
  %9 = load float, ptr %3, align 4
  %10 = load float, ptr %4, align 4
  %11 = fsub float %9, %10
  %12 = fcmp oeq float %11, 5.000000e-01
  br i1 %12, label %13, label %16

13:
  %14 = load float, ptr %4, align 4
  %15 = fadd float %14, 1.000000e+00
  br label %18

16:
  %17 = load float, ptr %4, align 4
  br label %18

18:
  %19 = phi float [ %15, %13 ], [ %17, %16 ]
  %20 = load float, ptr %2, align 4
  %21 = call float @llvm.copysign.f32(float %19, float %20)
  ret float %21
}

define i64 @lrintf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @rintf(float %3) #3
  %5 = fptosi float %4 to i64
  ret i64 %5
}

define i64 @lroundf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @roundf(float %3) #3
  %5 = fptosi float %4 to i64
  ret i64 %5
}

define i64 @llrintf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @rintf(float %3) #3
  %5 = fptosi float %4 to i64
  ret i64 %5
}

define i64 @llroundf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @roundf(float %3) #3
  %5 = fptosi float %4 to i64
  ret i64 %5
}

define float @modff(float %0, ptr %1) #2 {
  %3 = alloca float, align 4
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  store float %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %6 = load float, ptr %3, align 4
  %7 = call float @truncf(float %6) #3
  %8 = load ptr, ptr %4, align 8
  store float %7, ptr %8, align 4
  store float %7, ptr %5, align 4
  %9 = load float, ptr %3, align 4
  %10 = load float, ptr %5, align 4
  %11 = fcmp oeq float %9, %10
  br i1 %11, label %12, label %13

12:
  br label %17

13:
  %14 = load float, ptr %3, align 4
  %15 = load float, ptr %5, align 4
  %16 = fsub float %14, %15
  br label %17

17:
  %18 = phi float [ 0.000000e+00, %12 ], [ %16, %13 ]
  %19 = load float, ptr %3, align 4
  %20 = call float @llvm.copysign.f32(float %18, float %19)
  ret float %20
}

define float @fminf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %4, align 4
  %6 = load float, ptr %4, align 4
  %7 = fcmp une float %5, %6
  br i1 %7, label %8, label %10

8:
  %9 = load float, ptr %3, align 4
  br label %20

10:
  %11 = load float, ptr %3, align 4
  %12 = load float, ptr %4, align 4
  %13 = fcmp olt float %11, %12
  br i1 %13, label %14, label %16

14:
  %15 = load float, ptr %3, align 4
  br label %18

16:
  %17 = load float, ptr %4, align 4
  br label %18

18:
  %19 = phi float [ %15, %14 ], [ %17, %16 ]
  br label %20

20:
  %21 = phi float [ %9, %8 ], [ %19, %18 ]
  ret float %21
}

define float @fmaxf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %4, align 4
  %6 = load float, ptr %4, align 4
  %7 = fcmp une float %5, %6
  br i1 %7, label %8, label %10

8:
  %9 = load float, ptr %3, align 4
  br label %20

10:
  %11 = load float, ptr %3, align 4
  %12 = load float, ptr %4, align 4
  %13 = fcmp ogt float %11, %12
  br i1 %13, label %14, label %16

14:
  %15 = load float, ptr %3, align 4
  br label %18

16:
  %17 = load float, ptr %4, align 4
  br label %18

18:
  %19 = phi float [ %15, %14 ], [ %17, %16 ]
  br label %20

20:
  %21 = phi float [ %9, %8 ], [ %19, %18 ]
  ret float %21
}

define float @fdimf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = load float, ptr %4, align 4
  %7 = fcmp ole float %5, %6
  br i1 %7, label %8, label %9

8:
  br label %13

9:
  %10 = load float, ptr %3, align 4
  %11 = load float, ptr %4, align 4
  %12 = fsub float %10, %11
  br label %13

13:
  %14 = phi float [ 0.000000e+00, %8 ], [ %12, %9 ]
  ret float %14
}

define float @__powisf2(float %0, i32 %1) #2 {
  %3 = alloca float, align 4
  %4 = alloca i32, align 4
  %5 = alloca float, align 4
  %6 = alloca i32, align 4
  store float %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %7 = load i32, ptr %4, align 4
  %8 = and i32 %7, 1
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load float, ptr %3, align 4
  br label %13

12:
  br label %13

13:
  %14 = phi float [ %11, %10 ], [ 1.000000e+00, %12 ]
  store float %14, ptr %5, align 4
  %15 = load i32, ptr %4, align 4
  %16 = sdiv i32 %15, 2
  store i32 %16, ptr %6, align 4
  br label %17

17:
  %18 = load i32, ptr %6, align 4
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %35

20:
  %21 = load float, ptr %3, align 4
  %22 = load float, ptr %3, align 4
  %23 = fmul float %22, %21
  store float %23, ptr %3, align 4
  %24 = load i32, ptr %6, align 4
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %31

27:
  %28 = load float, ptr %3, align 4
  %29 = load float, ptr %5, align 4
  %30 = fmul float %29, %28
  store float %30, ptr %5, align 4
  br label %31

31:
  br label %32

32:
  %33 = load i32, ptr %6, align 4
  %34 = sdiv i32 %33, 2
  store i32 %34, ptr %6, align 4
  br label %17, !llvm.loop !3

35:
  %36 = load i32, ptr %4, align 4
  %37 = icmp slt i32 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = load float, ptr %5, align 4
  %40 = fdiv float 1.000000e+00, %39
  br label %43

41:
  %42 = load float, ptr %5, align 4
  br label %43

43:
  %44 = phi float [ %40, %38 ], [ %42, %41 ]
  ret float %44
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
