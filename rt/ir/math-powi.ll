; Code generated from rt/src/math/powi.c by irgen. DO NOT EDIT.
source_filename = "src/math/powi.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @__powisf2(float %0, i32 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i32, align 4
  %5 = alloca float, align 4
  %6 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = sub i64 0, %11
  br label %16

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  br label %16

16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  store i64 %17, ptr %6, align 8
  br label %18

18:
  %19 = load i64, ptr %6, align 8
  %20 = and i64 %19, 1
  %21 = icmp ne i64 %20, 0
  br i1 %21, label %22, label %26

22:
  %23 = load float, ptr %3, align 4
  %24 = load float, ptr %5, align 4
  %25 = fmul float %24, %23
  store float %25, ptr %5, align 4
  br label %26

26:
  %27 = load i64, ptr %6, align 8
  %28 = lshr i64 %27, 1
  store i64 %28, ptr %6, align 8
  %29 = icmp ne i64 %28, 0
  br i1 %29, label %40, label %30

30:
  %31 = load i32, ptr %4, align 4
  %32 = icmp slt i32 %31, 0
  br i1 %32, label %33, label %36

33:
  %34 = load float, ptr %5, align 4
  %35 = fdiv float 1.000000e+00, %34
  br label %38

36:
  %37 = load float, ptr %5, align 4
  br label %38

38:
  %39 = phi float [ %35, %33 ], [ %37, %36 ]
  ret float %39

40:
  br label %41

41:
  %42 = load float, ptr %3, align 4
  %43 = load float, ptr %3, align 4
  %44 = fmul float %43, %42
  store float %44, ptr %3, align 4
  br label %18
}

define double @__powidf2(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  store double 1.000000e+00, ptr %5, align 8
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = sub i64 0, %11
  br label %16

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  br label %16

16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  store i64 %17, ptr %6, align 8
  br label %18

18:
  %19 = load i64, ptr %6, align 8
  %20 = and i64 %19, 1
  %21 = icmp ne i64 %20, 0
  br i1 %21, label %22, label %26

22:
  %23 = load double, ptr %3, align 8
  %24 = load double, ptr %5, align 8
  %25 = fmul double %24, %23
  store double %25, ptr %5, align 8
  br label %26

26:
  %27 = load i64, ptr %6, align 8
  %28 = lshr i64 %27, 1
  store i64 %28, ptr %6, align 8
  %29 = icmp ne i64 %28, 0
  br i1 %29, label %40, label %30

30:
  %31 = load i32, ptr %4, align 4
  %32 = icmp slt i32 %31, 0
  br i1 %32, label %33, label %36

33:
  %34 = load double, ptr %5, align 8
  %35 = fdiv double 1.000000e+00, %34
  br label %38

36:
  %37 = load double, ptr %5, align 8
  br label %38

38:
  %39 = phi double [ %35, %33 ], [ %37, %36 ]
  ret double %39

40:
  br label %41

41:
  %42 = load double, ptr %3, align 8
  %43 = load double, ptr %3, align 8
  %44 = fmul double %43, %42
  store double %44, ptr %3, align 8
  br label %18
}

attributes #0 = { nounwind }
