; Code generated from rt/src/math/exp.c by irgen. DO NOT EDIT.
source_filename = "src/math/exp.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%struct.exp_parts = type { i64, double, double, %struct.pair, %struct.pair }
%union.punned = type { double }

@__weft_exp_table = external constant [128 x %struct.pair], align 16

define double @exp(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.exp_parts, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @clamp(double %4, double -7.460000e+02, double 7.110000e+02) #3
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %3, double %5) #3
  %6 = call double @finish_exp(ptr byval(%struct.exp_parts) align 8 %3) #3
  ret double %6
}

define internal double @finish_exp(ptr byval(%struct.exp_parts) align 8 %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw %struct.exp_parts, ptr %0, i32 0, i32 4
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %6 = load double, ptr %5, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %8 = load double, ptr %7, align 8
  %9 = call double @rounded(double %6, double %8) #3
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
  call void @exp_parts_at(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %0, double %14, double %33, double %35) #3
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

define double @exp2(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.exp_parts, align 8
  %6 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call double @clamp(double %7, double -1.076000e+03, double 1.025000e+03) #3
  store double %8, ptr %2, align 8
  %9 = load double, ptr %2, align 8
  %10 = fmul double %9, 1.280000e+02
  %11 = fadd double %10, 0x433800000003FF00
  store double %11, ptr %3, align 8
  %12 = load double, ptr %2, align 8
  %13 = load double, ptr %3, align 8
  %14 = fsub double %13, 0x433800000003FF00
  %15 = fmul double %14, 7.812500e-03
  %16 = fsub double %12, %15
  store double %16, ptr %4, align 8
  %17 = load double, ptr %3, align 8
  %18 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %19 = load double, ptr %4, align 8
  %20 = fmul double %19, 0x3FE62E42FEFA39EF
  store double %20, ptr %18, align 8
  %21 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  store double -0.000000e+00, ptr %21, align 8
  %22 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  call void @exp_parts_at(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %5, double %17, double %23, double %25) #3
  %26 = call double @finish_exp(ptr byval(%struct.exp_parts) align 8 %5) #3
  ret double %26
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

define double @exp10(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %6 = load double, ptr %2, align 8
  %7 = call double @clamp(double %6, double -4.000000e+02, double 4.000000e+02) #3
  %8 = call { double, double } @single(double %7) #3
  %9 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %10 = extractvalue { double, double } %8, 0
  store double %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %12 = extractvalue { double, double } %8, 1
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 0
  store double 0x40026BB1B8000000, ptr %13, align 8
  %14 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 1
  store double 0x3E5DAAA8AC16EA57, ptr %14, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %22 = load double, ptr %21, align 8
  %23 = call { double, double } @times_short(double %16, double %18, double %20, double %22) #3
  %24 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %25 = extractvalue { double, double } %23, 0
  store double %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %27 = extractvalue { double, double } %23, 1
  store double %27, ptr %26, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = call double @exp_of_pair(double %29, double %31) #3
  ret double %32
}

define internal double @exp_of_pair(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.exp_parts, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = call double @clamp(double %9, double -7.460000e+02, double 7.110000e+02) #3
  store double %10, ptr %4, align 8
  %11 = load double, ptr %4, align 8
  call void @reduce_exp(ptr dead_on_unwind writable sret(%struct.exp_parts) align 8 %5, double %11) #3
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
  %26 = call double @finish_exp(ptr byval(%struct.exp_parts) align 8 %5) #3
  ret double %26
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
  %17 = call { double, double } @resplit(double %14, double %16) #3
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
  %40 = call double @rounded(double %37, double %39) #3
  %41 = fmul double %35, %40
  %42 = fadd double %33, %41
  store double %42, ptr %28, align 8
  %43 = load { double, double }, ptr %5, align 8
  ret { double, double } %43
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

define float @expf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = fmul double %4, 0x3FF71547652B82FE
  %6 = call double @exp2_for_float(double %5) #3
  %7 = fptrunc double %6 to float
  ret float %7
}

define internal double @exp2_for_float(double %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %union.punned, align 8
  %6 = alloca %union.punned, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call double @clamp(double %7, double -1.600000e+02, double 1.600000e+02) #3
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

define float @exp2f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @exp2_for_float(double %4) #3
  %6 = fptrunc double %5 to float
  ret float %6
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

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
  %10 = call double @leading(double %9) #3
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
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { }
