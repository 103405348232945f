; Code generated from rt/src/fortran/bessel.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/bessel.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }

define double @jn(i32 %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  store i32 %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  %11 = load i32, ptr %4, align 4
  %12 = srem i32 %11, 2
  %13 = icmp ne i32 %12, 0
  br i1 %13, label %14, label %22

14:
  %15 = load i32, ptr %4, align 4
  %16 = icmp slt i32 %15, 0
  %17 = zext i1 %16 to i32
  %18 = load double, ptr %5, align 8
  %19 = fcmp olt double %18, 0.000000e+00
  %20 = zext i1 %19 to i32
  %21 = icmp ne i32 %17, %20
  br label %22

22:
  %23 = phi i1 [ false, %2 ], [ %21, %14 ]
  %24 = zext i1 %23 to i64
  %25 = select i1 %23, i32 -1, i32 1
  %26 = sitofp i32 %25 to double
  store double %26, ptr %6, align 8
  %27 = load i32, ptr %4, align 4
  %28 = icmp slt i32 %27, 0
  br i1 %28, label %29, label %32

29:
  %30 = load i32, ptr %4, align 4
  %31 = sub nsw i32 0, %30
  br label %34

32:
  %33 = load i32, ptr %4, align 4
  br label %34

34:
  %35 = phi i32 [ %31, %29 ], [ %33, %32 ]
  store i32 %35, ptr %4, align 4
  %36 = load double, ptr %5, align 8
  %37 = call double @fabs(double %36) #3
  store double %37, ptr %5, align 8
  %38 = load i32, ptr %4, align 4
  %39 = icmp slt i32 %38, 2
  br i1 %39, label %40, label %52

40:
  %41 = load double, ptr %6, align 8
  %42 = load i32, ptr %4, align 4
  %43 = load double, ptr %5, align 8
  %44 = call { double, double } @low_order(i32 %42, double %43) #4
  %45 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %46 = extractvalue { double, double } %44, 0
  store double %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %48 = extractvalue { double, double } %44, 1
  store double %48, ptr %47, align 8
  %49 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %50 = load double, ptr %49, align 8
  %51 = fmul double %41, %50
  store double %51, ptr %3, align 8
  br label %107

52:
  %53 = load double, ptr %5, align 8
  %54 = fcmp olt double %53, 1.000000e-09
  br i1 %54, label %55, label %68

55:
  %56 = load double, ptr %6, align 8
  %57 = load double, ptr %5, align 8
  %58 = fdiv double %57, 2.000000e+00
  %59 = load i32, ptr %4, align 4
  %60 = sitofp i32 %59 to double
  %61 = call double @pow(double %58, double %60) #3
  %62 = fmul double %56, %61
  %63 = load i32, ptr %4, align 4
  %64 = add nsw i32 %63, 1
  %65 = sitofp i32 %64 to double
  %66 = call double @tgamma(double %65) #3
  %67 = fdiv double %62, %66
  store double %67, ptr %3, align 8
  br label %107

68:
  %69 = load double, ptr %6, align 8
  %70 = load double, ptr %5, align 8
  %71 = load i32, ptr %4, align 4
  %72 = sitofp i32 %71 to double
  %73 = fcmp olt double %70, %72
  br i1 %73, label %74, label %84

74:
  %75 = load i32, ptr %4, align 4
  %76 = load double, ptr %5, align 8
  %77 = call { double, double } @miller(i32 %75, double %76) #4
  %78 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %79 = extractvalue { double, double } %77, 0
  store double %79, ptr %78, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %81 = extractvalue { double, double } %77, 1
  store double %81, ptr %80, align 8
  %82 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %83 = load double, ptr %82, align 8
  br label %104

84:
  %85 = load i32, ptr %4, align 4
  %86 = load double, ptr %5, align 8
  %87 = load double, ptr %5, align 8
  %88 = call { double, double } @low_order(i32 0, double %87) #4
  %89 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %90 = extractvalue { double, double } %88, 0
  store double %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %92 = extractvalue { double, double } %88, 1
  store double %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw %struct.pair, ptr %9, i32 0, i32 0
  %94 = load double, ptr %93, align 8
  %95 = load double, ptr %5, align 8
  %96 = call { double, double } @low_order(i32 1, double %95) #4
  %97 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %98 = extractvalue { double, double } %96, 0
  store double %98, ptr %97, align 8
  %99 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %100 = extractvalue { double, double } %96, 1
  store double %100, ptr %99, align 8
  %101 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 0
  %102 = load double, ptr %101, align 8
  %103 = call double @upward(i32 %85, double %86, double %94, double %102) #4
  br label %104

104:
  %105 = phi double [ %83, %74 ], [ %103, %84 ]
  %106 = fmul double %69, %105
  store double %106, ptr %3, align 8
  br label %107

107:
  %108 = load double, ptr %3, align 8
  ret double %108
}

