; Code generated from rt/src/math/hyperbolic.c by irgen. DO NOT EDIT.
source_filename = "src/math/hyperbolic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%struct.exp_parts = type { i64, double, double, %struct.pair, %struct.pair }
%union.punned = type { double }

@__weft_exp_table = external constant [128 x %struct.pair], align 16

define double @expm1(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.exp_parts, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %8 = load double, ptr %2, align 8
  %9 = call double @clamp(double %8, double -4.000000e+01, double 7.110000e+02) #4
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %3, double %9) #4
  %10 = getelementptr inbounds nuw %struct.exp_parts, ptr %3, i32 0, i32 0
  %11 = load i64, ptr %10, align 8
  %12 = icmp slt i64 %11, 200
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw %struct.exp_parts, ptr %3, i32 0, i32 0
  %15 = load i64, ptr %14, align 8
  br label %17

16:
  br label %17

17:
  %18 = phi i64 [ %15, %13 ], [ 200, %16 ]
  %19 = sub nsw i64 0, %18
  %20 = call double @power_of_two(i64 %19) #4
  %21 = fneg double %20
  %22 = call { double, double } @single(double %21) #4
  %23 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %24 = extractvalue { double, double } %22, 0
  store double %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %26 = extractvalue { double, double } %22, 1
  store double %26, ptr %25, align 8
  %27 = call { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %3) #4
  %28 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call { double, double } @add(double %33, double %35, double %37, double %39) #4
  %41 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %46 = load double, ptr %45, align 8
  %47 = getelementptr inbounds nuw %struct.exp_parts, ptr %3, i32 0, i32 0
  %48 = load i64, ptr %47, align 8
  %49 = call double @scale(double %46, i64 %48) #4
  store double %49, ptr %5, align 8
  %50 = load double, ptr %2, align 8
  %51 = call double @llvm.fabs.f64(double %50)
  %52 = fcmp olt double %51, 0x3E40000000000000
  br i1 %52, label %53, label %62

53:
  %54 = load double, ptr %2, align 8
  %55 = load double, ptr %2, align 8
  %56 = fmul double 5.000000e-01, %55
  %57 = load double, ptr %2, align 8
  %58 = fmul double %56, %57
  %59 = fadd double %54, %58
  %60 = load double, ptr %2, align 8
  %61 = call double @llvm.copysign.f64(double %59, double %60)
  br label %64

62:
  %63 = load double, ptr %5, align 8
  br label %64

64:
  %65 = phi double [ %61, %53 ], [ %63, %62 ]
  ret double %65
}

define internal void @reduce_exp(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  store double %1, ptr %3, align 8
  %9 = load double, ptr %3, align 8
  %10 = fmul double %9, 0x40671547652B82FE
  %11 = fadd double %10, 0x433800000003FF00
  store double %11, ptr %4, align 8
  %12 = load double, ptr %4, align 8
  %13 = fsub double %12, 0x433800000003FF00
  store double %13, ptr %5, align 8
  %14 = load double, ptr %4, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %16 = load double, ptr %3, align 8
  %17 = load double, ptr %5, align 8
  %18 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  store double 0x3F762E42FEFC0000, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  store double 0xBD3C610CA86C3899, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %21 = load double, ptr %20, align 8
  %22 = fmul double %17, %21
  %23 = fsub double %16, %22
  store double %23, ptr %15, align 8
  %24 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %25 = load double, ptr %5, align 8
  %26 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  store double 0x3F762E42FEFC0000, ptr %26, align 8
  %27 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  store double 0xBD3C610CA86C3899, ptr %27, align 8
  %28 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = fneg double %29
  %31 = fmul double %25, %30
  store double %31, ptr %24, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  call void @exp_parts_at(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %0, double %14, double %33, double %35) #4
  ret void
}

