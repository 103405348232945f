; Code generated from rt/src/core/int128.c by irgen. DO NOT EDIT.
source_filename = "src/core/int128.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i128 @__udivti3(i128 %0, i128 %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca i128, align 16
  %5 = alloca i128, align 16
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store i128 %0, ptr %4, align 16
  store i128 %1, ptr %5, align 16
  %10 = load i128, ptr %5, align 16
  %11 = call i64 @high(i128 %10) #3
  %12 = icmp ne i64 %11, 0
  br i1 %12, label %13, label %49

13:
  %14 = load i128, ptr %5, align 16
  %15 = call i64 @high(i128 %14) #3
  %16 = call i64 @llvm.ctlz.i64(i64 %15, i1 true)
  %17 = trunc i64 %16 to i32
  store i32 %17, ptr %6, align 4
  %18 = load i128, ptr %4, align 16
  %19 = lshr i128 %18, 1
  %20 = load i128, ptr %5, align 16
  %21 = load i32, ptr %6, align 4
  %22 = zext i32 %21 to i128
  %23 = shl i128 %20, %22
  %24 = call i64 @high(i128 %23) #3
  %25 = call i64 @divide_narrow(i128 %19, i64 %24) #3
  %26 = load i32, ptr %6, align 4
  %27 = sub nsw i32 63, %26
  %28 = zext i32 %27 to i64
  %29 = lshr i64 %25, %28
  store i64 %29, ptr %7, align 8
  %30 = load i64, ptr %7, align 8
  %31 = icmp ne i64 %30, 0
  %32 = zext i1 %31 to i32
  %33 = sext i32 %32 to i64
  %34 = load i64, ptr %7, align 8
  %35 = sub i64 %34, %33
  store i64 %35, ptr %7, align 8
  %36 = load i64, ptr %7, align 8
  %37 = zext i64 %36 to i128
  %38 = load i128, ptr %4, align 16
  %39 = load i64, ptr %7, align 8
  %40 = zext i64 %39 to i128
  %41 = load i128, ptr %5, align 16
  %42 = mul i128 %40, %41
  %43 = sub i128 %38, %42
  %44 = load i128, ptr %5, align 16
  %45 = icmp uge i128 %43, %44
  %46 = zext i1 %45 to i32
  %47 = sext i32 %46 to i128
  %48 = add i128 %37, %47
  store i128 %48, ptr %3, align 16
  br label %88

49:
  %50 = load i128, ptr %5, align 16
  %51 = trunc i128 %50 to i64
  store i64 %51, ptr %8, align 8
  %52 = load i128, ptr %4, align 16
  %53 = call i64 @high(i128 %52) #3
  %54 = icmp ne i64 %53, 0
  br i1 %54, label %61, label %55

55:
  %56 = load i128, ptr %4, align 16
  %57 = trunc i128 %56 to i64
  %58 = load i64, ptr %8, align 8
  %59 = udiv i64 %57, %58
  %60 = zext i64 %59 to i128
  store i128 %60, ptr %3, align 16
  br label %88

61:
  %62 = load i128, ptr %4, align 16
  %63 = call i64 @high(i128 %62) #3
  %64 = load i64, ptr %8, align 8
  %65 = icmp ult i64 %63, %64
  br i1 %65, label %66, label %67

66:
  br label %72

67:
  %68 = load i128, ptr %4, align 16
  %69 = call i64 @high(i128 %68) #3
  %70 = load i64, ptr %8, align 8
  %71 = udiv i64 %69, %70
  br label %72

72:
  %73 = phi i64 [ 0, %66 ], [ %71, %67 ]
  store i64 %73, ptr %9, align 8
  %74 = load i64, ptr %9, align 8
  %75 = zext i64 %74 to i128
  %76 = shl i128 %75, 64
  %77 = load i128, ptr %4, align 16
  %78 = load i64, ptr %9, align 8
  %79 = load i64, ptr %8, align 8
  %80 = mul i64 %78, %79
  %81 = zext i64 %80 to i128
  %82 = shl i128 %81, 64
  %83 = sub i128 %77, %82
  %84 = load i64, ptr %8, align 8
  %85 = call i64 @divide_narrow(i128 %83, i64 %84) #3
  %86 = zext i64 %85 to i128
  %87 = or i128 %76, %86
  store i128 %87, ptr %3, align 16
  br label %88

88:
  %89 = load i128, ptr %3, align 16
  ret i128 %89
}