declare double @fabs(double) #1

define internal { double, double } @low_order(i32 %0, double %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  store i32 %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  %6 = load double, ptr %5, align 8
  %7 = fcmp olt double %6, 1.000000e-09
  br i1 %7, label %8, label %27

8:
  %9 = load i32, ptr %4, align 4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %18

11:
  %12 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %13 = load double, ptr %5, align 8
  %14 = fdiv double %13, 2.000000e+00
  store double %14, ptr %12, align 8
  %15 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %16 = load double, ptr %5, align 8
  %17 = fdiv double 0xBFE45F306DC9C883, %16
  store double %17, ptr %15, align 8
  br label %26

18:
  %19 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  store double 1.000000e+00, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %21 = load double, ptr %5, align 8
  %22 = fdiv double %21, 2.000000e+00
  %23 = call double @log(double %22) #3
  %24 = fadd double %23, 0x3FE2788CFC6FB619
  %25 = fmul double 0x3FE45F306DC9C883, %24
  store double %25, ptr %20, align 8
  br label %26

26:
  br label %60

27:
  %28 = load double, ptr %5, align 8
  %29 = call double @llvm.fabs.f64(double %28) #5
  %30 = fcmp oeq double %29, 0x7FF0000000000000
  %31 = bitcast double %28 to i64
  %32 = icmp slt i64 %31, 0
  %33 = select i1 %32, i32 -1, i32 1
  %34 = select i1 %30, i32 %33, i32 0
  %35 = icmp ne i32 %34, 0
  br i1 %35, label %36, label %39

36:
  %37 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  store double 0.000000e+00, ptr %37, align 8
  %38 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  store double 0.000000e+00, ptr %38, align 8
  br label %59

39:
  %40 = load double, ptr %5, align 8
  %41 = fcmp ole double %40, 2.500000e+01
  br i1 %41, label %42, label %50

42:
  %43 = load i32, ptr %4, align 4
  %44 = load double, ptr %5, align 8
  %45 = call { double, double } @miller(i32 %43, double %44) #4
  %46 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %47 = extractvalue { double, double } %45, 0
  store double %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %49 = extractvalue { double, double } %45, 1
  store double %49, ptr %48, align 8
  br label %58

50:
  %51 = load i32, ptr %4, align 4
  %52 = load double, ptr %5, align 8
  %53 = call { double, double } @hankel(i32 %51, double %52) #4
  %54 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %55 = extractvalue { double, double } %53, 0
  store double %55, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %57 = extractvalue { double, double } %53, 1
  store double %57, ptr %56, align 8
  br label %58

58:
  br label %59

59:
  br label %60

60:
  %61 = load { double, double }, ptr %3, align 8
  ret { double, double } %61
}

declare double @pow(double, double) #1

declare double @tgamma(double) #1

