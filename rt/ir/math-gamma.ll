; Code generated from rt/src/math/gamma.c by irgen. DO NOT EDIT.
source_filename = "src/math/gamma.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.log_row = type { double, %struct.pair }
%struct.pair = type { double, double }
%struct.exp_parts = type { i64, double, double, %struct.pair, %struct.pair }
%struct.angle = type { i64, %struct.pair }
%union.punned = type { double }
%struct.log_parts = type { %struct.pair, double }

@signgam = global i32 0, align 4
@__weft_log_table = external constant [128 x %struct.log_row], align 16
@__weft_exp_table = external constant [128 x %struct.pair], align 16
@__weft_sin_table = external constant [160 x %struct.pair], align 16

define double @lgamma_r(double %0, ptr %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call double @signed_log_gamma(double %5, ptr %6) #6
  ret double %7
}

define internal double @signed_log_gamma(double %0, ptr %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %18 = load double, ptr %4, align 8
  %19 = bitcast double %18 to i64
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %25

21:
  %22 = load double, ptr %4, align 8
  %23 = call double @llvm.fabs.f64(double %22)
  %24 = fcmp olt double %23, 0x3B90000000000000
  br label %25

25:
  %26 = phi i1 [ false, %2 ], [ %24, %21 ]
  %27 = zext i1 %26 to i64
  %28 = select i1 %26, i32 -1, i32 1
  %29 = load ptr, ptr %5, align 8
  store i32 %28, ptr %29, align 4
  %30 = load double, ptr %4, align 8
  %31 = call i1 @llvm.is.fpclass.f64(double %30, i32 504)
  br i1 %31, label %32, label %35

32:
  %33 = load double, ptr %4, align 8
  %34 = call zeroext i1 @is_pole(double %33) #6
  br i1 %34, label %35, label %40

35:
  %36 = load double, ptr %4, align 8
  %37 = load double, ptr %4, align 8
  %38 = fmul double %36, %37
  %39 = fadd double %38, 0x7FF0000000000000
  store double %39, ptr %3, align 8
  br label %199

40:
  %41 = load double, ptr %4, align 8
  %42 = call double @llvm.fabs.f64(double %41)
  %43 = fcmp olt double %42, 0x3B90000000000000
  br i1 %43, label %44, label %49

44:
  %45 = load double, ptr %4, align 8
  %46 = call double @llvm.fabs.f64(double %45)
  %47 = call double @log(double %46) #7
  %48 = fneg double %47
  store double %48, ptr %3, align 8
  br label %199

49:
  %50 = load double, ptr %4, align 8
  %51 = fcmp olt double %50, 0.000000e+00
  br i1 %51, label %52, label %62

52:
  %53 = load double, ptr %4, align 8
  %54 = load ptr, ptr %5, align 8
  %55 = call { double, double } @log_reflected(double %53, ptr %54) #6
  %56 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %57 = extractvalue { double, double } %55, 0
  store double %57, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %59 = extractvalue { double, double } %55, 1
  store double %59, ptr %58, align 8
  %60 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  store double %61, ptr %3, align 8
  br label %199

62:
  %63 = load double, ptr %4, align 8
  %64 = fcmp ogt double %63, 0x7E70000000000000
  br i1 %64, label %65, label %122

65:
  %66 = load double, ptr %4, align 8
  %67 = fmul double %66, 0x39B0000000000000
  %68 = call { double, double } @single(double %67) #6
  %69 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %70 = extractvalue { double, double } %68, 0
  store double %70, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %72 = extractvalue { double, double } %68, 1
  store double %72, ptr %71, align 8
  %73 = load double, ptr %4, align 8
  %74 = call { double, double } @single(double %73) #6
  %75 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %76 = extractvalue { double, double } %74, 0
  store double %76, ptr %75, align 8
  %77 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %78 = extractvalue { double, double } %74, 1
  store double %78, ptr %77, align 8
  %79 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %80 = load double, ptr %79, align 8
  %81 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %82 = load double, ptr %81, align 8
  %83 = call { double, double } @logarithm(double %80, double %82) #6
  %84 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %85 = extractvalue { double, double } %83, 0
  store double %85, ptr %84, align 8
  %86 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %87 = extractvalue { double, double } %83, 1
  store double %87, ptr %86, align 8
  %88 = call { double, double } @single(double -1.000000e+00) #6
  %89 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %90 = extractvalue { double, double } %88, 0
  store double %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %92 = extractvalue { double, double } %88, 1
  store double %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %96 = load double, ptr %95, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %100 = load double, ptr %99, align 8
  %101 = call { double, double } @sum_of(double %94, double %96, double %98, double %100) #6
  %102 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %103 = extractvalue { double, double } %101, 0
  store double %103, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %105 = extractvalue { double, double } %101, 1
  store double %105, ptr %104, align 8
  %106 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %107 = load double, ptr %106, align 8
  %108 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %109 = load double, ptr %108, align 8
  %110 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %111 = load double, ptr %110, align 8
  %112 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %113 = load double, ptr %112, align 8
  %114 = call { double, double } @product(double %107, double %109, double %111, double %113) #6
  %115 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %116 = extractvalue { double, double } %114, 0
  store double %116, ptr %115, align 8
  %117 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %118 = extractvalue { double, double } %114, 1
  store double %118, ptr %117, align 8
  %119 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %120 = load double, ptr %119, align 8
  %121 = fmul double %120, 0x4630000000000000
  store double %121, ptr %3, align 8
  br label %199

122:
  %123 = load double, ptr %4, align 8
  %124 = fsub double %123, 1.000000e+00
  store double %124, ptr %13, align 8
  %125 = load double, ptr %4, align 8
  %126 = fsub double %125, 2.000000e+00
  store double %126, ptr %14, align 8
  %127 = load double, ptr %13, align 8
  %128 = call double @llvm.fabs.f64(double %127)
  %129 = fcmp olt double %128, 3.906250e-03
  br i1 %129, label %130, label %158

130:
  %131 = load double, ptr %13, align 8
  %132 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 0
  store double 0xBFE2788CFC6FB619, ptr %132, align 8
  %133 = getelementptr inbounds nuw %struct.pair, ptr %15, i32 0, i32 1
  store double 0x3C56CB90701FBFAB, ptr %133, align 8
  %134 = load double, ptr %13, align 8
  %135 = fmul double %134, 0xBFD9A4D55BEAB2D7
  %136 = fadd double 0x3FEA51A6625307D3, %135
  %137 = load double, ptr %13, align 8
  %138 = load double, ptr %13, align 8
  %139 = fmul double %137, %138
  %140 = load double, ptr %13, align 8
  %141 = fmul double %140, 0xBFCA8B9C17A258A4
  %142 = fadd double 0x3FD151322AC35391, %141
  %143 = load double, ptr %13, align 8
  %144 = load double, ptr %13, align 8
  %145 = fmul double %143, %144
  %146 = load double, ptr %13, align 8
  %147 = fmul double %146, 0xBFC2704F8210B80F
  %148 = fadd double 0x3FC5B424CA2383D3, %147
  %149 = fmul double %145, %148
  %150 = fadd double %142, %149
  %151 = fmul double %139, %150
  %152 = fadd double %136, %151
  %153 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %154 = load double, ptr %153, align 8
  %155 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %156 = load double, ptr %155, align 8
  %157 = call double @near_zero(double %131, double %154, double %156, double %152) #6
  store double %157, ptr %3, align 8
  br label %199

158:
  %159 = load double, ptr %14, align 8
  %160 = call double @llvm.fabs.f64(double %159)
  %161 = fcmp olt double %160, 3.906250e-03
  br i1 %161, label %162, label %190

162:
  %163 = load double, ptr %14, align 8
  %164 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  store double 0x3FDB0EE6072093CE, ptr %164, align 8
  %165 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 1
  store double 0x3C56CB90701FBFAB, ptr %165, align 8
  %166 = load double, ptr %14, align 8
  %167 = fmul double %166, 0xBFB13E001A557607
  %168 = fadd double 0x3FD4A34CC4A60FA6, %167
  %169 = load double, ptr %14, align 8
  %170 = load double, ptr %14, align 8
  %171 = fmul double %169, %170
  %172 = load double, ptr %14, align 8
  %173 = fmul double %172, 0xBF7E404FC21871BD
  %174 = fadd double 0x3F951322AC7D395C, %173
  %175 = load double, ptr %14, align 8
  %176 = load double, ptr %14, align 8
  %177 = fmul double %175, %176
  %178 = load double, ptr %14, align 8
  %179 = fmul double %178, 0xBF538ACB40BCE9B3
  %180 = fadd double 0x3F67ADDD2E24E975, %179
  %181 = fmul double %177, %180
  %182 = fadd double %174, %181
  %183 = fmul double %171, %182
  %184 = fadd double %168, %183
  %185 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %186 = load double, ptr %185, align 8
  %187 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %188 = load double, ptr %187, align 8
  %189 = call double @near_zero(double %163, double %186, double %188, double %184) #6
  store double %189, ptr %3, align 8
  br label %199

190:
  %191 = load double, ptr %4, align 8
  %192 = call { double, double } @log_gamma(double %191) #6
  %193 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %194 = extractvalue { double, double } %192, 0
  store double %194, ptr %193, align 8
  %195 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %196 = extractvalue { double, double } %192, 1
  store double %196, ptr %195, align 8
  %197 = getelementptr inbounds nuw %struct.pair, ptr %17, i32 0, i32 0
  %198 = load double, ptr %197, align 8
  store double %198, ptr %3, align 8
  br label %199

199:
  %200 = load double, ptr %3, align 8
  ret double %200
}