define internal i64 @high(i128 %0) #1 {
  %2 = alloca i128, align 16
  store i128 %0, ptr %2, align 16
  %3 = load i128, ptr %2, align 16
  %4 = lshr i128 %3, 64
  %5 = trunc i128 %4 to i64
  ret i64 %5
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

define internal i64 @divide_narrow(i128 %0, i64 %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store i128 %0, ptr %3, align 16
  store i64 %1, ptr %4, align 8
  %8 = load i64, ptr %4, align 8
  %9 = call i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %10 = trunc i64 %9 to i32
  store i32 %10, ptr %5, align 4
  %11 = load i32, ptr %5, align 4
  %12 = load i128, ptr %3, align 16
  %13 = zext i32 %11 to i128
  %14 = shl i128 %12, %13
  store i128 %14, ptr %3, align 16
  %15 = load i32, ptr %5, align 4
  %16 = load i64, ptr %4, align 8
  %17 = zext i32 %15 to i64
  %18 = shl i64 %16, %17
  store i64 %18, ptr %4, align 8
  %19 = load i128, ptr %3, align 16
  %20 = call i64 @high(i128 %19) #3
  store i64 %20, ptr %6, align 8
  %21 = load i128, ptr %3, align 16
  %22 = lshr i128 %21, 32
  %23 = trunc i128 %22 to i32
  %24 = load i64, ptr %4, align 8
  %25 = call i64 @divide_digit(ptr %6, i32 %23, i64 %24) #3
  store i64 %25, ptr %7, align 8
  %26 = load i64, ptr %7, align 8
  %27 = shl i64 %26, 32
  %28 = load i128, ptr %3, align 16
  %29 = trunc i128 %28 to i32
  %30 = load i64, ptr %4, align 8
  %31 = call i64 @divide_digit(ptr %6, i32 %29, i64 %30) #3
  %32 = or i64 %27, %31
  ret i64 %32
}

define i128 @__umodti3(i128 %0, i128 %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca i128, align 16
  store i128 %0, ptr %3, align 16
  store i128 %1, ptr %4, align 16
  %5 = load i128, ptr %3, align 16
  %6 = load i128, ptr %3, align 16
  %7 = load i128, ptr %4, align 16
  %8 = call i128 @__udivti3(i128 %6, i128 %7) #3
  %9 = load i128, ptr %4, align 16
  %10 = mul i128 %8, %9
  %11 = sub i128 %5, %10
  ret i128 %11
}

define i128 @__divti3(i128 %0, i128 %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca i128, align 16
  %5 = alloca i128, align 16
  store i128 %0, ptr %3, align 16
  store i128 %1, ptr %4, align 16
  %6 = load i128, ptr %3, align 16
  %7 = call i128 @magnitude(i128 %6) #3
  %8 = load i128, ptr %4, align 16
  %9 = call i128 @magnitude(i128 %8) #3
  %10 = call i128 @__udivti3(i128 %7, i128 %9) #3
  store i128 %10, ptr %5, align 16
  %11 = load i128, ptr %3, align 16
  %12 = icmp slt i128 %11, 0
  %13 = zext i1 %12 to i32
  %14 = load i128, ptr %4, align 16
  %15 = icmp slt i128 %14, 0
  %16 = zext i1 %15 to i32
  %17 = icmp eq i32 %13, %16
  br i1 %17, label %18, label %20

18:
  %19 = load i128, ptr %5, align 16
  br label %23

20:
  %21 = load i128, ptr %5, align 16
  %22 = sub i128 0, %21
  br label %23

23:
  %24 = phi i128 [ %19, %18 ], [ %22, %20 ]
  ret i128 %24
}

define internal i128 @magnitude(i128 %0) #1 {
  %2 = alloca i128, align 16
  store i128 %0, ptr %2, align 16
  %3 = load i128, ptr %2, align 16
  %4 = icmp slt i128 %3, 0
  br i1 %4, label %5, label %8

5:
  %6 = load i128, ptr %2, align 16
  %7 = sub i128 0, %6
  br label %10

8:
  %9 = load i128, ptr %2, align 16
  br label %10

10:
  %11 = phi i128 [ %7, %5 ], [ %9, %8 ]
  ret i128 %11
}

define i128 @__modti3(i128 %0, i128 %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca i128, align 16
  store i128 %0, ptr %3, align 16
  store i128 %1, ptr %4, align 16
  %5 = load i128, ptr %3, align 16
  %6 = load i128, ptr %3, align 16
  %7 = load i128, ptr %4, align 16
  %8 = call i128 @__divti3(i128 %6, i128 %7) #3
  %9 = load i128, ptr %4, align 16
  %10 = mul i128 %8, %9
  %11 = sub i128 %5, %10
  ret i128 %11
}

