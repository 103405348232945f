; Code generated from rt/src/math/sin.c by irgen. DO NOT EDIT.
source_filename = "src/math/sin.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%struct.angle = type { i64, %struct.pair }
%union.punned = type { double }

@__weft_turns_table = external constant [21 x i64], align 16
@__weft_sin_table = external constant [160 x %struct.pair], align 16

define double @sin(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @signed_sine(double %3) #7
  ret double %4
}

define internal double @signed_sine(double %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @shifted_sine(double %4, i32 0) #7
  store double %5, ptr %3, align 8
  %6 = load double, ptr %2, align 8
  %7 = fcmp oeq double %6, 0.000000e+00
  br i1 %7, label %8, label %10

8:
  %9 = load double, ptr %2, align 8
  br label %12

10:
  %11 = load double, ptr %3, align 8
  br label %12

12:
  %13 = phi double [ %9, %8 ], [ %11, %10 ]
  ret double %13
}

define double @cos(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @shifted_sine(double %3, i32 32) #7
  ret double %4
}

define internal double @shifted_sine(double %0, i32 %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.angle, align 8
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %8 = load double, ptr %3, align 8
  call void @reduce(ptr dead_on_unwind writable sret(%struct.angle) align 8 %7, double %8) #7
  %9 = load i32, ptr %4, align 4
  %10 = call { double, double } @sine(ptr byval(%struct.angle) align 8 %7, i32 %9) #7
  %11 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %12 = extractvalue { double, double } %10, 0
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %14 = extractvalue { double, double } %10, 1
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = call double @rounded(double %16, double %18) #7
  store double %19, ptr %5, align 8
  %20 = load double, ptr %3, align 8
  %21 = load double, ptr %5, align 8
  %22 = call zeroext i1 @is_accurate(double %20, double %21) #7
  br i1 %22, label %23, label %25

23:
  %24 = load double, ptr %5, align 8
  br label %29

25:
  %26 = load double, ptr %3, align 8
  %27 = load i32, ptr %4, align 4
  %28 = call double @rare_sine(double %26, i32 %27) #8
  br label %29

29:
  %30 = phi double [ %24, %23 ], [ %28, %25 ]
  ret double %30
}

define void @sincos(double %0, ptr %1, ptr %2) #2 {
  %4 = alloca double, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store double %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load double, ptr %4, align 8
  %8 = call double @signed_sine(double %7) #7
  %9 = load ptr, ptr %5, align 8
  store double %8, ptr %9, align 8
  %10 = load double, ptr %4, align 8
  %11 = call double @shifted_sine(double %10, i32 32) #7
  %12 = load ptr, ptr %6, align 8
  store double %11, ptr %12, align 8
  ret void
}

define double @tan(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.angle, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  call void @reduce(ptr dead_on_unwind writable sret(%struct.angle) align 8 %4, double %7) #7
  %8 = call { double, double } @sine(ptr byval(%struct.angle) align 8 %4, i32 0) #7
  %9 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %10 = extractvalue { double, double } %8, 0
  store double %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %12 = extractvalue { double, double } %8, 1
  store double %12, ptr %11, align 8
  %13 = call { double, double } @sine(ptr byval(%struct.angle) align 8 %4, i32 32) #7
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %15 = extractvalue { double, double } %13, 0
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %17 = extractvalue { double, double } %13, 1
  store double %17, ptr %16, align 8
  %18 = load double, ptr %3, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %22 = load double, ptr %21, align 8
  %23 = call double @rounded(double %20, double %22) #7
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call double @rounded(double %25, double %27) #7
  %29 = fmul double %23, %28
  %30 = fmul double %29, 2.000000e+00
  %31 = call zeroext i1 @is_accurate(double %18, double %30) #7
  br i1 %31, label %35, label %32

32:
  %33 = load double, ptr %3, align 8
  %34 = call double @rare_tan(double %33) #8
  store double %34, ptr %2, align 8
  br label %52

35:
  %36 = load double, ptr %3, align 8
  %37 = fcmp oeq double %36, 0.000000e+00
  br i1 %37, label %38, label %40

38:
  %39 = load double, ptr %3, align 8
  br label %50

40:
  %41 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %44 = load double, ptr %43, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %46 = load double, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %48 = load double, ptr %47, align 8
  %49 = call double @ratio(double %42, double %44, double %46, double %48) #7
  br label %50

50:
  %51 = phi double [ %39, %38 ], [ %49, %40 ]
  store double %51, ptr %2, align 8
  br label %52

52:
  %53 = load double, ptr %2, align 8
  ret double %53
}