define double @lgamma(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @signed_log_gamma(double %3, ptr @signgam) #6
  ret double %4
}

define double @tgamma(double %0) #1 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @llvm.fabs.f64(double %7)
  %9 = fcmp olt double %8, 0x3B90000000000000
  br i1 %9, label %10, label %13

10:
  %11 = load double, ptr %3, align 8
  %12 = fdiv double 1.000000e+00, %11
  store double %12, ptr %2, align 8
  br label %50

13:
  %14 = load double, ptr %3, align 8
  %15 = call zeroext i1 @is_pole(double %14) #6
  br i1 %15, label %16, label %17

16:
  store double 0x7FF8000000000000, ptr %2, align 8
  br label %50

17:
  %18 = load double, ptr %3, align 8
  %19 = fcmp olt double %18, 1.720000e+02
  br i1 %19, label %23, label %20

20:
  %21 = load double, ptr %3, align 8
  %22 = fmul double %21, 0x7FF0000000000000
  store double %22, ptr %2, align 8
  br label %50

23:
  store i32 1, ptr %4, align 4
  %24 = load double, ptr %3, align 8
  %25 = fcmp olt double %24, 0.000000e+00
  br i1 %25, label %26, label %33

26:
  %27 = load double, ptr %3, align 8
  %28 = call { double, double } @log_reflected(double %27, ptr %4) #6
  %29 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %30 = extractvalue { double, double } %28, 0
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %32 = extractvalue { double, double } %28, 1
  store double %32, ptr %31, align 8
  br label %40