define internal double @clamp(double %0, double %1, double %2) #1 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store double %2, ptr %6, align 8
  %7 = load double, ptr %5, align 8
  %8 = load double, ptr %4, align 8
  %9 = fcmp ogt double %7, %8
  br i1 %9, label %10, label %12

10:
  %11 = load double, ptr %5, align 8
  br label %14

12:
  %13 = load double, ptr %4, align 8
  br label %14

14:
  %15 = phi double [ %11, %10 ], [ %13, %12 ]
  store double %15, ptr %4, align 8
  %16 = load double, ptr %6, align 8
  %17 = load double, ptr %4, align 8
  %18 = fcmp olt double %16, %17
  br i1 %18, label %19, label %21

19:
  %20 = load double, ptr %6, align 8
  br label %23

21:
  %22 = load double, ptr %4, align 8
  br label %23

23:
  %24 = phi double [ %20, %19 ], [ %22, %21 ]
  ret double %24
}

define internal { double, double } @single(double %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  store double %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0
  %5 = load double, ptr %3, align 8
  store double %5, ptr %4, align 8
  %6 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 1
  store double 0.000000e+00, ptr %6, align 8
  %7 = load { double, double }, ptr %2, align 8
  ret { double, double } %7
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

define internal double @scale(double %0, i64 %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = ashr i64 %6, 1
  %8 = call double @power_of_two(i64 %7) #4
  %9 = fmul double %5, %8
  %10 = load i64, ptr %4, align 8
  %11 = load i64, ptr %4, align 8
  %12 = ashr i64 %11, 1
  %13 = sub nsw i64 %10, %12
  %14 = call double @power_of_two(i64 %13) #4
  %15 = fmul double %9, %14
  ret double %15
}

define internal { double, double } @add(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %12, align 8
  %13 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @sum(double %14, double %16) #4
  %18 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %19 = extractvalue { double, double } %17, 0
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %21 = extractvalue { double, double } %17, 1
  store double %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = fadd double %27, %29
  %31 = fadd double %25, %30
  %32 = call { double, double } @ordered_sum(double %23, double %31) #4
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = load { double, double }, ptr %5, align 8
  ret { double, double } %37
}

define internal { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 4
  %9 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %12 = load double, ptr %11, align 8
  %13 = call double @rounded(double %10, double %12) #4
  store double %13, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 4
  %15 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %16 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @single(double %17) #4
  %19 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %20 = extractvalue { double, double } %18, 0
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %22 = extractvalue { double, double } %18, 1
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = call { double, double } @resplit(double %24, double %26) #4
  %28 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call { double, double } @times_short(double %33, double %35, double %37, double %39) #4
  %41 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %46 = getelementptr inbounds nuw %struct.pair, ptr %45, i32 0, i32 0
  %47 = load double, ptr %46, align 8
  %48 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = call { double, double } @ordered_sum(double %47, double %49) #4
  %51 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %52 = extractvalue { double, double } %50, 0
  store double %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %54 = extractvalue { double, double } %50, 1
  store double %54, ptr %53, align 8
  %55 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %56 = getelementptr inbounds nuw %struct.pair, ptr %55, i32 0, i32 1
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %59 = getelementptr inbounds nuw %struct.pair, ptr %58, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = load double, ptr %3, align 8
  %62 = fmul double %60, %61
  %63 = fadd double %57, %62
  %64 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %65 = load double, ptr %64, align 8
  %66 = fadd double %63, %65
  %67 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %68 = getelementptr inbounds nuw %struct.pair, ptr %67, i32 0, i32 0
  %69 = load double, ptr %68, align 8
  %70 = load double, ptr %3, align 8
  %71 = load double, ptr %3, align 8
  %72 = fmul double %70, %71
  %73 = load double, ptr %3, align 8
  %74 = fmul double %73, 0x3FC55555555554D3
  %75 = fadd double 5.000000e-01, %74
  %76 = load double, ptr %3, align 8
  %77 = load double, ptr %3, align 8
  %78 = fmul double %76, %77
  %79 = load double, ptr %3, align 8
  %80 = fmul double %79, 0x3F811111521094FB
  %81 = fadd double 0x3FA5555555555516, %80
  %82 = load double, ptr %3, align 8
  %83 = load double, ptr %3, align 8
  %84 = fmul double %82, %83
  %85 = fmul double %84, 0x3F56C16C5749EF82
  %86 = fadd double %81, %85
  %87 = fmul double %78, %86
  %88 = fadd double %75, %87
  %89 = fmul double %72, %88
  %90 = fmul double %69, %89
  %91 = fadd double %66, %90
  %92 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %93 = load double, ptr %92, align 8
  %94 = fadd double %93, %91
  store double %94, ptr %92, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %96 = load double, ptr %95, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %98 = load double, ptr %97, align 8
  %99 = call { double, double } @normalized(double %96, double %98) #4
  %100 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %101 = extractvalue { double, double } %99, 0
  store double %101, ptr %100, align 8
  %102 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %103 = extractvalue { double, double } %99, 1
  store double %103, ptr %102, align 8
  %104 = load { double, double }, ptr %2, align 8
  ret { double, double } %104
}

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

define double @sinh(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = fcmp olt double %4, 0x3F10000000000000
  br i1 %5, label %6, label %15

6:
  %7 = load double, ptr %2, align 8
  %8 = load double, ptr %2, align 8
  %9 = load double, ptr %2, align 8
  %10 = fmul double %8, %9
  %11 = load double, ptr %2, align 8
  %12 = fmul double %10, %11
  %13 = fmul double %12, 0x3FC5555555555555
  %14 = fadd double %7, %13
  br label %21

15:
  %16 = load double, ptr %2, align 8
  %17 = call double @llvm.fabs.f64(double %16)
  %18 = call double @half_sum(double %17, double -1.000000e+00) #4
  %19 = load double, ptr %2, align 8
  %20 = call double @llvm.copysign.f64(double %18, double %19)
  br label %21

21:
  %22 = phi double [ %14, %6 ], [ %20, %15 ]
  ret double %22
}

define internal double @half_sum(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.exp_parts, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %10 = load double, ptr %3, align 8
  %11 = call double @clamp(double %10, double 0.000000e+00, double 7.110000e+02) #4
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %5, double %11) #4
  %12 = call { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %5) #4
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %14 = extractvalue { double, double } %12, 0
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %16 = extractvalue { double, double } %12, 1
  store double %16, ptr %15, align 8
  %17 = load double, ptr %4, align 8
  %18 = getelementptr inbounds nuw %struct.exp_parts, ptr %5, i32 0, i32 0
  %19 = load i64, ptr %18, align 8
  %20 = icmp slt i64 %19, 100
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw %struct.exp_parts, ptr %5, i32 0, i32 0
  %23 = load i64, ptr %22, align 8
  br label %25

24:
  br label %25

25:
  %26 = phi i64 [ %23, %21 ], [ 100, %24 ]
  %27 = mul nsw i64 -2, %26
  %28 = call double @power_of_two(i64 %27) #4
  %29 = fmul double %17, %28
  %30 = call { double, double } @single(double %29) #4
  %31 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %32 = extractvalue { double, double } %30, 0
  store double %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %34 = extractvalue { double, double } %30, 1
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %36 = load double, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %40 = load double, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = call { double, double } @divide(double %36, double %38, double %40, double %42) #4
  %44 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %45 = extractvalue { double, double } %43, 0
  store double %45, ptr %44, align 8
  %46 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %47 = extractvalue { double, double } %43, 1
  store double %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %53 = load double, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %55 = load double, ptr %54, align 8
  %56 = call { double, double } @add(double %49, double %51, double %53, double %55) #4
  %57 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 0
  %62 = load double, ptr %61, align 8
  %63 = getelementptr inbounds nuw %struct.exp_parts, ptr %5, i32 0, i32 0
  %64 = load i64, ptr %63, align 8
  %65 = sub nsw i64 %64, 1
  %66 = call double @scale(double %62, i64 %65) #4
  ret double %66
}

