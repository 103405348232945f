; Code generated from rt/src/math/erf.c by irgen. DO NOT EDIT.
source_filename = "src/math/erf.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.erfc_row = type { %struct.pair, [11 x double] }
%struct.pair = type { double, double }
%struct.scaled = type { %struct.pair, i64 }
%union.punned = type { double }
%struct.exp_parts = type { i64, double, double, %struct.pair, %struct.pair }

@__weft_erfc_table = external constant [46 x %struct.erfc_row], align 16
@__weft_exp_table = external constant [128 x %struct.pair], align 16

define double @erf(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.scaled, align 8
  %5 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %6 = load double, ptr %2, align 8
  %7 = call double @llvm.fabs.f64(double %6)
  %8 = fcmp oge double %7, 5.000000e-01
  br i1 %8, label %9, label %24

9:
  %10 = load double, ptr %2, align 8
  %11 = call double @llvm.fabs.f64(double %10)
  call void @large_erfc(ptr dead_on_unwind writable sret(%struct.scaled) align 8 %4, double %11) #4
  %12 = call { double, double } @unscaled(ptr byval(%struct.scaled) align 8 %4) #4
  %13 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %14 = extractvalue { double, double } %12, 0
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %16 = extractvalue { double, double } %12, 1
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %20 = load double, ptr %19, align 8
  %21 = call double @subtracted(double 1.000000e+00, double %18, double %20) #4
  %22 = load double, ptr %2, align 8
  %23 = call double @llvm.copysign.f64(double %21, double %22)
  br label %36

24:
  %25 = load double, ptr %2, align 8
  %26 = call { double, double } @small_erf(double %25) #4
  %27 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %28 = extractvalue { double, double } %26, 0
  store double %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %30 = extractvalue { double, double } %26, 1
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %32 = load double, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = call double @rounded(double %32, double %34) #4
  br label %36

36:
  %37 = phi double [ %23, %9 ], [ %35, %24 ]
  ret double %37
}

declare double @llvm.fabs.f64(double) #1

define internal double @subtracted(double %0, double %1, double %2) #2 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %2, ptr %8, align 8
  store double %0, ptr %5, align 8
  %9 = load double, ptr %5, align 8
  %10 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %11 = load double, ptr %10, align 8
  %12 = fneg double %11
  %13 = call { double, double } @ordered_sum(double %9, double %12) #4
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %15 = extractvalue { double, double } %13, 0
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %17 = extractvalue { double, double } %13, 1
  store double %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %19 = load double, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %23 = load double, ptr %22, align 8
  %24 = fsub double %21, %23
  %25 = fadd double %19, %24
  ret double %25
}

define internal { double, double } @unscaled(ptr byval(%struct.scaled) align 8 %0) #2 {
  %2 = alloca %struct.pair, align 8
  %3 = getelementptr inbounds nuw %struct.scaled, ptr %0, i32 0, i32 0
  %4 = getelementptr inbounds nuw %struct.scaled, ptr %0, i32 0, i32 1
  %5 = load i64, ptr %4, align 8
  %6 = icmp sgt i64 %5, -100
  br i1 %6, label %7, label %10

7:
  %8 = getelementptr inbounds nuw %struct.scaled, ptr %0, i32 0, i32 1
  %9 = load i64, ptr %8, align 8
  br label %11

10:
  br label %11

11:
  %12 = phi i64 [ %9, %7 ], [ -100, %10 ]
  %13 = call double @power_of_two(i64 %12) #4
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @exactly_times(double %15, double %17, double %13) #4
  %19 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %20 = extractvalue { double, double } %18, 0
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %22 = extractvalue { double, double } %18, 1
  store double %22, ptr %21, align 8
  %23 = load { double, double }, ptr %2, align 8
  ret { double, double } %23
}

define internal void @large_erfc(ptr dead_on_unwind noalias writable sret(%struct.scaled) align 8 %0, double %1) #2 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  %7 = alloca ptr, align 8
  %8 = alloca double, align 8
  %9 = alloca %union.punned, align 8
  %10 = alloca %union.punned, align 8
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.exp_parts, align 8
  %16 = alloca %struct.pair, align 8
  store double %1, ptr %3, align 8
  %17 = load double, ptr %3, align 8
  %18 = fcmp ogt double %17, 5.000000e-01
  br i1 %18, label %19, label %27

19:
  %20 = load double, ptr %3, align 8
  %21 = fcmp olt double %20, 2.750000e+01
  br i1 %21, label %22, label %24

22:
  %23 = load double, ptr %3, align 8
  br label %25

24:
  br label %25