33:
  %34 = load double, ptr %3, align 8
  %35 = call { double, double } @log_gamma(double %34) #6
  %36 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %37 = extractvalue { double, double } %35, 0
  store double %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %39 = extractvalue { double, double } %35, 1
  store double %39, ptr %38, align 8
  br label %40

40:
  %41 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %44 = load double, ptr %43, align 8
  %45 = call double @exp_of_pair(double %42, double %44) #6
  store double %45, ptr %5, align 8
  %46 = load i32, ptr %4, align 4
  %47 = sitofp i32 %46 to double
  %48 = load double, ptr %5, align 8
  %49 = fmul double %47, %48
  store double %49, ptr %2, align 8
  br label %50

50:
  %51 = load double, ptr %2, align 8
  ret double %51
}

declare double @llvm.fabs.f64(double) #2

define internal zeroext i1 @is_pole(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fcmp ole double %3, 0.000000e+00
  br i1 %4, label %5, label %10

5:
  %6 = load double, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call double @floor(double %7) #7
  %9 = fcmp oeq double %6, %8
  br label %10

10:
  %11 = phi i1 [ false, %1 ], [ %9, %5 ]
  ret i1 %11
}

define internal double @exp_of_pair(double %0, double %1) #3 {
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

define internal { double, double } @log_reflected(double %0, ptr %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca ptr, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.angle, align 8
  %14 = alloca %union.punned, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  %19 = alloca %struct.pair, align 8
  %20 = alloca %struct.pair, align 8
  %21 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %22 = load double, ptr %4, align 8
  %23 = load double, ptr %4, align 8
  %24 = fmul double 5.000000e-01, %23
  %25 = call double @round(double %24) #7
  %26 = fmul double 2.000000e+00, %25
  %27 = fsub double %22, %26
  store double %27, ptr %6, align 8
  %28 = load double, ptr %6, align 8
  %29 = fmul double %28, 6.400000e+01
  %30 = fadd double %29, 0x4338000000000000
  store double %30, ptr %7, align 8
  %31 = load double, ptr %6, align 8
  %32 = load double, ptr %7, align 8
  %33 = fsub double %32, 0x4338000000000000
  %34 = fdiv double %33, 6.400000e+01
  %35 = fsub double %31, %34
  %36 = call { double, double } @single(double %35) #6
  %37 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %38 = extractvalue { double, double } %36, 0
  store double %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %40 = extractvalue { double, double } %36, 1
  store double %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 0
  store double 0x400921FB54442D18, ptr %41, align 8
  %42 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 1
  store double 0x3CA1A62633145C07, ptr %42, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %44 = load double, ptr %43, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %46 = load double, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %48 = load double, ptr %47, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = call { double, double } @product(double %44, double %46, double %48, double %50) #6
  %52 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %53 = extractvalue { double, double } %51, 0
  store double %53, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %55 = extractvalue { double, double } %51, 1
  store double %55, ptr %54, align 8
  %56 = getelementptr inbounds nuw %struct.angle, ptr %13, i32 0, i32 0
  %57 = load double, ptr %7, align 8
  store double %57, ptr %14, align 8
  %58 = load i64, ptr %14, align 8
  store i64 %58, ptr %56, align 8
  %59 = getelementptr inbounds nuw %struct.angle, ptr %13, i32 0, i32 1
  %60 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  %62 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %63 = load double, ptr %62, align 8
  %64 = call { double, double } @resplit(double %61, double %63) #6
  %65 = getelementptr inbounds nuw { double, double }, ptr %59, i32 0, i32 0
  %66 = extractvalue { double, double } %64, 0
  store double %66, ptr %65, align 8
  %67 = getelementptr inbounds nuw { double, double }, ptr %59, i32 0, i32 1
  %68 = extractvalue { double, double } %64, 1
  store double %68, ptr %67, align 8
  %69 = call { double, double } @sine(ptr byval(%struct.angle) align 8 %13, i32 0) #6
  %70 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %71 = extractvalue { double, double } %69, 0
  store double %71, ptr %70, align 8
  %72 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %73 = extractvalue { double, double } %69, 1
  store double %73, ptr %72, align 8
  %74 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %75 = load double, ptr %74, align 8
  %76 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %77 = load double, ptr %76, align 8
  %78 = call { double, double } @normalized(double %75, double %77) #6
  %79 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %80 = extractvalue { double, double } %78, 0
  store double %80, ptr %79, align 8
  %81 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %82 = extractvalue { double, double } %78, 1
  store double %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 0
  %84 = load double, ptr %83, align 8
  %85 = fcmp olt double %84, 0.000000e+00
  %86 = zext i1 %85 to i64
  %87 = select i1 %85, i32 -1, i32 1
  %88 = load ptr, ptr %5, align 8
  store i32 %87, ptr %88, align 4
  %89 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  store double 0x400921FB54442D18, ptr %89, align 8
  %90 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 1
  store double 0x3CA1A62633145C07, ptr %90, align 8
  %91 = load double, ptr %4, align 8
  %92 = fneg double %91
  %93 = load ptr, ptr %5, align 8
  %94 = load i32, ptr %93, align 4
  %95 = sitofp i32 %94 to double
  %96 = fmul double %92, %95
  %97 = call { double, double } @single(double %96) #6
  %98 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %99 = extractvalue { double, double } %97, 0
  store double %99, ptr %98, align 8
  %100 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %101 = extractvalue { double, double } %97, 1
  store double %101, ptr %100, align 8
  %102 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %103 = load double, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %105 = load double, ptr %104, align 8
  %106 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %107 = load double, ptr %106, align 8
  %108 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %109 = load double, ptr %108, align 8
  %110 = call { double, double } @product(double %103, double %105, double %107, double %109) #6
  %111 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %112 = extractvalue { double, double } %110, 0
  store double %112, ptr %111, align 8
  %113 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %114 = extractvalue { double, double } %110, 1
  store double %114, ptr %113, align 8
  %115 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %116 = load double, ptr %115, align 8
  %117 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %118 = load double, ptr %117, align 8
  %119 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %120 = load double, ptr %119, align 8
  %121 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %122 = load double, ptr %121, align 8
  %123 = call { double, double } @quotient(double %116, double %118, double %120, double %122) #6
  %124 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %125 = extractvalue { double, double } %123, 0
  store double %125, ptr %124, align 8
  %126 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %127 = extractvalue { double, double } %123, 1
  store double %127, ptr %126, align 8
  %128 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %129 = load double, ptr %128, align 8
  %130 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %131 = load double, ptr %130, align 8
  %132 = call { double, double } @logarithm(double %129, double %131) #6
  %133 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 0
  %134 = extractvalue { double, double } %132, 0
  store double %134, ptr %133, align 8
  %135 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 1
  %136 = extractvalue { double, double } %132, 1
  store double %136, ptr %135, align 8
  %137 = load double, ptr %4, align 8
  %138 = fneg double %137
  %139 = call { double, double } @log_gamma(double %138) #6
  %140 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 0
  %141 = extractvalue { double, double } %139, 0
  store double %141, ptr %140, align 8
  %142 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 1
  %143 = extractvalue { double, double } %139, 1
  store double %143, ptr %142, align 8
  %144 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 0
  %145 = load double, ptr %144, align 8
  %146 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 1
  %147 = load double, ptr %146, align 8
  %148 = call { double, double } @negated(double %145, double %147) #6
  %149 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 0
  %150 = extractvalue { double, double } %148, 0
  store double %150, ptr %149, align 8
  %151 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 1
  %152 = extractvalue { double, double } %148, 1
  store double %152, ptr %151, align 8
  %153 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 0
  %154 = load double, ptr %153, align 8
  %155 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 1
  %156 = load double, ptr %155, align 8
  %157 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 0
  %158 = load double, ptr %157, align 8
  %159 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 1
  %160 = load double, ptr %159, align 8
  %161 = call { double, double } @sum_of(double %154, double %156, double %158, double %160) #6
  %162 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %163 = extractvalue { double, double } %161, 0
  store double %163, ptr %162, align 8
  %164 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %165 = extractvalue { double, double } %161, 1
  store double %165, ptr %164, align 8
  %166 = load { double, double }, ptr %3, align 8
  ret { double, double } %166
}

