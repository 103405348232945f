; Code generated from rt/src/math/log.c by irgen. DO NOT EDIT.
source_filename = "src/math/log.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.log_row = type { double, %struct.pair }
%struct.pair = type { double, double }
%struct.log_parts = type { %struct.pair, double }
%union.punned = type { double }

@__weft_log_table = external constant [128 x %struct.log_row], align 16

define double @log(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.log_parts, align 8
  %5 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %6 = load double, ptr %2, align 8
  %7 = call zeroext i1 @is_positive_normal(double %6) #4
  br i1 %7, label %8, label %20

8:
  %9 = load double, ptr %2, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %4, double %9, i32 0) #4
  %10 = call { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %4) #4
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %12 = extractvalue { double, double } %10, 0
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %14 = extractvalue { double, double } %10, 1
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @rounded(double %16, double %18) #4
  br label %32

20:
  %21 = load double, ptr %2, align 8
  %22 = call { double, double } @single(double 1.000000e+00) #4
  %23 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %24 = extractvalue { double, double } %22, 0
  store double %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %26 = extractvalue { double, double } %22, 1
  store double %26, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = call double @rare_log(double %21, double %28, double %30, double 0xFFF8000000000000) #5
  br label %32

32:
  %33 = phi double [ %19, %8 ], [ %31, %20 ]
  ret double %33
}

define internal zeroext i1 @is_positive_normal(double %0) #1 {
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
  %10 = call { double, double } @ordered_sum(double %8, double %9) #4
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
  %38 = call double @leading(double %37) #4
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

define internal double @rare_log(double %0, double %1, double %2, double %3) #2 {
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.log_parts, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %1, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %2, ptr %13, align 8
  store double %0, ptr %7, align 8
  store double %3, ptr %8, align 8
  %14 = load double, ptr %7, align 8
  %15 = fcmp ogt double %14, 0.000000e+00
  br i1 %15, label %16, label %44

16:
  %17 = load double, ptr %7, align 8
  %18 = fcmp olt double %17, 0x7FF0000000000000
  br i1 %18, label %19, label %44

19:
  %20 = load double, ptr %7, align 8
  call void @reduce_any_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %11, double %20) #4
  %21 = call { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %11) #4
  %22 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %23 = extractvalue { double, double } %21, 0
  store double %23, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %25 = extractvalue { double, double } %21, 1
  store double %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %31 = load double, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %33 = load double, ptr %32, align 8
  %34 = call { double, double } @times_short(double %27, double %29, double %31, double %33) #4
  %35 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %36 = extractvalue { double, double } %34, 0
  store double %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %38 = extractvalue { double, double } %34, 1
  store double %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %40 = load double, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = call double @rounded(double %40, double %42) #4
  store double %43, ptr %5, align 8
  br label %48

44:
  %45 = load double, ptr %7, align 8
  %46 = load double, ptr %8, align 8
  %47 = call double @special_log(double %45, double %46) #4
  store double %47, ptr %5, align 8
  br label %48

48:
  %49 = load double, ptr %5, align 8
  ret double %49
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

define double @log2(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  store double 0x3FF7154768000000, ptr %5, align 8
  %6 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  store double 0xBE46A3E80F444178, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = call double @scaled_log(double %4, double %8, double %10, double 0xFFF8000000000000) #4
  ret double %11
}

define internal double @scaled_log(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.log_parts, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %1, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %2, ptr %13, align 8
  store double %0, ptr %7, align 8
  store double %3, ptr %8, align 8
  %14 = load double, ptr %7, align 8
  %15 = call zeroext i1 @is_positive_normal(double %14) #4
  br i1 %15, label %24, label %16

16:
  %17 = load double, ptr %7, align 8
  %18 = load double, ptr %8, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %22 = load double, ptr %21, align 8
  %23 = call double @rare_log(double %17, double %20, double %22, double %18) #5
  store double %23, ptr %5, align 8
  br label %49

24:
  %25 = load double, ptr %7, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %11, double %25, i32 0) #4
  %26 = call { double, double } @finish_log(ptr byval(%struct.log_parts) align 8 %11) #4
  %27 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %28 = extractvalue { double, double } %26, 0
  store double %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %30 = extractvalue { double, double } %26, 1
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %32 = load double, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %36 = load double, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %38 = load double, ptr %37, align 8
  %39 = call { double, double } @times_short(double %32, double %34, double %36, double %38) #4
  %40 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %41 = extractvalue { double, double } %39, 0
  store double %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %43 = extractvalue { double, double } %39, 1
  store double %43, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %45 = load double, ptr %44, align 8
  %46 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %47 = load double, ptr %46, align 8
  %48 = call double @rounded(double %45, double %47) #4
  store double %48, ptr %5, align 8
  br label %49

49:
  %50 = load double, ptr %5, align 8
  ret double %50
}

define double @log10(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  store double 0x3FDBCB7B18000000, ptr %5, align 8
  %6 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  store double 0xBE26C8D78E6ACAA4, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = call double @scaled_log(double %4, double %8, double %10, double 0x7FF8000000000000) #4
  ret double %11
}

define float @logf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @log_for_float(double %4, double 0xFFF8000000000000) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

define internal double @log_for_float(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.log_parts, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %7 = load double, ptr %3, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %5, double %7, i32 0) #4
  %8 = getelementptr inbounds nuw %struct.log_parts, ptr %5, i32 0, i32 1
  %9 = load double, ptr %8, align 8
  store double %9, ptr %6, align 8
  %10 = load double, ptr %3, align 8
  %11 = call zeroext i1 @is_positive_normal(double %10) #4
  br i1 %11, label %12, label %31

12:
  %13 = getelementptr inbounds nuw %struct.log_parts, ptr %5, i32 0, i32 0
  %14 = getelementptr inbounds nuw %struct.pair, ptr %13, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = load double, ptr %6, align 8
  %17 = fadd double %15, %16
  %18 = load double, ptr %6, align 8
  %19 = load double, ptr %6, align 8
  %20 = fmul double %18, %19
  %21 = load double, ptr %6, align 8
  %22 = fmul double %21, 0x3FD555704A9B9EAF
  %23 = fadd double 0xBFE000000390FC7C, %22
  %24 = load double, ptr %6, align 8
  %25 = load double, ptr %6, align 8
  %26 = fmul double %24, %25
  %27 = fmul double %26, 0xBFCFED059B7D96DC
  %28 = fadd double %23, %27
  %29 = fmul double %20, %28
  %30 = fadd double %17, %29
  br label %35

31:
  %32 = load double, ptr %3, align 8
  %33 = load double, ptr %4, align 8
  %34 = call double @special_log(double %32, double %33) #4
  br label %35

35:
  %36 = phi double [ %30, %12 ], [ %34, %31 ]
  ret double %36
}

define float @log2f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @log_for_float(double %4, double 0xFFF8000000000000) #4
  %6 = fmul double %5, 0x3FF71547652B82FE
  %7 = fptrunc double %6 to float
  ret float %7
}

define float @log10f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @log_for_float(double %4, double 0x7FF8000000000000) #4
  %6 = fmul double %5, 0x3FDBCB7B1526E50E
  %7 = fptrunc double %6 to float
  ret float %7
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

define internal void @reduce_any_log(ptr dead_on_unwind noalias writable sret(%struct.log_parts) align 8 %0, double %1) #1 {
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
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %0, double %16, i32 %20) #4
  ret void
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
attributes #5 = { cold nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