define double @cosh(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = call double @half_sum(double %4, double 1.000000e+00) #4
  ret double %5
}

define double @tanh(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.exp_parts, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca double, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %12 = load double, ptr %2, align 8
  %13 = call double @llvm.fabs.f64(double %12)
  %14 = fmul double 2.000000e+00, %13
  %15 = call double @clamp(double %14, double 0.000000e+00, double 4.000000e+01) #4
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %3, double %15) #4
  %16 = call { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %3) #4
  %17 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %18 = extractvalue { double, double } %16, 0
  store double %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %20 = extractvalue { double, double } %16, 1
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.exp_parts, ptr %3, i32 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = call double @power_of_two(i64 %22) #4
  %24 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call { double, double } @exactly_times(double %25, double %27, double %23) #4
  %29 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %30 = extractvalue { double, double } %28, 0
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %32 = extractvalue { double, double } %28, 1
  store double %32, ptr %31, align 8
  %33 = call { double, double } @single(double -1.000000e+00) #4
  %34 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %35 = extractvalue { double, double } %33, 0
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %37 = extractvalue { double, double } %33, 1
  store double %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %45 = load double, ptr %44, align 8
  %46 = call { double, double } @add(double %39, double %41, double %43, double %45) #4
  %47 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %48 = extractvalue { double, double } %46, 0
  store double %48, ptr %47, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %50 = extractvalue { double, double } %46, 1
  store double %50, ptr %49, align 8
  %51 = call { double, double } @single(double 1.000000e+00) #4
  %52 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %53 = extractvalue { double, double } %51, 0
  store double %53, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %55 = extractvalue { double, double } %51, 1
  store double %55, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  %62 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %63 = load double, ptr %62, align 8
  %64 = call { double, double } @add(double %57, double %59, double %61, double %63) #4
  %65 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %66 = extractvalue { double, double } %64, 0
  store double %66, ptr %65, align 8
  %67 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %68 = extractvalue { double, double } %64, 1
  store double %68, ptr %67, align 8
  %69 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %70 = load double, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %72 = load double, ptr %71, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %76 = load double, ptr %75, align 8
  %77 = call { double, double } @divide(double %70, double %72, double %74, double %76) #4
  %78 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %79 = extractvalue { double, double } %77, 0
  store double %79, ptr %78, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %81 = extractvalue { double, double } %77, 1
  store double %81, ptr %80, align 8
  %82 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %83 = load double, ptr %82, align 8
  store double %83, ptr %6, align 8
  %84 = load double, ptr %2, align 8
  %85 = call double @llvm.fabs.f64(double %84)
  %86 = fcmp olt double %85, 0x3E40000000000000
  br i1 %86, label %87, label %89