define internal { double, double } @log_gamma(double %0) #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca double, align 8
  %10 = alloca double, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  %19 = alloca %struct.pair, align 8
  %20 = alloca %struct.pair, align 8
  %21 = alloca %struct.pair, align 8
  %22 = alloca %struct.pair, align 8
  %23 = alloca %struct.pair, align 8
  %24 = alloca %struct.pair, align 8
  %25 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %26 = load double, ptr %3, align 8
  %27 = call { double, double } @single(double %26) #6
  %28 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %29 = extractvalue { double, double } %27, 0
  store double %29, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %31 = extractvalue { double, double } %27, 1
  store double %31, ptr %30, align 8
  %32 = call { double, double } @single(double 1.000000e+00) #6
  %33 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %34 = extractvalue { double, double } %32, 0
  store double %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %36 = extractvalue { double, double } %32, 1
  store double %36, ptr %35, align 8
  br label %37

37:
  %38 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = fcmp olt double %39, 1.200000e+01
  br i1 %40, label %41, label %74

41:
  %42 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %45 = load double, ptr %44, align 8
  %46 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %47 = load double, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %49 = load double, ptr %48, align 8
  %50 = call { double, double } @product(double %43, double %45, double %47, double %49) #6
  %51 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %52 = extractvalue { double, double } %50, 0
  store double %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %54 = extractvalue { double, double } %50, 1
  store double %54, ptr %53, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %6, i64 16, i1 false)
  br label %55

