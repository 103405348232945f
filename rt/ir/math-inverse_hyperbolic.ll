; Code generated from rt/src/math/inverse_hyperbolic.c by irgen. DO NOT EDIT.
source_filename = "src/math/inverse_hyperbolic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.log_row = type { double, %struct.pair }
%struct.pair = type { double, double }
%struct.log_parts = type { %struct.pair, double }
%union.punned = type { double }

@__weft_log_table = external constant [128 x %struct.log_row], align 16

define double @log1p(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = fcmp ogt double %7, -1.000000e+00
  br i1 %8, label %9, label %12

9:
  %10 = load double, ptr %3, align 8
  %11 = fcmp olt double %10, 0x7FF0000000000000
  br i1 %11, label %16, label %12

12:
  %13 = load double, ptr %3, align 8
  %14 = fadd double %13, 1.000000e+00
  %15 = call double @special_log(double %14, double 0xFFF8000000000000) #5
  store double %15, ptr %2, align 8
  br label %54

16:
  %17 = load double, ptr %3, align 8
  %18 = load double, ptr %3, align 8
  %19 = load double, ptr %3, align 8
  %20 = fmul double %18, %19
  %21 = load double, ptr %3, align 8
  %22 = fmul double %21, 0x3FD5555555555555
  %23 = fsub double 5.000000e-01, %22
  %24 = fmul double %20, %23
  %25 = fsub double %17, %24
  store double %25, ptr %4, align 8
  %26 = load double, ptr %3, align 8
  %27 = call double @llvm.fabs.f64(double %26)
  %28 = fcmp olt double %27, 0x3EB0000000000000
  br i1 %28, label %29, label %31

29:
  %30 = load double, ptr %4, align 8
  br label %52

31:
  %32 = load double, ptr %3, align 8
  %33 = call { double, double } @sum(double 1.000000e+00, double %32) #5
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %35 = extractvalue { double, double } %33, 0
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %37 = extractvalue { double, double } %33, 1
  store double %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = call { double, double } @log_of_pair(double %39, double %41) #5
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %44 = extractvalue { double, double } %42, 0
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %46 = extractvalue { double, double } %42, 1
  store double %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %48 = load double, ptr %47, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = call double @rounded(double %48, double %50) #5
  br label %52

52:
  %53 = phi double [ %30, %29 ], [ %51, %31 ]
  store double %53, ptr %2, align 8
  br label %54

54:
  %55 = load double, ptr %2, align 8
  ret double %55
}

define internal double @special_log(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = fcmp oeq double %5, 0.000000e+00
  br i1 %6, label %7, label %8

7:
  br label %17

8:
  %9 = load double, ptr %3, align 8
  %10 = fcmp olt double %9, 0.000000e+00
  br i1 %10, label %11, label %13

11:
  %12 = load double, ptr %4, align 8
  br label %15

13:
  %14 = load double, ptr %3, align 8
  br label %15

15:
  %16 = phi double [ %12, %11 ], [ %14, %13 ]
  br label %17

17:
  %18 = phi double [ 0xFFF0000000000000, %7 ], [ %16, %15 ]
  ret double %18
}

declare double @llvm.fabs.f64(double) #2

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

define internal { double, double } @log_of_pair(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.log_parts, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %5, double %9, i32 0) #5
  %10 = call { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %5) #5
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %12 = extractvalue { double, double } %10, 0
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %14 = extractvalue { double, double } %10, 1
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = fdiv double %16, %18
  %20 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = fadd double %21, %19
  store double %22, ptr %20, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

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

define double @asinh(double %0) #0 {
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
  %14 = fsub double %7, %13
  br label %19

15:
  %16 = load double, ptr %2, align 8
  %17 = call double @llvm.fabs.f64(double %16)
  %18 = call double @log_with_root(double %17, double 1.000000e+00) #5
  br label %19

19:
  %20 = phi double [ %14, %6 ], [ %18, %15 ]
  %21 = load double, ptr %2, align 8
  %22 = call double @llvm.copysign.f64(double %20, double %21)
  ret double %22
}

define internal double @log_with_root(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %13 = load double, ptr %4, align 8
  %14 = fcmp olt double %13, 0x4270000000000000
  br i1 %14, label %18, label %15

15:
  %16 = load double, ptr %4, align 8
  %17 = call double @log_of_twice(double %16) #6
  store double %17, ptr %3, align 8
  br label %86

18:
  %19 = load double, ptr %4, align 8
  %20 = call { double, double } @single(double %19) #5
  %21 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %22 = extractvalue { double, double } %20, 0
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %24 = extractvalue { double, double } %20, 1
  store double %24, ptr %23, align 8
  %25 = load double, ptr %4, align 8
  %26 = call { double, double } @square(double %25) #5
  %27 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %28 = extractvalue { double, double } %26, 0
  store double %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %30 = extractvalue { double, double } %26, 1
  store double %30, ptr %29, align 8
  %31 = load double, ptr %5, align 8
  %32 = call { double, double } @single(double %31) #5
  %33 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %40 = load double, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %44 = load double, ptr %43, align 8
  %45 = call { double, double } @add(double %38, double %40, double %42, double %44) #5
  %46 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %47 = extractvalue { double, double } %45, 0
  store double %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %49 = extractvalue { double, double } %45, 1
  store double %49, ptr %48, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %53 = load double, ptr %52, align 8
  %54 = call { double, double } @root(double %51, double %53) #5
  %55 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %56 = extractvalue { double, double } %54, 0
  store double %56, ptr %55, align 8
  %57 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %58 = extractvalue { double, double } %54, 1
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %60 = load double, ptr %59, align 8
  %61 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %62 = load double, ptr %61, align 8
  %63 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %64 = load double, ptr %63, align 8
  %65 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %66 = load double, ptr %65, align 8
  %67 = call { double, double } @add(double %60, double %62, double %64, double %66) #5
  %68 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %69 = extractvalue { double, double } %67, 0
  store double %69, ptr %68, align 8
  %70 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %71 = extractvalue { double, double } %67, 1
  store double %71, ptr %70, align 8
  %72 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %73 = load double, ptr %72, align 8
  %74 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %75 = load double, ptr %74, align 8
  %76 = call { double, double } @log_of_pair(double %73, double %75) #5
  %77 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %78 = extractvalue { double, double } %76, 0
  store double %78, ptr %77, align 8
  %79 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %80 = extractvalue { double, double } %76, 1
  store double %80, ptr %79, align 8
  %81 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %82 = load double, ptr %81, align 8
  %83 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %84 = load double, ptr %83, align 8
  %85 = call double @rounded(double %82, double %84) #5
  store double %85, ptr %3, align 8
  br label %86

86:
  %87 = load double, ptr %3, align 8
  ret double %87
}

declare double @llvm.copysign.f64(double, double) #2

define double @acosh(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp olt double %3, 1.000000e+00
  br i1 %4, label %5, label %6

5:
  br label %9

6:
  %7 = load double, ptr %2, align 8
  %8 = call double @log_with_root(double %7, double -1.000000e+00) #5
  br label %9

9:
  %10 = phi double [ 0xFFF8000000000000, %5 ], [ %8, %6 ]
  ret double %10
}

