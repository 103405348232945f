; Code generated from rt/src/math/complex.c by irgen. DO NOT EDIT.
source_filename = "src/math/complex.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%union.punned = type { double }

define double @creal(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  ret double %7
}

define double @cimag(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %7 = load double, ptr %6, align 8
  ret double %7
}

define double @cabs(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %9 = load double, ptr %8, align 8
  %10 = call double @hypot(double %7, double %9) #5
  ret double %10
}

declare double @hypot(double, double) #1

define double @carg(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %7 = load double, ptr %6, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @atan2(double %7, double %9) #5
  ret double %10
}

declare double @atan2(double, double) #1

define { double, double } @conj(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = fneg double %10
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = load { double, double }, ptr %3, align 8
  ret { double, double } %14
}

define { double, double } @cproj(double %0, double %1) #0 {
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
  %18 = call zeroext i1 @is_infinite(double %15, double %17) #6
  br i1 %18, label %19, label %23

19:
  %20 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = call double @llvm.copysign.f64(double 0.000000e+00, double %21)
  br label %28

23:
  %24 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  br label %28

28:
  %29 = phi double [ 0x7FF0000000000000, %19 ], [ %25, %23 ]
  %30 = phi double [ %22, %19 ], [ %27, %23 ]
  %31 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %32 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %29, ptr %31, align 8
  store double %30, ptr %32, align 8
  %33 = load { double, double }, ptr %3, align 8
  ret { double, double } %33
}

define internal zeroext i1 @is_infinite(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = call double @llvm.fabs.f64(double %7) #7
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = bitcast double %7 to i64
  %11 = icmp slt i64 %10, 0
  %12 = select i1 %11, i32 -1, i32 1
  %13 = select i1 %9, i32 %12, i32 0
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %25, label %15

15:
  %16 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call double @llvm.fabs.f64(double %17) #7
  %19 = fcmp oeq double %18, 0x7FF0000000000000
  %20 = bitcast double %17 to i64
  %21 = icmp slt i64 %20, 0
  %22 = select i1 %21, i32 -1, i32 1
  %23 = select i1 %19, i32 %22, i32 0
  %24 = icmp ne i32 %23, 0
  br label %25

25:
  %26 = phi i1 [ true, %2 ], [ %24, %15 ]
  ret i1 %26
}

declare double @llvm.copysign.f64(double, double) #3

