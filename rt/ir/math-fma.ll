; Code generated from rt/src/math/fma.c by irgen. DO NOT EDIT.
source_filename = "src/math/fma.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%union.punned = type { double }

define double @fma(double %0, double %1, double %2) #0 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca i8, align 1
  %8 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store double %2, ptr %6, align 8
  %9 = load double, ptr %4, align 8
  %10 = call double @llvm.fabs.f64(double %9)
  %11 = load double, ptr %5, align 8
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = fadd double %10, %12
  %14 = load double, ptr %6, align 8
  %15 = call double @llvm.fabs.f64(double %14)
  %16 = fadd double %13, %15
  %17 = fcmp olt double %16, 0x5F30000000000000
  %18 = zext i1 %17 to i32
  %19 = load double, ptr %4, align 8
  %20 = load double, ptr %5, align 8
  %21 = fmul double %19, %20
  %22 = call double @llvm.fabs.f64(double %21)
  %23 = fcmp ogt double %22, 0x7B0000000000000
  %24 = zext i1 %23 to i32
  %25 = and i32 %18, %24
  %26 = icmp ne i32 %25, 0
  %27 = zext i1 %26 to i8
  store i8 %27, ptr %7, align 1
  %28 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %29 = trunc i8 %28 to i1
  br i1 %29, label %30, label %44

30:
  %31 = load double, ptr %4, align 8
  %32 = load double, ptr %5, align 8
  %33 = load double, ptr %6, align 8
  %34 = call { double, double } @fused(double %31, double %32, double %33) #6
  %35 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %36 = extractvalue { double, double } %34, 0
  store double %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %38 = extractvalue { double, double } %34, 1
  store double %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %40 = load double, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = call double @rounded(double %40, double %42) #6
  br label %49

44:
  %45 = load double, ptr %4, align 8
  %46 = load double, ptr %5, align 8
  %47 = load double, ptr %6, align 8
  %48 = call double @rare_fma(double %45, double %46, double %47) #7
  br label %49

49:
  %50 = phi double [ %43, %30 ], [ %48, %44 ]
  ret double %50
}

declare double @llvm.fabs.f64(double) #1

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

define internal { double, double } @fused(double %0, double %1, double %2) #2 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca double, align 8
  %12 = alloca %struct.pair, align 8
  store double %0, ptr %5, align 8
  store double %1, ptr %6, align 8
  store double %2, ptr %7, align 8
  %13 = load double, ptr %5, align 8
  %14 = call { double, double } @halves(double %13) #6
  %15 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %16 = extractvalue { double, double } %14, 0
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %18 = extractvalue { double, double } %14, 1
  store double %18, ptr %17, align 8
  %19 = load double, ptr %6, align 8
  %20 = call { double, double } @halves(double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %22 = extractvalue { double, double } %20, 0
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %24 = extractvalue { double, double } %20, 1
  store double %24, ptr %23, align 8
  %25 = load double, ptr %7, align 8
  %26 = load double, ptr %5, align 8
  %27 = load double, ptr %6, align 8
  %28 = fmul double %26, %27
  %29 = call { double, double } @sum(double %25, double %28) #6
  %30 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %31 = extractvalue { double, double } %29, 0
  store double %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %33 = extractvalue { double, double } %29, 1
  store double %33, ptr %32, align 8
  %34 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = fmul double %35, %37
  %39 = load double, ptr %5, align 8
  %40 = load double, ptr %6, align 8
  %41 = fmul double %39, %40
  %42 = fsub double %38, %41
  %43 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %44 = load double, ptr %43, align 8
  %45 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 1
  %46 = load double, ptr %45, align 8
  %47 = fmul double %44, %46
  %48 = fadd double %42, %47
  %49 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 0
  %52 = load double, ptr %51, align 8
  %53 = fmul double %50, %52
  %54 = fadd double %48, %53
  %55 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  %56 = load double, ptr %55, align 8
  %57 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 1
  %58 = load double, ptr %57, align 8
  %59 = fmul double %56, %58
  %60 = fadd double %54, %59
  store double %60, ptr %11, align 8
  %61 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %62 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 0
  %63 = load double, ptr %62, align 8
  store double %63, ptr %61, align 8
  %64 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %65 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 1
  %66 = load double, ptr %65, align 8
  %67 = load double, ptr %11, align 8
  %68 = call { double, double } @sum(double %66, double %67) #6
  %69 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %70 = extractvalue { double, double } %68, 0
  store double %70, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %72 = extractvalue { double, double } %68, 1
  store double %72, ptr %71, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %76 = load double, ptr %75, align 8
  %77 = call double @rounded_to_odd(double %74, double %76) #6
  store double %77, ptr %64, align 8
  %78 = load { double, double }, ptr %4, align 8
  ret { double, double } %78
}

