; Code generated from rt/src/math/pow.c by irgen. DO NOT EDIT.
source_filename = "src/math/pow.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%struct.log_row = type { double, %struct.pair }
%struct.log_parts = type { %struct.pair, double }
%union.punned = type { double }
%struct.exp_parts = type { i64, double, double, %struct.pair, %struct.pair }

@__weft_exp_table = external constant [128 x %struct.pair], align 16
@__weft_log_table = external constant [128 x %struct.log_row], align 16

define double @pow(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = fcmp oeq double %5, 2.000000e+00
  br i1 %6, label %7, label %11

7:
  %8 = load double, ptr %3, align 8
  %9 = load double, ptr %3, align 8
  %10 = fmul double %8, %9
  br label %15

11:
  %12 = load double, ptr %3, align 8
  %13 = load double, ptr %4, align 8
  %14 = call double @general_pow(double %12, double %13) #6
  br label %15

15:
  %16 = phi double [ %10, %7 ], [ %14, %11 ]
  ret double %16
}

define internal double @general_pow(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.log_parts, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %6 = load double, ptr %3, align 8
  %7 = load double, ptr %4, align 8
  %8 = call zeroext i1 @is_ordinary(double %6, double %7) #6
  br i1 %8, label %9, label %17

9:
  %10 = load double, ptr %3, align 8
  %11 = call double @llvm.fabs.f64(double %10)
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %5, double %11, i32 0) #6
  %12 = load double, ptr %4, align 8
  %13 = call double @power(ptr byval(%struct.log_parts) align 8 %5, double %12) #6
  %14 = load double, ptr %3, align 8
  %15 = load double, ptr %4, align 8
  %16 = call double @signed_power(double %13, double %14, double %15) #6
  br label %21

17:
  %18 = load double, ptr %3, align 8
  %19 = load double, ptr %4, align 8
  %20 = call double @rare_pow(double %18, double %19) #7
  br label %21

21:
  %22 = phi double [ %16, %9 ], [ %20, %17 ]
  ret double %22
}

define float @powf(float %0, float %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load float, ptr %4, align 4
  %6 = fcmp oeq float %5, 2.000000e+00
  br i1 %6, label %7, label %11

7:
  %8 = load float, ptr %3, align 4
  %9 = load float, ptr %3, align 4
  %10 = fmul float %8, %9
  br label %15

11:
  %12 = load float, ptr %3, align 4
  %13 = load float, ptr %4, align 4
  %14 = call float @general_powf(float %12, float %13) #6
  br label %15

15:
  %16 = phi float [ %10, %7 ], [ %14, %11 ]
  ret float %16
}

define internal float @general_powf(float %0, float %1) #1 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.log_parts, align 8
  store float %0, ptr %4, align 4
  store float %1, ptr %5, align 4
  %8 = load float, ptr %4, align 4
  %9 = fpext float %8 to double
  %10 = load float, ptr %5, align 4
  %11 = fpext float %10 to double
  %12 = call zeroext i1 @is_ordinary(double %9, double %11) #6
  br i1 %12, label %20, label %13

13:
  %14 = load float, ptr %4, align 4
  %15 = fpext float %14 to double
  %16 = load float, ptr %5, align 4
  %17 = fpext float %16 to double
  %18 = call double @rare_pow(double %15, double %17) #7
  %19 = fptrunc double %18 to float
  store float %19, ptr %3, align 4
  br label %45

20:
  %21 = load float, ptr %5, align 4
  %22 = fpext float %21 to double
  %23 = fmul double %22, 0x3FF71547652B82FE
  %24 = load float, ptr %4, align 4
  %25 = fpext float %24 to double
  %26 = call double @llvm.fabs.f64(double %25)
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %7, double %26, i32 0) #6
  %27 = call { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %7) #6
  %28 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = call double @rounded(double %33, double %35) #6
  %37 = fmul double %23, %36
  %38 = call double @exp2_for_float(double %37) #6
  %39 = load float, ptr %4, align 4
  %40 = fpext float %39 to double
  %41 = load float, ptr %5, align 4
  %42 = fpext float %41 to double
  %43 = call double @signed_power(double %38, double %40, double %42) #6
  %44 = fptrunc double %43 to float
  store float %44, ptr %3, align 4
  br label %45

45:
  %46 = load float, ptr %3, align 4
  ret float %46
}

define internal zeroext i1 @is_ordinary(double %0, double %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = call double @llvm.fabs.f64(double %5)
  %7 = call zeroext i1 @is_positive_normal(double %6) #6
  %8 = zext i1 %7 to i32
  %9 = load double, ptr %4, align 8
  %10 = call double @llvm.fabs.f64(double %9)
  %11 = fcmp olt double %10, 0x7E70000000000000
  %12 = zext i1 %11 to i32
  %13 = and i32 %8, %12
  %14 = icmp ne i32 %13, 0
  ret i1 %14
}

define internal double @signed_power(double %0, double %1, double %2) #2 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store double %2, ptr %6, align 8
  %7 = load double, ptr %5, align 8
  %8 = fcmp ogt double %7, 0.000000e+00
  br i1 %8, label %9, label %11

9:
  %10 = load double, ptr %4, align 8
  br label %25

11:
  %12 = load double, ptr %4, align 8
  %13 = load double, ptr %6, align 8
  %14 = call zeroext i1 @is_odd(double %13) #6
  br i1 %14, label %15, label %16

15:
  br label %21

16:
  %17 = load double, ptr %6, align 8
  %18 = call zeroext i1 @is_integer(double %17) #6
  %19 = zext i1 %18 to i64
  %20 = select i1 %18, float 1.000000e+00, float 0xFFF8000000000000
  br label %21

21:
  %22 = phi float [ -1.000000e+00, %15 ], [ %20, %16 ]
  %23 = fpext float %22 to double
  %24 = fmul double %12, %23
  br label %25

25:
  %26 = phi double [ %10, %9 ], [ %24, %21 ]
  ret double %26
}

define internal double @power(ptr byval(%struct.log_parts) align 8 %0, double %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  store double %1, ptr %3, align 8
  %7 = call { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %0) #6
  %8 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %9 = extractvalue { double, double } %7, 0
  store double %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %11 = extractvalue { double, double } %7, 1
  store double %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %13 = load double, ptr %3, align 8
  %14 = call double @leading(double %13) #6
  store double %14, ptr %12, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %16 = load double, ptr %3, align 8
  %17 = load double, ptr %3, align 8
  %18 = call double @leading(double %17) #6
  %19 = fsub double %16, %18
  store double %19, ptr %15, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %21 = load double, ptr %20, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call { double, double } @times_short(double %21, double %23, double %25, double %27) #6
  %29 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %30 = extractvalue { double, double } %28, 0
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %32 = extractvalue { double, double } %28, 1
  store double %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = call double @exp_of_pair(double %34, double %36) #6
  ret double %37
}

define internal void @reduce_log(ptr dead_on_unwind noalias writable sret(%struct.log_parts) align 8 %0, double %1, i32 %2) #2 {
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
  %38 = call double @leading(double %37) #6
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

declare double @llvm.fabs.f64(double) #3

define internal double @rare_pow(double %0, double %1) #4 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca %struct.log_parts, align 8
  %8 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %9 = load double, ptr %4, align 8
  %10 = call double @llvm.fabs.f64(double %9)
  store double %10, ptr %6, align 8
  %11 = load double, ptr %4, align 8
  %12 = fcmp oeq double %11, 1.000000e+00
  br i1 %12, label %16, label %13

13:
  %14 = load double, ptr %5, align 8
  %15 = fcmp oeq double %14, 0.000000e+00
  br i1 %15, label %16, label %17

16:
  store double 1.000000e+00, ptr %3, align 8
  br label %71

17:
  %18 = load double, ptr %4, align 8
  %19 = call i1 @llvm.is.fpclass.f64(double %18, i32 3)
  br i1 %19, label %23, label %20

20:
  %21 = load double, ptr %5, align 8
  %22 = call i1 @llvm.is.fpclass.f64(double %21, i32 3)
  br i1 %22, label %23, label %27

23:
  %24 = load double, ptr %4, align 8
  %25 = load double, ptr %5, align 8
  %26 = fadd double %24, %25
  store double %26, ptr %3, align 8
  br label %71

27:
  %28 = load double, ptr %6, align 8
  %29 = fcmp ogt double %28, 0.000000e+00
  br i1 %29, label %30, label %44

30:
  %31 = load double, ptr %6, align 8
  %32 = fcmp olt double %31, 0x7FF0000000000000
  br i1 %32, label %33, label %44

33:
  %34 = load double, ptr %5, align 8
  %35 = call double @llvm.fabs.f64(double %34)
  %36 = fcmp olt double %35, 0x7E70000000000000
  br i1 %36, label %37, label %44