87:
  %88 = load double, ptr %2, align 8
  br label %93

89:
  %90 = load double, ptr %6, align 8
  %91 = load double, ptr %2, align 8
  %92 = call double @llvm.copysign.f64(double %90, double %91)
  br label %93

93:
  %94 = phi double [ %88, %87 ], [ %92, %89 ]
  ret double %94
}

define internal { double, double } @exactly_times(double %0, double %1, double %2) #1 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca double, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  store double %2, ptr %6, align 8
  %9 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %10 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = load double, ptr %6, align 8
  %13 = fmul double %11, %12
  store double %13, ptr %9, align 8
  %14 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %15 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = load double, ptr %6, align 8
  %18 = fmul double %16, %17
  store double %18, ptr %14, align 8
  %19 = load { double, double }, ptr %4, align 8
  ret { double, double } %19
}

define internal { double, double } @divide(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca %struct.pair, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %14, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @rounded(double %16, double %18) #4
  %20 = fdiv double 1.000000e+00, %19
  store double %20, ptr %8, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = call double @rounded(double %22, double %24) #4
  %26 = load double, ptr %8, align 8
  %27 = fmul double %25, %26
  %28 = call double @leading(double %27) #4
  store double %28, ptr %9, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = call { double, double } @resplit(double %30, double %32) #4
  %34 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %35 = extractvalue { double, double } %33, 0
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %37 = extractvalue { double, double } %33, 1
  store double %37, ptr %36, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %10, i64 16, i1 false)
  %38 = load double, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %40 = load double, ptr %39, align 8
  %41 = load double, ptr %9, align 8
  %42 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = fmul double %41, %43
  %45 = fsub double %40, %44
  %46 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %47 = load double, ptr %46, align 8
  %48 = load double, ptr %9, align 8
  %49 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = fmul double %48, %50
  %52 = fsub double %47, %51
  %53 = fadd double %45, %52
  %54 = load double, ptr %8, align 8
  %55 = fmul double %53, %54
  %56 = call { double, double } @ordered_sum(double %38, double %55) #4
  %57 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = load { double, double }, ptr %5, align 8
  ret { double, double } %61
}