define double @__floatuntidf(i128 %0) #0 {
  %2 = alloca i128, align 16
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store i128 %0, ptr %2, align 16
  %5 = load i128, ptr %2, align 16
  %6 = call i64 @narrowed(i128 %5, ptr %3) #3
  %7 = uitofp i64 %6 to double
  store double %7, ptr %4, align 8
  %8 = load double, ptr %4, align 8
  %9 = load double, ptr %3, align 8
  %10 = fmul double %8, %9
  ret double %10
}

define internal i64 @narrowed(i128 %0, ptr %1) #0 {
  %3 = alloca i128, align 16
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store i128 %0, ptr %3, align 16
  store ptr %1, ptr %4, align 8
  %6 = load i128, ptr %3, align 16
  %7 = call i64 @high(i128 %6) #3
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %9, label %15

9:
  %10 = load i128, ptr %3, align 16
  %11 = call i64 @high(i128 %10) #3
  %12 = call i64 @llvm.ctlz.i64(i64 %11, i1 true)
  %13 = trunc i64 %12 to i32
  %14 = sub nsw i32 64, %13
  br label %16

15:
  br label %16

16:
  %17 = phi i32 [ %14, %9 ], [ 0, %15 ]
  store i32 %17, ptr %5, align 4
  %18 = load i32, ptr %5, align 4
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %27

20:
  %21 = load i32, ptr %5, align 4
  %22 = sub nsw i32 %21, 1
  %23 = zext i32 %22 to i64
  %24 = shl i64 1, %23
  %25 = uitofp i64 %24 to double
  %26 = fmul double 2.000000e+00, %25
  br label %28

27:
  br label %28

28:
  %29 = phi double [ %26, %20 ], [ 1.000000e+00, %27 ]
  %30 = load ptr, ptr %4, align 8
  store double %29, ptr %30, align 8
  %31 = load i128, ptr %3, align 16
  %32 = load i32, ptr %5, align 4
  %33 = zext i32 %32 to i128
  %34 = lshr i128 %31, %33
  %35 = load i128, ptr %3, align 16
  %36 = load i32, ptr %5, align 4
  %37 = zext i32 %36 to i128
  %38 = lshr i128 %35, %37
  %39 = load i32, ptr %5, align 4
  %40 = zext i32 %39 to i128
  %41 = shl i128 %38, %40
  %42 = load i128, ptr %3, align 16
  %43 = icmp ne i128 %41, %42
  %44 = zext i1 %43 to i32
  %45 = sext i32 %44 to i128
  %46 = or i128 %34, %45
  %47 = trunc i128 %46 to i64
  ret i64 %47
}

define float @__floatuntisf(i128 %0) #0 {
  %2 = alloca i128, align 16
  %3 = alloca double, align 8
  %4 = alloca float, align 4
  store i128 %0, ptr %2, align 16
  %5 = load i128, ptr %2, align 16
  %6 = call i64 @narrowed(i128 %5, ptr %3) #3
  %7 = uitofp i64 %6 to float
  store float %7, ptr %4, align 4
  %8 = load float, ptr %4, align 4
  %9 = fpext float %8 to double
  %10 = load double, ptr %3, align 8
  %11 = fmul double %9, %10
  %12 = fptrunc double %11 to float
  ret float %12
}

define double @__floattidf(i128 %0) #0 {
  %2 = alloca i128, align 16
  store i128 %0, ptr %2, align 16
  %3 = load i128, ptr %2, align 16
  %4 = icmp slt i128 %3, 0
  br i1 %4, label %5, label %10

5:
  %6 = load i128, ptr %2, align 16
  %7 = call i128 @magnitude(i128 %6) #3
  %8 = call double @__floatuntidf(i128 %7) #3
  %9 = fneg double %8
  br label %13

10:
  %11 = load i128, ptr %2, align 16
  %12 = call double @__floatuntidf(i128 %11) #3
  br label %13

13:
  %14 = phi double [ %9, %5 ], [ %12, %10 ]
  ret double %14
}

define float @__floattisf(i128 %0) #0 {
  %2 = alloca i128, align 16
  store i128 %0, ptr %2, align 16
  %3 = load i128, ptr %2, align 16
  %4 = icmp slt i128 %3, 0
  br i1 %4, label %5, label %10

5:
  %6 = load i128, ptr %2, align 16
  %7 = call i128 @magnitude(i128 %6) #3
  %8 = call float @__floatuntisf(i128 %7) #3
  %9 = fneg float %8
  br label %13

