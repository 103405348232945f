; Code generated from rt/src/math/complex_arithmetic.c by irgen. DO NOT EDIT.
source_filename = "src/math/complex_arithmetic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define { double, double } @__muldc3(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca { double, double }, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca { double, double }, align 8
  store double %0, ptr %6, align 8
  store double %1, ptr %7, align 8
  store double %2, ptr %8, align 8
  store double %3, ptr %9, align 8
  %12 = load double, ptr %6, align 8
  %13 = load double, ptr %8, align 8
  %14 = fmul double %12, %13
  %15 = load double, ptr %7, align 8
  %16 = load double, ptr %9, align 8
  %17 = fmul double %15, %16
  %18 = fsub double %14, %17
  %19 = load double, ptr %6, align 8
  %20 = load double, ptr %9, align 8
  %21 = fmul double %19, %20
  %22 = load double, ptr %7, align 8
  %23 = load double, ptr %8, align 8
  %24 = fmul double %22, %23
  %25 = fadd double %21, %24
  %26 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %27 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %18, ptr %26, align 8
  store double %25, ptr %27, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %33 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %29, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = call zeroext i1 @is_lost(double %35, double %37) #7
  br i1 %38, label %39, label %47

39:
  %40 = load double, ptr %6, align 8
  %41 = load double, ptr %7, align 8
  %42 = load double, ptr %8, align 8
  %43 = load double, ptr %9, align 8
  %44 = call { double, double } @infinite_product(double %40, double %41, double %42, double %43) #8
  %45 = extractvalue { double, double } %44, 0
  %46 = extractvalue { double, double } %44, 1
  br label %52

47:
  %48 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %49 = load double, ptr %48, align 8
  %50 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %51 = load double, ptr %50, align 8
  br label %52

52:
  %53 = phi double [ %45, %39 ], [ %49, %47 ]
  %54 = phi double [ %46, %39 ], [ %51, %47 ]
  %55 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %56 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %53, ptr %55, align 8
  store double %54, ptr %56, align 8
  %57 = load { double, double }, ptr %5, align 8
  ret { double, double } %57
}

define internal zeroext i1 @is_lost(double %0, double %1) #1 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = call i1 @llvm.is.fpclass.f64(double %7, i32 3)
  %9 = zext i1 %8 to i32
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = call i1 @llvm.is.fpclass.f64(double %11, i32 3)
  %13 = zext i1 %12 to i32
  %14 = and i32 %9, %13
  %15 = icmp ne i32 %14, 0
  ret i1 %15
}

define internal { double, double } @infinite_product(double %0, double %1, double %2, double %3) #2 {
  %5 = alloca { double, double }, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  store double %0, ptr %6, align 8
  store double %1, ptr %7, align 8
  store double %2, ptr %8, align 8
  store double %3, ptr %9, align 8
  %12 = load double, ptr %6, align 8
  %13 = call double @llvm.fabs.f64(double %12) #9
  %14 = fcmp oeq double %13, 0x7FF0000000000000
  %15 = bitcast double %12 to i64
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %16, i32 -1, i32 1
  %18 = select i1 %14, i32 %17, i32 0
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %29, label %20

20:
  %21 = load double, ptr %7, align 8
  %22 = call double @llvm.fabs.f64(double %21) #9
  %23 = fcmp oeq double %22, 0x7FF0000000000000
  %24 = bitcast double %21 to i64
  %25 = icmp slt i64 %24, 0
  %26 = select i1 %25, i32 -1, i32 1
  %27 = select i1 %23, i32 %26, i32 0
  %28 = icmp ne i32 %27, 0
  br label %29