define internal { double, double } @miller(i32 %0, double %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca double, align 8
  %11 = alloca double, align 8
  %12 = alloca i32, align 4
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  %15 = alloca double, align 8
  store i32 %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  store double 0.000000e+00, ptr %6, align 8
  store double 0x16687E92154EF7AC, ptr %7, align 8
  store double 0.000000e+00, ptr %8, align 8
  store double 0.000000e+00, ptr %9, align 8
  store double 0.000000e+00, ptr %10, align 8
  store double 0.000000e+00, ptr %11, align 8
  %16 = load i32, ptr %4, align 4
  %17 = sitofp i32 %16 to double
  %18 = load double, ptr %5, align 8
  %19 = fcmp ogt double %17, %18
  br i1 %19, label %20, label %23

20:
  %21 = load i32, ptr %4, align 4
  %22 = sitofp i32 %21 to double
  br label %25

23:
  %24 = load double, ptr %5, align 8
  br label %25

25:
  %26 = phi double [ %22, %20 ], [ %24, %23 ]
  %27 = fadd double %26, 2.000000e+01
  %28 = load i32, ptr %4, align 4
  %29 = sitofp i32 %28 to double
  %30 = load double, ptr %5, align 8
  %31 = fcmp ogt double %29, %30
  br i1 %31, label %32, label %35

32:
  %33 = load i32, ptr %4, align 4
  %34 = sitofp i32 %33 to double
  br label %37

35:
  %36 = load double, ptr %5, align 8
  br label %37

37:
  %38 = phi double [ %34, %32 ], [ %36, %35 ]
  %39 = call double @sqrt(double %38) #3
  %40 = fmul double 3.000000e+00, %39
  %41 = fadd double %27, %40
  %42 = fdiv double %41, 2.000000e+00
  %43 = fptosi double %42 to i32
  %44 = mul nsw i32 2, %43
  %45 = add nsw i32 %44, 10
  store i32 %45, ptr %12, align 4
  br label %46

46:
  %47 = load i32, ptr %12, align 4
  %48 = icmp sgt i32 %47, 0
  br i1 %48, label %49, label %123

49:
  %50 = load i32, ptr %12, align 4
  %51 = mul nsw i32 2, %50
  %52 = sitofp i32 %51 to double
  %53 = load double, ptr %5, align 8
  %54 = fdiv double %52, %53
  %55 = load double, ptr %7, align 8
  %56 = fmul double %54, %55
  %57 = load double, ptr %6, align 8
  %58 = fsub double %56, %57
  store double %58, ptr %13, align 8
  %59 = load i32, ptr %12, align 4
  %60 = srem i32 %59, 4
  %61 = icmp ne i32 %60, 0
  %62 = zext i1 %61 to i64
  %63 = select i1 %61, i32 -1, i32 1
  %64 = sitofp i32 %63 to double
  store double %64, ptr %14, align 8
  %65 = load i32, ptr %12, align 4
  %66 = srem i32 %65, 2
  %67 = icmp eq i32 %66, 0
  br i1 %67, label %68, label %93

68:
  %69 = load double, ptr %7, align 8
  %70 = fmul double 2.000000e+00, %69
  %71 = load double, ptr %9, align 8
  %72 = fadd double %71, %70
  store double %72, ptr %9, align 8
  %73 = load double, ptr %14, align 8
  %74 = fmul double %73, 4.000000e+00
  %75 = load double, ptr %7, align 8
  %76 = fmul double %74, %75
  %77 = load i32, ptr %12, align 4
  %78 = sitofp i32 %77 to double
  %79 = fdiv double %76, %78
  %80 = load double, ptr %10, align 8
  %81 = fadd double %80, %79
  store double %81, ptr %10, align 8
  %82 = load double, ptr %14, align 8
  %83 = fmul double %82, 2.000000e+00
  %84 = load double, ptr %13, align 8
  %85 = load double, ptr %6, align 8
  %86 = fsub double %84, %85
  %87 = fmul double %83, %86
  %88 = load i32, ptr %12, align 4
  %89 = sitofp i32 %88 to double
  %90 = fdiv double %87, %89
  %91 = load double, ptr %11, align 8
  %92 = fadd double %91, %90
  store double %92, ptr %11, align 8
  br label %93

93:
  %94 = load double, ptr %7, align 8
  store double %94, ptr %6, align 8
  %95 = load double, ptr %13, align 8
  store double %95, ptr %7, align 8
  %96 = load i32, ptr %12, align 4
  %97 = sub nsw i32 %96, 1
  %98 = load i32, ptr %4, align 4
  %99 = icmp eq i32 %97, %98
  br i1 %99, label %100, label %102

100:
  %101 = load double, ptr %7, align 8
  store double %101, ptr %8, align 8
  br label %102

102:
  %103 = load double, ptr %7, align 8
  %104 = call double @fabs(double %103) #3
  %105 = fcmp ogt double %104, 1.000000e+100
  br i1 %105, label %106, label %119

106:
  %107 = load double, ptr %6, align 8
  %108 = fmul double %107, 0x16687E92154EF7AC
  store double %108, ptr %6, align 8
  %109 = load double, ptr %7, align 8
  %110 = fmul double %109, 0x16687E92154EF7AC
  store double %110, ptr %7, align 8
  %111 = load double, ptr %8, align 8
  %112 = fmul double %111, 0x16687E92154EF7AC
  store double %112, ptr %8, align 8
  %113 = load double, ptr %9, align 8
  %114 = fmul double %113, 0x16687E92154EF7AC
  store double %114, ptr %9, align 8
  %115 = load double, ptr %10, align 8
  %116 = fmul double %115, 0x16687E92154EF7AC
  store double %116, ptr %10, align 8
  %117 = load double, ptr %11, align 8
  %118 = fmul double %117, 0x16687E92154EF7AC
  store double %118, ptr %11, align 8
  br label %119

119:
  br label %120

120:
  %121 = load i32, ptr %12, align 4
  %122 = add nsw i32 %121, -1
  store i32 %122, ptr %12, align 4
  br label %46, !llvm.loop !1

123:
  %124 = load double, ptr %7, align 8
  %125 = load double, ptr %9, align 8
  %126 = fadd double %125, %124
  store double %126, ptr %9, align 8
  %127 = load double, ptr %5, align 8
  %128 = fdiv double %127, 2.000000e+00
  %129 = call double @log(double %128) #3
  %130 = fadd double %129, 0x3FE2788CFC6FB619
  %131 = load double, ptr %8, align 8
  %132 = fmul double %130, %131
  %133 = load i32, ptr %4, align 4
  %134 = icmp ne i32 %133, 0
  br i1 %134, label %135, label %141

135:
  %136 = load double, ptr %11, align 8
  %137 = load double, ptr %7, align 8
  %138 = load double, ptr %5, align 8
  %139 = fdiv double %137, %138
  %140 = fsub double %136, %139
  br label %144

141:
  %142 = load double, ptr %10, align 8
  %143 = fneg double %142
  br label %144

144:
  %145 = phi double [ %140, %135 ], [ %143, %141 ]
  %146 = fadd double %132, %145
  store double %146, ptr %15, align 8
  %147 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %148 = load double, ptr %8, align 8
  %149 = load double, ptr %9, align 8
  %150 = fdiv double %148, %149
  store double %150, ptr %147, align 8
  %151 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %152 = load double, ptr %15, align 8
  %153 = fmul double 0x3FE45F306DC9C883, %152
  %154 = load double, ptr %9, align 8
  %155 = fdiv double %153, %154
  store double %155, ptr %151, align 8
  %156 = load { double, double }, ptr %3, align 8
  ret { double, double } %156
}

