; Code generated from rt/src/glibc/classify.c by irgen. DO NOT EDIT.
source_filename = "src/glibc/classify.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @__fpclassify(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp oeq double %3, 0.000000e+00
  br i1 %4, label %5, label %7

5:
  %6 = phi i32 [ 2, %1 ], [ 0, %7 ], [ 1, %9 ], [ %14, %12 ]
  ret i32 %6

7:
  %8 = fcmp uno double %3, %3
  br i1 %8, label %5, label %9

9:
  %10 = call double @llvm.fabs.f64(double %3) #2
  %11 = fcmp oeq double %10, 0x7FF0000000000000
  br i1 %11, label %5, label %12

12:
  %13 = fcmp uge double %10, 0x10000000000000
  %14 = select i1 %13, i32 4, i32 3
  br label %5
}

declare double @llvm.fabs.f64(double) #1

define i32 @__fpclassifyf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fcmp oeq float %3, 0.000000e+00
  br i1 %4, label %5, label %7

5:
  %6 = phi i32 [ 2, %1 ], [ 0, %7 ], [ 1, %9 ], [ %14, %12 ]
  ret i32 %6

7:
  %8 = fcmp uno float %3, %3
  br i1 %8, label %5, label %9

9:
  %10 = call float @llvm.fabs.f32(float %3) #2
  %11 = fcmp oeq float %10, 0x7FF0000000000000
  br i1 %11, label %5, label %12

12:
  %13 = fcmp uge float %10, 0x3810000000000000
  %14 = select i1 %13, i32 4, i32 3
  br label %5
}

declare float @llvm.fabs.f32(float) #1

define i32 @__isnan(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 3)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

define i32 @__isnanf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call i1 @llvm.is.fpclass.f32(float %3, i32 3)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #1

define i32 @__isinf(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3) #2
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = bitcast double %3 to i64
  %7 = icmp slt i64 %6, 0
  %8 = select i1 %7, i32 -1, i32 1
  %9 = select i1 %5, i32 %8, i32 0
  ret i32 %9
}

define i32 @__isinff(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @llvm.fabs.f32(float %3) #2
  %5 = fcmp oeq float %4, 0x7FF0000000000000
  %6 = bitcast float %3 to i32
  %7 = icmp slt i32 %6, 0
  %8 = select i1 %7, i32 -1, i32 1
  %9 = select i1 %5, i32 %8, i32 0
  ret i32 %9
}

define i32 @__finite(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 504)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define i32 @__finitef(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call i1 @llvm.is.fpclass.f32(float %3, i32 504)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define i32 @__signbit(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = bitcast double %3 to i64
  %5 = icmp slt i64 %4, 0
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @__signbitf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = bitcast float %3 to i32
  %5 = icmp slt i32 %4, 0
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @isnan(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 3)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define i32 @isinf(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3) #2
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = bitcast double %3 to i64
  %7 = icmp slt i64 %6, 0
  %8 = select i1 %7, i32 -1, i32 1
  %9 = select i1 %5, i32 %8, i32 0
  ret i32 %9
}

define i32 @isnanf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call i1 @llvm.is.fpclass.f32(float %3, i32 3)
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define i32 @isinff(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @llvm.fabs.f32(float %3) #2
  %5 = fcmp oeq float %4, 0x7FF0000000000000
  %6 = bitcast float %3 to i32
  %7 = icmp slt i32 %6, 0
  %8 = select i1 %7, i32 -1, i32 1
  %9 = select i1 %5, i32 %8, i32 0
  ret i32 %9
}

attributes #0 = { nounwind }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { memory(none) }