29:
  %30 = phi i1 [ true, %4 ], [ %28, %20 ]
  %31 = zext i1 %30 to i8
  store i8 %31, ptr %10, align 1
  %32 = load double, ptr %8, align 8
  %33 = call double @llvm.fabs.f64(double %32) #9
  %34 = fcmp oeq double %33, 0x7FF0000000000000
  %35 = bitcast double %32 to i64
  %36 = icmp slt i64 %35, 0
  %37 = select i1 %36, i32 -1, i32 1
  %38 = select i1 %34, i32 %37, i32 0
  %39 = icmp ne i32 %38, 0
  br i1 %39, label %49, label %40

40:
  %41 = load double, ptr %9, align 8
  %42 = call double @llvm.fabs.f64(double %41) #9
  %43 = fcmp oeq double %42, 0x7FF0000000000000
  %44 = bitcast double %41 to i64
  %45 = icmp slt i64 %44, 0
  %46 = select i1 %45, i32 -1, i32 1
  %47 = select i1 %43, i32 %46, i32 0
  %48 = icmp ne i32 %47, 0
  br label %49

49:
  %50 = phi i1 [ true, %29 ], [ %48, %40 ]
  %51 = zext i1 %50 to i8
  store i8 %51, ptr %11, align 1
  %52 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %53 = trunc i8 %52 to i1
  br i1 %53, label %118, label %54

54:
  %55 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %56 = trunc i8 %55 to i1
  br i1 %56, label %118, label %57

57:
  %58 = load double, ptr %6, align 8
  %59 = load double, ptr %8, align 8
  %60 = fmul double %58, %59
  %61 = call double @llvm.fabs.f64(double %60) #9
  %62 = fcmp oeq double %61, 0x7FF0000000000000
  %63 = bitcast double %60 to i64
  %64 = icmp slt i64 %63, 0
  %65 = select i1 %64, i32 -1, i32 1
  %66 = select i1 %62, i32 %65, i32 0
  %67 = icmp ne i32 %66, 0
  br i1 %67, label %118, label %68

68:
  %69 = load double, ptr %7, align 8
  %70 = load double, ptr %9, align 8
  %71 = fmul double %69, %70
  %72 = call double @llvm.fabs.f64(double %71) #9
  %73 = fcmp oeq double %72, 0x7FF0000000000000
  %74 = bitcast double %71 to i64
  %75 = icmp slt i64 %74, 0
  %76 = select i1 %75, i32 -1, i32 1
  %77 = select i1 %73, i32 %76, i32 0
  %78 = icmp ne i32 %77, 0
  br i1 %78, label %118, label %79

79:
  %80 = load double, ptr %6, align 8
  %81 = load double, ptr %9, align 8
  %82 = fmul double %80, %81
  %83 = call double @llvm.fabs.f64(double %82) #9
  %84 = fcmp oeq double %83, 0x7FF0000000000000
  %85 = bitcast double %82 to i64
  %86 = icmp slt i64 %85, 0
  %87 = select i1 %86, i32 -1, i32 1
  %88 = select i1 %84, i32 %87, i32 0
  %89 = icmp ne i32 %88, 0
  br i1 %89, label %118, label %90

90:
  %91 = load double, ptr %7, align 8
  %92 = load double, ptr %8, align 8
  %93 = fmul double %91, %92
  %94 = call double @llvm.fabs.f64(double %93) #9
  %95 = fcmp oeq double %94, 0x7FF0000000000000
  %96 = bitcast double %93 to i64
  %97 = icmp slt i64 %96, 0
  %98 = select i1 %97, i32 -1, i32 1
  %99 = select i1 %95, i32 %98, i32 0
  %100 = icmp ne i32 %99, 0
  br i1 %100, label %118, label %101

101:
  %102 = load double, ptr %6, align 8
  %103 = load double, ptr %8, align 8
  %104 = fmul double %102, %103
  %105 = load double, ptr %7, align 8
  %106 = load double, ptr %9, align 8
  %107 = fmul double %105, %106
  %108 = fsub double %104, %107
  %109 = load double, ptr %6, align 8
  %110 = load double, ptr %9, align 8
  %111 = fmul double %109, %110
  %112 = load double, ptr %7, align 8
  %113 = load double, ptr %8, align 8
  %114 = fmul double %112, %113
  %115 = fadd double %111, %114
  %116 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %117 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %108, ptr %116, align 8
  store double %115, ptr %117, align 8
  br label %177