25:
  %26 = phi double [ %23, %22 ], [ 2.750000e+01, %24 ]
  br label %28

27:
  br label %28

28:
  %29 = phi double [ %26, %25 ], [ 5.000000e-01, %27 ]
  store double %29, ptr %3, align 8
  %30 = load double, ptr %3, align 8
  store double %30, ptr %5, align 8
  %31 = load i64, ptr %5, align 8
  store double 5.000000e-01, ptr %6, align 8
  %32 = load i64, ptr %6, align 8
  %33 = sub i64 %31, %32
  %34 = lshr i64 %33, 49
  %35 = getelementptr inbounds nuw [46 x %struct.erfc_row], ptr @__weft_erfc_table, i64 0, i64 %34
  store ptr %35, ptr %4, align 8
  %36 = load ptr, ptr %4, align 8
  %37 = getelementptr inbounds nuw %struct.erfc_row, ptr %36, i32 0, i32 1
  %38 = getelementptr inbounds [11 x double], ptr %37, i64 0, i64 0
  store ptr %38, ptr %7, align 8
  %39 = load double, ptr %3, align 8
  %40 = load double, ptr %3, align 8
  store double %40, ptr %10, align 8
  %41 = load i64, ptr %10, align 8
  %42 = lshr i64 %41, 49
  %43 = shl i64 %42, 1
  %44 = or i64 %43, 1
  %45 = shl i64 %44, 48
  store i64 %45, ptr %9, align 8
  %46 = load double, ptr %9, align 8
  %47 = fsub double %39, %46
  store double %47, ptr %8, align 8
  %48 = load ptr, ptr %7, align 8
  %49 = getelementptr inbounds double, ptr %48, i64 5
  %50 = load double, ptr %49, align 8
  %51 = load double, ptr %8, align 8
  %52 = load ptr, ptr %7, align 8
  %53 = getelementptr inbounds double, ptr %52, i64 6
  %54 = load double, ptr %53, align 8
  %55 = load double, ptr %8, align 8
  %56 = load ptr, ptr %7, align 8
  %57 = getelementptr inbounds double, ptr %56, i64 7
  %58 = load double, ptr %57, align 8
  %59 = load double, ptr %8, align 8
  %60 = load ptr, ptr %7, align 8
  %61 = getelementptr inbounds double, ptr %60, i64 8
  %62 = load double, ptr %61, align 8
  %63 = load double, ptr %8, align 8
  %64 = load ptr, ptr %7, align 8
  %65 = getelementptr inbounds double, ptr %64, i64 9
  %66 = load double, ptr %65, align 8
  %67 = load double, ptr %8, align 8
  %68 = load ptr, ptr %7, align 8
  %69 = getelementptr inbounds double, ptr %68, i64 10
  %70 = load double, ptr %69, align 8
  %71 = fmul double %67, %70
  %72 = fadd double %66, %71
  %73 = fmul double %63, %72
  %74 = fadd double %62, %73
  %75 = fmul double %59, %74
  %76 = fadd double %58, %75
  %77 = fmul double %55, %76
  %78 = fadd double %54, %77
  %79 = fmul double %51, %78
  %80 = fadd double %50, %79
  store double %80, ptr %11, align 8
  %81 = load ptr, ptr %7, align 8
  %82 = getelementptr inbounds double, ptr %81, i64 0
  %83 = load double, ptr %82, align 8
  %84 = load double, ptr %8, align 8
  %85 = load ptr, ptr %7, align 8
  %86 = getelementptr inbounds double, ptr %85, i64 1
  %87 = load double, ptr %86, align 8
  %88 = load double, ptr %8, align 8
  %89 = load ptr, ptr %7, align 8
  %90 = getelementptr inbounds double, ptr %89, i64 2
  %91 = load double, ptr %90, align 8
  %92 = load double, ptr %8, align 8
  %93 = load ptr, ptr %7, align 8
  %94 = getelementptr inbounds double, ptr %93, i64 3
  %95 = load double, ptr %94, align 8
  %96 = load double, ptr %8, align 8
  %97 = load ptr, ptr %7, align 8
  %98 = getelementptr inbounds double, ptr %97, i64 4
  %99 = load double, ptr %98, align 8
  %100 = load double, ptr %8, align 8
  %101 = load double, ptr %11, align 8
  %102 = fmul double %100, %101
  %103 = fadd double %99, %102
  %104 = fmul double %96, %103
  %105 = fadd double %95, %104
  %106 = fmul double %92, %105
  %107 = fadd double %91, %106
  %108 = fmul double %88, %107
  %109 = fadd double %87, %108
  %110 = fmul double %84, %109
  %111 = fadd double %83, %110
  store double %111, ptr %12, align 8
  %112 = load ptr, ptr %4, align 8
  %113 = getelementptr inbounds nuw %struct.erfc_row, ptr %112, i32 0, i32 0
  %114 = getelementptr inbounds nuw %struct.pair, ptr %113, i32 0, i32 0
  %115 = load double, ptr %114, align 8
  %116 = load double, ptr %8, align 8
  %117 = load double, ptr %12, align 8
  %118 = fmul double %116, %117
  %119 = load ptr, ptr %4, align 8
  %120 = getelementptr inbounds nuw %struct.erfc_row, ptr %119, i32 0, i32 0
  %121 = getelementptr inbounds nuw %struct.pair, ptr %120, i32 0, i32 1
  %122 = load double, ptr %121, align 8
  %123 = fadd double %118, %122
  %124 = call { double, double } @ordered_sum(double %115, double %123) #4
  %125 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %126 = extractvalue { double, double } %124, 0
  store double %126, ptr %125, align 8
  %127 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %128 = extractvalue { double, double } %124, 1
  store double %128, ptr %127, align 8
  %129 = load double, ptr %3, align 8
  %130 = call { double, double } @square(double %129) #4
  %131 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %132 = extractvalue { double, double } %130, 0
  store double %132, ptr %131, align 8
  %133 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %134 = extractvalue { double, double } %130, 1
  store double %134, ptr %133, align 8
  %135 = getelementptr inbounds nuw %struct.pair, ptr %14, i32 0, i32 0
  %136 = load double, ptr %135, align 8
  %137 = fneg double %136
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %15, double %137) #4
  %138 = getelementptr inbounds nuw %struct.pair, ptr %14, i32 0, i32 1
  %139 = load double, ptr %138, align 8
  %140 = getelementptr inbounds nuw %struct.exp_parts, ptr %15, i32 0, i32 4
  %141 = getelementptr inbounds nuw %struct.pair, ptr %140, i32 0, i32 1
  %142 = load double, ptr %141, align 8
  %143 = fsub double %142, %139
  store double %143, ptr %141, align 8
  %144 = getelementptr inbounds nuw %struct.scaled, ptr %0, i32 0, i32 0
  %145 = call { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %15) #4
  %146 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %147 = extractvalue { double, double } %145, 0
  store double %147, ptr %146, align 8
  %148 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %149 = extractvalue { double, double } %145, 1
  store double %149, ptr %148, align 8
  %150 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %151 = load double, ptr %150, align 8
  %152 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %153 = load double, ptr %152, align 8
  %154 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %155 = load double, ptr %154, align 8
  %156 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %157 = load double, ptr %156, align 8
  %158 = call { double, double } @multiply(double %151, double %153, double %155, double %157) #4
  %159 = getelementptr inbounds nuw { double, double }, ptr %144, i32 0, i32 0
  %160 = extractvalue { double, double } %158, 0
  store double %160, ptr %159, align 8
  %161 = getelementptr inbounds nuw { double, double }, ptr %144, i32 0, i32 1
  %162 = extractvalue { double, double } %158, 1
  store double %162, ptr %161, align 8
  %163 = getelementptr inbounds nuw %struct.scaled, ptr %0, i32 0, i32 1
  %164 = getelementptr inbounds nuw %struct.exp_parts, ptr %15, i32 0, i32 0
  %165 = load i64, ptr %164, align 8
  store i64 %165, ptr %163, align 8
  ret void
}

