; Code generated from rt/src/math/exponent.c by irgen. DO NOT EDIT.
source_filename = "src/math/exponent.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%union.punned = type { double }
%union.anon = type { float }

define double @scalbln(double %0, i64 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @limited(i64 %7, i64 -1022, i64 1023) #5
  store i64 %8, ptr %5, align 8
  %9 = load i64, ptr %4, align 8
  %10 = load i64, ptr %5, align 8
  %11 = sub nsw i64 %9, %10
  %12 = call i64 @limited(i64 %11, i64 -1022, i64 1023) #5
  store i64 %12, ptr %6, align 8
  %13 = load double, ptr %3, align 8
  %14 = load i64, ptr %4, align 8
  %15 = load i64, ptr %5, align 8
  %16 = sub nsw i64 %14, %15
  %17 = load i64, ptr %6, align 8
  %18 = sub nsw i64 %16, %17
  %19 = call i64 @limited(i64 %18, i64 -1022, i64 1023) #5
  %20 = call double @power_of_two(i64 %19) #5
  %21 = fmul double %13, %20
  %22 = load i64, ptr %6, align 8
  %23 = call double @power_of_two(i64 %22) #5
  %24 = fmul double %21, %23
  %25 = load i64, ptr %5, align 8
  %26 = call double @power_of_two(i64 %25) #5
  %27 = fmul double %24, %26
  ret double %27
}

define internal i64 @limited(i64 %0, i64 %1, i64 %2) #1 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = icmp slt i64 %7, %8
  br i1 %9, label %10, label %12

10:
  %11 = load i64, ptr %5, align 8
  br label %22

12:
  %13 = load i64, ptr %4, align 8
  %14 = load i64, ptr %6, align 8
  %15 = icmp slt i64 %13, %14
  br i1 %15, label %16, label %18

16:
  %17 = load i64, ptr %4, align 8
  br label %20

18:
  %19 = load i64, ptr %6, align 8
  br label %20

20:
  %21 = phi i64 [ %17, %16 ], [ %19, %18 ]
  br label %22

22:
  %23 = phi i64 [ %11, %10 ], [ %21, %20 ]
  ret i64 %23
}

define internal double @power_of_two(i64 %0) #1 {
  %2 = alloca i64, align 8
  %3 = alloca %union.punned, align 8
  store i64 %0, ptr %2, align 8
  %4 = load i64, ptr %2, align 8
  %5 = add nsw i64 %4, 1023
  %6 = shl i64 %5, 52
  store i64 %6, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  ret double %7
}

define double @scalbn(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load double, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = sext i32 %6 to i64
  %8 = call double @scalbln(double %5, i64 %7) #6
  ret double %8
}

define double @ldexp(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load double, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = sext i32 %6 to i64
  %8 = call double @scalbln(double %5, i64 %7) #6
  ret double %8
}

define double @frexp(double %0, ptr %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca i64, align 8
  %7 = alloca %union.punned, align 8
  %8 = alloca i64, align 8
  %9 = alloca %union.punned, align 8
  %10 = alloca %union.punned, align 8
  %11 = alloca %union.punned, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %12 = load double, ptr %3, align 8
  %13 = call double @llvm.fabs.f64(double %12)
  %14 = fcmp olt double %13, 0x10000000000000
  %15 = zext i1 %14 to i8
  store i8 %15, ptr %5, align 1
  %16 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  br i1 %17, label %18, label %21

18:
  %19 = load double, ptr %3, align 8
  %20 = fmul double %19, 0x43F0000000000000
  br label %23

21:
  %22 = load double, ptr %3, align 8
  br label %23

23:
  %24 = phi double [ %20, %18 ], [ %22, %21 ]
  store double %24, ptr %7, align 8
  %25 = load i64, ptr %7, align 8
  store i64 %25, ptr %6, align 8
  %26 = load i64, ptr %6, align 8
  store double 0x7FF0000000000000, ptr %9, align 8
  %27 = load i64, ptr %9, align 8
  %28 = and i64 %26, %27
  store i64 %28, ptr %8, align 8
  %29 = load double, ptr %3, align 8
  %30 = call zeroext i1 @has_exponent(double %29) #5
  br i1 %30, label %31, label %41

31:
  %32 = load i64, ptr %8, align 8
  %33 = lshr i64 %32, 52
  %34 = trunc i64 %33 to i32
  %35 = sub nsw i32 %34, 1022
  %36 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %37 = trunc i8 %36 to i1
  %38 = zext i1 %37 to i64
  %39 = select i1 %37, i32 64, i32 0
  %40 = sub nsw i32 %35, %39
  br label %42

41:
  br label %42

42:
  %43 = phi i32 [ %40, %31 ], [ 0, %41 ]
  %44 = load ptr, ptr %4, align 8
  store i32 %43, ptr %44, align 4
  %45 = load double, ptr %3, align 8
  %46 = call zeroext i1 @has_exponent(double %45) #5
  br i1 %46, label %47, label %54

47:
  %48 = load i64, ptr %6, align 8
  %49 = load i64, ptr %8, align 8
  %50 = sub i64 %48, %49
  store double 5.000000e-01, ptr %11, align 8
  %51 = load i64, ptr %11, align 8
  %52 = add i64 %50, %51
  store i64 %52, ptr %10, align 8
  %53 = load double, ptr %10, align 8
  br label %56

54:
  %55 = load double, ptr %3, align 8
  br label %56

56:
  %57 = phi double [ %53, %47 ], [ %55, %54 ]
  ret double %57
}