118:
  %119 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %120 = trunc i8 %119 to i1
  br i1 %120, label %121, label %124

121:
  %122 = load double, ptr %6, align 8
  %123 = call double @direction(double %122) #7
  br label %127

124:
  %125 = load double, ptr %6, align 8
  %126 = call double @without_nan(double %125) #7
  br label %127

127:
  %128 = phi double [ %123, %121 ], [ %126, %124 ]
  store double %128, ptr %6, align 8
  %129 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %130 = trunc i8 %129 to i1
  br i1 %130, label %131, label %134

131:
  %132 = load double, ptr %7, align 8
  %133 = call double @direction(double %132) #7
  br label %137

134:
  %135 = load double, ptr %7, align 8
  %136 = call double @without_nan(double %135) #7
  br label %137

137:
  %138 = phi double [ %133, %131 ], [ %136, %134 ]
  store double %138, ptr %7, align 8
  %139 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %140 = trunc i8 %139 to i1
  br i1 %140, label %141, label %144

141:
  %142 = load double, ptr %8, align 8
  %143 = call double @direction(double %142) #7
  br label %147

144:
  %145 = load double, ptr %8, align 8
  %146 = call double @without_nan(double %145) #7
  br label %147

147:
  %148 = phi double [ %143, %141 ], [ %146, %144 ]
  store double %148, ptr %8, align 8
  %149 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %150 = trunc i8 %149 to i1
  br i1 %150, label %151, label %154

151:
  %152 = load double, ptr %9, align 8
  %153 = call double @direction(double %152) #7
  br label %157

154:
  %155 = load double, ptr %9, align 8
  %156 = call double @without_nan(double %155) #7
  br label %157

157:
  %158 = phi double [ %153, %151 ], [ %156, %154 ]
  store double %158, ptr %9, align 8
  %159 = load double, ptr %6, align 8
  %160 = load double, ptr %8, align 8
  %161 = fmul double %159, %160
  %162 = load double, ptr %7, align 8
  %163 = load double, ptr %9, align 8
  %164 = fmul double %162, %163
  %165 = fsub double %161, %164
  %166 = fmul double 0x7FF0000000000000, %165
  %167 = load double, ptr %6, align 8
  %168 = load double, ptr %9, align 8
  %169 = fmul double %167, %168
  %170 = load double, ptr %7, align 8
  %171 = load double, ptr %8, align 8
  %172 = fmul double %170, %171
  %173 = fadd double %169, %172
  %174 = fmul double 0x7FF0000000000000, %173
  %175 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %176 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %166, ptr %175, align 8
  store double %174, ptr %176, align 8
  br label %177

177:
  %178 = load { double, double }, ptr %5, align 8
  ret { double, double } %178
}

define <2 x float> @__mulsc3(float %0, float %1, float %2, float %3) #3 {
  %5 = alloca { float, float }, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca float, align 4
  %9 = alloca float, align 4
  %10 = alloca { float, float }, align 4
  %11 = alloca { double, double }, align 8
  store float %0, ptr %6, align 4
  store float %1, ptr %7, align 4
  store float %2, ptr %8, align 4
  store float %3, ptr %9, align 4
  %12 = load float, ptr %6, align 4
  %13 = load float, ptr %8, align 4
  %14 = fmul float %12, %13
  %15 = load float, ptr %7, align 4
  %16 = load float, ptr %9, align 4
  %17 = fmul float %15, %16
  %18 = fsub float %14, %17
  %19 = load float, ptr %6, align 4
  %20 = load float, ptr %9, align 4
  %21 = fmul float %19, %20
  %22 = load float, ptr %7, align 4
  %23 = load float, ptr %8, align 4
  %24 = fmul float %22, %23
  %25 = fadd float %21, %24
  %26 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 0
  %27 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 1
  store float %18, ptr %26, align 4
  store float %25, ptr %27, align 4
  %28 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 0
  %29 = load float, ptr %28, align 4
  %30 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 1
  %31 = load float, ptr %30, align 4
  %32 = fpext float %29 to double
  %33 = fpext float %31 to double
  %34 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %35 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %32, ptr %34, align 8
  store double %33, ptr %35, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = call zeroext i1 @is_lost(double %37, double %39) #7
  br i1 %40, label %41, label %53