define { double, double } @cexp(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca double, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @exp(double %9) #5
  store double %10, ptr %5, align 8
  %11 = load double, ptr %5, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = call double @cos(double %13) #5
  %15 = call double @times(double %11, double %14) #6
  %16 = load double, ptr %5, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @sin(double %18) #5
  %20 = call double @times(double %16, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %15, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

declare double @exp(double) #1

define internal double @times(double %0, double %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = fcmp oeq double %5, 0.000000e+00
  br i1 %6, label %7, label %18

7:
  %8 = load double, ptr %3, align 8
  %9 = call i1 @llvm.is.fpclass.f64(double %8, i32 3)
  br i1 %9, label %10, label %11

10:
  br label %13

11:
  %12 = load double, ptr %3, align 8
  br label %13

13:
  %14 = phi double [ 1.000000e+00, %10 ], [ %12, %11 ]
  %15 = call double @llvm.copysign.f64(double 1.000000e+00, double %14)
  %16 = load double, ptr %4, align 8
  %17 = fmul double %15, %16
  br label %31

18:
  %19 = load double, ptr %3, align 8
  %20 = fcmp oeq double %19, 0.000000e+00
  br i1 %20, label %21, label %25

21:
  %22 = load double, ptr %4, align 8
  %23 = call i1 @llvm.is.fpclass.f64(double %22, i32 3)
  br i1 %23, label %24, label %25

24:
  br label %29

25:
  %26 = load double, ptr %3, align 8
  %27 = load double, ptr %4, align 8
  %28 = fmul double %26, %27
  br label %29

29:
  %30 = phi double [ 0.000000e+00, %24 ], [ %28, %25 ]
  br label %31

31:
  %32 = phi double [ %17, %13 ], [ %30, %29 ]
  ret double %32
}

declare double @cos(double) #1

declare double @sin(double) #1

define { double, double } @clog(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca double, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca { double, double }, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %14, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @hypot(double %16, double %18) #5
  store double %19, ptr %5, align 8
  %20 = load double, ptr %5, align 8
  %21 = fcmp ogt double %20, 0x3FE6666666666666
  br i1 %21, label %22, label %25

22:
  %23 = load double, ptr %5, align 8
  %24 = fcmp olt double %23, 1.400000e+00
  br i1 %24, label %41, label %25

25:
  %26 = load double, ptr %5, align 8
  %27 = call double @log(double %26) #5
  %28 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %29, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call double @carg(double %35, double %37) #5
  %39 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %40 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %27, ptr %39, align 8
  store double %38, ptr %40, align 8
  br label %104

41:
  %42 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = call { double, double } @square(double %43) #6
  %45 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %46 = extractvalue { double, double } %44, 0
  store double %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %48 = extractvalue { double, double } %44, 1
  store double %48, ptr %47, align 8
  %49 = call { double, double } @single(double -1.000000e+00) #6
  %50 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %51 = extractvalue { double, double } %49, 0
  store double %51, ptr %50, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %53 = extractvalue { double, double } %49, 1
  store double %53, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %61 = load double, ptr %60, align 8
  %62 = call { double, double } @add(double %55, double %57, double %59, double %61) #6
  %63 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %64 = extractvalue { double, double } %62, 0
  store double %64, ptr %63, align 8
  %65 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %66 = extractvalue { double, double } %62, 1
  store double %66, ptr %65, align 8
  %67 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %68 = load double, ptr %67, align 8
  %69 = call { double, double } @square(double %68) #6
  %70 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %71 = extractvalue { double, double } %69, 0
  store double %71, ptr %70, align 8
  %72 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %73 = extractvalue { double, double } %69, 1
  store double %73, ptr %72, align 8
  %74 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %75 = load double, ptr %74, align 8
  %76 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %79 = load double, ptr %78, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %81 = load double, ptr %80, align 8
  %82 = call { double, double } @add(double %75, double %77, double %79, double %81) #6
  %83 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %84 = extractvalue { double, double } %82, 0
  store double %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %86 = extractvalue { double, double } %82, 1
  store double %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %88 = load double, ptr %87, align 8
  %89 = call double @log1p(double %88) #5
  %90 = fmul double 5.000000e-01, %89
  %91 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %96 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  store double %92, ptr %95, align 8
  store double %94, ptr %96, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %100 = load double, ptr %99, align 8
  %101 = call double @carg(double %98, double %100) #5
  %102 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %103 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %90, ptr %102, align 8
  store double %101, ptr %103, align 8
  br label %104

104:
  %105 = load { double, double }, ptr %3, align 8
  ret { double, double } %105
}

declare double @log(double) #1

declare double @log1p(double) #1

define internal { double, double } @add(double %0, double %1, double %2, double %3) #4 {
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
  %17 = call { double, double } @sum(double %14, double %16) #6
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
  %32 = call { double, double } @ordered_sum(double %23, double %31) #6
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = load { double, double }, ptr %5, align 8
  ret { double, double } %37
}

define internal { double, double } @square(double %0) #4 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @leading(double %7) #6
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

define internal { double, double } @single(double %0) #4 {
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

define { double, double } @cpow(double %0, double %1, double %2, double %3) #0 {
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
  %14 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = fcmp oeq double %15, 0.000000e+00
  %19 = fcmp oeq double %17, 0.000000e+00
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %22

21:
  br label %65

22:
  %23 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %32 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %28, ptr %31, align 8
  store double %30, ptr %32, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = call { double, double } @clog(double %34, double %36) #5
  %38 = extractvalue { double, double } %37, 0
  %39 = extractvalue { double, double } %37, 1
  %40 = fmul double %24, %38
  %41 = fmul double %26, %39
  %42 = fmul double %24, %39
  %43 = fmul double %26, %38
  %44 = fsub double %40, %41
  %45 = fadd double %42, %43
  %46 = fcmp uno double %44, %44
  br i1 %46, label %47, label %53, !prof !1

47:
  %48 = fcmp uno double %45, %45
  br i1 %48, label %49, label %53, !prof !1

49:
  %50 = call { double, double } @__muldc3(double %24, double %26, double %38, double %39) #8
  %51 = extractvalue { double, double } %50, 0
  %52 = extractvalue { double, double } %50, 1
  br label %53

53:
  %54 = phi double [ %44, %22 ], [ %44, %47 ], [ %51, %49 ]
  %55 = phi double [ %45, %22 ], [ %45, %47 ], [ %52, %49 ]
  %56 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %57 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  store double %54, ptr %56, align 8
  store double %55, ptr %57, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %61 = load double, ptr %60, align 8
  %62 = call { double, double } @cexp(double %59, double %61) #5
  %63 = extractvalue { double, double } %62, 0
  %64 = extractvalue { double, double } %62, 1
  br label %65

65:
  %66 = phi double [ 1.000000e+00, %21 ], [ %63, %53 ]
  %67 = phi double [ 0.000000e+00, %21 ], [ %64, %53 ]
  %68 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %69 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %66, ptr %68, align 8
  store double %67, ptr %69, align 8
  %70 = load { double, double }, ptr %5, align 8
  ret { double, double } %70
}