37:
  %38 = load double, ptr %6, align 8
  call void @reduce_any_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %7, double %38) #6
  %39 = load double, ptr %5, align 8
  %40 = call double @power(ptr byval(%struct.log_parts) align 8 %7, double %39) #6
  %41 = load double, ptr %4, align 8
  %42 = load double, ptr %5, align 8
  %43 = call double @signed_power(double %40, double %41, double %42) #6
  store double %43, ptr %3, align 8
  br label %71

44:
  %45 = load double, ptr %6, align 8
  %46 = fcmp oeq double %45, 1.000000e+00
  br i1 %46, label %47, label %48

47:
  br label %58

48:
  %49 = load double, ptr %6, align 8
  %50 = fcmp ogt double %49, 1.000000e+00
  %51 = zext i1 %50 to i32
  %52 = load double, ptr %5, align 8
  %53 = fcmp ogt double %52, 0.000000e+00
  %54 = zext i1 %53 to i32
  %55 = icmp eq i32 %51, %54
  %56 = zext i1 %55 to i64
  %57 = select i1 %55, float 0x7FF0000000000000, float 0.000000e+00
  br label %58

58:
  %59 = phi float [ 1.000000e+00, %47 ], [ %57, %48 ]
  %60 = fpext float %59 to double
  store double %60, ptr %8, align 8
  %61 = load double, ptr %5, align 8
  %62 = call zeroext i1 @is_odd(double %61) #6
  br i1 %62, label %63, label %67

63:
  %64 = load double, ptr %8, align 8
  %65 = load double, ptr %4, align 8
  %66 = call double @llvm.copysign.f64(double %64, double %65)
  br label %69

67:
  %68 = load double, ptr %8, align 8
  br label %69

69:
  %70 = phi double [ %66, %63 ], [ %68, %67 ]
  store double %70, ptr %3, align 8
  br label %71

71:
  %72 = load double, ptr %3, align 8
  ret double %72
}

define internal zeroext i1 @is_positive_normal(double %0) #2 {
  %2 = alloca double, align 8
  %3 = alloca %union.punned, align 8
  %4 = alloca %union.punned, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  store double %7, ptr %3, align 8
  %8 = load i64, ptr %3, align 8
  store double 0x10000000000000, ptr %4, align 8
  %9 = load i64, ptr %4, align 8
  %10 = sub i64 %8, %9
  store double 0x7FF0000000000000, ptr %5, align 8
  %11 = load i64, ptr %5, align 8
  store double 0x10000000000000, ptr %6, align 8
  %12 = load i64, ptr %6, align 8
  %13 = sub i64 %11, %12
  %14 = icmp ult i64 %10, %13
  ret i1 %14
}

define internal zeroext i1 @is_odd(double %0) #2 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call zeroext i1 @is_integer(double %3) #6
  br i1 %4, label %5, label %10

5:
  %6 = load double, ptr %2, align 8
  %7 = fmul double 5.000000e-01, %6
  %8 = call zeroext i1 @is_integer(double %7) #6
  %9 = xor i1 %8, true
  br label %10

10:
  %11 = phi i1 [ false, %1 ], [ %9, %5 ]
  ret i1 %11
}

define internal zeroext i1 @is_integer(double %0) #2 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = call double @nearest_integer(double %4) #6
  %6 = load double, ptr %2, align 8
  %7 = call double @llvm.fabs.f64(double %6)
  %8 = fcmp oeq double %5, %7
  ret i1 %8
}

define internal double @nearest_integer(double %0) #2 {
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

define internal double @exp_of_pair(double %0, double %1) #2 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.exp_parts, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @clamp(double %9, double -7.460000e+02, double 7.110000e+02) #6
  store double %10, ptr %4, align 8
  %11 = load double, ptr %4, align 8
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %5, double %11) #6
  %12 = load double, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = fcmp oeq double %12, %14
  br i1 %15, label %16, label %19

16:
  %17 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi double [ %18, %16 ], [ 0.000000e+00, %19 ]
  %22 = getelementptr inbounds nuw %struct.exp_parts, ptr %5, i32 0, i32 4
  %23 = getelementptr inbounds nuw %struct.pair, ptr %22, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = fadd double %24, %21
  store double %25, ptr %23, align 8
  %26 = call double @finish_exp(ptr byval(%struct.exp_parts) align 8 %5) #6
  ret double %26
}

define internal { double, double } @times_short(double %0, double %1, double %2, double %3) #2 {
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
  %17 = call { double, double } @resplit(double %14, double %16) #6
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
  %40 = call double @rounded(double %37, double %39) #6
  %41 = fmul double %35, %40
  %42 = fadd double %33, %41
  store double %42, ptr %28, align 8
  %43 = load { double, double }, ptr %5, align 8
  ret { double, double } %43
}