41:
  %42 = load float, ptr %6, align 4
  %43 = fpext float %42 to double
  %44 = load float, ptr %7, align 4
  %45 = fpext float %44 to double
  %46 = load float, ptr %8, align 4
  %47 = fpext float %46 to double
  %48 = load float, ptr %9, align 4
  %49 = fpext float %48 to double
  %50 = call { double, double } @infinite_product(double %43, double %45, double %47, double %49) #8
  %51 = extractvalue { double, double } %50, 0
  %52 = extractvalue { double, double } %50, 1
  br label %60

53:
  %54 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 0
  %55 = load float, ptr %54, align 4
  %56 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 1
  %57 = load float, ptr %56, align 4
  %58 = fpext float %55 to double
  %59 = fpext float %57 to double
  br label %60

60:
  %61 = phi double [ %51, %41 ], [ %58, %53 ]
  %62 = phi double [ %52, %41 ], [ %59, %53 ]
  %63 = fptrunc double %61 to float
  %64 = fptrunc double %62 to float
  %65 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 0
  %66 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 1
  store float %63, ptr %65, align 4
  store float %64, ptr %66, align 4
  %67 = load <2 x float>, ptr %5, align 4
  ret <2 x float> %67
}

define { double, double } @__divdc3(double %0, double %1, double %2, double %3) #4 {
  %5 = alloca { double, double }, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i8, align 1
  store double %0, ptr %6, align 8
  store double %1, ptr %7, align 8
  store double %2, ptr %8, align 8
  store double %3, ptr %9, align 8
  %11 = load double, ptr %6, align 8
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = load double, ptr %7, align 8
  %14 = call double @llvm.fabs.f64(double %13)
  %15 = fadd double %12, %14
  %16 = load double, ptr %8, align 8
  %17 = call double @llvm.fabs.f64(double %16)
  %18 = fadd double %15, %17
  %19 = load double, ptr %9, align 8
  %20 = call double @llvm.fabs.f64(double %19)
  %21 = fadd double %18, %20
  %22 = fcmp olt double %21, 0x7FE0000000000000
  %23 = zext i1 %22 to i32
  %24 = load double, ptr %8, align 8
  %25 = fcmp une double %24, 0.000000e+00
  %26 = zext i1 %25 to i32
  %27 = load double, ptr %9, align 8
  %28 = fcmp une double %27, 0.000000e+00
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  %31 = and i32 %23, %30
  %32 = icmp ne i32 %31, 0
  %33 = zext i1 %32 to i8
  store i8 %33, ptr %10, align 1
  %34 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %35 = trunc i8 %34 to i1
  br i1 %35, label %36, label %44

36:
  %37 = load double, ptr %6, align 8
  %38 = load double, ptr %7, align 8
  %39 = load double, ptr %8, align 8
  %40 = load double, ptr %9, align 8
  %41 = call { double, double } @smith_quotient(double %37, double %38, double %39, double %40) #7
  %42 = extractvalue { double, double } %41, 0
  %43 = extractvalue { double, double } %41, 1
  br label %52

44:
  %45 = load double, ptr %6, align 8
  %46 = load double, ptr %7, align 8
  %47 = load double, ptr %8, align 8
  %48 = load double, ptr %9, align 8
  %49 = call { double, double } @rare_quotient(double %45, double %46, double %47, double %48) #8
  %50 = extractvalue { double, double } %49, 0
  %51 = extractvalue { double, double } %49, 1
  br label %52