define internal void @reduce(ptr dead_on_unwind noalias writable sret(%struct.angle) align 8 %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca double, align 8
  %10 = alloca %union.punned, align 8
  %11 = alloca %struct.pair, align 8
  store double %1, ptr %3, align 8
  %12 = load double, ptr %3, align 8
  %13 = fmul double %12, 0x40345F306DC9C883
  %14 = fadd double %13, 0x4338000000000000
  store double %14, ptr %4, align 8
  %15 = load double, ptr %4, align 8
  %16 = fsub double %15, 0x4338000000000000
  store double %16, ptr %5, align 8
  %17 = load double, ptr %3, align 8
  %18 = load double, ptr %5, align 8
  %19 = fmul double %18, 0x3FA921FB54800000
  %20 = fsub double %17, %19
  store double %20, ptr %6, align 8
  %21 = load double, ptr %5, align 8
  %22 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  store double 0xBDBDE973DC800000, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  store double 0xBBC9D9CCEBA3F91F, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = fmul double %21, %25
  store double %26, ptr %7, align 8
  %27 = load double, ptr %6, align 8
  %28 = load double, ptr %7, align 8
  %29 = fsub double %27, %28
  %30 = call double @leading(double %29) #7
  store double %30, ptr %9, align 8
  %31 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 0
  %32 = load double, ptr %4, align 8
  store double %32, ptr %10, align 8
  %33 = load i64, ptr %10, align 8
  store i64 %33, ptr %31, align 8
  %34 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %35 = getelementptr inbounds nuw %struct.pair, ptr %34, i32 0, i32 0
  %36 = load double, ptr %9, align 8
  store double %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw %struct.pair, ptr %34, i32 0, i32 1
  %38 = load double, ptr %6, align 8
  %39 = load double, ptr %9, align 8
  %40 = fsub double %38, %39
  %41 = load double, ptr %7, align 8
  %42 = fsub double %40, %41
  %43 = load double, ptr %5, align 8
  %44 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 0
  store double 0xBDBDE973DC800000, ptr %44, align 8
  %45 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  store double 0xBBC9D9CCEBA3F91F, ptr %45, align 8
  %46 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  %47 = load double, ptr %46, align 8
  %48 = fmul double %43, %47
  %49 = fsub double %42, %48
  store double %49, ptr %37, align 8
  ret void
}