55:
  %56 = call { double, double } @single(double 1.000000e+00) #6
  %57 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %62 = load double, ptr %61, align 8
  %63 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %64 = load double, ptr %63, align 8
  %65 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %66 = load double, ptr %65, align 8
  %67 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %68 = load double, ptr %67, align 8
  %69 = call { double, double } @sum_of(double %62, double %64, double %66, double %68) #6
  %70 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %71 = extractvalue { double, double } %69, 0
  store double %71, ptr %70, align 8
  %72 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %73 = extractvalue { double, double } %69, 1
  store double %73, ptr %72, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %7, i64 16, i1 false)
  br label %37, !llvm.loop !1

74:
  %75 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %76 = load double, ptr %75, align 8
  %77 = fdiv double 1.000000e+00, %76
  store double %77, ptr %9, align 8
  %78 = load double, ptr %9, align 8
  %79 = load double, ptr %9, align 8
  %80 = fmul double %78, %79
  store double %80, ptr %10, align 8
  %81 = call { double, double } @single(double 1.000000e+00) #6
  %82 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %83 = extractvalue { double, double } %81, 0
  store double %83, ptr %82, align 8
  %84 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %85 = extractvalue { double, double } %81, 1
  store double %85, ptr %84, align 8
  %86 = call { double, double } @single(double 1.200000e+01) #6
  %87 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %88 = extractvalue { double, double } %86, 0
  store double %88, ptr %87, align 8
  %89 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %90 = extractvalue { double, double } %86, 1
  store double %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %96 = load double, ptr %95, align 8
  %97 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %98 = load double, ptr %97, align 8
  %99 = call { double, double } @product(double %92, double %94, double %96, double %98) #6
  %100 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %101 = extractvalue { double, double } %99, 0
  store double %101, ptr %100, align 8
  %102 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %103 = extractvalue { double, double } %99, 1
  store double %103, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %105 = load double, ptr %104, align 8
  %106 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %107 = load double, ptr %106, align 8
  %108 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %109 = load double, ptr %108, align 8
  %110 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %111 = load double, ptr %110, align 8
  %112 = call { double, double } @quotient(double %105, double %107, double %109, double %111) #6
  %113 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %114 = extractvalue { double, double } %112, 0
  store double %114, ptr %113, align 8
  %115 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %116 = extractvalue { double, double } %112, 1
  store double %116, ptr %115, align 8
  %117 = load double, ptr %9, align 8
  %118 = load double, ptr %10, align 8
  %119 = fmul double %117, %118
  %120 = load double, ptr %10, align 8
  %121 = fmul double %120, 0x3F4A01A01A0198D8
  %122 = fadd double 0xBF66C16C16C16C17, %121
  %123 = load double, ptr %10, align 8
  %124 = load double, ptr %10, align 8
  %125 = fmul double %123, %124
  %126 = load double, ptr %10, align 8
  %127 = fmul double %126, 0x3F4B951D4CE53446
  %128 = fadd double 0xBF438138133FBC06, %127
  %129 = load double, ptr %10, align 8
  %130 = load double, ptr %10, align 8
  %131 = fmul double %129, %130
  %132 = load double, ptr %10, align 8
  %133 = fmul double %132, 0x3F7A1BD0B702A6EC
  %134 = fadd double 0xBF5F69FC97585AF3, %133
  %135 = load double, ptr %10, align 8
  %136 = load double, ptr %10, align 8
  %137 = fmul double %135, %136
  %138 = fmul double %137, 0xBF9A3FB4D25E4105
  %139 = fadd double %134, %138
  %140 = fmul double %131, %139
  %141 = fadd double %128, %140
  %142 = fmul double %125, %141
  %143 = fadd double %122, %142
  %144 = fmul double %119, %143
  %145 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  %146 = load double, ptr %145, align 8
  %147 = fadd double %146, %144
  store double %147, ptr %145, align 8
  %148 = call { double, double } @single(double -5.000000e-01) #6
  %149 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %150 = extractvalue { double, double } %148, 0
  store double %150, ptr %149, align 8
  %151 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %152 = extractvalue { double, double } %148, 1
  store double %152, ptr %151, align 8
  %153 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %154 = load double, ptr %153, align 8
  %155 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %156 = load double, ptr %155, align 8
  %157 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 0
  %158 = load double, ptr %157, align 8
  %159 = getelementptr inbounds nuw { double, double }, ptr %18, i32 0, i32 1
  %160 = load double, ptr %159, align 8
  %161 = call { double, double } @sum_of(double %154, double %156, double %158, double %160) #6
  %162 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %163 = extractvalue { double, double } %161, 0
  store double %163, ptr %162, align 8
  %164 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %165 = extractvalue { double, double } %161, 1
  store double %165, ptr %164, align 8
  %166 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %167 = load double, ptr %166, align 8
  %168 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %169 = load double, ptr %168, align 8
  %170 = call { double, double } @logarithm(double %167, double %169) #6
  %171 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 0
  %172 = extractvalue { double, double } %170, 0
  store double %172, ptr %171, align 8
  %173 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 1
  %174 = extractvalue { double, double } %170, 1
  store double %174, ptr %173, align 8
  %175 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 0
  %176 = load double, ptr %175, align 8
  %177 = getelementptr inbounds nuw { double, double }, ptr %17, i32 0, i32 1
  %178 = load double, ptr %177, align 8
  %179 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 0
  %180 = load double, ptr %179, align 8
  %181 = getelementptr inbounds nuw { double, double }, ptr %19, i32 0, i32 1
  %182 = load double, ptr %181, align 8
  %183 = call { double, double } @product(double %176, double %178, double %180, double %182) #6
  %184 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %185 = extractvalue { double, double } %183, 0
  store double %185, ptr %184, align 8
  %186 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %187 = extractvalue { double, double } %183, 1
  store double %187, ptr %186, align 8
  %188 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %189 = load double, ptr %188, align 8
  %190 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %191 = load double, ptr %190, align 8
  %192 = call { double, double } @negated(double %189, double %191) #6
  %193 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 0
  %194 = extractvalue { double, double } %192, 0
  store double %194, ptr %193, align 8
  %195 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 1
  %196 = extractvalue { double, double } %192, 1
  store double %196, ptr %195, align 8
  %197 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 0
  %198 = load double, ptr %197, align 8
  %199 = getelementptr inbounds nuw { double, double }, ptr %16, i32 0, i32 1
  %200 = load double, ptr %199, align 8
  %201 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 0
  %202 = load double, ptr %201, align 8
  %203 = getelementptr inbounds nuw { double, double }, ptr %20, i32 0, i32 1
  %204 = load double, ptr %203, align 8
  %205 = call { double, double } @sum_of(double %198, double %200, double %202, double %204) #6
  %206 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %207 = extractvalue { double, double } %205, 0
  store double %207, ptr %206, align 8
  %208 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %209 = extractvalue { double, double } %205, 1
  store double %209, ptr %208, align 8
  %210 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %211 = load double, ptr %210, align 8
  %212 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %213 = load double, ptr %212, align 8
  %214 = call { double, double } @logarithm(double %211, double %213) #6
  %215 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 0
  %216 = extractvalue { double, double } %214, 0
  store double %216, ptr %215, align 8
  %217 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 1
  %218 = extractvalue { double, double } %214, 1
  store double %218, ptr %217, align 8
  %219 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 0
  %220 = load double, ptr %219, align 8
  %221 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 1
  %222 = load double, ptr %221, align 8
  %223 = call { double, double } @negated(double %220, double %222) #6
  %224 = getelementptr inbounds nuw { double, double }, ptr %22, i32 0, i32 0
  %225 = extractvalue { double, double } %223, 0
  store double %225, ptr %224, align 8
  %226 = getelementptr inbounds nuw { double, double }, ptr %22, i32 0, i32 1
  %227 = extractvalue { double, double } %223, 1
  store double %227, ptr %226, align 8
  %228 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %229 = load double, ptr %228, align 8
  %230 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %231 = load double, ptr %230, align 8
  %232 = getelementptr inbounds nuw { double, double }, ptr %22, i32 0, i32 0
  %233 = load double, ptr %232, align 8
  %234 = getelementptr inbounds nuw { double, double }, ptr %22, i32 0, i32 1
  %235 = load double, ptr %234, align 8
  %236 = call { double, double } @sum_of(double %229, double %231, double %233, double %235) #6
  %237 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 0
  %238 = extractvalue { double, double } %236, 0
  store double %238, ptr %237, align 8
  %239 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 1
  %240 = extractvalue { double, double } %236, 1
  store double %240, ptr %239, align 8
  %241 = getelementptr inbounds nuw %struct.pair, ptr %25, i32 0, i32 0
  store double 0x3FED67F1C864BEB5, ptr %241, align 8
  %242 = getelementptr inbounds nuw %struct.pair, ptr %25, i32 0, i32 1
  store double 0xBC865B5A1B7FF5DF, ptr %242, align 8
  %243 = getelementptr inbounds nuw { double, double }, ptr %25, i32 0, i32 0
  %244 = load double, ptr %243, align 8
  %245 = getelementptr inbounds nuw { double, double }, ptr %25, i32 0, i32 1
  %246 = load double, ptr %245, align 8
  %247 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %248 = load double, ptr %247, align 8
  %249 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %250 = load double, ptr %249, align 8
  %251 = call { double, double } @sum_of(double %244, double %246, double %248, double %250) #6
  %252 = getelementptr inbounds nuw { double, double }, ptr %24, i32 0, i32 0
  %253 = extractvalue { double, double } %251, 0
  store double %253, ptr %252, align 8
  %254 = getelementptr inbounds nuw { double, double }, ptr %24, i32 0, i32 1
  %255 = extractvalue { double, double } %251, 1
  store double %255, ptr %254, align 8
  %256 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 0
  %257 = load double, ptr %256, align 8
  %258 = getelementptr inbounds nuw { double, double }, ptr %21, i32 0, i32 1
  %259 = load double, ptr %258, align 8
  %260 = getelementptr inbounds nuw { double, double }, ptr %24, i32 0, i32 0
  %261 = load double, ptr %260, align 8
  %262 = getelementptr inbounds nuw { double, double }, ptr %24, i32 0, i32 1
  %263 = load double, ptr %262, align 8
  %264 = call { double, double } @sum_of(double %257, double %259, double %261, double %263) #6
  %265 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %266 = extractvalue { double, double } %264, 0
  store double %266, ptr %265, align 8
  %267 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %268 = extractvalue { double, double } %264, 1
  store double %268, ptr %267, align 8
  %269 = load { double, double }, ptr %2, align 8
  ret { double, double } %269
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #2