define double @atanh(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %10 = load double, ptr %3, align 8
  %11 = call double @llvm.fabs.f64(double %10)
  store double %11, ptr %4, align 8
  %12 = load double, ptr %4, align 8
  %13 = fcmp olt double %12, 1.000000e+00
  br i1 %13, label %30, label %14

14:
  %15 = load double, ptr %4, align 8
  %16 = fcmp oeq double %15, 1.000000e+00
  br i1 %16, label %17, label %20

17:
  %18 = load double, ptr %3, align 8
  %19 = fmul double %18, 0x7FF0000000000000
  br label %28

20:
  %21 = load double, ptr %4, align 8
  %22 = fcmp ogt double %21, 1.000000e+00
  br i1 %22, label %23, label %24

23:
  br label %26

24:
  %25 = load double, ptr %3, align 8
  br label %26

26:
  %27 = phi double [ 0xFFF8000000000000, %23 ], [ %25, %24 ]
  br label %28

28:
  %29 = phi double [ %19, %17 ], [ %27, %26 ]
  store double %29, ptr %2, align 8
  br label %89

30:
  %31 = load double, ptr %4, align 8
  %32 = call { double, double } @ordered_sum(double 1.000000e+00, double %31) #5
  %33 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = load double, ptr %4, align 8
  %38 = fneg double %37
  %39 = call { double, double } @ordered_sum(double 1.000000e+00, double %38) #5
  %40 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %41 = extractvalue { double, double } %39, 0
  store double %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %43 = extractvalue { double, double } %39, 1
  store double %43, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %45 = load double, ptr %44, align 8
  %46 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %47 = load double, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %51 = load double, ptr %50, align 8
  %52 = call { double, double } @divide(double %45, double %47, double %49, double %51) #5
  %53 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %54 = extractvalue { double, double } %52, 0
  store double %54, ptr %53, align 8
  %55 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %56 = extractvalue { double, double } %52, 1
  store double %56, ptr %55, align 8
  %57 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %58 = load double, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = call { double, double } @log_of_pair(double %58, double %60) #5
  %62 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %63 = extractvalue { double, double } %61, 0
  store double %63, ptr %62, align 8
  %64 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %65 = extractvalue { double, double } %61, 1
  store double %65, ptr %64, align 8
  %66 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %67 = load double, ptr %66, align 8
  %68 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %69 = load double, ptr %68, align 8
  %70 = call double @rounded(double %67, double %69) #5
  %71 = fmul double 5.000000e-01, %70
  store double %71, ptr %5, align 8
  %72 = load double, ptr %4, align 8
  %73 = fcmp olt double %72, 0x3F10000000000000
  br i1 %73, label %74, label %83

74:
  %75 = load double, ptr %3, align 8
  %76 = load double, ptr %3, align 8
  %77 = load double, ptr %3, align 8
  %78 = fmul double %76, %77
  %79 = load double, ptr %3, align 8
  %80 = fmul double %78, %79
  %81 = fmul double %80, 0x3FD5555555555555
  %82 = fadd double %75, %81
  br label %87

83:
  %84 = load double, ptr %5, align 8
  %85 = load double, ptr %3, align 8
  %86 = call double @llvm.copysign.f64(double %84, double %85)
  br label %87

87:
  %88 = phi double [ %82, %74 ], [ %86, %83 ]
  store double %88, ptr %2, align 8
  br label %89

89:
  %90 = load double, ptr %2, align 8
  ret double %90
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
  %19 = call double @rounded(double %16, double %18) #5
  %20 = fdiv double 1.000000e+00, %19
  store double %20, ptr %8, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = call double @rounded(double %22, double %24) #5
  %26 = load double, ptr %8, align 8
  %27 = fmul double %25, %26
  %28 = call double @leading(double %27) #5
  store double %28, ptr %9, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = call { double, double } @resplit(double %30, double %32) #5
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
  %56 = call { double, double } @ordered_sum(double %38, double %55) #5
  %57 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = load { double, double }, ptr %5, align 8
  ret { double, double } %61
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

define internal { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca double, align 8
  %8 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 1
  %9 = load double, ptr %8, align 8
  store double %9, ptr %3, align 8
  %10 = load double, ptr %3, align 8
  %11 = call double @leading(double %10) #5
  store double %11, ptr %4, align 8
  %12 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = load double, ptr %3, align 8
  %16 = call { double, double } @ordered_sum(double %14, double %15) #5
  %17 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %18 = extractvalue { double, double } %16, 0
  store double %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %20 = extractvalue { double, double } %16, 1
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = load double, ptr %4, align 8
  %24 = fmul double -5.000000e-01, %23
  %25 = load double, ptr %4, align 8
  %26 = fmul double %24, %25
  %27 = call { double, double } @ordered_sum(double %22, double %26) #5
  %28 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = load double, ptr %4, align 8
  %33 = load double, ptr %3, align 8
  %34 = fsub double %32, %33
  %35 = fmul double 5.000000e-01, %34
  %36 = load double, ptr %4, align 8
  %37 = load double, ptr %3, align 8
  %38 = fadd double %36, %37
  %39 = fmul double %35, %38
  %40 = load double, ptr %3, align 8
  %41 = load double, ptr %3, align 8
  %42 = fmul double %40, %41
  %43 = load double, ptr %3, align 8
  %44 = fmul double %42, %43
  %45 = load double, ptr %3, align 8
  %46 = fmul double %45, 0xBFD000000000000B
  %47 = fadd double 0x3FD5555555555555, %46
  %48 = load double, ptr %3, align 8
  %49 = load double, ptr %3, align 8
  %50 = fmul double %48, %49
  %51 = load double, ptr %3, align 8
  %52 = fmul double %51, 0xBFC5555555159098
  %53 = fadd double 0x3FC99999999955C5, %52
  %54 = load double, ptr %3, align 8
  %55 = load double, ptr %3, align 8
  %56 = fmul double %54, %55
  %57 = load double, ptr %3, align 8
  %58 = fmul double %57, 0xBFC00033C28F4187
  %59 = fadd double 0x3FC24924E0539DDC, %58
  %60 = load double, ptr %3, align 8
  %61 = load double, ptr %3, align 8
  %62 = fmul double %60, %61
  %63 = fmul double %62, 0x3FBC459EB608CCED
  %64 = fadd double %59, %63
  %65 = fmul double %56, %64
  %66 = fadd double %53, %65
  %67 = fmul double %50, %66
  %68 = fadd double %47, %67
  %69 = fmul double %44, %68
  %70 = fadd double %39, %69
  store double %70, ptr %7, align 8
  %71 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %72 = load double, ptr %71, align 8
  %73 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %74 = getelementptr inbounds nuw %struct.pair, ptr %73, i32 0, i32 1
  %75 = load double, ptr %74, align 8
  %76 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 1
  %77 = load double, ptr %76, align 8
  %78 = fadd double %75, %77
  %79 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %80 = load double, ptr %79, align 8
  %81 = fadd double %78, %80
  %82 = load double, ptr %7, align 8
  %83 = fadd double %81, %82
  %84 = call { double, double } @ordered_sum(double %72, double %83) #5
  %85 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %86 = extractvalue { double, double } %84, 0
  store double %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %88 = extractvalue { double, double } %84, 1
  store double %88, ptr %87, align 8
  %89 = load { double, double }, ptr %2, align 8
  ret { double, double } %89
}

define internal void @reduce_log(ptr dead_on_unwind noalias writable sret(%struct.log_parts) align 8 %0, double %1, i32 %2) #1 {
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca %union.punned, align 8
  %8 = alloca double, align 8
  %9 = alloca %union.punned, align 8
  %10 = alloca double, align 8
  %11 = alloca %union.punned, align 8
  %12 = alloca %union.punned, align 8
  %13 = alloca %union.punned, align 8
  %14 = alloca double, align 8
  %15 = alloca double, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  store double %1, ptr %4, align 8
  store i32 %2, ptr %5, align 4
  %18 = load double, ptr %4, align 8
  store double %18, ptr %7, align 8
  %19 = load i64, ptr %7, align 8
  %20 = lshr i64 %19, 45
  %21 = and i64 %20, 127
  %22 = getelementptr inbounds nuw [128 x %struct.log_row], ptr @__weft_log_table, i64 0, i64 %21
  store ptr %22, ptr %6, align 8
  %23 = load double, ptr %4, align 8
  store double %23, ptr %9, align 8
  %24 = load i64, ptr %9, align 8
  %25 = lshr i64 %24, 52
  %26 = load i32, ptr %5, align 4
  %27 = sub nsw i32 %26, 1023
  %28 = sext i32 %27 to i64
  %29 = add nsw i64 %25, %28
  %30 = sitofp i64 %29 to double
  store double %30, ptr %8, align 8
  %31 = load double, ptr %4, align 8
  store double %31, ptr %12, align 8
  %32 = load i64, ptr %12, align 8
  %33 = and i64 %32, 4503599627370495
  store double 1.000000e+00, ptr %13, align 8
  %34 = load i64, ptr %13, align 8
  %35 = or i64 %33, %34
  store i64 %35, ptr %11, align 8
  %36 = load double, ptr %11, align 8
  store double %36, ptr %10, align 8
  %37 = load double, ptr %10, align 8
  %38 = call double @leading(double %37) #5
  store double %38, ptr %14, align 8
  %39 = load ptr, ptr %6, align 8
  %40 = getelementptr inbounds nuw %struct.log_row, ptr %39, i32 0, i32 0
  %41 = load double, ptr %40, align 8
  store double %41, ptr %15, align 8
  %42 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %43 = getelementptr inbounds nuw %struct.pair, ptr %42, i32 0, i32 0
  %44 = load double, ptr %8, align 8
  %45 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  store double 0x3FE62E42FEFA3800, ptr %45, align 8
  %46 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 1
  store double 0x3D2EF35793C76730, ptr %46, align 8
  %47 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %48 = load double, ptr %47, align 8
  %49 = fmul double %44, %48
  %50 = load ptr, ptr %6, align 8
  %51 = getelementptr inbounds nuw %struct.log_row, ptr %50, i32 0, i32 1
  %52 = getelementptr inbounds nuw %struct.pair, ptr %51, i32 0, i32 0
  %53 = load double, ptr %52, align 8
  %54 = fadd double %49, %53
  store double %54, ptr %43, align 8
  %55 = getelementptr inbounds nuw %struct.pair, ptr %42, i32 0, i32 1
  %56 = load double, ptr %8, align 8
  %57 = getelementptr inbounds nuw %struct.pair, ptr %17, i32 0, i32 0
  store double 0x3FE62E42FEFA3800, ptr %57, align 8
  %58 = getelementptr inbounds nuw %struct.pair, ptr %17, i32 0, i32 1
  store double 0x3D2EF35793C76730, ptr %58, align 8
  %59 = getelementptr inbounds nuw %struct.pair, ptr %17, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = fmul double %56, %60
  %62 = load ptr, ptr %6, align 8
  %63 = getelementptr inbounds nuw %struct.log_row, ptr %62, i32 0, i32 1
  %64 = getelementptr inbounds nuw %struct.pair, ptr %63, i32 0, i32 1
  %65 = load double, ptr %64, align 8
  %66 = fadd double %61, %65
  store double %66, ptr %55, align 8
  %67 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 1
  %68 = load double, ptr %14, align 8
  %69 = load double, ptr %15, align 8
  %70 = fmul double %68, %69
  %71 = fsub double %70, 1.000000e+00
  %72 = load double, ptr %10, align 8
  %73 = load double, ptr %14, align 8
  %74 = fsub double %72, %73
  %75 = load double, ptr %15, align 8
  %76 = fmul double %74, %75
  %77 = fadd double %71, %76
  store double %77, ptr %67, align 8
  ret void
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

define internal double @log_of_twice(double %0) #3 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.log_parts, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  %6 = fcmp olt double %5, 0x7FF0000000000000
  br i1 %6, label %7, label %19

7:
  %8 = load double, ptr %2, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %4, double %8, i32 1) #5
  %9 = call { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %4) #5
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %11 = extractvalue { double, double } %9, 0
  store double %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %13 = extractvalue { double, double } %9, 1
  store double %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call double @rounded(double %15, double %17) #5
  br label %21