define internal { double, double } @sine(ptr byval(%struct.angle) align 8 %0, i32 %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  store i32 %1, ptr %4, align 4
  %10 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 0
  %11 = load i64, ptr %10, align 8
  %12 = load i32, ptr %4, align 4
  %13 = sext i32 %12 to i64
  %14 = add i64 %11, %13
  %15 = and i64 %14, 127
  %16 = getelementptr inbounds nuw [160 x %struct.pair], ptr @__weft_sin_table, i64 0, i64 %15
  store ptr %16, ptr %5, align 8
  %17 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw %struct.pair, ptr %18, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  store double %20, ptr %17, align 8
  %21 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %22 = load ptr, ptr %5, align 8
  %23 = getelementptr inbounds nuw %struct.pair, ptr %22, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  store double %24, ptr %21, align 8
  %25 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds %struct.pair, ptr %26, i64 32
  %28 = getelementptr inbounds nuw %struct.pair, ptr %27, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  store double %29, ptr %25, align 8
  %30 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds %struct.pair, ptr %31, i64 32
  %33 = getelementptr inbounds nuw %struct.pair, ptr %32, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  store double %34, ptr %30, align 8
  %35 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %36 = getelementptr inbounds nuw { double, double }, ptr %35, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %35, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call double @rounded(double %37, double %39) #7
  store double %40, ptr %8, align 8
  %41 = load double, ptr %8, align 8
  %42 = load double, ptr %8, align 8
  %43 = fmul double %41, %42
  store double %43, ptr %9, align 8
  %44 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %45 = load double, ptr %44, align 8
  %46 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %47 = load double, ptr %46, align 8
  %48 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %49 = getelementptr inbounds nuw %struct.pair, ptr %48, i32 0, i32 0
  %50 = load double, ptr %49, align 8
  %51 = fmul double %47, %50
  %52 = call { double, double } @ordered_sum(double %45, double %51) #7
  %53 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %54 = extractvalue { double, double } %52, 0
  store double %54, ptr %53, align 8
  %55 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %56 = extractvalue { double, double } %52, 1
  store double %56, ptr %55, align 8
  %57 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %58 = load double, ptr %57, align 8
  %59 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %62 = getelementptr inbounds nuw %struct.pair, ptr %61, i32 0, i32 0
  %63 = load double, ptr %62, align 8
  %64 = fmul double %60, %63
  %65 = fadd double %58, %64
  %66 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %67 = load double, ptr %66, align 8
  %68 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %69 = load double, ptr %68, align 8
  %70 = call double @rounded(double %67, double %69) #7
  %71 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %72 = getelementptr inbounds nuw %struct.pair, ptr %71, i32 0, i32 1
  %73 = load double, ptr %72, align 8
  %74 = load double, ptr %8, align 8
  %75 = load double, ptr %9, align 8
  %76 = fmul double %74, %75
  %77 = load double, ptr %9, align 8
  %78 = fmul double %77, 0x3F811111110C1961
  %79 = fadd double 0xBFC5555555555555, %78
  %80 = load double, ptr %9, align 8
  %81 = load double, ptr %9, align 8
  %82 = fmul double %80, %81
  %83 = fmul double %82, 0xBF2A018AAB68D2D4
  %84 = fadd double %79, %83
  %85 = fmul double %76, %84
  %86 = fadd double %73, %85
  %87 = fmul double %70, %86
  %88 = fadd double %65, %87
  %89 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %90 = load double, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %92 = load double, ptr %91, align 8
  %93 = call double @rounded(double %90, double %92) #7
  %94 = load double, ptr %9, align 8
  %95 = load double, ptr %9, align 8
  %96 = fmul double %95, 0x3FA55555554A280A
  %97 = fadd double 0xBFDFFFFFFFFFFFFD, %96
  %98 = load double, ptr %9, align 8
  %99 = load double, ptr %9, align 8
  %100 = fmul double %98, %99
  %101 = fmul double %100, 0xBF56C153FA57B013
  %102 = fadd double %97, %101
  %103 = fmul double %94, %102
  %104 = fmul double %93, %103
  %105 = fadd double %88, %104
  %106 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %107 = load double, ptr %106, align 8
  %108 = fadd double %107, %105
  store double %108, ptr %106, align 8
  %109 = load { double, double }, ptr %3, align 8
  ret { double, double } %109
}

define internal zeroext i1 @is_accurate(double %0, double %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = call double @llvm.fabs.f64(double %5)
  %7 = fcmp olt double %6, 2.621440e+05
  %8 = zext i1 %7 to i32
  %9 = load double, ptr %4, align 8
  %10 = call double @llvm.fabs.f64(double %9)
  %11 = load double, ptr %3, align 8
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = fmul double %12, 0x3CB0000000000000
  %14 = fcmp oge double %10, %13
  %15 = zext i1 %14 to i32
  %16 = and i32 %8, %15
  %17 = icmp ne i32 %16, 0
  ret i1 %17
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

define internal double @rare_tan(double %0) #3 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  %6 = call { double, double } @exact_sine(double %5, i32 0) #7
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = extractvalue { double, double } %6, 0
  store double %8, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = extractvalue { double, double } %6, 1
  store double %10, ptr %9, align 8
  %11 = load double, ptr %2, align 8
  %12 = call { double, double } @exact_sine(double %11, i32 32) #7
  %13 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %14 = extractvalue { double, double } %12, 0
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %16 = extractvalue { double, double } %12, 1
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = call double @ratio(double %18, double %20, double %22, double %24) #7
  ret double %25
}