define float @tanhf(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store float %0, ptr %2, align 4
  %5 = load float, ptr %2, align 4
  %6 = fpext float %5 to double
  %7 = call double @llvm.fabs.f64(double %6)
  %8 = call double @clamp(double %7, double 0.000000e+00, double 1.000000e+01) #4
  %9 = fmul double %8, 0x40071547652B82FE
  store double %9, ptr %3, align 8
  %10 = load double, ptr %3, align 8
  %11 = fcmp olt double %10, 5.000000e-01
  br i1 %11, label %12, label %39

12:
  %13 = load double, ptr %3, align 8
  %14 = load double, ptr %3, align 8
  %15 = fmul double %14, 0x3FCEBFBE045F4D32
  %16 = fadd double 0x3FE62E42FEFA39F9, %15
  %17 = load double, ptr %3, align 8
  %18 = load double, ptr %3, align 8
  %19 = fmul double %17, %18
  %20 = load double, ptr %3, align 8
  %21 = fmul double %20, 0x3F83B2A1B71537D3
  %22 = fadd double 0x3FAC6B08D883ABCF, %21
  %23 = load double, ptr %3, align 8
  %24 = load double, ptr %3, align 8
  %25 = fmul double %23, %24
  %26 = load double, ptr %3, align 8
  %27 = fmul double %26, 0x3F2443FFFC866A63
  %28 = fadd double 0x3F55D879EB16E407, %27
  %29 = load double, ptr %3, align 8
  %30 = load double, ptr %3, align 8
  %31 = fmul double %29, %30
  %32 = fmul double %31, 0x3EF00A57E39EFA50
  %33 = fadd double %28, %32
  %34 = fmul double %25, %33
  %35 = fadd double %22, %34
  %36 = fmul double %19, %35
  %37 = fadd double %16, %36
  %38 = fmul double %13, %37
  br label %43

39:
  %40 = load double, ptr %3, align 8
  %41 = call double @exp2_for_float(double %40) #4
  %42 = fsub double %41, 1.000000e+00
  br label %43

43:
  %44 = phi double [ %38, %12 ], [ %42, %39 ]
  store double %44, ptr %4, align 8
  %45 = load double, ptr %4, align 8
  %46 = load double, ptr %4, align 8
  %47 = fadd double %46, 2.000000e+00
  %48 = fdiv double %45, %47
  %49 = load float, ptr %2, align 4
  %50 = fpext float %49 to double
  %51 = call double @llvm.copysign.f64(double %48, double %50)
  %52 = fptrunc double %51 to float
  ret float %52
}