19:
  %20 = load double, ptr %2, align 8
  br label %21

21:
  %22 = phi double [ %18, %7 ], [ %20, %19 ]
  ret double %22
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
  %17 = call { double, double } @sum(double %14, double %16) #5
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
  %32 = call { double, double } @ordered_sum(double %23, double %31) #5
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = load { double, double }, ptr %5, align 8
  ret { double, double } %37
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

define internal { double, double } @root(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %8, align 8
  %9 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %10 = load double, ptr %9, align 8
  %11 = call double @llvm.sqrt.f64(double %10)
  store double %11, ptr %5, align 8
  %12 = load double, ptr %5, align 8
  %13 = call { double, double } @square(double %12) #5
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %15 = extractvalue { double, double } %13, 0
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %17 = extractvalue { double, double } %13, 1
  store double %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %19 = load double, ptr %5, align 8
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %21 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = fsub double %22, %24
  %26 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = fsub double %25, %27
  %29 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = fadd double %28, %30
  %32 = load double, ptr %5, align 8
  %33 = fmul double 2.000000e+00, %32
  %34 = fadd double %33, 0x10000000000000
  %35 = fdiv double %31, %34
  store double %35, ptr %20, align 8
  %36 = load { double, double }, ptr %3, align 8
  ret { double, double } %36
}

define internal { double, double } @square(double %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @leading(double %7) #5
  store double %8, ptr %4, align 8
  %9 = load double, ptr %3, align 8
  %10 = load double, ptr %4, align 8
  %11 = fsub double %9, %10
  store double %11, ptr %5, align 8
  %12 = load double, ptr %3, align 8
  %13 = load double, ptr %3, align 8
  %14 = fmul double %12, %13
  store double %14, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0
  %16 = load double, ptr %6, align 8
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 1
  %18 = load double, ptr %4, align 8
  %19 = load double, ptr %4, align 8
  %20 = fmul double %18, %19
  %21 = load double, ptr %6, align 8
  %22 = fsub double %20, %21
  %23 = load double, ptr %4, align 8
  %24 = fmul double 2.000000e+00, %23
  %25 = load double, ptr %5, align 8
  %26 = fmul double %24, %25
  %27 = fadd double %22, %26
  %28 = load double, ptr %5, align 8
  %29 = load double, ptr %5, align 8
  %30 = fmul double %28, %29
  %31 = fadd double %27, %30
  store double %31, ptr %17, align 8
  %32 = load { double, double }, ptr %2, align 8
  ret { double, double } %32
}

define internal { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 1
  %5 = load double, ptr %4, align 8
  store double %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %7 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = load double, ptr %3, align 8
  %10 = call { double, double } @ordered_sum(double %8, double %9) #5
  %11 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %12 = extractvalue { double, double } %10, 0
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %14 = extractvalue { double, double } %10, 1
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %16 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = load double, ptr %3, align 8
  %19 = load double, ptr %3, align 8
  %20 = fmul double %18, %19
  %21 = load double, ptr %3, align 8
  %22 = fmul double %21, 0x3FD5555555554298
  %23 = fadd double 0xBFE0000000000002, %22
  %24 = load double, ptr %3, align 8
  %25 = load double, ptr %3, align 8
  %26 = fmul double %24, %25
  %27 = load double, ptr %3, align 8
  %28 = fmul double %27, 0x3FC99999DD8C3B6F
  %29 = fadd double 0xBFCFFFFFFFC6619C, %28
  %30 = load double, ptr %3, align 8
  %31 = load double, ptr %3, align 8
  %32 = fmul double %30, %31
  %33 = load double, ptr %3, align 8
  %34 = fmul double %33, 0x3FC23178196915DE
  %35 = fadd double 0xBFC5558FC4D4EBCC, %34
  %36 = fmul double %32, %35
  %37 = fadd double %29, %36
  %38 = fmul double %26, %37
  %39 = fadd double %23, %38
  %40 = fmul double %20, %39
  %41 = fadd double %17, %40
  %42 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 1
  %43 = load double, ptr %42, align 8
  %44 = fadd double %43, %41
  store double %44, ptr %42, align 8
  %45 = load { double, double }, ptr %2, align 8
  ret { double, double } %45
}

declare double @llvm.sqrt.f64(double) #2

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
  %10 = call double @leading(double %9) #5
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { }
attributes #6 = { cold nounwind willreturn memory(none) }