define internal double @rare_fma(double %0, double %1, double %2) #3 {
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca double, align 8
  %18 = alloca double, align 8
  %19 = alloca i8, align 1
  store double %0, ptr %5, align 8
  store double %1, ptr %6, align 8
  store double %2, ptr %7, align 8
  %20 = load double, ptr %5, align 8
  %21 = fcmp oeq double %20, 0.000000e+00
  br i1 %21, label %31, label %22

22:
  %23 = load double, ptr %6, align 8
  %24 = fcmp oeq double %23, 0.000000e+00
  br i1 %24, label %31, label %25

25:
  %26 = load double, ptr %5, align 8
  %27 = call i1 @llvm.is.fpclass.f64(double %26, i32 504)
  br i1 %27, label %28, label %31

28:
  %29 = load double, ptr %6, align 8
  %30 = call i1 @llvm.is.fpclass.f64(double %29, i32 504)
  br i1 %30, label %37, label %31

31:
  %32 = load double, ptr %5, align 8
  %33 = load double, ptr %6, align 8
  %34 = fmul double %32, %33
  %35 = load double, ptr %7, align 8
  %36 = fadd double %34, %35
  store double %36, ptr %4, align 8
  br label %137

37:
  %38 = load double, ptr %7, align 8
  %39 = fcmp oeq double %38, 0.000000e+00
  br i1 %39, label %40, label %44

40:
  %41 = load double, ptr %5, align 8
  %42 = load double, ptr %6, align 8
  %43 = fmul double %41, %42
  store double %43, ptr %4, align 8
  br label %137

44:
  %45 = load double, ptr %5, align 8
  %46 = call double @frexp(double %45, ptr %8) #6
  store double %46, ptr %11, align 8
  %47 = load double, ptr %6, align 8
  %48 = call double @frexp(double %47, ptr %9) #6
  store double %48, ptr %12, align 8
  %49 = load double, ptr %7, align 8
  %50 = call double @frexp(double %49, ptr %10) #6
  store double %50, ptr %13, align 8
  %51 = load i32, ptr %8, align 4
  %52 = load i32, ptr %9, align 4
  %53 = add nsw i32 %51, %52
  store i32 %53, ptr %14, align 4
  %54 = load double, ptr %7, align 8
  %55 = call i1 @llvm.is.fpclass.f64(double %54, i32 504)
  br i1 %55, label %56, label %61

56:
  %57 = load i32, ptr %10, align 4
  %58 = load i32, ptr %14, align 4
  %59 = sub nsw i32 %57, %58
  %60 = icmp sgt i32 %59, 60
  br i1 %60, label %61, label %63

61:
  %62 = load double, ptr %7, align 8
  store double %62, ptr %4, align 8
  br label %137

63:
  %64 = load double, ptr %11, align 8
  %65 = load double, ptr %12, align 8
  %66 = load double, ptr %13, align 8
  %67 = load i32, ptr %10, align 4
  %68 = load i32, ptr %14, align 4
  %69 = sub nsw i32 %67, %68
  %70 = icmp sgt i32 %69, -200
  br i1 %70, label %71, label %75

71:
  %72 = load i32, ptr %10, align 4
  %73 = load i32, ptr %14, align 4
  %74 = sub nsw i32 %72, %73
  br label %76

75:
  br label %76

76:
  %77 = phi i32 [ %74, %71 ], [ -200, %75 ]
  %78 = call double @scalbn(double %66, i32 %77) #8
  %79 = call { double, double } @fused(double %64, double %65, double %78) #6
  %80 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %81 = extractvalue { double, double } %79, 0
  store double %81, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %83 = extractvalue { double, double } %79, 1
  store double %83, ptr %82, align 8
  %84 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 0
  %85 = load double, ptr %84, align 8
  %86 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 1
  %87 = load double, ptr %86, align 8
  %88 = call { double, double } @sum(double %85, double %87) #6
  %89 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %90 = extractvalue { double, double } %88, 0
  store double %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %92 = extractvalue { double, double } %88, 1
  store double %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %94 = load double, ptr %93, align 8
  %95 = load i32, ptr %14, align 4
  %96 = call double @scalbn(double %94, i32 %95) #8
  store double %96, ptr %17, align 8
  %97 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = load double, ptr %17, align 8
  %100 = load i32, ptr %14, align 4
  %101 = sub nsw i32 0, %100
  %102 = call double @scalbn(double %99, i32 %101) #8
  %103 = fsub double %98, %102
  store double %103, ptr %18, align 8
  %104 = load double, ptr %17, align 8
  %105 = call double @llvm.fabs.f64(double %104)
  %106 = fcmp ole double %105, 0x10000000000000
  br i1 %106, label %107, label %114

107:
  %108 = load double, ptr %18, align 8
  %109 = call double @llvm.fabs.f64(double %108)
  %110 = load i32, ptr %14, align 4
  %111 = sub nsw i32 -1075, %110
  %112 = call double @scalbn(double 1.000000e+00, i32 %111) #8
  %113 = fcmp oeq double %109, %112
  br label %114