define internal double @upward(i32 %0, double %1, double %2, double %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  store i32 %0, ptr %5, align 4
  store double %1, ptr %6, align 8
  store double %2, ptr %7, align 8
  store double %3, ptr %8, align 8
  store i32 1, ptr %9, align 4
  br label %11

11:
  %12 = load i32, ptr %9, align 4
  %13 = load i32, ptr %5, align 4
  %14 = icmp slt i32 %12, %13
  br i1 %14, label %15, label %25

15:
  %16 = load double, ptr %8, align 8
  %17 = call double @llvm.fabs.f64(double %16) #5
  %18 = fcmp oeq double %17, 0x7FF0000000000000
  %19 = bitcast double %16 to i64
  %20 = icmp slt i64 %19, 0
  %21 = select i1 %20, i32 -1, i32 1
  %22 = select i1 %18, i32 %21, i32 0
  %23 = icmp ne i32 %22, 0
  %24 = xor i1 %23, true
  br label %25

25:
  %26 = phi i1 [ false, %11 ], [ %24, %15 ]
  br i1 %26, label %27, label %42

27:
  %28 = load i32, ptr %9, align 4
  %29 = mul nsw i32 2, %28
  %30 = sitofp i32 %29 to double
  %31 = load double, ptr %6, align 8
  %32 = fdiv double %30, %31
  %33 = load double, ptr %8, align 8
  %34 = fmul double %32, %33
  %35 = load double, ptr %7, align 8
  %36 = fsub double %34, %35
  store double %36, ptr %10, align 8
  %37 = load double, ptr %8, align 8
  store double %37, ptr %7, align 8
  %38 = load double, ptr %10, align 8
  store double %38, ptr %8, align 8
  br label %39

39:
  %40 = load i32, ptr %9, align 4
  %41 = add nsw i32 %40, 1
  store i32 %41, ptr %9, align 4
  br label %11, !llvm.loop !3

42:
  %43 = load i32, ptr %5, align 4
  %44 = icmp ne i32 %43, 0
  br i1 %44, label %45, label %47

45:
  %46 = load double, ptr %8, align 8
  br label %49

47:
  %48 = load double, ptr %7, align 8
  br label %49

49:
  %50 = phi double [ %46, %45 ], [ %48, %47 ]
  ret double %50
}