define internal double @ratio(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %0, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %2, ptr %12, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %3, ptr %13, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call { double, double } @normalized(double %15, double %17) #7
  %19 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %20 = extractvalue { double, double } %18, 0
  store double %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %22 = extractvalue { double, double } %18, 1
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = call { double, double } @normalized(double %24, double %26) #7
  %28 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call { double, double } @divide(double %33, double %35, double %37, double %39) #7
  %41 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %46 = load double, ptr %45, align 8
  ret double %46
}

define float @sinf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @sine_for_float(double %4, i1 zeroext false) #7
  %6 = fptrunc double %5 to float
  ret float %6
}

define internal double @sine_for_float(double %0, i1 zeroext %1) #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca i8, align 1
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca double, align 8
  %11 = alloca double, align 8
  %12 = alloca %union.punned, align 8
  %13 = alloca %union.punned, align 8
  %14 = alloca %union.punned, align 8
  store double %0, ptr %4, align 8
  %15 = zext i1 %1 to i8
  store i8 %15, ptr %5, align 1
  %16 = load double, ptr %4, align 8
  %17 = call double @llvm.fabs.f64(double %16)
  %18 = fcmp olt double %17, 2.621440e+05
  br i1 %18, label %26, label %19

19:
  %20 = load double, ptr %4, align 8
  %21 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %22 = trunc i8 %21 to i1
  %23 = zext i1 %22 to i64
  %24 = select i1 %22, i32 32, i32 0
  %25 = call double @rare_sine(double %20, i32 %24) #8
  store double %25, ptr %3, align 8
  br label %106

26:
  %27 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %28 = trunc i8 %27 to i1
  br i1 %28, label %29, label %33

29:
  %30 = load double, ptr %4, align 8
  %31 = fmul double %30, 0x3FD45F306DC9C883
  %32 = fadd double %31, 5.000000e-01
  br label %36

33:
  %34 = load double, ptr %4, align 8
  %35 = fmul double %34, 0x3FD45F306DC9C883
  br label %36

36:
  %37 = phi double [ %32, %29 ], [ %35, %33 ]
  %38 = fadd double %37, 0x4338000000000000
  store double %38, ptr %6, align 8
  %39 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %40 = trunc i8 %39 to i1
  br i1 %40, label %41, label %45

41:
  %42 = load double, ptr %6, align 8
  %43 = fsub double %42, 0x4338000000000000
  %44 = fsub double %43, 5.000000e-01
  br label %48

45:
  %46 = load double, ptr %6, align 8
  %47 = fsub double %46, 0x4338000000000000
  br label %48