114:
  %115 = phi i1 [ false, %76 ], [ %113, %107 ]
  %116 = zext i1 %115 to i8
  store i8 %116, ptr %19, align 1
  %117 = load i8, ptr %19, align 1, !range !1, !noundef !2
  %118 = trunc i8 %117 to i1
  br i1 %118, label %119, label %133

119:
  %120 = load double, ptr %18, align 8
  %121 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 1
  %122 = load double, ptr %121, align 8
  %123 = fmul double %120, %122
  %124 = fcmp ogt double %123, 0.000000e+00
  br i1 %124, label %125, label %133

125:
  %126 = load double, ptr %17, align 8
  %127 = load double, ptr %18, align 8
  %128 = call double @llvm.copysign.f64(double 4.940660e-324, double %127)
  %129 = fadd double %126, %128
  %130 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %131 = load double, ptr %130, align 8
  %132 = call double @llvm.copysign.f64(double %129, double %131)
  br label %135

133:
  %134 = load double, ptr %17, align 8
  br label %135

135:
  %136 = phi double [ %132, %125 ], [ %134, %133 ]
  store double %136, ptr %4, align 8
  br label %137

137:
  %138 = load double, ptr %4, align 8
  ret double %138
}

define float @fmaf(float %0, float %1, float %2) #0 {
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca %struct.pair, align 8
  store float %0, ptr %4, align 4
  store float %1, ptr %5, align 4
  store float %2, ptr %6, align 4
  %8 = load float, ptr %4, align 4
  %9 = fpext float %8 to double
  %10 = load float, ptr %5, align 4
  %11 = fpext float %10 to double
  %12 = fmul double %9, %11
  %13 = load float, ptr %6, align 4
  %14 = fpext float %13 to double
  %15 = call { double, double } @sum(double %12, double %14) #6
  %16 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %17 = extractvalue { double, double } %15, 0
  store double %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %19 = extractvalue { double, double } %15, 1
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %21 = load double, ptr %20, align 8
  %22 = call i1 @llvm.is.fpclass.f64(double %21, i32 504)
  br i1 %22, label %23, label %29

23:
  %24 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = call double @rounded_to_odd(double %25, double %27) #6
  br label %32

29:
  %30 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %31 = load double, ptr %30, align 8
  br label %32

32:
  %33 = phi double [ %28, %23 ], [ %31, %29 ]
  %34 = fptrunc double %33 to float
  ret float %34
}

define internal { double, double } @sum(double %0, double %1) #2 {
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

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

define internal double @rounded_to_odd(double %0, double %1) #2 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca %union.punned, align 8
  %7 = alloca %union.punned, align 8
  %8 = alloca %union.punned, align 8
  %9 = alloca %union.punned, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %13 = load double, ptr %12, align 8
  %14 = fcmp une double %13, 0.000000e+00
  %15 = zext i1 %14 to i32
  %16 = sext i32 %15 to i64
  store i64 %16, ptr %4, align 8
  %17 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  store double %18, ptr %6, align 8
  %19 = load i64, ptr %6, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  store double %21, ptr %7, align 8
  %22 = load i64, ptr %7, align 8
  %23 = xor i64 %19, %22
  %24 = lshr i64 %23, 63
  store i64 %24, ptr %5, align 8
  %25 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  store double %26, ptr %9, align 8
  %27 = load i64, ptr %9, align 8
  %28 = load i64, ptr %4, align 8
  %29 = load i64, ptr %5, align 8
  %30 = and i64 %28, %29
  %31 = sub i64 %27, %30
  %32 = load i64, ptr %4, align 8
  %33 = or i64 %31, %32
  store i64 %33, ptr %8, align 8
  %34 = load double, ptr %8, align 8
  ret double %34
}

define internal { double, double } @halves(double %0) #2 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  store double %0, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = fmul double %6, 0x41A0000002000000
  store double %7, ptr %4, align 8
  %8 = load double, ptr %4, align 8
  %9 = load double, ptr %4, align 8
  %10 = load double, ptr %3, align 8
  %11 = fsub double %9, %10
  %12 = fsub double %8, %11
  store double %12, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0
  %14 = load double, ptr %5, align 8
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 1
  %16 = load double, ptr %3, align 8
  %17 = load double, ptr %5, align 8
  %18 = fsub double %16, %17
  store double %18, ptr %15, align 8
  %19 = load { double, double }, ptr %2, align 8
  ret { double, double } %19
}

declare double @frexp(double, ptr) #4

declare double @scalbn(double, i32) #5

declare double @llvm.copysign.f64(double, double) #1

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { }
attributes #7 = { cold nounwind willreturn memory(none) }
attributes #8 = { nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