declare double @llvm.copysign.f64(double, double) #1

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

define internal { double, double } @small_erf(double %0) #2 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  %5 = load double, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = fmul double %5, %6
  store double %7, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0
  %9 = load double, ptr %3, align 8
  store double %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 1
  %11 = load double, ptr %3, align 8
  %12 = load double, ptr %4, align 8
  %13 = fmul double %12, 0xBFD812746B0379E6
  %14 = fadd double 0x3FC06EBA8214DB69, %13
  %15 = load double, ptr %4, align 8
  %16 = load double, ptr %4, align 8
  %17 = fmul double %15, %16
  %18 = load double, ptr %4, align 8
  %19 = fmul double %18, 0xBF9B82CE3127F73A
  %20 = fadd double 0x3FBCE2F21A042B29, %19
  %21 = load double, ptr %4, align 8
  %22 = load double, ptr %4, align 8
  %23 = fmul double %21, %22
  %24 = load double, ptr %4, align 8
  %25 = fmul double %24, 0xBF4C02DB23D41882
  %26 = fadd double 0x3F7565BCD0AA635D, %25
  %27 = load double, ptr %4, align 8
  %28 = load double, ptr %4, align 8
  %29 = fmul double %27, %28
  %30 = load double, ptr %4, align 8
  %31 = fmul double %30, 0xBEEF4BB9F7601C16
  %32 = fadd double 0x3F1F9A2A6637854F, %31
  %33 = load double, ptr %4, align 8
  %34 = load double, ptr %4, align 8
  %35 = fmul double %33, %34
  %36 = load double, ptr %4, align 8
  %37 = fmul double %36, 0xBE839FB53B96B30B
  %38 = fadd double 0x3EBB7764460FD2FF, %37
  %39 = fmul double %35, %38
  %40 = fadd double %32, %39
  %41 = fmul double %29, %40
  %42 = fadd double %26, %41
  %43 = fmul double %23, %42
  %44 = fadd double %20, %43
  %45 = fmul double %17, %44
  %46 = fadd double %14, %45
  %47 = fmul double %11, %46
  store double %47, ptr %10, align 8
  %48 = load { double, double }, ptr %2, align 8
  ret { double, double } %48
}