48:
  %49 = phi double [ %44, %41 ], [ %47, %45 ]
  store double %49, ptr %7, align 8
  %50 = load double, ptr %4, align 8
  %51 = load double, ptr %7, align 8
  %52 = fmul double %51, 0x400921FB54800000
  %53 = fsub double %50, %52
  %54 = load double, ptr %7, align 8
  %55 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 0
  store double 0xBDBDE973DC800000, ptr %55, align 8
  %56 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 1
  store double 0xBBC9D9CCEBA3F91F, ptr %56, align 8
  %57 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %58 = load double, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %60 = load double, ptr %59, align 8
  %61 = call double @rounded(double %58, double %60) #7
  %62 = fmul double 6.400000e+01, %61
  %63 = fmul double %54, %62
  %64 = fsub double %53, %63
  store double %64, ptr %8, align 8
  %65 = load double, ptr %8, align 8
  %66 = load double, ptr %8, align 8
  %67 = fmul double %65, %66
  store double %67, ptr %10, align 8
  %68 = load double, ptr %8, align 8
  %69 = load double, ptr %10, align 8
  %70 = load double, ptr %10, align 8
  %71 = fmul double %70, 0x3F811110FD963064
  %72 = fadd double 0xBFC555555545F0A9, %71
  %73 = load double, ptr %10, align 8
  %74 = load double, ptr %10, align 8
  %75 = fmul double %73, %74
  %76 = load double, ptr %10, align 8
  %77 = fmul double %76, 0x3EC71966B58C3500
  %78 = fadd double 0xBF2A01904F0564FE, %77
  %79 = load double, ptr %10, align 8
  %80 = load double, ptr %10, align 8
  %81 = fmul double %79, %80
  %82 = fmul double %81, 0xBE59DAD62240BD4C
  %83 = fadd double %78, %82
  %84 = fmul double %75, %83
  %85 = fadd double %72, %84
  %86 = fmul double %69, %85
  %87 = fadd double 1.000000e+00, %86
  %88 = fmul double %68, %87
  store double %88, ptr %13, align 8
  %89 = load i64, ptr %13, align 8
  %90 = load double, ptr %6, align 8
  store double %90, ptr %14, align 8
  %91 = load i64, ptr %14, align 8
  %92 = shl i64 %91, 63
  %93 = xor i64 %89, %92
  store i64 %93, ptr %12, align 8
  %94 = load double, ptr %12, align 8
  store double %94, ptr %11, align 8
  %95 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %96 = trunc i8 %95 to i1
  br i1 %96, label %102, label %97

97:
  %98 = load double, ptr %4, align 8
  %99 = fcmp oeq double %98, 0.000000e+00
  br i1 %99, label %100, label %102

100:
  %101 = load double, ptr %4, align 8
  br label %104

102:
  %103 = load double, ptr %11, align 8
  br label %104

104:
  %105 = phi double [ %101, %100 ], [ %103, %102 ]
  store double %105, ptr %3, align 8
  br label %106

106:
  %107 = load double, ptr %3, align 8
  ret double %107
}

define float @cosf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @sine_for_float(double %4, i1 zeroext true) #7
  %6 = fptrunc double %5 to float
  ret float %6
}

define float @tanf(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @sine_for_float(double %4, i1 zeroext false) #7
  %6 = load float, ptr %2, align 4
  %7 = fpext float %6 to double
  %8 = call double @sine_for_float(double %7, i1 zeroext true) #7
  %9 = fdiv double %5, %8
  %10 = fptrunc double %9 to float
  ret float %10
}

define void @sincosf(float %0, ptr %1, ptr %2) #2 {
  %4 = alloca float, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store float %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load float, ptr %4, align 4
  %8 = fpext float %7 to double
  %9 = call double @sine_for_float(double %8, i1 zeroext false) #7
  %10 = fptrunc double %9 to float
  %11 = load ptr, ptr %5, align 8
  store float %10, ptr %11, align 4
  %12 = load float, ptr %4, align 4
  %13 = fpext float %12 to double
  %14 = call double @sine_for_float(double %13, i1 zeroext true) #7
  %15 = fptrunc double %14 to float
  %16 = load ptr, ptr %6, align 8
  store float %15, ptr %16, align 4
  ret void
}

define internal double @rare_sine(double %0, i32 %1) #3 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = load double, ptr %3, align 8
  %7 = load i32, ptr %4, align 4
  %8 = call { double, double } @exact_sine(double %6, i32 %7) #7
  %9 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %10 = extractvalue { double, double } %8, 0
  store double %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %12 = extractvalue { double, double } %8, 1
  store double %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %16 = load double, ptr %15, align 8
  %17 = call double @rounded(double %14, double %16) #7
  ret double %17
}