declare { double, double } @__muldc3(double, double, double, double)

define { double, double } @csqrt(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = call double @llvm.fabs.f64(double %13) #7
  %15 = fcmp oeq double %14, 0x7FF0000000000000
  %16 = bitcast double %13 to i64
  %17 = icmp slt i64 %16, 0
  %18 = select i1 %17, i32 -1, i32 1
  %19 = select i1 %15, i32 %18, i32 0
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %29, label %21

21:
  %22 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  %26 = fcmp oeq double %23, 0.000000e+00
  %27 = fcmp oeq double %25, 0.000000e+00
  %28 = and i1 %26, %27
  br i1 %28, label %29, label %37

29:
  %30 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = call double @llvm.fabs.f64(double %31)
  %33 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %36 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %32, ptr %35, align 8
  store double %34, ptr %36, align 8
  br label %109

37:
  %38 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = call double @llvm.fabs.f64(double %39)
  %41 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = call double @llvm.fabs.f64(double %42)
  %44 = fadd double %40, %43
  %45 = fcmp ogt double %44, 0x7FB0000000000000
  br i1 %45, label %46, label %47

46:
  br label %58

47:
  %48 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = call double @llvm.fabs.f64(double %49)
  %51 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %52 = load double, ptr %51, align 8
  %53 = call double @llvm.fabs.f64(double %52)
  %54 = fadd double %50, %53
  %55 = fcmp olt double %54, 0x170000000000000
  %56 = zext i1 %55 to i64
  %57 = select i1 %55, double 0x3C30000000000000, double 1.000000e+00
  br label %58

58:
  %59 = phi double [ 2.000000e+00, %46 ], [ %57, %47 ]
  store double %59, ptr %5, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  %62 = load double, ptr %5, align 8
  %63 = load double, ptr %5, align 8
  %64 = fmul double %62, %63
  %65 = fdiv double %61, %64
  store double %65, ptr %6, align 8
  %66 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %67 = load double, ptr %66, align 8
  %68 = load double, ptr %5, align 8
  %69 = load double, ptr %5, align 8
  %70 = fmul double %68, %69
  %71 = fdiv double %67, %70
  store double %71, ptr %7, align 8
  %72 = load double, ptr %6, align 8
  %73 = load double, ptr %7, align 8
  %74 = call double @hypot(double %72, double %73) #5
  %75 = load double, ptr %6, align 8
  %76 = call double @llvm.fabs.f64(double %75)
  %77 = fadd double %74, %76
  %78 = fmul double 5.000000e-01, %77
  %79 = call double @llvm.sqrt.f64(double %78)
  store double %79, ptr %8, align 8
  %80 = load double, ptr %7, align 8
  %81 = call double @llvm.fabs.f64(double %80)
  %82 = load double, ptr %8, align 8
  %83 = fdiv double %81, %82
  %84 = fmul double 5.000000e-01, %83
  store double %84, ptr %9, align 8
  %85 = load double, ptr %5, align 8
  %86 = load double, ptr %6, align 8
  %87 = fcmp olt double %86, 0.000000e+00
  br i1 %87, label %88, label %90

88:
  %89 = load double, ptr %9, align 8
  br label %92

90:
  %91 = load double, ptr %8, align 8
  br label %92

92:
  %93 = phi double [ %89, %88 ], [ %91, %90 ]
  %94 = fmul double %85, %93
  %95 = load double, ptr %5, align 8
  %96 = load double, ptr %6, align 8
  %97 = fcmp ole double %96, 0.000000e+00
  br i1 %97, label %98, label %100

98:
  %99 = load double, ptr %8, align 8
  br label %102

100:
  %101 = load double, ptr %9, align 8
  br label %102

102:
  %103 = phi double [ %99, %98 ], [ %101, %100 ]
  %104 = fmul double %95, %103
  %105 = load double, ptr %7, align 8
  %106 = call double @llvm.copysign.f64(double %104, double %105)
  %107 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %108 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %94, ptr %107, align 8
  store double %106, ptr %108, align 8
  br label %109

109:
  %110 = load { double, double }, ptr %3, align 8
  ret { double, double } %110
}