10:
  %11 = load i128, ptr %2, align 16
  %12 = call float @__floatuntisf(i128 %11) #3
  br label %13

13:
  %14 = phi float [ %9, %5 ], [ %12, %10 ]
  ret float %14
}

define i128 @__fixunsdfti(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca i64, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = fmul double %4, 0x3BF0000000000000
  %6 = fptoui double %5 to i64
  store i64 %6, ptr %3, align 8
  %7 = load i64, ptr %3, align 8
  %8 = zext i64 %7 to i128
  %9 = shl i128 %8, 64
  %10 = load double, ptr %2, align 8
  %11 = load i64, ptr %3, align 8
  %12 = uitofp i64 %11 to double
  %13 = fmul double %12, 0x43F0000000000000
  %14 = fsub double %10, %13
  %15 = fptoui double %14 to i64
  %16 = zext i64 %15 to i128
  %17 = or i128 %9, %16
  ret i128 %17
}

define i128 @__fixdfti(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp olt double %3, 0.000000e+00
  br i1 %4, label %5, label %10

5:
  %6 = load double, ptr %2, align 8
  %7 = fneg double %6
  %8 = call i128 @__fixunsdfti(double %7) #3
  %9 = sub i128 0, %8
  br label %13

10:
  %11 = load double, ptr %2, align 8
  %12 = call i128 @__fixunsdfti(double %11) #3
  br label %13

13:
  %14 = phi i128 [ %9, %5 ], [ %12, %10 ]
  ret i128 %14
}

define i128 @__fixunssfti(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call i128 @__fixunsdfti(double %4) #3
  ret i128 %5
}

define i128 @__fixsfti(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call i128 @__fixdfti(double %4) #3
  ret i128 %5
}

define internal i64 @divide_digit(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i64 %2, ptr %6, align 8
  %11 = load i64, ptr %6, align 8
  %12 = lshr i64 %11, 32
  store i64 %12, ptr %7, align 8
  %13 = load i64, ptr %6, align 8
  %14 = trunc i64 %13 to i32
  %15 = zext i32 %14 to i64
  store i64 %15, ptr %8, align 8
  %16 = load ptr, ptr %4, align 8
  %17 = load i64, ptr %16, align 8
  %18 = load i64, ptr %7, align 8
  %19 = udiv i64 %17, %18
  store i64 %19, ptr %9, align 8
  %20 = load ptr, ptr %4, align 8
  %21 = load i64, ptr %20, align 8
  %22 = load i64, ptr %9, align 8
  %23 = load i64, ptr %7, align 8
  %24 = mul i64 %22, %23
  %25 = sub i64 %21, %24
  store i64 %25, ptr %10, align 8
  br label %26

26:
  %27 = load i64, ptr %10, align 8
  %28 = lshr i64 %27, 32
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %30, label %46

30:
  %31 = load i64, ptr %9, align 8
  %32 = lshr i64 %31, 32
  %33 = icmp ne i64 %32, 0
  br i1 %33, label %44, label %34

34:
  %35 = load i64, ptr %9, align 8
  %36 = load i64, ptr %8, align 8
  %37 = mul i64 %35, %36
  %38 = load i64, ptr %10, align 8
  %39 = shl i64 %38, 32
  %40 = load i32, ptr %5, align 4
  %41 = zext i32 %40 to i64
  %42 = or i64 %39, %41
  %43 = icmp ugt i64 %37, %42
  br label %44

44:
  %45 = phi i1 [ true, %30 ], [ %43, %34 ]
  br label %46

46:
  %47 = phi i1 [ false, %26 ], [ %45, %44 ]
  br i1 %47, label %48, label %54

48:
  %49 = load i64, ptr %9, align 8
  %50 = add i64 %49, -1
  store i64 %50, ptr %9, align 8
  %51 = load i64, ptr %7, align 8
  %52 = load i64, ptr %10, align 8
  %53 = add i64 %52, %51
  store i64 %53, ptr %10, align 8
  br label %26, !llvm.loop !1

54:
  %55 = load ptr, ptr %4, align 8
  %56 = load i64, ptr %55, align 8
  %57 = shl i64 %56, 32
  %58 = load i32, ptr %5, align 4
  %59 = zext i32 %58 to i64
  %60 = or i64 %57, %59
  %61 = load i64, ptr %9, align 8
  %62 = load i64, ptr %6, align 8
  %63 = mul i64 %61, %62
  %64 = sub i64 %60, %63
  %65 = load ptr, ptr %4, align 8
  store i64 %64, ptr %65, align 8
  %66 = load i64, ptr %9, align 8
  ret i64 %66
}

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