define internal { double, double } @exact_sine(double %0, i32 %1) #2 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.angle, align 8
  store double %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %8 = load double, ptr %4, align 8
  %9 = call i1 @llvm.is.fpclass.f64(double %8, i32 504)
  br i1 %9, label %19, label %10

10:
  %11 = load double, ptr %4, align 8
  %12 = load double, ptr %4, align 8
  %13 = fsub double %11, %12
  %14 = call { double, double } @single(double %13) #7
  %15 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %16 = extractvalue { double, double } %14, 0
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %18 = extractvalue { double, double } %14, 1
  store double %18, ptr %17, align 8
  br label %45

19:
  %20 = load double, ptr %4, align 8
  %21 = call double @llvm.fabs.f64(double %20)
  call void @reduce_exactly(ptr dead_on_unwind writable sret(%struct.angle) align 8 %7, double %21) #7
  %22 = load i32, ptr %5, align 4
  %23 = call { double, double } @sine(ptr byval(%struct.angle) align 8 %7, i32 %22) #7
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = extractvalue { double, double } %23, 0
  store double %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = extractvalue { double, double } %23, 1
  store double %27, ptr %26, align 8
  %28 = load double, ptr %4, align 8
  %29 = fcmp olt double %28, 0.000000e+00
  br i1 %29, label %30, label %43

30:
  %31 = load i32, ptr %5, align 4
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %43

33:
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call { double, double } @negated(double %35, double %37) #7
  %39 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %40 = extractvalue { double, double } %38, 0
  store double %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %42 = extractvalue { double, double } %38, 1
  store double %42, ptr %41, align 8
  br label %44

43:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %6, i64 16, i1 false)
  br label %44

44:
  br label %45

45:
  %46 = load { double, double }, ptr %3, align 8
  ret { double, double } %46
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #4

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