define internal double @exp2_for_float(double %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call double @clamp(double %7, double -1.600000e+02, double 1.600000e+02) #4
  store double %8, ptr %2, align 8
  %9 = load double, ptr %2, align 8
  %10 = fadd double %9, 0x43380000000003FF
  store double %10, ptr %3, align 8
  %11 = load double, ptr %2, align 8
  %12 = load double, ptr %3, align 8
  %13 = fsub double %12, 0x43380000000003FF
  %14 = fsub double %11, %13
  store double %14, ptr %4, align 8
  %15 = load double, ptr %4, align 8
  %16 = load double, ptr %4, align 8
  %17 = fmul double %16, 0x3FCEBFBE045F4D32
  %18 = fadd double 0x3FE62E42FEFA39F9, %17
  %19 = load double, ptr %4, align 8
  %20 = load double, ptr %4, align 8
  %21 = fmul double %19, %20
  %22 = load double, ptr %4, align 8
  %23 = fmul double %22, 0x3F83B2A1B71537D3
  %24 = fadd double 0x3FAC6B08D883ABCF, %23
  %25 = load double, ptr %4, align 8
  %26 = load double, ptr %4, align 8
  %27 = fmul double %25, %26
  %28 = load double, ptr %4, align 8
  %29 = fmul double %28, 0x3F2443FFFC866A63
  %30 = fadd double 0x3F55D879EB16E407, %29
  %31 = load double, ptr %4, align 8
  %32 = load double, ptr %4, align 8
  %33 = fmul double %31, %32
  %34 = fmul double %33, 0x3EF00A57E39EFA50
  %35 = fadd double %30, %34
  %36 = fmul double %27, %35
  %37 = fadd double %24, %36
  %38 = fmul double %21, %37
  %39 = fadd double %18, %38
  %40 = fmul double %15, %39
  %41 = fadd double 1.000000e+00, %40
  %42 = load double, ptr %3, align 8
  store double %42, ptr %6, align 8
  %43 = load i64, ptr %6, align 8
  %44 = shl i64 %43, 52
  store i64 %44, ptr %5, align 8
  %45 = load double, ptr %5, align 8
  %46 = fmul double %41, %45
  ret double %46
}

define internal void @exp_parts_at(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1, double %2, double %3) #1 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca double, align 8
  %7 = alloca i64, align 8
  %8 = alloca %union.punned, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca %union.punned, align 8
  %13 = alloca %union.punned, align 8
  %14 = alloca %union.punned, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %2, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %3, ptr %16, align 8
  store double %1, ptr %6, align 8
  %17 = load double, ptr %6, align 8
  store double %17, ptr %8, align 8
  %18 = load i64, ptr %8, align 8
  store i64 %18, ptr %7, align 8
  %19 = load i64, ptr %7, align 8
  %20 = lshr i64 %19, 7
  store i64 %20, ptr %9, align 8
  %21 = load i64, ptr %7, align 8
  %22 = lshr i64 %21, 8
  store i64 %22, ptr %10, align 8
  %23 = load i64, ptr %7, align 8
  %24 = and i64 %23, 127
  %25 = getelementptr inbounds nuw [128 x %struct.pair], ptr @__weft_exp_table, i64 0, i64 %24
  store ptr %25, ptr %11, align 8
  %26 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 0
  %27 = load i64, ptr %9, align 8
  store double 0x433800000003FF00, ptr %12, align 8
  %28 = load i64, ptr %12, align 8
  %29 = lshr i64 %28, 7
  %30 = sub i64 %27, %29
  store i64 %30, ptr %26, align 8
  %31 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 1
  %32 = load i64, ptr %10, align 8
  %33 = shl i64 %32, 52
  store i64 %33, ptr %13, align 8
  %34 = load double, ptr %13, align 8
  store double %34, ptr %31, align 8
  %35 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 2
  %36 = load i64, ptr %9, align 8
  %37 = load i64, ptr %10, align 8
  %38 = sub i64 %36, %37
  %39 = shl i64 %38, 52
  store i64 %39, ptr %14, align 8
  %40 = load double, ptr %14, align 8
  store double %40, ptr %35, align 8
  %41 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %42 = getelementptr inbounds nuw %struct.pair, ptr %41, i32 0, i32 0
  %43 = load ptr, ptr %11, align 8
  %44 = getelementptr inbounds nuw %struct.pair, ptr %43, i32 0, i32 0
  %45 = load double, ptr %44, align 8
  store double %45, ptr %42, align 8
  %46 = getelementptr inbounds nuw %struct.pair, ptr %41, i32 0, i32 1
  %47 = load ptr, ptr %11, align 8
  %48 = getelementptr inbounds nuw %struct.pair, ptr %47, i32 0, i32 1
  %49 = load double, ptr %48, align 8
  store double %49, ptr %46, align 8
  %50 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %50, ptr align 8 %5, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define internal { double, double } @sum(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %8 = load double, ptr %4, align 8
  %9 = load double, ptr %5, align 8
  %10 = fadd double %8, %9
  store double %10, ptr %6, align 8
  %11 = load double, ptr %6, align 8
  %12 = load double, ptr %4, align 8
  %13 = fsub double %11, %12
  store double %13, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %15 = load double, ptr %6, align 8
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %17 = load double, ptr %4, align 8
  %18 = load double, ptr %6, align 8
  %19 = load double, ptr %7, align 8
  %20 = fsub double %18, %19
  %21 = fsub double %17, %20
  %22 = load double, ptr %5, align 8
  %23 = load double, ptr %7, align 8
  %24 = fsub double %22, %23
  %25 = fadd double %21, %24
  store double %25, ptr %16, align 8
  %26 = load { double, double }, ptr %3, align 8
  ret { double, double } %26
}

