; Code generated from rt/src/math/remainder.c by irgen. DO NOT EDIT.
source_filename = "src/math/remainder.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%union.punned = type { double }

define double @fmod(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = call double @llvm.fabs.f64(double %5)
  %7 = load double, ptr %4, align 8
  %8 = call double @llvm.fabs.f64(double %7)
  %9 = call zeroext i1 @is_quick(double %6, double %8) #7
  br i1 %9, label %10, label %18

10:
  %11 = load double, ptr %3, align 8
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = load double, ptr %4, align 8
  %14 = call double @llvm.fabs.f64(double %13)
  %15 = call double @quick_remainder(double %12, double %14) #7
  %16 = load double, ptr %3, align 8
  %17 = call double @llvm.copysign.f64(double %15, double %16)
  br label %22

18:
  %19 = load double, ptr %3, align 8
  %20 = load double, ptr %4, align 8
  %21 = call double @rare_fmod(double %19, double %20) #8
  br label %22

22:
  %23 = phi double [ %17, %10 ], [ %21, %18 ]
  ret double %23
}

define internal zeroext i1 @is_quick(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %4, align 8
  %7 = fmul double %6, 0x4180000000000000
  %8 = fcmp olt double %5, %7
  %9 = zext i1 %8 to i32
  %10 = load double, ptr %3, align 8
  %11 = load double, ptr %4, align 8
  %12 = fadd double %10, %11
  %13 = fcmp olt double %12, 0x7E70000000000000
  %14 = zext i1 %13 to i32
  %15 = and i32 %9, %14
  %16 = icmp ne i32 %15, 0
  ret i1 %16
}

declare double @llvm.fabs.f64(double) #2

define internal double @quick_remainder(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %7 = load double, ptr %3, align 8
  %8 = load double, ptr %4, align 8
  %9 = fdiv double %7, %8
  %10 = call double @nearest_integer(double %9) #7
  store double %10, ptr %5, align 8
  %11 = load double, ptr %3, align 8
  %12 = load double, ptr %5, align 8
  %13 = load double, ptr %4, align 8
  %14 = call double @leading(double %13) #7
  %15 = fmul double %12, %14
  %16 = fsub double %11, %15
  %17 = load double, ptr %5, align 8
  %18 = load double, ptr %4, align 8
  %19 = load double, ptr %4, align 8
  %20 = call double @leading(double %19) #7
  %21 = fsub double %18, %20
  %22 = fmul double %17, %21
  %23 = fsub double %16, %22
  store double %23, ptr %6, align 8
  %24 = load double, ptr %6, align 8
  %25 = fcmp olt double %24, 0.000000e+00
  br i1 %25, label %26, label %30

26:
  %27 = load double, ptr %6, align 8
  %28 = load double, ptr %4, align 8
  %29 = fadd double %27, %28
  br label %32

30:
  %31 = load double, ptr %6, align 8
  br label %32

32:
  %33 = phi double [ %29, %26 ], [ %31, %30 ]
  ret double %33
}

declare double @llvm.copysign.f64(double, double) #2

define internal double @rare_fmod(double %0, double %1) #3 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %11 = load double, ptr %4, align 8
  %12 = call i1 @llvm.is.fpclass.f64(double %11, i32 3)
  br i1 %12, label %16, label %13

13:
  %14 = load double, ptr %5, align 8
  %15 = call i1 @llvm.is.fpclass.f64(double %14, i32 3)
  br i1 %15, label %16, label %20

16:
  %17 = load double, ptr %4, align 8
  %18 = load double, ptr %5, align 8
  %19 = fadd double %17, %18
  store double %19, ptr %3, align 8
  br label %85

20:
  %21 = load double, ptr %4, align 8
  %22 = call double @llvm.fabs.f64(double %21) #9
  %23 = fcmp oeq double %22, 0x7FF0000000000000
  %24 = bitcast double %21 to i64
  %25 = icmp slt i64 %24, 0
  %26 = select i1 %25, i32 -1, i32 1
  %27 = select i1 %23, i32 %26, i32 0
  %28 = icmp ne i32 %27, 0
  br i1 %28, label %32, label %29

29:
  %30 = load double, ptr %5, align 8
  %31 = fcmp oeq double %30, 0.000000e+00
  br i1 %31, label %32, label %33

32:
  store double 0xFFF8000000000000, ptr %3, align 8
  br label %85