declare double @llvm.fabs.f64(double) #3

define internal zeroext i1 @has_exponent(double %0) #1 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp une double %3, 0.000000e+00
  br i1 %4, label %5, label %8

5:
  %6 = load double, ptr %2, align 8
  %7 = call i1 @llvm.is.fpclass.f64(double %6, i32 504)
  br label %8

8:
  %9 = phi i1 [ false, %1 ], [ %7, %5 ]
  ret i1 %9
}

define i32 @ilogb(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @frexp(double %4, ptr %3) #5
  %6 = load double, ptr %2, align 8
  %7 = call zeroext i1 @has_exponent(double %6) #5
  br i1 %7, label %8, label %11

8:
  %9 = load i32, ptr %3, align 4
  %10 = sub nsw i32 %9, 1
  br label %22

11:
  %12 = load double, ptr %2, align 8
  %13 = call double @llvm.fabs.f64(double %12) #7
  %14 = fcmp oeq double %13, 0x7FF0000000000000
  %15 = bitcast double %12 to i64
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %16, i32 -1, i32 1
  %18 = select i1 %14, i32 %17, i32 0
  %19 = icmp ne i32 %18, 0
  %20 = zext i1 %19 to i64
  %21 = select i1 %19, i32 2147483647, i32 -2147483648
  br label %22

22:
  %23 = phi i32 [ %10, %8 ], [ %21, %11 ]
  ret i32 %23
}

define double @logb(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call zeroext i1 @has_exponent(double %3) #5
  br i1 %4, label %5, label %9

5:
  %6 = load double, ptr %2, align 8
  %7 = call i32 @ilogb(double %6) #6
  %8 = sitofp i32 %7 to double
  br label %18

9:
  %10 = load double, ptr %2, align 8
  %11 = fcmp oeq double %10, 0.000000e+00
  br i1 %11, label %12, label %13

12:
  br label %16

13:
  %14 = load double, ptr %2, align 8
  %15 = call double @llvm.fabs.f64(double %14)
  br label %16

16:
  %17 = phi double [ 0xFFF0000000000000, %12 ], [ %15, %13 ]
  br label %18

18:
  %19 = phi double [ %8, %5 ], [ %17, %16 ]
  ret double %19
}