declare double @log(double) #4

define internal { double, double } @product(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @multiply(double %13, double %15, double %17, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %22 = extractvalue { double, double } %20, 0
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %24 = extractvalue { double, double } %20, 1
  store double %24, ptr %23, align 8
  %25 = load { double, double }, ptr %5, align 8
  ret { double, double } %25
}

define internal { double, double } @single(double %0) #3 {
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

define internal { double, double } @sum_of(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @add(double %13, double %15, double %17, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %22 = extractvalue { double, double } %20, 0
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %24 = extractvalue { double, double } %20, 1
  store double %24, ptr %23, align 8
  %25 = load { double, double }, ptr %5, align 8
  ret { double, double } %25
}

define internal { double, double } @logarithm(double %0, double %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = call { double, double } @log_of_pair(double %9, double %11) #6
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %14 = extractvalue { double, double } %12, 0
  store double %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %16 = extractvalue { double, double } %12, 1
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %20 = load double, ptr %19, align 8
  %21 = call { double, double } @normalized(double %18, double %20) #6
  %22 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %23 = extractvalue { double, double } %21, 0
  store double %23, ptr %22, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %25 = extractvalue { double, double } %21, 1
  store double %25, ptr %24, align 8
  %26 = load { double, double }, ptr %3, align 8
  ret { double, double } %26
}

define internal double @near_zero(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %2, ptr %12, align 8
  store double %0, ptr %6, align 8
  store double %3, ptr %7, align 8
  %13 = load double, ptr %6, align 8
  %14 = load double, ptr %7, align 8
  %15 = fmul double %13, %14
  %16 = getelementptr inbounds nuw %struct.pair, ptr %5, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = fadd double %17, %15
  store double %18, ptr %16, align 8
  %19 = load double, ptr %6, align 8
  %20 = fcmp oeq double %19, 0.000000e+00
  br i1 %20, label %21, label %22

21:
  br label %53

22:
  %23 = load double, ptr %6, align 8
  %24 = call { double, double } @single(double %23) #6
  %25 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %26 = extractvalue { double, double } %24, 0
  store double %26, ptr %25, align 8
  %27 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %28 = extractvalue { double, double } %24, 1
  store double %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = call { double, double } @normalized(double %30, double %32) #6
  %34 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %35 = extractvalue { double, double } %33, 0
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %37 = extractvalue { double, double } %33, 1
  store double %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %45 = load double, ptr %44, align 8
  %46 = call { double, double } @product(double %39, double %41, double %43, double %45) #6
  %47 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %48 = extractvalue { double, double } %46, 0
  store double %48, ptr %47, align 8
  %49 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %50 = extractvalue { double, double } %46, 1
  store double %50, ptr %49, align 8
  %51 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %52 = load double, ptr %51, align 8
  br label %53

53:
  %54 = phi double [ 0.000000e+00, %21 ], [ %52, %22 ]
  ret double %54
}

define internal { double, double } @multiply(double %0, double %1, double %2, double %3) #3 {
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
  %18 = call { double, double } @resplit(double %15, double %17) #6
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
  %31 = call { double, double } @times_short(double %24, double %26, double %28, double %30) #6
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
  %40 = call { double, double } @normalized(double %37, double %39) #6
  %41 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = load { double, double }, ptr %5, align 8
  ret { double, double } %45
}

define internal { double, double } @normalized(double %0, double %1) #3 {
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
  %11 = call { double, double } @ordered_sum(double %8, double %10) #6
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = extractvalue { double, double } %11, 0
  store double %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = extractvalue { double, double } %11, 1
  store double %15, ptr %14, align 8
  %16 = load { double, double }, ptr %3, align 8
  ret { double, double } %16
}