declare double @llvm.fabs.f64(double) #3

declare double @llvm.sqrt.f64(double) #3

define { double, double } @csinh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = call double @sinh(double %8) #5
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = call double @cos(double %11) #5
  %13 = call double @times(double %9, double %12) #6
  %14 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = call double @cosh(double %15) #5
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @sin(double %18) #5
  %20 = call double @times(double %16, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %13, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

declare double @sinh(double) #1

declare double @cosh(double) #1

define { double, double } @ccosh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = call double @cosh(double %8) #5
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = call double @cos(double %11) #5
  %13 = call double @times(double %9, double %12) #6
  %14 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = call double @sinh(double %15) #5
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @sin(double %18) #5
  %20 = call double @times(double %16, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %13, ptr %21, align 8
  store double %20, ptr %22, align 8
  %23 = load { double, double }, ptr %3, align 8
  ret { double, double } %23
}

define { double, double } @ctanh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %12 = load double, ptr %11, align 8
  %13 = call double @sin(double %12) #5
  store double %13, ptr %5, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @cos(double %15) #5
  store double %16, ptr %6, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = call double @llvm.fabs.f64(double %18)
  %20 = fcmp ogt double %19, 2.000000e+01
  br i1 %20, label %21, label %37

21:
  %22 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = call double @llvm.copysign.f64(double 1.000000e+00, double %23)
  %25 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = call double @llvm.fabs.f64(double %26)
  %28 = fmul double -2.000000e+00, %27
  %29 = call double @exp(double %28) #5
  %30 = load double, ptr %5, align 8
  %31 = fmul double 4.000000e+00, %30
  %32 = load double, ptr %6, align 8
  %33 = fmul double %31, %32
  %34 = call double @times(double %29, double %33) #6
  %35 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %36 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %24, ptr %35, align 8
  store double %34, ptr %36, align 8
  br label %71

37:
  %38 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = call double @sinh(double %39) #5
  store double %40, ptr %7, align 8
  %41 = load double, ptr %7, align 8
  %42 = load double, ptr %7, align 8
  %43 = fmul double %41, %42
  %44 = load double, ptr %6, align 8
  %45 = load double, ptr %6, align 8
  %46 = fmul double %44, %45
  %47 = fadd double %43, %46
  store double %47, ptr %8, align 8
  %48 = load double, ptr %7, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %50 = load double, ptr %49, align 8
  %51 = call double @cosh(double %50) #5
  %52 = fmul double %48, %51
  %53 = load double, ptr %8, align 8
  %54 = fdiv double %52, %53
  %55 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %56 = load double, ptr %55, align 8
  %57 = fcmp oeq double %56, 0.000000e+00
  br i1 %57, label %58, label %61

58:
  %59 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  br label %67

61:
  %62 = load double, ptr %5, align 8
  %63 = load double, ptr %6, align 8
  %64 = fmul double %62, %63
  %65 = load double, ptr %8, align 8
  %66 = fdiv double %64, %65
  br label %67

67:
  %68 = phi double [ %60, %58 ], [ %66, %61 ]
  %69 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %70 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %54, ptr %69, align 8
  store double %68, ptr %70, align 8
  br label %71

71:
  %72 = load { double, double }, ptr %3, align 8
  ret { double, double } %72
}