52:
  %53 = phi double [ %42, %36 ], [ %50, %44 ]
  %54 = phi double [ %43, %36 ], [ %51, %44 ]
  %55 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %56 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %53, ptr %55, align 8
  store double %54, ptr %56, align 8
  %57 = load { double, double }, ptr %5, align 8
  ret { double, double } %57
}

declare double @llvm.fabs.f64(double) #5

define internal { double, double } @smith_quotient(double %0, double %1, double %2, double %3) #1 {
  %5 = alloca { double, double }, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i8, align 1
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  store double %0, ptr %6, align 8
  store double %1, ptr %7, align 8
  store double %2, ptr %8, align 8
  store double %3, ptr %9, align 8
  %15 = load double, ptr %8, align 8
  %16 = call double @llvm.fabs.f64(double %15)
  %17 = load double, ptr %9, align 8
  %18 = call double @llvm.fabs.f64(double %17)
  %19 = fcmp olt double %16, %18
  %20 = zext i1 %19 to i8
  store i8 %20, ptr %10, align 1
  %21 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %22 = trunc i8 %21 to i1
  br i1 %22, label %23, label %25

23:
  %24 = load double, ptr %9, align 8
  br label %27

25:
  %26 = load double, ptr %8, align 8
  br label %27

27:
  %28 = phi double [ %24, %23 ], [ %26, %25 ]
  store double %28, ptr %11, align 8
  %29 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %30 = trunc i8 %29 to i1
  br i1 %30, label %31, label %33

31:
  %32 = load double, ptr %8, align 8
  br label %35

33:
  %34 = load double, ptr %9, align 8
  br label %35

35:
  %36 = phi double [ %32, %31 ], [ %34, %33 ]
  store double %36, ptr %12, align 8
  %37 = load double, ptr %12, align 8
  %38 = load double, ptr %11, align 8
  %39 = fdiv double %37, %38
  store double %39, ptr %13, align 8
  %40 = load double, ptr %12, align 8
  %41 = load double, ptr %13, align 8
  %42 = fmul double %40, %41
  %43 = load double, ptr %11, align 8
  %44 = fadd double %42, %43
  store double %44, ptr %14, align 8
  %45 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %46 = trunc i8 %45 to i1
  br i1 %46, label %47, label %53

47:
  %48 = load double, ptr %6, align 8
  %49 = load double, ptr %13, align 8
  %50 = fmul double %48, %49
  %51 = load double, ptr %7, align 8
  %52 = fadd double %50, %51
  br label %59

53:
  %54 = load double, ptr %7, align 8
  %55 = load double, ptr %13, align 8
  %56 = fmul double %54, %55
  %57 = load double, ptr %6, align 8
  %58 = fadd double %56, %57
  br label %59

59:
  %60 = phi double [ %52, %47 ], [ %58, %53 ]
  %61 = load double, ptr %14, align 8
  %62 = fdiv double %60, %61
  %63 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %64 = trunc i8 %63 to i1
  br i1 %64, label %65, label %71

65:
  %66 = load double, ptr %7, align 8
  %67 = load double, ptr %13, align 8
  %68 = fmul double %66, %67
  %69 = load double, ptr %6, align 8
  %70 = fsub double %68, %69
  br label %77

71:
  %72 = load double, ptr %7, align 8
  %73 = load double, ptr %6, align 8
  %74 = load double, ptr %13, align 8
  %75 = fmul double %73, %74
  %76 = fsub double %72, %75
  br label %77

77:
  %78 = phi double [ %70, %65 ], [ %76, %71 ]
  %79 = load double, ptr %14, align 8
  %80 = fdiv double %78, %79
  %81 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %82 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %62, ptr %81, align 8
  store double %80, ptr %82, align 8
  %83 = load { double, double }, ptr %5, align 8
  ret { double, double } %83
}