define double @yn(i32 %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  store i32 %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  %8 = load double, ptr %5, align 8
  %9 = fcmp olt double %8, 0.000000e+00
  br i1 %9, label %10, label %11

10:
  store double 0x7FF8000000000000, ptr %3, align 8
  br label %51

11:
  %12 = load i32, ptr %4, align 4
  %13 = icmp slt i32 %12, 0
  br i1 %13, label %14, label %18

14:
  %15 = load i32, ptr %4, align 4
  %16 = srem i32 %15, 2
  %17 = icmp ne i32 %16, 0
  br label %18

18:
  %19 = phi i1 [ false, %11 ], [ %17, %14 ]
  %20 = zext i1 %19 to i64
  %21 = select i1 %19, i32 -1, i32 1
  %22 = sitofp i32 %21 to double
  %23 = load i32, ptr %4, align 4
  %24 = icmp slt i32 %23, 0
  br i1 %24, label %25, label %28

25:
  %26 = load i32, ptr %4, align 4
  %27 = sub nsw i32 0, %26
  br label %30

28:
  %29 = load i32, ptr %4, align 4
  br label %30

30:
  %31 = phi i32 [ %27, %25 ], [ %29, %28 ]
  %32 = load double, ptr %5, align 8
  %33 = load double, ptr %5, align 8
  %34 = call { double, double } @low_order(i32 0, double %33) #4
  %35 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %36 = extractvalue { double, double } %34, 0
  store double %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %38 = extractvalue { double, double } %34, 1
  store double %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %40 = load double, ptr %39, align 8
  %41 = load double, ptr %5, align 8
  %42 = call { double, double } @low_order(i32 1, double %41) #4
  %43 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %44 = extractvalue { double, double } %42, 0
  store double %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %46 = extractvalue { double, double } %42, 1
  store double %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 1
  %48 = load double, ptr %47, align 8
  %49 = call double @upward(i32 %31, double %32, double %40, double %48) #4
  %50 = fmul double %22, %49
  store double %50, ptr %3, align 8
  br label %51

51:
  %52 = load double, ptr %3, align 8
  ret double %52
}

define double @j0(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @jn(i32 0, double %3) #4
  ret double %4
}

define double @j1(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @jn(i32 1, double %3) #4
  ret double %4
}

define double @y0(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @yn(i32 0, double %3) #4
  ret double %4
}

define double @y1(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @yn(i32 1, double %3) #4
  ret double %4
}