define double @erfc(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.scaled, align 8
  %6 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @llvm.fabs.f64(double %7)
  %9 = fcmp oge double %8, 5.000000e-01
  br i1 %9, label %29, label %10

10:
  %11 = load double, ptr %3, align 8
  %12 = call i1 @llvm.is.fpclass.f64(double %11, i32 3)
  br i1 %12, label %13, label %15

13:
  %14 = load double, ptr %3, align 8
  br label %27

15:
  %16 = load double, ptr %3, align 8
  %17 = call { double, double } @small_erf(double %16) #4
  %18 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %19 = extractvalue { double, double } %17, 0
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %21 = extractvalue { double, double } %17, 1
  store double %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  %26 = call double @subtracted(double 1.000000e+00, double %23, double %25) #4
  br label %27

27:
  %28 = phi double [ %14, %13 ], [ %26, %15 ]
  store double %28, ptr %2, align 8
  br label %54

29:
  %30 = load double, ptr %3, align 8
  %31 = call double @llvm.fabs.f64(double %30)
  call void @large_erfc(ptr dead_on_unwind writable sret(%struct.scaled) align 8 %5, double %31) #4
  %32 = load double, ptr %3, align 8
  %33 = fcmp ogt double %32, 0.000000e+00
  br i1 %33, label %34, label %41

34:
  %35 = getelementptr inbounds nuw %struct.scaled, ptr %5, i32 0, i32 0
  %36 = getelementptr inbounds nuw %struct.pair, ptr %35, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw %struct.scaled, ptr %5, i32 0, i32 1
  %39 = load i64, ptr %38, align 8
  %40 = call double @scale(double %37, i64 %39) #4
  br label %52

41:
  %42 = call { double, double } @unscaled(ptr byval(%struct.scaled) align 8 %5) #4
  %43 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %44 = extractvalue { double, double } %42, 0
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %46 = extractvalue { double, double } %42, 1
  store double %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %48 = load double, ptr %47, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = call double @subtracted(double 2.000000e+00, double %48, double %50) #4
  br label %52

52:
  %53 = phi double [ %40, %34 ], [ %51, %41 ]
  store double %53, ptr %2, align 8
  br label %54

54:
  %55 = load double, ptr %2, align 8
  ret double %55
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

define internal double @scale(double %0, i64 %1) #2 {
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

define internal { double, double } @exactly_times(double %0, double %1, double %2) #2 {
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

define internal double @power_of_two(i64 %0) #2 {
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

define internal { double, double } @square(double %0) #2 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @leading(double %7) #4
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
  call void @exp_parts_at(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %0, double %14, double %33, double %35) #4
  ret void
}

define internal { double, double } @multiply(double %0, double %1, double %2, double %3) #2 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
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
  %18 = call { double, double } @resplit(double %15, double %17) #4
  %19 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %20 = extractvalue { double, double } %18, 0
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %22 = extractvalue { double, double } %18, 1
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = call { double, double } @times_short(double %24, double %26, double %28, double %30) #4
  %32 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %33 = extractvalue { double, double } %31, 0
  store double %33, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %35 = extractvalue { double, double } %31, 1
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call { double, double } @normalized(double %37, double %39) #4
  %41 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = load { double, double }, ptr %5, align 8
  ret { double, double } %45
}

define internal { double, double } @exp_significand(ptr byval(%struct.exp_parts) align 8 %0) #2 {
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define internal { double, double } @normalized(double %0, double %1) #2 {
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

define internal { double, double } @single(double %0) #2 {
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

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