define internal { double, double } @times_short(double %0, double %1, double %2, double %3) #3 {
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

define internal { double, double } @resplit(double %0, double %1) #3 {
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

define internal { double, double } @ordered_sum(double %0, double %1) #3 {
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define internal double @rounded(double %0, double %1) #3 {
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

define internal double @leading(double %0) #3 {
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

define internal { double, double } @add(double %0, double %1, double %2, double %3) #3 {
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

define internal { double, double } @sum(double %0, double %1) #3 {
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

define internal { double, double } @log_of_pair(double %0, double %1) #3 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.log_parts, align 8
  %6 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  call void @reduce_log(ptr dead_on_unwind writable sret(%struct.log_parts) align 8 %5, double %9, i32 0) #6
  %10 = call { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %5) #6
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

define internal { double, double } @finish_fine_log(ptr byval(%struct.log_parts) align 8 %0) #3 {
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

define internal void @reduce_log(ptr dead_on_unwind noalias writable sret(%struct.log_parts) align 8 %0, double %1, i32 %2) #3 {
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

declare double @floor(double) #4

define internal double @clamp(double %0, double %1, double %2) #3 {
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

define internal void @reduce_exp(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1) #3 {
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

define internal double @finish_exp(ptr byval(%struct.exp_parts) align 8 %0) #3 {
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