define internal { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %0) #2 {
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
  %11 = call double @leading(double %10) #6
  store double %11, ptr %4, align 8
  %12 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = load double, ptr %3, align 8
  %16 = call { double, double } @ordered_sum(double %14, double %15) #6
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
  %27 = call { double, double } @ordered_sum(double %22, double %26) #6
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
  %84 = call { double, double } @ordered_sum(double %72, double %83) #6
  %85 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %86 = extractvalue { double, double } %84, 0
  store double %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %88 = extractvalue { double, double } %84, 1
  store double %88, ptr %87, align 8
  %89 = load { double, double }, ptr %2, align 8
  ret { double, double } %89
}

define internal double @leading(double %0) #2 {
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

define internal double @clamp(double %0, double %1, double %2) #2 {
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

define internal void @reduce_exp(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1) #2 {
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
  call void @exp_parts_at(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %0, double %14, double %33, double %35) #6
  ret void
}

define internal double @finish_exp(ptr byval(%struct.exp_parts) align 8 %0) #2 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 4
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %6 = load double, ptr %5, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %8 = load double, ptr %7, align 8
  %9 = call double @rounded(double %6, double %8) #6
  store double %9, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %11 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 0
  %12 = load double, ptr %11, align 8
  %13 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %14 = getelementptr inbounds nuw %struct.pair, ptr %13, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 3
  %17 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = load double, ptr %2, align 8
  %20 = load double, ptr %2, align 8
  %21 = load double, ptr %2, align 8
  %22 = fmul double %20, %21
  %23 = load double, ptr %2, align 8
  %24 = fmul double %23, 0x3FC5555555555523
  %25 = fadd double 0x3FDFFFFFFFFFFF4A, %24
  %26 = load double, ptr %2, align 8
  %27 = load double, ptr %2, align 8
  %28 = fmul double %26, %27
  %29 = load double, ptr %2, align 8
  %30 = fmul double %29, 0x3F81111144BC98BD
  %31 = fadd double 0x3FA55555B054A7B1, %30
  %32 = fmul double %28, %31
  %33 = fadd double %25, %32
  %34 = fmul double %22, %33
  %35 = fadd double %19, %34
  %36 = fmul double %18, %35
  %37 = fadd double %15, %36
  %38 = fadd double %12, %37
  store double %38, ptr %3, align 8
  %39 = load double, ptr %3, align 8
  %40 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = fmul double %39, %41
  %43 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 2
  %44 = load double, ptr %43, align 8
  %45 = fmul double %42, %44
  ret double %45
}

define internal void @exp_parts_at(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1, double %2, double %3) #2 {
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define internal double @rounded(double %0, double %1) #2 {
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

define internal { double, double } @resplit(double %0, double %1) #2 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @leading(double %9) #6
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

define internal { double, double } @ordered_sum(double %0, double %1) #2 {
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

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

define internal void @reduce_any_log(ptr dead_on_unwind noalias writable sret(%struct.log_parts) align 8 %0, double %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca i8, align 1
  store double %1, ptr %3, align 8
  %5 = load double, ptr %3, align 8
  %6 = fcmp olt double %5, 0x10000000000000
  %7 = zext i1 %6 to i8
  store i8 %7, ptr %4, align 1
  %8 = load i8, ptr %4, align 1, !range !1, !noundef !2
  %9 = trunc i8 %8 to i1
  br i1 %9, label %10, label %13

10:
  %11 = load double, ptr %3, align 8
  %12 = fmul double %11, 0x43F0000000000000
  br label %15

13:
  %14 = load double, ptr %3, align 8
  br label %15

15:
  %16 = phi double [ %12, %10 ], [ %14, %13 ]
  %17 = load i8, ptr %4, align 1, !range !1, !noundef !2
  %18 = trunc i8 %17 to i1
  %19 = zext i1 %18 to i64
  %20 = select i1 %18, i32 -64, i32 0
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %0, double %16, i32 %20) #6
  ret void
}

declare double @llvm.copysign.f64(double, double) #3

define internal double @exp2_for_float(double %0) #2 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call double @clamp(double %7, double -1.600000e+02, double 1.600000e+02) #6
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

define internal { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %0) #2 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 1
  %5 = load double, ptr %4, align 8
  store double %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.log_parts, ptr %0, i32 0, i32 0
  %7 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = load double, ptr %3, align 8
  %10 = call { double, double } @ordered_sum(double %8, double %9) #6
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

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nounwind }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }
attributes #7 = { cold nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