define internal { double, double } @rare_quotient(double %0, double %1, double %2, double %3) #2 {
  %5 = alloca { double, double }, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  %12 = alloca double, align 8
  store double %0, ptr %6, align 8
  store double %1, ptr %7, align 8
  store double %2, ptr %8, align 8
  store double %3, ptr %9, align 8
  %13 = load double, ptr %6, align 8
  %14 = call i1 @llvm.is.fpclass.f64(double %13, i32 504)
  br i1 %14, label %15, label %18

15:
  %16 = load double, ptr %7, align 8
  %17 = call i1 @llvm.is.fpclass.f64(double %16, i32 504)
  br label %18

18:
  %19 = phi i1 [ false, %4 ], [ %17, %15 ]
  %20 = zext i1 %19 to i8
  store i8 %20, ptr %10, align 1
  %21 = load double, ptr %8, align 8
  %22 = call i1 @llvm.is.fpclass.f64(double %21, i32 504)
  br i1 %22, label %23, label %26

23:
  %24 = load double, ptr %9, align 8
  %25 = call i1 @llvm.is.fpclass.f64(double %24, i32 504)
  br label %26

26:
  %27 = phi i1 [ false, %18 ], [ %25, %23 ]
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %11, align 1
  %29 = load double, ptr %8, align 8
  %30 = fcmp oeq double %29, 0.000000e+00
  br i1 %30, label %31, label %45

31:
  %32 = load double, ptr %9, align 8
  %33 = fcmp oeq double %32, 0.000000e+00
  br i1 %33, label %34, label %45

34:
  %35 = load double, ptr %8, align 8
  %36 = call double @llvm.copysign.f64(double 0x7FF0000000000000, double %35)
  %37 = load double, ptr %6, align 8
  %38 = fmul double %36, %37
  %39 = load double, ptr %8, align 8
  %40 = call double @llvm.copysign.f64(double 0x7FF0000000000000, double %39)
  %41 = load double, ptr %7, align 8
  %42 = fmul double %40, %41
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %44 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %38, ptr %43, align 8
  store double %42, ptr %44, align 8
  br label %139

45:
  %46 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %47 = trunc i8 %46 to i1
  br i1 %47, label %48, label %65

48:
  %49 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %50 = trunc i8 %49 to i1
  br i1 %50, label %51, label %65

51:
  %52 = load double, ptr %6, align 8
  %53 = fdiv double %52, 4.000000e+00
  %54 = load double, ptr %7, align 8
  %55 = fdiv double %54, 4.000000e+00
  %56 = load double, ptr %8, align 8
  %57 = fdiv double %56, 4.000000e+00
  %58 = load double, ptr %9, align 8
  %59 = fdiv double %58, 4.000000e+00
  %60 = call { double, double } @smith_quotient(double %53, double %55, double %57, double %59) #7
  %61 = extractvalue { double, double } %60, 0
  %62 = extractvalue { double, double } %60, 1
  %63 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %64 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %61, ptr %63, align 8
  store double %62, ptr %64, align 8
  br label %139

65:
  store double 0x7FF8000000000000, ptr %12, align 8
  %66 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %67 = trunc i8 %66 to i1
  br i1 %67, label %68, label %91

68:
  %69 = load double, ptr %6, align 8
  %70 = call double @llvm.fabs.f64(double %69) #9
  %71 = fcmp oeq double %70, 0x7FF0000000000000
  %72 = bitcast double %69 to i64
  %73 = icmp slt i64 %72, 0
  %74 = select i1 %73, i32 -1, i32 1
  %75 = select i1 %71, i32 %74, i32 0
  %76 = icmp ne i32 %75, 0
  br i1 %76, label %86, label %77