define double @nextafter(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %union.punned, align 8
  %7 = alloca %union.punned, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %8 = load double, ptr %4, align 8
  %9 = load double, ptr %5, align 8
  %10 = fcmp uno double %8, %9
  br i1 %10, label %15, label %11

11:
  %12 = load double, ptr %4, align 8
  %13 = load double, ptr %5, align 8
  %14 = fcmp oeq double %12, %13
  br i1 %14, label %15, label %24

15:
  %16 = load double, ptr %4, align 8
  %17 = call i1 @llvm.is.fpclass.f64(double %16, i32 3)
  br i1 %17, label %18, label %20

18:
  %19 = load double, ptr %4, align 8
  br label %22

20:
  %21 = load double, ptr %5, align 8
  br label %22

22:
  %23 = phi double [ %19, %18 ], [ %21, %20 ]
  store double %23, ptr %3, align 8
  br label %41

24:
  %25 = load double, ptr %4, align 8
  %26 = fcmp oeq double %25, 0.000000e+00
  br i1 %26, label %27, label %30

27:
  %28 = load double, ptr %5, align 8
  %29 = call double @llvm.copysign.f64(double 4.940660e-324, double %28)
  br label %39

30:
  %31 = load double, ptr %4, align 8
  store double %31, ptr %7, align 8
  %32 = load i64, ptr %7, align 8
  %33 = load double, ptr %4, align 8
  %34 = load double, ptr %5, align 8
  %35 = call i32 @step(double %33, double %34) #5
  %36 = sext i32 %35 to i64
  %37 = add i64 %32, %36
  store i64 %37, ptr %6, align 8
  %38 = load double, ptr %6, align 8
  br label %39

39:
  %40 = phi double [ %29, %27 ], [ %38, %30 ]
  store double %40, ptr %3, align 8
  br label %41

41:
  %42 = load double, ptr %3, align 8
  ret double %42
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

declare double @llvm.copysign.f64(double, double) #3

define internal i32 @step(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = fcmp olt double %5, %6
  %8 = zext i1 %7 to i32
  %9 = load double, ptr %3, align 8
  %10 = fcmp ogt double %9, 0.000000e+00
  %11 = zext i1 %10 to i32
  %12 = icmp eq i32 %8, %11
  %13 = zext i1 %12 to i64
  %14 = select i1 %12, i32 1, i32 -1
  ret i32 %14
}

define float @nexttowardf(float %0, double %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca double, align 8
  %6 = alloca %union.anon, align 4
  store float %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = load double, ptr %5, align 8
  %10 = fcmp uno double %8, %9
  br i1 %10, label %16, label %11

11:
  %12 = load float, ptr %4, align 4
  %13 = fpext float %12 to double
  %14 = load double, ptr %5, align 8
  %15 = fcmp oeq double %13, %14
  br i1 %15, label %16, label %27

16:
  %17 = load float, ptr %4, align 4
  %18 = call i1 @llvm.is.fpclass.f32(float %17, i32 3)
  br i1 %18, label %19, label %22

19:
  %20 = load float, ptr %4, align 4
  %21 = fpext float %20 to double
  br label %24

22:
  %23 = load double, ptr %5, align 8
  br label %24

24:
  %25 = phi double [ %21, %19 ], [ %23, %22 ]
  %26 = fptrunc double %25 to float
  store float %26, ptr %3, align 4
  br label %46

27:
  %28 = load float, ptr %4, align 4
  store float %28, ptr %6, align 4
  %29 = load float, ptr %4, align 4
  %30 = fpext float %29 to double
  %31 = load double, ptr %5, align 8
  %32 = call i32 @step(double %30, double %31) #5
  %33 = load i32, ptr %6, align 4
  %34 = add i32 %33, %32
  store i32 %34, ptr %6, align 4
  %35 = load float, ptr %4, align 4
  %36 = fcmp oeq float %35, 0.000000e+00
  br i1 %36, label %37, label %40

37:
  %38 = load double, ptr %5, align 8
  %39 = call double @llvm.copysign.f64(double 0x36A0000000000000, double %38)
  br label %43

40:
  %41 = load float, ptr %6, align 4
  %42 = fpext float %41 to double
  br label %43

43:
  %44 = phi double [ %39, %37 ], [ %42, %40 ]
  %45 = fptrunc double %44 to float
  store float %45, ptr %3, align 4
  br label %46

46:
  %47 = load float, ptr %3, align 4
  ret float %47
}

declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #3

define double @nexttoward(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = call double @nextafter(double %5, double %6) #6
  ret double %7
}

define float @nextafterf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %3, align 4
  %6 = load float, ptr %4, align 4
  %7 = fpext float %6 to double
  %8 = call float @nexttowardf(float %5, double %7) #6
  ret float %8
}

define double @nan(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  store ptr %0, ptr %2, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = call i64 @strtoul(ptr %7, ptr %3, i32 0) #5
  %9 = and i64 %8, 4503599627370495
  store i64 %9, ptr %4, align 8
  store double 0x7FF8000000000000, ptr %6, align 8
  %10 = load i64, ptr %6, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i32
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %16

15:
  br label %18

16:
  %17 = load i64, ptr %4, align 8
  br label %18

18:
  %19 = phi i64 [ 0, %15 ], [ %17, %16 ]
  %20 = or i64 %10, %19
  store i64 %20, ptr %5, align 8
  %21 = load double, ptr %5, align 8
  ret double %21
}

declare i64 @strtoul(ptr, ptr, i32) #4

define float @nanf(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca %union.punned, align 8
  %4 = alloca %union.punned, align 8
  %5 = alloca %union.punned, align 8
  store ptr %0, ptr %2, align 8
  store double 0x7FF8000000000000, ptr %4, align 8
  %6 = load i64, ptr %4, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = call double @nan(ptr %7) #5
  store double %8, ptr %5, align 8
  %9 = load i64, ptr %5, align 8
  %10 = shl i64 %9, 29
  %11 = and i64 %10, 4503599627370495
  %12 = or i64 %6, %11
  store i64 %12, ptr %3, align 8
  %13 = load double, ptr %3, align 8
  %14 = fptrunc double %13 to float
  ret float %14
}

define i32 @finite(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 504)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(none) }
attributes #7 = { memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