define float @j0f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @jn(i32 0, double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

define float @j1f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @jn(i32 1, double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

define float @y0f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @yn(i32 0, double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

define float @y1f(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @yn(i32 1, double %4) #4
  %6 = fptrunc double %5 to float
  ret float %6
}

define float @jnf(i32 %0, float %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca float, align 4
  store i32 %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = load float, ptr %4, align 4
  %7 = fpext float %6 to double
  %8 = call double @jn(i32 %5, double %7) #4
  %9 = fptrunc double %8 to float
  ret float %9
}

define float @ynf(i32 %0, float %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca float, align 4
  store i32 %0, ptr %3, align 4
  store float %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = load float, ptr %4, align 4
  %7 = fpext float %6 to double
  %8 = call double @yn(i32 %5, double %7) #4
  %9 = fptrunc double %8 to float
  ret float %9
}

declare double @log(double) #1

declare double @llvm.fabs.f64(double) #2

define internal { double, double } @hankel(i32 %0, double %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  store i32 %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  store double 1.000000e+00, ptr %6, align 8
  store double 0.000000e+00, ptr %7, align 8
  store double 1.000000e+00, ptr %8, align 8
  store i32 1, ptr %9, align 4
  br label %15

15:
  %16 = load i32, ptr %9, align 4
  %17 = icmp slt i32 %16, 40
  br i1 %17, label %18, label %62

18:
  %19 = load i32, ptr %4, align 4
  %20 = sitofp i32 %19 to double
  %21 = fmul double 4.000000e+00, %20
  %22 = load i32, ptr %4, align 4
  %23 = sitofp i32 %22 to double
  %24 = fmul double %21, %23
  %25 = load i32, ptr %9, align 4
  %26 = mul nsw i32 2, %25
  %27 = sub nsw i32 %26, 1
  %28 = load i32, ptr %9, align 4
  %29 = mul nsw i32 2, %28
  %30 = sub nsw i32 %29, 1
  %31 = mul nsw i32 %27, %30
  %32 = sitofp i32 %31 to double
  %33 = fsub double %24, %32
  %34 = load i32, ptr %9, align 4
  %35 = mul nsw i32 8, %34
  %36 = sitofp i32 %35 to double
  %37 = load double, ptr %5, align 8
  %38 = fmul double %36, %37
  %39 = fdiv double %33, %38
  %40 = load i32, ptr %9, align 4
  %41 = srem i32 %40, 2
  %42 = icmp ne i32 %41, 0
  %43 = zext i1 %42 to i64
  %44 = select i1 %42, i32 1, i32 -1
  %45 = sitofp i32 %44 to double
  %46 = fmul double %39, %45
  %47 = load double, ptr %8, align 8
  %48 = fmul double %47, %46
  store double %48, ptr %8, align 8
  %49 = load double, ptr %8, align 8
  %50 = load i32, ptr %9, align 4
  %51 = srem i32 %50, 2
  %52 = icmp ne i32 %51, 0
  br i1 %52, label %53, label %54

53:
  br label %55

54:
  br label %55

55:
  %56 = phi ptr [ %7, %53 ], [ %6, %54 ]
  %57 = load double, ptr %56, align 8
  %58 = fadd double %57, %49
  store double %58, ptr %56, align 8
  br label %59

59:
  %60 = load i32, ptr %9, align 4
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %9, align 4
  br label %15, !llvm.loop !4

62:
  %63 = load double, ptr %5, align 8
  %64 = call double @sin(double %63) #3
  store double %64, ptr %10, align 8
  %65 = load double, ptr %5, align 8
  %66 = call double @cos(double %65) #3
  store double %66, ptr %11, align 8
  %67 = load double, ptr %5, align 8
  %68 = fmul double 0x400921FB54442D18, %67
  %69 = call double @sqrt(double %68) #3
  %70 = fdiv double 1.000000e+00, %69
  store double %70, ptr %12, align 8
  %71 = load i32, ptr %4, align 4
  %72 = icmp ne i32 %71, 0
  br i1 %72, label %73, label %77

73:
  %74 = load double, ptr %10, align 8
  %75 = load double, ptr %11, align 8
  %76 = fsub double %74, %75
  br label %81

77:
  %78 = load double, ptr %10, align 8
  %79 = load double, ptr %11, align 8
  %80 = fadd double %78, %79
  br label %81

81:
  %82 = phi double [ %76, %73 ], [ %80, %77 ]
  store double %82, ptr %13, align 8
  %83 = load i32, ptr %4, align 4
  %84 = icmp ne i32 %83, 0
  br i1 %84, label %85, label %90

85:
  %86 = load double, ptr %10, align 8
  %87 = fneg double %86
  %88 = load double, ptr %11, align 8
  %89 = fsub double %87, %88
  br label %94

90:
  %91 = load double, ptr %10, align 8
  %92 = load double, ptr %11, align 8
  %93 = fsub double %91, %92
  br label %94

94:
  %95 = phi double [ %89, %85 ], [ %93, %90 ]
  store double %95, ptr %14, align 8
  %96 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %97 = load double, ptr %12, align 8
  %98 = load double, ptr %6, align 8
  %99 = load double, ptr %13, align 8
  %100 = fmul double %98, %99
  %101 = load double, ptr %7, align 8
  %102 = load double, ptr %14, align 8
  %103 = fmul double %101, %102
  %104 = fsub double %100, %103
  %105 = fmul double %97, %104
  store double %105, ptr %96, align 8
  %106 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %107 = load double, ptr %12, align 8
  %108 = load double, ptr %6, align 8
  %109 = load double, ptr %14, align 8
  %110 = fmul double %108, %109
  %111 = load double, ptr %7, align 8
  %112 = load double, ptr %13, align 8
  %113 = fmul double %111, %112
  %114 = fadd double %110, %113
  %115 = fmul double %107, %114
  store double %115, ptr %106, align 8
  %116 = load { double, double }, ptr %3, align 8
  ret { double, double } %116
}

declare double @sin(double) #1

declare double @cos(double) #1

declare double @sqrt(double) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { }
attributes #5 = { memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