define internal void @reduce_exactly(ptr dead_on_unwind noalias writable sret(%struct.angle) align 8 %0, double %1) #5 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca %union.punned, align 8
  %6 = alloca i64, align 8
  %7 = alloca %union.punned, align 8
  %8 = alloca i128, align 16
  %9 = alloca i128, align 16
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  store double %1, ptr %3, align 8
  %19 = load double, ptr %3, align 8
  store double %19, ptr %5, align 8
  %20 = load i64, ptr %5, align 8
  %21 = lshr i64 %20, 52
  %22 = trunc i64 %21 to i32
  %23 = sub nsw i32 %22, 1023
  %24 = sub nsw i32 %23, 52
  store i32 %24, ptr %4, align 4
  %25 = load double, ptr %3, align 8
  store double %25, ptr %7, align 8
  %26 = load i64, ptr %7, align 8
  %27 = and i64 %26, 4503599627370495
  %28 = or i64 %27, 4503599627370496
  store i64 %28, ptr %6, align 8
  %29 = load i64, ptr %6, align 8
  %30 = zext i64 %29 to i128
  %31 = load i32, ptr %4, align 4
  %32 = add nsw i32 %31, 128
  %33 = call i64 @turn_bits(i32 %32) #7
  %34 = zext i64 %33 to i128
  %35 = mul i128 %30, %34
  store i128 %35, ptr %8, align 16
  %36 = load i64, ptr %6, align 8
  %37 = zext i64 %36 to i128
  %38 = load i32, ptr %4, align 4
  %39 = add nsw i32 %38, 64
  %40 = call i64 @turn_bits(i32 %39) #7
  %41 = zext i64 %40 to i128
  %42 = mul i128 %37, %41
  %43 = load i128, ptr %8, align 16
  %44 = lshr i128 %43, 64
  %45 = trunc i128 %44 to i64
  %46 = zext i64 %45 to i128
  %47 = add i128 %42, %46
  store i128 %47, ptr %9, align 16
  %48 = load i64, ptr %6, align 8
  %49 = load i32, ptr %4, align 4
  %50 = call i64 @turn_bits(i32 %49) #7
  %51 = mul i64 %48, %50
  %52 = load i128, ptr %9, align 16
  %53 = lshr i128 %52, 64
  %54 = trunc i128 %53 to i64
  %55 = add i64 %51, %54
  store i64 %55, ptr %10, align 8
  %56 = load i64, ptr %10, align 8
  %57 = add i64 %56, 72057594037927936
  %58 = lshr i64 %57, 57
  store i64 %58, ptr %11, align 8
  %59 = load i64, ptr %10, align 8
  %60 = load i64, ptr %11, align 8
  %61 = shl i64 %60, 57
  %62 = sub i64 %59, %61
  store i64 %62, ptr %12, align 8
  %63 = load i64, ptr %12, align 8
  %64 = ashr i64 %63, 16
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x3CF0000000000000
  %67 = load i64, ptr %12, align 8
  %68 = and i64 %67, 65535
  %69 = shl i64 %68, 32
  %70 = load i128, ptr %9, align 16
  %71 = trunc i128 %70 to i64
  %72 = lshr i64 %71, 32
  %73 = or i64 %69, %72
  %74 = uitofp i64 %73 to double
  %75 = fmul double %74, 0x39F0000000000000
  %76 = call { double, double } @sum(double %66, double %75) #7
  %77 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %78 = extractvalue { double, double } %76, 0
  store double %78, ptr %77, align 8
  %79 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %80 = extractvalue { double, double } %76, 1
  store double %80, ptr %79, align 8
  %81 = load i128, ptr %9, align 16
  %82 = trunc i128 %81 to i64
  %83 = shl i64 %82, 32
  %84 = load i128, ptr %8, align 16
  %85 = trunc i128 %84 to i64
  %86 = lshr i64 %85, 32
  %87 = or i64 %83, %86
  %88 = uitofp i64 %87 to double
  %89 = fmul double %88, 0x35F0000000000000
  %90 = call { double, double } @single(double %89) #7
  %91 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %92 = extractvalue { double, double } %90, 0
  store double %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %94 = extractvalue { double, double } %90, 1
  store double %94, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %96 = load double, ptr %95, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %100 = load double, ptr %99, align 8
  %101 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %102 = load double, ptr %101, align 8
  %103 = call { double, double } @add(double %96, double %98, double %100, double %102) #7
  %104 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %105 = extractvalue { double, double } %103, 0
  store double %105, ptr %104, align 8
  %106 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %107 = extractvalue { double, double } %103, 1
  store double %107, ptr %106, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %14, i64 16, i1 false)
  %108 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 0
  %109 = load i64, ptr %11, align 8
  store i64 %109, ptr %108, align 8
  %110 = getelementptr inbounds nuw %struct.angle, ptr %0, i32 0, i32 1
  %111 = getelementptr inbounds nuw %struct.pair, ptr %18, i32 0, i32 0
  store double 0x400921FB54442D18, ptr %111, align 8
  %112 = getelementptr inbounds nuw %struct.pair, ptr %18, i32 0, i32 1
  store double 0x3CA1A62633145C07, ptr %112, align 8
  %113 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %114 = load double, ptr %113, align 8
  %115 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %116 = load double, ptr %115, align 8
  %117 = call { double, double } @exactly_times(double %114, double %116, double 2.000000e+00) #7
  %118 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %119 = extractvalue { double, double } %117, 0
  store double %119, ptr %118, align 8
  %120 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %121 = extractvalue { double, double } %117, 1
  store double %121, ptr %120, align 8
  %122 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %123 = load double, ptr %122, align 8
  %124 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %125 = load double, ptr %124, align 8
  %126 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %127 = load double, ptr %126, align 8
  %128 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %129 = load double, ptr %128, align 8
  %130 = call { double, double } @multiply(double %123, double %125, double %127, double %129) #7
  %131 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %132 = extractvalue { double, double } %130, 0
  store double %132, ptr %131, align 8
  %133 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %134 = extractvalue { double, double } %130, 1
  store double %134, ptr %133, align 8
  %135 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %136 = load double, ptr %135, align 8
  %137 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %138 = load double, ptr %137, align 8
  %139 = call { double, double } @resplit(double %136, double %138) #7
  %140 = getelementptr inbounds nuw { double, double }, ptr %110, i32 0, i32 0
  %141 = extractvalue { double, double } %139, 0
  store double %141, ptr %140, align 8
  %142 = getelementptr inbounds nuw { double, double }, ptr %110, i32 0, i32 1
  %143 = extractvalue { double, double } %139, 1
  store double %143, ptr %142, align 8
  ret void
}