define internal { double, double } @ordered_sum(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %7 = load double, ptr %4, align 8
  %8 = load double, ptr %5, align 8
  %9 = fadd double %7, %8
  store double %9, ptr %6, align 8
  %10 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %11 = load double, ptr %6, align 8
  store double %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %13 = load double, ptr %4, align 8
  %14 = load double, ptr %6, align 8
  %15 = fsub double %13, %14
  %16 = load double, ptr %5, align 8
  %17 = fadd double %15, %16
  store double %17, ptr %12, align 8
  %18 = load { double, double }, ptr %3, align 8
  ret { double, double } %18
}

define internal double @rounded(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %9 = load double, ptr %8, align 8
  %10 = fadd double %7, %9
  ret double %10
}

define internal { double, double } @times_short(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call { double, double } @resplit(double %14, double %16) #4
  %18 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %19 = extractvalue { double, double } %17, 0
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %21 = extractvalue { double, double } %17, 1
  store double %21, ptr %20, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %8, i64 16, i1 false)
  %22 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 0
  %23 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = fmul double %24, %26
  store double %27, ptr %22, align 8
  %28 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 1
  %29 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = fmul double %30, %32
  %34 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call double @rounded(double %37, double %39) #4
  %41 = fmul double %35, %40
  %42 = fadd double %33, %41
  store double %42, ptr %28, align 8
  %43 = load { double, double }, ptr %5, align 8
  ret { double, double } %43
}

define internal { double, double } @resplit(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @leading(double %9) #4
  store double %10, ptr %5, align 8
  %11 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %12 = load double, ptr %5, align 8
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %14 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = load double, ptr %5, align 8
  %17 = fsub double %15, %16
  %18 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = fadd double %17, %19
  store double %20, ptr %13, align 8
  %21 = load { double, double }, ptr %3, align 8
  ret { double, double } %21
}

define internal { double, double } @normalized(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = call { double, double } @ordered_sum(double %8, double %10) #4
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = extractvalue { double, double } %11, 0
  store double %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = extractvalue { double, double } %11, 1
  store double %15, ptr %14, align 8
  %16 = load { double, double }, ptr %3, align 8
  ret { double, double } %16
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

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