33:
  %34 = load double, ptr %4, align 8
  %35 = call double @llvm.fabs.f64(double %34)
  %36 = load double, ptr %5, align 8
  %37 = call double @llvm.fabs.f64(double %36)
  %38 = fcmp olt double %35, %37
  br i1 %38, label %39, label %41

39:
  %40 = load double, ptr %4, align 8
  store double %40, ptr %3, align 8
  br label %85

41:
  %42 = load double, ptr %4, align 8
  %43 = call double @llvm.fabs.f64(double %42)
  %44 = call double @frexp(double %43, ptr %6) #7
  %45 = fmul double %44, 0x4340000000000000
  %46 = fptoui double %45 to i64
  store i64 %46, ptr %8, align 8
  %47 = load double, ptr %5, align 8
  %48 = call double @llvm.fabs.f64(double %47)
  %49 = call double @frexp(double %48, ptr %7) #7
  %50 = fmul double %49, 0x4340000000000000
  %51 = fptoui double %50 to i64
  store i64 %51, ptr %9, align 8
  %52 = load i64, ptr %9, align 8
  %53 = load i64, ptr %8, align 8
  %54 = urem i64 %53, %52
  store i64 %54, ptr %8, align 8
  %55 = load i32, ptr %6, align 4
  %56 = load i32, ptr %7, align 4
  %57 = sub nsw i32 %55, %56
  store i32 %57, ptr %10, align 4
  br label %58

58:
  %59 = load i32, ptr %10, align 4
  %60 = icmp sgt i32 %59, 0
  br i1 %60, label %61, label %77

61:
  %62 = load i64, ptr %8, align 8
  %63 = load i32, ptr %10, align 4
  %64 = icmp slt i32 %63, 11
  br i1 %64, label %65, label %67

65:
  %66 = load i32, ptr %10, align 4
  br label %68

67:
  br label %68

68:
  %69 = phi i32 [ %66, %65 ], [ 11, %67 ]
  %70 = zext i32 %69 to i64
  %71 = shl i64 %62, %70
  %72 = load i64, ptr %9, align 8
  %73 = urem i64 %71, %72
  store i64 %73, ptr %8, align 8
  br label %74

74:
  %75 = load i32, ptr %10, align 4
  %76 = sub nsw i32 %75, 11
  store i32 %76, ptr %10, align 4
  br label %58, !llvm.loop !1

77:
  %78 = load i64, ptr %8, align 8
  %79 = uitofp i64 %78 to double
  %80 = load i32, ptr %7, align 4
  %81 = sub nsw i32 %80, 53
  %82 = call double @scalbn(double %79, i32 %81) #10
  %83 = load double, ptr %4, align 8
  %84 = call double @llvm.copysign.f64(double %82, double %83)
  store double %84, ptr %3, align 8
  br label %85

85:
  %86 = load double, ptr %3, align 8
  ret double %86
}

define double @remquo(double %0, double %1, ptr %2) #4 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca ptr, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store double %0, ptr %5, align 8
  store double %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %12 = load double, ptr %6, align 8
  %13 = call i1 @llvm.is.fpclass.f64(double %12, i32 3)
  br i1 %13, label %20, label %14

14:
  %15 = load double, ptr %6, align 8
  %16 = fcmp oeq double %15, 0.000000e+00
  br i1 %16, label %20, label %17

17:
  %18 = load double, ptr %5, align 8
  %19 = call i1 @llvm.is.fpclass.f64(double %18, i32 504)
  br i1 %19, label %24, label %20

20:
  %21 = load double, ptr %5, align 8
  %22 = load double, ptr %6, align 8
  %23 = call double @fmod(double %21, double %22) #10
  store double %23, ptr %4, align 8
  br label %106

24:
  %25 = load double, ptr %6, align 8
  %26 = call double @llvm.fabs.f64(double %25)
  store double %26, ptr %8, align 8
  %27 = load double, ptr %5, align 8
  %28 = call double @llvm.fabs.f64(double %27)
  %29 = load double, ptr %8, align 8
  %30 = fmul double 8.000000e+00, %29
  %31 = call double @fmod(double %28, double %30) #10
  store double %31, ptr %9, align 8
  store i32 0, ptr %10, align 4
  store i32 4, ptr %11, align 4
  br label %32

32:
  %33 = load i32, ptr %11, align 4
  %34 = icmp ne i32 %33, 0
  br i1 %34, label %35, label %56

35:
  %36 = load double, ptr %9, align 8
  %37 = load i32, ptr %11, align 4
  %38 = sitofp i32 %37 to double
  %39 = load double, ptr %8, align 8
  %40 = fmul double %38, %39
  %41 = fcmp oge double %36, %40
  br i1 %41, label %42, label %52