declare double @llvm.fabs.f64(double) #4

define internal { double, double } @negated(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = fneg double %9
  store double %10, ptr %7, align 8
  %11 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %12 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = fneg double %13
  store double %14, ptr %11, align 8
  %15 = load { double, double }, ptr %3, align 8
  ret { double, double } %15
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

define internal i64 @turn_bits(i32 %0) #2 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %5 = load i32, ptr %2, align 4
  %6 = add nsw i32 %5, 64
  %7 = sdiv i32 %6, 64
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds [21 x i64], ptr @__weft_turns_table, i64 0, i64 %8
  store ptr %9, ptr %3, align 8
  %10 = load i32, ptr %2, align 4
  %11 = and i32 %10, 63
  store i32 %11, ptr %4, align 4
  %12 = load ptr, ptr %3, align 8
  %13 = getelementptr inbounds i64, ptr %12, i64 0
  %14 = load i64, ptr %13, align 8
  %15 = load i32, ptr %4, align 4
  %16 = zext i32 %15 to i64
  %17 = shl i64 %14, %16
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds i64, ptr %18, i64 1
  %20 = load i64, ptr %19, align 8
  %21 = lshr i64 %20, 1
  %22 = load i32, ptr %4, align 4
  %23 = sub nsw i32 63, %22
  %24 = zext i32 %23 to i64
  %25 = lshr i64 %21, %24
  %26 = or i64 %17, %25
  ret i64 %26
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
  %17 = call { double, double } @sum(double %14, double %16) #7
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
  %32 = call { double, double } @ordered_sum(double %23, double %31) #7
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  %37 = load { double, double }, ptr %5, align 8
  ret { double, double } %37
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
  %10 = call double @leading(double %9) #7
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

define internal { double, double } @multiply(double %0, double %1, double %2, double %3) #1 {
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
  %18 = call { double, double } @resplit(double %15, double %17) #7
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
  %31 = call { double, double } @times_short(double %24, double %26, double %28, double %30) #7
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
  %40 = call { double, double } @normalized(double %37, double %39) #7
  %41 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = load { double, double }, ptr %5, align 8
  ret { double, double } %45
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
  %11 = call { double, double } @ordered_sum(double %8, double %10) #7
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = extractvalue { double, double } %11, 0
  store double %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = extractvalue { double, double } %11, 1
  store double %15, ptr %14, align 8
  %16 = load { double, double }, ptr %3, align 8
  ret { double, double } %16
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
  %17 = call { double, double } @resplit(double %14, double %16) #7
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
  %40 = call double @rounded(double %37, double %39) #7
  %41 = fmul double %35, %40
  %42 = fadd double %33, %41
  store double %42, ptr %28, align 8
  %43 = load { double, double }, ptr %5, align 8
  ret { double, double } %43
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
  %19 = call double @rounded(double %16, double %18) #7
  %20 = fdiv double 1.000000e+00, %19
  store double %20, ptr %8, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = call double @rounded(double %22, double %24) #7
  %26 = load double, ptr %8, align 8
  %27 = fmul double %25, %26
  %28 = call double @leading(double %27) #7
  store double %28, ptr %9, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = call { double, double } @resplit(double %30, double %32) #7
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
  %56 = call { double, double } @ordered_sum(double %38, double %55) #7
  %57 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = load { double, double }, ptr %5, align 8
  ret { double, double } %61
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind }
attributes #3 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { noinline nounwind }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { }
attributes #8 = { cold nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