define internal void @exp_parts_at(ptr dead_on_unwind noalias writable sret(%struct.exp_parts) align 8 %0, double %1, double %2, double %3) #3 {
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

declare double @round(double) #4

define internal { double, double } @sine(ptr byval(%struct.angle) align 8 %0, i32 %1) #3 {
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
  %40 = call double @rounded(double %37, double %39) #6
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
  %52 = call { double, double } @ordered_sum(double %45, double %51) #6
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
  %70 = call double @rounded(double %67, double %69) #6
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
  %93 = call double @rounded(double %90, double %92) #6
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

define internal { double, double } @quotient(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %10, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %11, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call { double, double } @divide(double %13, double %15, double %17, double %19) #6
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %22 = extractvalue { double, double } %20, 0
  store double %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %24 = extractvalue { double, double } %20, 1
  store double %24, ptr %23, align 8
  %25 = load { double, double }, ptr %5, align 8
  ret { double, double } %25
}

define internal { double, double } @negated(double %0, double %1) #3 {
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

define internal { double, double } @divide(double %0, double %1, double %2, double %3) #3 {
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
  %19 = call double @rounded(double %16, double %18) #6
  %20 = fdiv double 1.000000e+00, %19
  store double %20, ptr %8, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %24 = load double, ptr %23, align 8
  %25 = call double @rounded(double %22, double %24) #6
  %26 = load double, ptr %8, align 8
  %27 = fmul double %25, %26
  %28 = call double @leading(double %27) #6
  store double %28, ptr %9, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = call { double, double } @resplit(double %30, double %32) #6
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
  %56 = call { double, double } @ordered_sum(double %38, double %55) #6
  %57 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %58 = extractvalue { double, double } %56, 0
  store double %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %60 = extractvalue { double, double } %56, 1
  store double %60, ptr %59, align 8
  %61 = load { double, double }, ptr %5, align 8
  ret { double, double } %61
}

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }
attributes #7 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