42:
  %43 = load i32, ptr %11, align 4
  %44 = sitofp i32 %43 to double
  %45 = load double, ptr %8, align 8
  %46 = fmul double %44, %45
  %47 = load double, ptr %9, align 8
  %48 = fsub double %47, %46
  store double %48, ptr %9, align 8
  %49 = load i32, ptr %11, align 4
  %50 = load i32, ptr %10, align 4
  %51 = add nsw i32 %50, %49
  store i32 %51, ptr %10, align 4
  br label %52

52:
  br label %53

53:
  %54 = load i32, ptr %11, align 4
  %55 = sdiv i32 %54, 2
  store i32 %55, ptr %11, align 4
  br label %32, !llvm.loop !3

56:
  %57 = load double, ptr %9, align 8
  %58 = fmul double 2.000000e+00, %57
  %59 = load double, ptr %8, align 8
  %60 = fcmp ogt double %58, %59
  br i1 %60, label %70, label %61

61:
  %62 = load double, ptr %9, align 8
  %63 = fmul double 2.000000e+00, %62
  %64 = load double, ptr %8, align 8
  %65 = fcmp oeq double %63, %64
  br i1 %65, label %66, label %76

66:
  %67 = load i32, ptr %10, align 4
  %68 = and i32 %67, 1
  %69 = icmp ne i32 %68, 0
  br i1 %69, label %70, label %76

70:
  %71 = load double, ptr %8, align 8
  %72 = load double, ptr %9, align 8
  %73 = fsub double %72, %71
  store double %73, ptr %9, align 8
  %74 = load i32, ptr %10, align 4
  %75 = add nsw i32 %74, 1
  store i32 %75, ptr %10, align 4
  br label %76

76:
  %77 = load double, ptr %5, align 8
  %78 = bitcast double %77 to i64
  %79 = icmp slt i64 %78, 0
  %80 = xor i1 %79, true
  %81 = zext i1 %80 to i32
  %82 = load double, ptr %6, align 8
  %83 = bitcast double %82 to i64
  %84 = icmp slt i64 %83, 0
  %85 = xor i1 %84, true
  %86 = zext i1 %85 to i32
  %87 = icmp eq i32 %81, %86
  br i1 %87, label %88, label %90

88:
  %89 = load i32, ptr %10, align 4
  br label %93

90:
  %91 = load i32, ptr %10, align 4
  %92 = sub nsw i32 0, %91
  br label %93

93:
  %94 = phi i32 [ %89, %88 ], [ %92, %90 ]
  %95 = load ptr, ptr %7, align 8
  store i32 %94, ptr %95, align 4
  %96 = load double, ptr %5, align 8
  %97 = bitcast double %96 to i64
  %98 = icmp slt i64 %97, 0
  br i1 %98, label %99, label %102

99:
  %100 = load double, ptr %9, align 8
  %101 = fneg double %100
  br label %104

102:
  %103 = load double, ptr %9, align 8
  br label %104

104:
  %105 = phi double [ %101, %99 ], [ %103, %102 ]
  store double %105, ptr %4, align 8
  br label %106

106:
  %107 = load double, ptr %4, align 8
  ret double %107
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #2

define double @remainder(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %6 = load double, ptr %3, align 8
  %7 = load double, ptr %4, align 8
  %8 = call double @remquo(double %6, double %7, ptr %5) #7
  ret double %8
}

define internal double @nearest_integer(double %0) #1 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %9

5:
  %6 = load double, ptr %2, align 8
  %7 = fadd double %6, 0x4330000000000000
  %8 = fsub double %7, 0x4330000000000000
  br label %11

9:
  %10 = load double, ptr %2, align 8
  br label %11

11:
  %12 = phi double [ %8, %5 ], [ %10, %9 ]
  ret double %12
}

define internal double @leading(double %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca %union.punned, align 8
  %4 = alloca %union.punned, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  store double %5, ptr %4, align 8
  %6 = load i64, ptr %4, align 8
  %7 = and i64 %6, -134217728
  store i64 %7, ptr %3, align 8
  %8 = load double, ptr %3, align 8
  ret double %8
}

declare double @frexp(double, ptr) #5

declare double @scalbn(double, i32) #6

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(none) }
attributes #7 = { }
attributes #8 = { cold nounwind willreturn memory(none) }
attributes #9 = { memory(none) }
attributes #10 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