define { double, double } @csin(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %11, ptr %14, align 8
  store double %13, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @times_i(double %17, double %19) #6
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %21, ptr %23, align 8
  store double %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { double, double } @csinh(double %26, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call { double, double } @over_i(double %35, double %37) #6
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %42 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %39, ptr %41, align 8
  store double %40, ptr %42, align 8
  %43 = load { double, double }, ptr %3, align 8
  ret { double, double } %43
}

define internal { double, double } @over_i(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %10 = load double, ptr %9, align 8
  %11 = fneg double %10
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %8, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = load { double, double }, ptr %3, align 8
  ret { double, double } %14
}

define internal { double, double } @times_i(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %8 = load double, ptr %7, align 8
  %9 = fneg double %8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = load { double, double }, ptr %3, align 8
  ret { double, double } %14
}

define { double, double } @ccos(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %12 = load double, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %10, ptr %13, align 8
  store double %12, ptr %14, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call { double, double } @times_i(double %16, double %18) #6
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %20, ptr %22, align 8
  store double %21, ptr %23, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call { double, double } @ccosh(double %25, double %27) #5
  %29 = extractvalue { double, double } %28, 0
  %30 = extractvalue { double, double } %28, 1
  %31 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %32 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %29, ptr %31, align 8
  store double %30, ptr %32, align 8
  %33 = load { double, double }, ptr %3, align 8
  ret { double, double } %33
}

define { double, double } @ctan(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %11, ptr %14, align 8
  store double %13, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @times_i(double %17, double %19) #6
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %21, ptr %23, align 8
  store double %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { double, double } @ctanh(double %26, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call { double, double } @over_i(double %35, double %37) #6
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %42 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %39, ptr %41, align 8
  store double %40, ptr %42, align 8
  %43 = load { double, double }, ptr %3, align 8
  ret { double, double } %43
}

define { double, double } @casin(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { double, double }, align 8
  %9 = alloca { double, double }, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca { double, double }, align 8
  %12 = alloca { double, double }, align 8
  %13 = alloca { double, double }, align 8
  %14 = alloca { double, double }, align 8
  %15 = alloca { double, double }, align 8
  %16 = alloca { double, double }, align 8
  %17 = alloca { double, double }, align 8
  %18 = alloca { double, double }, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %19, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %20, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %26 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %22, ptr %25, align 8
  store double %24, ptr %26, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = call zeroext i1 @is_large(double %28, double %30) #6
  br i1 %31, label %32, label %55

32:
  %33 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = call double @llvm.fabs.f64(double %36)
  %38 = call double @atan2(double %34, double %37) #5
  %39 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %40 = load double, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %44 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %40, ptr %43, align 8
  store double %42, ptr %44, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %46 = load double, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %48 = load double, ptr %47, align 8
  %49 = call double @log_of_twice(double %46, double %48) #6
  %50 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %51 = load double, ptr %50, align 8
  %52 = call double @llvm.copysign.f64(double %49, double %51)
  %53 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %54 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %38, ptr %53, align 8
  store double %52, ptr %54, align 8
  br label %189

55:
  %56 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %57 = load double, ptr %56, align 8
  %58 = fsub double 1.000000e+00, %57
  %59 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = fneg double %60
  %62 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %63 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %58, ptr %62, align 8
  store double %61, ptr %63, align 8
  %64 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %65 = load double, ptr %64, align 8
  %66 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %67 = load double, ptr %66, align 8
  %68 = call { double, double } @csqrt(double %65, double %67) #5
  %69 = extractvalue { double, double } %68, 0
  %70 = extractvalue { double, double } %68, 1
  %71 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %72 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %69, ptr %71, align 8
  store double %70, ptr %72, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = fadd double 1.000000e+00, %74
  %76 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %79 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %75, ptr %78, align 8
  store double %77, ptr %79, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %81 = load double, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %83 = load double, ptr %82, align 8
  %84 = call { double, double } @csqrt(double %81, double %83) #5
  %85 = extractvalue { double, double } %84, 0
  %86 = extractvalue { double, double } %84, 1
  %87 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %88 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  store double %85, ptr %87, align 8
  store double %86, ptr %88, align 8
  %89 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %90 = load double, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %96 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %92, ptr %95, align 8
  store double %94, ptr %96, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %100 = load double, ptr %99, align 8
  %101 = call double @creal(double %98, double %100) #5
  %102 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %103 = load double, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %105 = load double, ptr %104, align 8
  %106 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %107 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  store double %103, ptr %106, align 8
  store double %105, ptr %107, align 8
  %108 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %109 = load double, ptr %108, align 8
  %110 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %111 = load double, ptr %110, align 8
  %112 = call double @creal(double %109, double %111) #5
  %113 = fmul double %101, %112
  %114 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %115 = load double, ptr %114, align 8
  %116 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %117 = load double, ptr %116, align 8
  %118 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %119 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  store double %115, ptr %118, align 8
  store double %117, ptr %119, align 8
  %120 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %121 = load double, ptr %120, align 8
  %122 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %123 = load double, ptr %122, align 8
  %124 = call double @cimag(double %121, double %123) #5
  %125 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %126 = load double, ptr %125, align 8
  %127 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %128 = load double, ptr %127, align 8
  %129 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %130 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  store double %126, ptr %129, align 8
  store double %128, ptr %130, align 8
  %131 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %132 = load double, ptr %131, align 8
  %133 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %134 = load double, ptr %133, align 8
  %135 = call double @cimag(double %132, double %134) #5
  %136 = fmul double %124, %135
  %137 = fsub double %113, %136
  %138 = call double @atan2(double %90, double %137) #5
  %139 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %140 = load double, ptr %139, align 8
  %141 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %142 = load double, ptr %141, align 8
  %143 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %144 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  store double %140, ptr %143, align 8
  store double %142, ptr %144, align 8
  %145 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %146 = load double, ptr %145, align 8
  %147 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %148 = load double, ptr %147, align 8
  %149 = call double @creal(double %146, double %148) #5
  %150 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %151 = load double, ptr %150, align 8
  %152 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %153 = load double, ptr %152, align 8
  %154 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %155 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  store double %151, ptr %154, align 8
  store double %153, ptr %155, align 8
  %156 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %157 = load double, ptr %156, align 8
  %158 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %159 = load double, ptr %158, align 8
  %160 = call double @cimag(double %157, double %159) #5
  %161 = fmul double %149, %160
  %162 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %163 = load double, ptr %162, align 8
  %164 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %165 = load double, ptr %164, align 8
  %166 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %167 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  store double %163, ptr %166, align 8
  store double %165, ptr %167, align 8
  %168 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %169 = load double, ptr %168, align 8
  %170 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %171 = load double, ptr %170, align 8
  %172 = call double @cimag(double %169, double %171) #5
  %173 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %174 = load double, ptr %173, align 8
  %175 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %176 = load double, ptr %175, align 8
  %177 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %178 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  store double %174, ptr %177, align 8
  store double %176, ptr %178, align 8
  %179 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %180 = load double, ptr %179, align 8
  %181 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %182 = load double, ptr %181, align 8
  %183 = call double @creal(double %180, double %182) #5
  %184 = fmul double %172, %183
  %185 = fsub double %161, %184
  %186 = call double @asinh(double %185) #5
  %187 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %188 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %138, ptr %187, align 8
  store double %186, ptr %188, align 8
  br label %189

189:
  %190 = load { double, double }, ptr %3, align 8
  ret { double, double } %190
}

define internal zeroext i1 @is_large(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = call double @llvm.fabs.f64(double %7)
  %9 = fcmp ogt double %8, 0x41D0000000000000
  br i1 %9, label %15, label %10

10:
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %12 = load double, ptr %11, align 8
  %13 = call double @llvm.fabs.f64(double %12)
  %14 = fcmp ogt double %13, 0x41D0000000000000
  br label %15

15:
  %16 = phi i1 [ true, %2 ], [ %14, %10 ]
  ret i1 %16
}

define internal double @log_of_twice(double %0, double %1) #2 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = fdiv double %7, 2.000000e+00
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = fdiv double %10, 2.000000e+00
  %12 = call double @hypot(double %8, double %11) #5
  %13 = call double @log(double %12) #5
  %14 = fadd double %13, 0x3FF62E42FEFA39EF
  ret double %14
}

declare double @asinh(double) #1

define { double, double } @cacos(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { double, double }, align 8
  %9 = alloca double, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca { double, double }, align 8
  %12 = alloca { double, double }, align 8
  %13 = alloca { double, double }, align 8
  %14 = alloca { double, double }, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %16, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = fsub double 1.000000e+00, %18
  %20 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = fneg double %21
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %19, ptr %23, align 8
  store double %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { double, double } @csqrt(double %26, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = fadd double 1.000000e+00, %35
  %37 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %40 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %36, ptr %39, align 8
  store double %38, ptr %40, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %44 = load double, ptr %43, align 8
  %45 = call { double, double } @csqrt(double %42, double %44) #5
  %46 = extractvalue { double, double } %45, 0
  %47 = extractvalue { double, double } %45, 1
  %48 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %49 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %46, ptr %48, align 8
  store double %47, ptr %49, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %53 = load double, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %55 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %51, ptr %54, align 8
  store double %53, ptr %55, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %59 = load double, ptr %58, align 8
  %60 = call zeroext i1 @is_large(double %57, double %59) #6
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %63 = load double, ptr %62, align 8
  %64 = call double @llvm.fabs.f64(double %63)
  %65 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %66 = load double, ptr %65, align 8
  %67 = call double @atan2(double %64, double %66) #5
  br label %93

68:
  %69 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %70 = load double, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %72 = load double, ptr %71, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %74 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %70, ptr %73, align 8
  store double %72, ptr %74, align 8
  %75 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %76 = load double, ptr %75, align 8
  %77 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %78 = load double, ptr %77, align 8
  %79 = call double @creal(double %76, double %78) #5
  %80 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %81 = load double, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %83 = load double, ptr %82, align 8
  %84 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %85 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  store double %81, ptr %84, align 8
  store double %83, ptr %85, align 8
  %86 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %87 = load double, ptr %86, align 8
  %88 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %89 = load double, ptr %88, align 8
  %90 = call double @creal(double %87, double %89) #5
  %91 = call double @atan2(double %79, double %90) #5
  %92 = fmul double 2.000000e+00, %91
  br label %93

93:
  %94 = phi double [ %67, %61 ], [ %92, %68 ]
  store double %94, ptr %9, align 8
  %95 = load double, ptr %9, align 8
  %96 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %97 = load double, ptr %96, align 8
  %98 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %99 = load double, ptr %98, align 8
  %100 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %101 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  store double %97, ptr %100, align 8
  store double %99, ptr %101, align 8
  %102 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %103 = load double, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %105 = load double, ptr %104, align 8
  %106 = call { double, double } @casin(double %103, double %105) #5
  %107 = extractvalue { double, double } %106, 0
  %108 = extractvalue { double, double } %106, 1
  %109 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %110 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  store double %107, ptr %109, align 8
  store double %108, ptr %110, align 8
  %111 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %112 = load double, ptr %111, align 8
  %113 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %114 = load double, ptr %113, align 8
  %115 = call double @cimag(double %112, double %114) #5
  %116 = fneg double %115
  %117 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %118 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %95, ptr %117, align 8
  store double %116, ptr %118, align 8
  %119 = load { double, double }, ptr %3, align 8
  ret { double, double } %119
}

define { double, double } @casinh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %11, ptr %14, align 8
  store double %13, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @times_i(double %17, double %19) #6
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %21, ptr %23, align 8
  store double %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { double, double } @casin(double %26, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call { double, double } @over_i(double %35, double %37) #6
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %42 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %39, ptr %41, align 8
  store double %40, ptr %42, align 8
  %43 = load { double, double }, ptr %3, align 8
  ret { double, double } %43
}

define { double, double } @cacosh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { double, double }, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %12 = load double, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %12, ptr %15, align 8
  store double %14, ptr %16, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %20 = load double, ptr %19, align 8
  %21 = call { double, double } @cacos(double %18, double %20) #5
  %22 = extractvalue { double, double } %21, 0
  %23 = extractvalue { double, double } %21, 1
  %24 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %25 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %22, ptr %24, align 8
  store double %23, ptr %25, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %27, ptr %30, align 8
  store double %29, ptr %31, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = call double @cimag(double %33, double %35) #5
  %37 = call double @llvm.fabs.f64(double %36)
  %38 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %43 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %39, ptr %42, align 8
  store double %41, ptr %43, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %45 = load double, ptr %44, align 8
  %46 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %47 = load double, ptr %46, align 8
  %48 = call double @creal(double %45, double %47) #5
  %49 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = call double @llvm.copysign.f64(double %48, double %50)
  %52 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %53 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %37, ptr %52, align 8
  store double %51, ptr %53, align 8
  %54 = load { double, double }, ptr %3, align 8
  ret { double, double } %54
}

define { double, double } @catanh(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca double, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { double, double }, align 8
  %9 = alloca { double, double }, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca { double, double }, align 8
  %12 = alloca double, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %14, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = call double @llvm.fabs.f64(double %16)
  store double %17, ptr %5, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %19 = load double, ptr %18, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %19, ptr %22, align 8
  store double %21, ptr %23, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call zeroext i1 @is_infinite(double %25, double %27) #6
  br i1 %28, label %29, label %47

29:
  %30 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %31 = load double, ptr %30, align 8
  %32 = call double @llvm.copysign.f64(double 0.000000e+00, double %31)
  %33 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = call i1 @llvm.is.fpclass.f64(double %34, i32 3)
  br i1 %35, label %36, label %39

36:
  %37 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %38 = load double, ptr %37, align 8
  br label %43

39:
  %40 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = call double @llvm.copysign.f64(double 0x3FF921FB54442D18, double %41)
  br label %43

43:
  %44 = phi double [ %38, %36 ], [ %42, %39 ]
  %45 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %46 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %32, ptr %45, align 8
  store double %44, ptr %46, align 8
  br label %157

47:
  %48 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %53 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %49, ptr %52, align 8
  store double %51, ptr %53, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %57 = load double, ptr %56, align 8
  %58 = call zeroext i1 @is_large(double %55, double %57) #6
  br i1 %58, label %59, label %118

59:
  %60 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  %62 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %63 = load double, ptr %62, align 8
  %64 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %65 = load double, ptr %64, align 8
  %66 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %67 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  store double %63, ptr %66, align 8
  store double %65, ptr %67, align 8
  %68 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %69 = load double, ptr %68, align 8
  %70 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %71 = load double, ptr %70, align 8
  %72 = call double @cabs(double %69, double %71) #5
  %73 = fdiv double %61, %72
  %74 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %75 = load double, ptr %74, align 8
  %76 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %79 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  store double %75, ptr %78, align 8
  store double %77, ptr %79, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %81 = load double, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %83 = load double, ptr %82, align 8
  %84 = call double @cabs(double %81, double %83) #5
  %85 = fdiv double %73, %84
  %86 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %87 = load double, ptr %86, align 8
  %88 = call double @llvm.copysign.f64(double 0x3FF921FB54442D18, double %87)
  %89 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %90 = load double, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %96 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %92, ptr %95, align 8
  store double %94, ptr %96, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %100 = load double, ptr %99, align 8
  %101 = call double @cabs(double %98, double %100) #5
  %102 = fdiv double %90, %101
  %103 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %104 = load double, ptr %103, align 8
  %105 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %106 = load double, ptr %105, align 8
  %107 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %108 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %104, ptr %107, align 8
  store double %106, ptr %108, align 8
  %109 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %110 = load double, ptr %109, align 8
  %111 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %112 = load double, ptr %111, align 8
  %113 = call double @cabs(double %110, double %112) #5
  %114 = fdiv double %102, %113
  %115 = fsub double %88, %114
  %116 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %117 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %85, ptr %116, align 8
  store double %115, ptr %117, align 8
  br label %157

118:
  %119 = load double, ptr %5, align 8
  %120 = fmul double 4.000000e+00, %119
  %121 = load double, ptr %5, align 8
  %122 = fsub double 1.000000e+00, %121
  %123 = load double, ptr %5, align 8
  %124 = fsub double 1.000000e+00, %123
  %125 = fmul double %122, %124
  %126 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %127 = load double, ptr %126, align 8
  %128 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %129 = load double, ptr %128, align 8
  %130 = fmul double %127, %129
  %131 = fadd double %125, %130
  %132 = fdiv double %120, %131
  %133 = call double @log1p(double %132) #5
  %134 = fmul double 2.500000e-01, %133
  store double %134, ptr %12, align 8
  %135 = load double, ptr %12, align 8
  %136 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %137 = load double, ptr %136, align 8
  %138 = call double @llvm.copysign.f64(double %135, double %137)
  %139 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %140 = load double, ptr %139, align 8
  %141 = fmul double 2.000000e+00, %140
  %142 = load double, ptr %5, align 8
  %143 = fsub double 1.000000e+00, %142
  %144 = load double, ptr %5, align 8
  %145 = fadd double 1.000000e+00, %144
  %146 = fmul double %143, %145
  %147 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %148 = load double, ptr %147, align 8
  %149 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %150 = load double, ptr %149, align 8
  %151 = fmul double %148, %150
  %152 = fsub double %146, %151
  %153 = call double @atan2(double %141, double %152) #5
  %154 = fmul double 5.000000e-01, %153
  %155 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %156 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %138, ptr %155, align 8
  store double %154, ptr %156, align 8
  br label %157

157:
  %158 = load { double, double }, ptr %3, align 8
  ret { double, double } %158
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

define { double, double } @catan(double %0, double %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %11, ptr %14, align 8
  store double %13, ptr %15, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @times_i(double %17, double %19) #6
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %21, ptr %23, align 8
  store double %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { double, double } @catanh(double %26, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call { double, double } @over_i(double %35, double %37) #6
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %42 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %39, ptr %41, align 8
  store double %40, ptr %42, align 8
  %43 = load { double, double }, ptr %3, align 8
  ret { double, double } %43
}

define internal { double, double } @sum(double %0, double %1) #4 {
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

define internal { double, double } @ordered_sum(double %0, double %1) #4 {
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

define internal double @leading(double %0) #4 {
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
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { }
attributes #7 = { memory(none) }
attributes #8 = { nounwind }


!1 = !{!"branch_weights", i32 1, i32 1048575}