77:
  %78 = load double, ptr %7, align 8
  %79 = call double @llvm.fabs.f64(double %78) #9
  %80 = fcmp oeq double %79, 0x7FF0000000000000
  %81 = bitcast double %78 to i64
  %82 = icmp slt i64 %81, 0
  %83 = select i1 %82, i32 -1, i32 1
  %84 = select i1 %80, i32 %83, i32 0
  %85 = icmp ne i32 %84, 0
  br i1 %85, label %86, label %91

86:
  %87 = load double, ptr %6, align 8
  %88 = call double @direction(double %87) #7
  store double %88, ptr %6, align 8
  %89 = load double, ptr %7, align 8
  %90 = call double @direction(double %89) #7
  store double %90, ptr %7, align 8
  store double 0x7FF0000000000000, ptr %12, align 8
  br label %118

91:
  %92 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %93 = trunc i8 %92 to i1
  br i1 %93, label %94, label %117

94:
  %95 = load double, ptr %8, align 8
  %96 = call double @llvm.fabs.f64(double %95) #9
  %97 = fcmp oeq double %96, 0x7FF0000000000000
  %98 = bitcast double %95 to i64
  %99 = icmp slt i64 %98, 0
  %100 = select i1 %99, i32 -1, i32 1
  %101 = select i1 %97, i32 %100, i32 0
  %102 = icmp ne i32 %101, 0
  br i1 %102, label %112, label %103

103:
  %104 = load double, ptr %9, align 8
  %105 = call double @llvm.fabs.f64(double %104) #9
  %106 = fcmp oeq double %105, 0x7FF0000000000000
  %107 = bitcast double %104 to i64
  %108 = icmp slt i64 %107, 0
  %109 = select i1 %108, i32 -1, i32 1
  %110 = select i1 %106, i32 %109, i32 0
  %111 = icmp ne i32 %110, 0
  br i1 %111, label %112, label %117

112:
  %113 = load double, ptr %8, align 8
  %114 = call double @direction(double %113) #7
  store double %114, ptr %8, align 8
  %115 = load double, ptr %9, align 8
  %116 = call double @direction(double %115) #7
  store double %116, ptr %9, align 8
  store double 0.000000e+00, ptr %12, align 8
  br label %117

117:
  br label %118

118:
  %119 = load double, ptr %12, align 8
  %120 = load double, ptr %6, align 8
  %121 = load double, ptr %8, align 8
  %122 = fmul double %120, %121
  %123 = load double, ptr %7, align 8
  %124 = load double, ptr %9, align 8
  %125 = fmul double %123, %124
  %126 = fadd double %122, %125
  %127 = fmul double %119, %126
  %128 = load double, ptr %12, align 8
  %129 = load double, ptr %7, align 8
  %130 = load double, ptr %8, align 8
  %131 = fmul double %129, %130
  %132 = load double, ptr %6, align 8
  %133 = load double, ptr %9, align 8
  %134 = fmul double %132, %133
  %135 = fsub double %131, %134
  %136 = fmul double %128, %135
  %137 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %138 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %127, ptr %137, align 8
  store double %136, ptr %138, align 8
  br label %139

139:
  %140 = load { double, double }, ptr %5, align 8
  ret { double, double } %140
}

define <2 x float> @__divsc3(float %0, float %1, float %2, float %3) #6 {
  %5 = alloca { float, float }, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca float, align 4
  %9 = alloca float, align 4
  %10 = alloca double, align 8
  %11 = alloca { double, double }, align 8
  %12 = alloca { double, double }, align 8
  store float %0, ptr %6, align 4
  store float %1, ptr %7, align 4
  store float %2, ptr %8, align 4
  store float %3, ptr %9, align 4
  %13 = load float, ptr %8, align 4
  %14 = fpext float %13 to double
  %15 = load float, ptr %8, align 4
  %16 = fpext float %15 to double
  %17 = fmul double %14, %16
  %18 = load float, ptr %9, align 4
  %19 = fpext float %18 to double
  %20 = load float, ptr %9, align 4
  %21 = fpext float %20 to double
  %22 = fmul double %19, %21
  %23 = fadd double %17, %22
  store double %23, ptr %10, align 8
  %24 = load float, ptr %6, align 4
  %25 = fpext float %24 to double
  %26 = load float, ptr %8, align 4
  %27 = fpext float %26 to double
  %28 = fmul double %25, %27
  %29 = load float, ptr %7, align 4
  %30 = fpext float %29 to double
  %31 = load float, ptr %9, align 4
  %32 = fpext float %31 to double
  %33 = fmul double %30, %32
  %34 = fadd double %28, %33
  %35 = load double, ptr %10, align 8
  %36 = fdiv double %34, %35
  %37 = load float, ptr %7, align 4
  %38 = fpext float %37 to double
  %39 = load float, ptr %8, align 4
  %40 = fpext float %39 to double
  %41 = fmul double %38, %40
  %42 = load float, ptr %6, align 4
  %43 = fpext float %42 to double
  %44 = load float, ptr %9, align 4
  %45 = fpext float %44 to double
  %46 = fmul double %43, %45
  %47 = fsub double %41, %46
  %48 = load double, ptr %10, align 8
  %49 = fdiv double %47, %48
  %50 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %51 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %36, ptr %50, align 8
  store double %49, ptr %51, align 8
  %52 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %53 = load double, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %57 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  store double %53, ptr %56, align 8
  store double %55, ptr %57, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %61 = load double, ptr %60, align 8
  %62 = call zeroext i1 @is_lost(double %59, double %61) #7
  br i1 %62, label %63, label %75

63:
  %64 = load float, ptr %6, align 4
  %65 = fpext float %64 to double
  %66 = load float, ptr %7, align 4
  %67 = fpext float %66 to double
  %68 = load float, ptr %8, align 4
  %69 = fpext float %68 to double
  %70 = load float, ptr %9, align 4
  %71 = fpext float %70 to double
  %72 = call { double, double } @rare_quotient(double %65, double %67, double %69, double %71) #8
  %73 = extractvalue { double, double } %72, 0
  %74 = extractvalue { double, double } %72, 1
  br label %80

75:
  %76 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %79 = load double, ptr %78, align 8
  br label %80

80:
  %81 = phi double [ %73, %63 ], [ %77, %75 ]
  %82 = phi double [ %74, %63 ], [ %79, %75 ]
  %83 = fptrunc double %81 to float
  %84 = fptrunc double %82 to float
  %85 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 0
  %86 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 1
  store float %83, ptr %85, align 4
  store float %84, ptr %86, align 4
  %87 = load <2 x float>, ptr %5, align 4
  ret <2 x float> %87
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

define internal double @direction(double %0) #4 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.fabs.f64(double %3) #9
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = bitcast double %3 to i64
  %7 = icmp slt i64 %6, 0
  %8 = select i1 %7, i32 -1, i32 1
  %9 = select i1 %5, i32 %8, i32 0
  %10 = icmp ne i32 %9, 0
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i32 1, i32 0
  %13 = sitofp i32 %12 to double
  %14 = load double, ptr %2, align 8
  %15 = call double @llvm.copysign.f64(double %13, double %14)
  ret double %15
}

define internal double @without_nan(double %0) #4 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 3)
  br i1 %4, label %5, label %8

5:
  %6 = load double, ptr %2, align 8
  %7 = call double @llvm.copysign.f64(double 0.000000e+00, double %6)
  br label %10

8:
  %9 = load double, ptr %2, align 8
  br label %10

10:
  %11 = phi double [ %7, %5 ], [ %9, %8 ]
  ret double %11
}

declare double @llvm.copysign.f64(double, double) #5

attributes #0 = { noinline nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #3 = { noinline nounwind willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { }
attributes #8 = { cold nounwind willreturn memory(none) }
attributes #9 = { memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
