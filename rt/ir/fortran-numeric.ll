; Code generated from rt/src/fortran/numeric.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/numeric.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.model = type { i32, i32, i32 }

@.str = private unnamed_addr constant [14 x i8] c"MOD with P==0\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"MODULO with P==0\00", align 1
@_FortranASelectedIntKindMasked.models = internal constant [5 x %struct.model] [%struct.model { i32 1, i32 0, i32 2 }, %struct.model { i32 2, i32 0, i32 4 }, %struct.model { i32 4, i32 0, i32 9 }, %struct.model { i32 8, i32 0, i32 18 }, %struct.model { i32 16, i32 0, i32 38 }], align 16
@_FortranASelectedRealKindMasked.models = internal constant [6 x %struct.model] [%struct.model { i32 2, i32 3, i32 4 }, %struct.model { i32 3, i32 2, i32 37 }, %struct.model { i32 4, i32 6, i32 37 }, %struct.model { i32 8, i32 15, i32 307 }, %struct.model { i32 10, i32 18, i32 4931 }, %struct.model { i32 16, i32 33, i32 4931 }], align 16
@raised = internal global i32 0, align 4

define float @_FortranAFPow4i(float %0, i32 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i32, align 4
  %5 = alloca float, align 4
  %6 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = sub i64 0, %11
  br label %16

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  br label %16

16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  store i64 %17, ptr %6, align 8
  br label %18

18:
  %19 = load i64, ptr %6, align 8
  %20 = and i64 %19, 1
  %21 = icmp ne i64 %20, 0
  br i1 %21, label %22, label %26

22:
  %23 = load float, ptr %3, align 4
  %24 = load float, ptr %5, align 4
  %25 = fmul float %24, %23
  store float %25, ptr %5, align 4
  br label %26

26:
  %27 = load i64, ptr %6, align 8
  %28 = lshr i64 %27, 1
  store i64 %28, ptr %6, align 8
  %29 = icmp ne i64 %28, 0
  br i1 %29, label %40, label %30

30:
  %31 = load i32, ptr %4, align 4
  %32 = icmp slt i32 %31, 0
  br i1 %32, label %33, label %36

33:
  %34 = load float, ptr %5, align 4
  %35 = fdiv float 1.000000e+00, %34
  br label %38

36:
  %37 = load float, ptr %5, align 4
  br label %38

38:
  %39 = phi float [ %35, %33 ], [ %37, %36 ]
  ret float %39

40:
  br label %41

41:
  %42 = load float, ptr %3, align 4
  %43 = load float, ptr %3, align 4
  %44 = fmul float %43, %42
  store float %44, ptr %3, align 4
  br label %18
}

define double @_FortranAFPow8i(double %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  store double 1.000000e+00, ptr %5, align 8
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = sub i64 0, %11
  br label %16

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  br label %16

16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  store i64 %17, ptr %6, align 8
  br label %18

18:
  %19 = load i64, ptr %6, align 8
  %20 = and i64 %19, 1
  %21 = icmp ne i64 %20, 0
  br i1 %21, label %22, label %26

22:
  %23 = load double, ptr %3, align 8
  %24 = load double, ptr %5, align 8
  %25 = fmul double %24, %23
  store double %25, ptr %5, align 8
  br label %26

26:
  %27 = load i64, ptr %6, align 8
  %28 = lshr i64 %27, 1
  store i64 %28, ptr %6, align 8
  %29 = icmp ne i64 %28, 0
  br i1 %29, label %40, label %30

30:
  %31 = load i32, ptr %4, align 4
  %32 = icmp slt i32 %31, 0
  br i1 %32, label %33, label %36

33:
  %34 = load double, ptr %5, align 8
  %35 = fdiv double 1.000000e+00, %34
  br label %38

36:
  %37 = load double, ptr %5, align 8
  br label %38

38:
  %39 = phi double [ %35, %33 ], [ %37, %36 ]
  ret double %39

40:
  br label %41

41:
  %42 = load double, ptr %3, align 8
  %43 = load double, ptr %3, align 8
  %44 = fmul double %43, %42
  store double %44, ptr %3, align 8
  br label %18
}

define float @_FortranAFPow4k(float %0, i64 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i64, align 8
  %5 = alloca float, align 4
  %6 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  store float 1.000000e+00, ptr %5, align 4
  %7 = load i64, ptr %4, align 8
  %8 = icmp slt i64 %7, 0
  br i1 %8, label %9, label %12

9:
  %10 = load i64, ptr %4, align 8
  %11 = sub i64 0, %10
  br label %14

12:
  %13 = load i64, ptr %4, align 8
  br label %14

14:
  %15 = phi i64 [ %11, %9 ], [ %13, %12 ]
  store i64 %15, ptr %6, align 8
  br label %16

16:
  %17 = load i64, ptr %6, align 8
  %18 = and i64 %17, 1
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = load float, ptr %3, align 4
  %22 = load float, ptr %5, align 4
  %23 = fmul float %22, %21
  store float %23, ptr %5, align 4
  br label %24

24:
  %25 = load i64, ptr %6, align 8
  %26 = lshr i64 %25, 1
  store i64 %26, ptr %6, align 8
  %27 = icmp ne i64 %26, 0
  br i1 %27, label %38, label %28

28:
  %29 = load i64, ptr %4, align 8
  %30 = icmp slt i64 %29, 0
  br i1 %30, label %31, label %34

31:
  %32 = load float, ptr %5, align 4
  %33 = fdiv float 1.000000e+00, %32
  br label %36

34:
  %35 = load float, ptr %5, align 4
  br label %36

36:
  %37 = phi float [ %33, %31 ], [ %35, %34 ]
  ret float %37

38:
  br label %39

39:
  %40 = load float, ptr %3, align 4
  %41 = load float, ptr %3, align 4
  %42 = fmul float %41, %40
  store float %42, ptr %3, align 4
  br label %16
}

define double @_FortranAFPow8k(double %0, i64 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  %5 = alloca double, align 8
  %6 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  %7 = load i64, ptr %4, align 8
  %8 = icmp slt i64 %7, 0
  br i1 %8, label %9, label %12

9:
  %10 = load i64, ptr %4, align 8
  %11 = sub i64 0, %10
  br label %14

12:
  %13 = load i64, ptr %4, align 8
  br label %14

14:
  %15 = phi i64 [ %11, %9 ], [ %13, %12 ]
  store i64 %15, ptr %6, align 8
  br label %16

16:
  %17 = load i64, ptr %6, align 8
  %18 = and i64 %17, 1
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = load double, ptr %3, align 8
  %22 = load double, ptr %5, align 8
  %23 = fmul double %22, %21
  store double %23, ptr %5, align 8
  br label %24

24:
  %25 = load i64, ptr %6, align 8
  %26 = lshr i64 %25, 1
  store i64 %26, ptr %6, align 8
  %27 = icmp ne i64 %26, 0
  br i1 %27, label %38, label %28

28:
  %29 = load i64, ptr %4, align 8
  %30 = icmp slt i64 %29, 0
  br i1 %30, label %31, label %34

31:
  %32 = load double, ptr %5, align 8
  %33 = fdiv double 1.000000e+00, %32
  br label %36

34:
  %35 = load double, ptr %5, align 8
  br label %36

36:
  %37 = phi double [ %33, %31 ], [ %35, %34 ]
  ret double %37

38:
  br label %39

39:
  %40 = load double, ptr %3, align 8
  %41 = load double, ptr %3, align 8
  %42 = fmul double %41, %40
  store double %42, ptr %3, align 8
  br label %16
}

define <2 x float> @_FortranAcpowi(<2 x float> %0, i32 %1) #1 {
  %3 = alloca { float, float }, align 4
  %4 = alloca { float, float }, align 4
  %5 = alloca i32, align 4
  %6 = alloca { float, float }, align 4
  %7 = alloca i64, align 8
  %8 = alloca { float, float }, align 4
  %9 = alloca { float, float }, align 4
  %10 = alloca { float, float }, align 4
  store <2 x float> %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %11 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %12 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  store float 1.000000e+00, ptr %11, align 4
  store float 0.000000e+00, ptr %12, align 4
  %13 = load i32, ptr %5, align 4
  %14 = icmp slt i32 %13, 0
  br i1 %14, label %15, label %19

15:
  %16 = load i32, ptr %5, align 4
  %17 = sext i32 %16 to i64
  %18 = sub i64 0, %17
  br label %22

19:
  %20 = load i32, ptr %5, align 4
  %21 = sext i32 %20 to i64
  br label %22

22:
  %23 = phi i64 [ %18, %15 ], [ %21, %19 ]
  store i64 %23, ptr %7, align 8
  br label %24

24:
  %25 = load i64, ptr %7, align 8
  %26 = and i64 %25, 1
  %27 = icmp ne i64 %26, 0
  br i1 %27, label %28, label %57

28:
  %29 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %30 = load float, ptr %29, align 4
  %31 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %32 = load float, ptr %31, align 4
  %33 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %34 = load float, ptr %33, align 4
  %35 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %36 = load float, ptr %35, align 4
  %37 = fmul float %34, %30
  %38 = fmul float %36, %32
  %39 = fmul float %34, %32
  %40 = fmul float %36, %30
  %41 = fsub float %37, %38
  %42 = fadd float %39, %40
  %43 = fcmp uno float %41, %41
  br i1 %43, label %44, label %52, !prof !1

44:
  %45 = fcmp uno float %42, %42
  br i1 %45, label %46, label %52, !prof !1

46:
  %47 = call <2 x float> @__mulsc3(float %34, float %36, float %30, float %32) #7
  store <2 x float> %47, ptr %8, align 4
  %48 = getelementptr inbounds nuw { float, float }, ptr %8, i32 0, i32 0
  %49 = load float, ptr %48, align 4
  %50 = getelementptr inbounds nuw { float, float }, ptr %8, i32 0, i32 1
  %51 = load float, ptr %50, align 4
  br label %52

52:
  %53 = phi float [ %41, %28 ], [ %41, %44 ], [ %49, %46 ]
  %54 = phi float [ %42, %28 ], [ %42, %44 ], [ %51, %46 ]
  %55 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %56 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  store float %53, ptr %55, align 4
  store float %54, ptr %56, align 4
  br label %57

57:
  %58 = load i64, ptr %7, align 8
  %59 = lshr i64 %58, 1
  store i64 %59, ptr %7, align 8
  %60 = icmp ne i64 %59, 0
  br i1 %60, label %85, label %61

61:
  %62 = load i32, ptr %5, align 4
  %63 = icmp slt i32 %62, 0
  br i1 %63, label %64, label %74

64:
  %65 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %66 = load float, ptr %65, align 4
  %67 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %68 = load float, ptr %67, align 4
  %69 = call <2 x float> @__divsc3(float 1.000000e+00, float 0.000000e+00, float %66, float %68) #7
  store <2 x float> %69, ptr %9, align 4
  %70 = getelementptr inbounds nuw { float, float }, ptr %9, i32 0, i32 0
  %71 = load float, ptr %70, align 4
  %72 = getelementptr inbounds nuw { float, float }, ptr %9, i32 0, i32 1
  %73 = load float, ptr %72, align 4
  br label %79

74:
  %75 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %76 = load float, ptr %75, align 4
  %77 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %78 = load float, ptr %77, align 4
  br label %79

79:
  %80 = phi float [ %71, %64 ], [ %76, %74 ]
  %81 = phi float [ %73, %64 ], [ %78, %74 ]
  %82 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %83 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  store float %80, ptr %82, align 4
  store float %81, ptr %83, align 4
  %84 = load <2 x float>, ptr %3, align 4
  ret <2 x float> %84

85:
  br label %86

86:
  %87 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %88 = load float, ptr %87, align 4
  %89 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %90 = load float, ptr %89, align 4
  %91 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %92 = load float, ptr %91, align 4
  %93 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %94 = load float, ptr %93, align 4
  %95 = fmul float %92, %88
  %96 = fmul float %94, %90
  %97 = fmul float %92, %90
  %98 = fmul float %94, %88
  %99 = fsub float %95, %96
  %100 = fadd float %97, %98
  %101 = fcmp uno float %99, %99
  br i1 %101, label %102, label %110, !prof !1

102:
  %103 = fcmp uno float %100, %100
  br i1 %103, label %104, label %110, !prof !1

104:
  %105 = call <2 x float> @__mulsc3(float %92, float %94, float %88, float %90) #7
  store <2 x float> %105, ptr %10, align 4
  %106 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 0
  %107 = load float, ptr %106, align 4
  %108 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 1
  %109 = load float, ptr %108, align 4
  br label %110

110:
  %111 = phi float [ %99, %86 ], [ %99, %102 ], [ %107, %104 ]
  %112 = phi float [ %100, %86 ], [ %100, %102 ], [ %109, %104 ]
  %113 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %114 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  store float %111, ptr %113, align 4
  store float %112, ptr %114, align 4
  br label %24
}

declare <2 x float> @__mulsc3(float, float, float, float)

declare <2 x float> @__divsc3(float, float, float, float)

define { double, double } @_FortranAzpowi(double %0, double %1, i32 %2) #0 {
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca i32, align 4
  %7 = alloca { double, double }, align 8
  %8 = alloca i64, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %10, align 8
  store i32 %2, ptr %6, align 4
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double 1.000000e+00, ptr %11, align 8
  store double 0.000000e+00, ptr %12, align 8
  %13 = load i32, ptr %6, align 4
  %14 = icmp slt i32 %13, 0
  br i1 %14, label %15, label %19

15:
  %16 = load i32, ptr %6, align 4
  %17 = sext i32 %16 to i64
  %18 = sub i64 0, %17
  br label %22

19:
  %20 = load i32, ptr %6, align 4
  %21 = sext i32 %20 to i64
  br label %22

22:
  %23 = phi i64 [ %18, %15 ], [ %21, %19 ]
  store i64 %23, ptr %8, align 8
  br label %24

24:
  %25 = load i64, ptr %8, align 8
  %26 = and i64 %25, 1
  %27 = icmp ne i64 %26, 0
  br i1 %27, label %28, label %55

28:
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = fmul double %34, %30
  %38 = fmul double %36, %32
  %39 = fmul double %34, %32
  %40 = fmul double %36, %30
  %41 = fsub double %37, %38
  %42 = fadd double %39, %40
  %43 = fcmp uno double %41, %41
  br i1 %43, label %44, label %50, !prof !1

44:
  %45 = fcmp uno double %42, %42
  br i1 %45, label %46, label %50, !prof !1

46:
  %47 = call { double, double } @__muldc3(double %34, double %36, double %30, double %32) #7
  %48 = extractvalue { double, double } %47, 0
  %49 = extractvalue { double, double } %47, 1
  br label %50

50:
  %51 = phi double [ %41, %28 ], [ %41, %44 ], [ %48, %46 ]
  %52 = phi double [ %42, %28 ], [ %42, %44 ], [ %49, %46 ]
  %53 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %54 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %51, ptr %53, align 8
  store double %52, ptr %54, align 8
  br label %55

55:
  %56 = load i64, ptr %8, align 8
  %57 = lshr i64 %56, 1
  store i64 %57, ptr %8, align 8
  %58 = icmp ne i64 %57, 0
  br i1 %58, label %81, label %59

59:
  %60 = load i32, ptr %6, align 4
  %61 = icmp slt i32 %60, 0
  br i1 %61, label %62, label %70

62:
  %63 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %64 = load double, ptr %63, align 8
  %65 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %66 = load double, ptr %65, align 8
  %67 = call { double, double } @__divdc3(double 1.000000e+00, double 0.000000e+00, double %64, double %66) #7
  %68 = extractvalue { double, double } %67, 0
  %69 = extractvalue { double, double } %67, 1
  br label %75

70:
  %71 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %72 = load double, ptr %71, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %74 = load double, ptr %73, align 8
  br label %75

75:
  %76 = phi double [ %68, %62 ], [ %72, %70 ]
  %77 = phi double [ %69, %62 ], [ %74, %70 ]
  %78 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %79 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %76, ptr %78, align 8
  store double %77, ptr %79, align 8
  %80 = load { double, double }, ptr %4, align 8
  ret { double, double } %80

81:
  br label %82

82:
  %83 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %84 = load double, ptr %83, align 8
  %85 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %86 = load double, ptr %85, align 8
  %87 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %88 = load double, ptr %87, align 8
  %89 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %90 = load double, ptr %89, align 8
  %91 = fmul double %88, %84
  %92 = fmul double %90, %86
  %93 = fmul double %88, %86
  %94 = fmul double %90, %84
  %95 = fsub double %91, %92
  %96 = fadd double %93, %94
  %97 = fcmp uno double %95, %95
  br i1 %97, label %98, label %104, !prof !1

98:
  %99 = fcmp uno double %96, %96
  br i1 %99, label %100, label %104, !prof !1

100:
  %101 = call { double, double } @__muldc3(double %88, double %90, double %84, double %86) #7
  %102 = extractvalue { double, double } %101, 0
  %103 = extractvalue { double, double } %101, 1
  br label %104

104:
  %105 = phi double [ %95, %82 ], [ %95, %98 ], [ %102, %100 ]
  %106 = phi double [ %96, %82 ], [ %96, %98 ], [ %103, %100 ]
  %107 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %108 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %105, ptr %107, align 8
  store double %106, ptr %108, align 8
  br label %24
}

declare { double, double } @__muldc3(double, double, double, double)

declare { double, double } @__divdc3(double, double, double, double)

define <2 x float> @_FortranAcpowk(<2 x float> %0, i64 %1) #1 {
  %3 = alloca { float, float }, align 4
  %4 = alloca { float, float }, align 4
  %5 = alloca i64, align 8
  %6 = alloca { float, float }, align 4
  %7 = alloca i64, align 8
  %8 = alloca { float, float }, align 4
  %9 = alloca { float, float }, align 4
  %10 = alloca { float, float }, align 4
  store <2 x float> %0, ptr %4, align 4
  store i64 %1, ptr %5, align 8
  %11 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %12 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  store float 1.000000e+00, ptr %11, align 4
  store float 0.000000e+00, ptr %12, align 4
  %13 = load i64, ptr %5, align 8
  %14 = icmp slt i64 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = load i64, ptr %5, align 8
  %17 = sub i64 0, %16
  br label %20

18:
  %19 = load i64, ptr %5, align 8
  br label %20

20:
  %21 = phi i64 [ %17, %15 ], [ %19, %18 ]
  store i64 %21, ptr %7, align 8
  br label %22

22:
  %23 = load i64, ptr %7, align 8
  %24 = and i64 %23, 1
  %25 = icmp ne i64 %24, 0
  br i1 %25, label %26, label %55

26:
  %27 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %28 = load float, ptr %27, align 4
  %29 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %30 = load float, ptr %29, align 4
  %31 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %32 = load float, ptr %31, align 4
  %33 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %34 = load float, ptr %33, align 4
  %35 = fmul float %32, %28
  %36 = fmul float %34, %30
  %37 = fmul float %32, %30
  %38 = fmul float %34, %28
  %39 = fsub float %35, %36
  %40 = fadd float %37, %38
  %41 = fcmp uno float %39, %39
  br i1 %41, label %42, label %50, !prof !1

42:
  %43 = fcmp uno float %40, %40
  br i1 %43, label %44, label %50, !prof !1

44:
  %45 = call <2 x float> @__mulsc3(float %32, float %34, float %28, float %30) #7
  store <2 x float> %45, ptr %8, align 4
  %46 = getelementptr inbounds nuw { float, float }, ptr %8, i32 0, i32 0
  %47 = load float, ptr %46, align 4
  %48 = getelementptr inbounds nuw { float, float }, ptr %8, i32 0, i32 1
  %49 = load float, ptr %48, align 4
  br label %50

50:
  %51 = phi float [ %39, %26 ], [ %39, %42 ], [ %47, %44 ]
  %52 = phi float [ %40, %26 ], [ %40, %42 ], [ %49, %44 ]
  %53 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %54 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  store float %51, ptr %53, align 4
  store float %52, ptr %54, align 4
  br label %55

55:
  %56 = load i64, ptr %7, align 8
  %57 = lshr i64 %56, 1
  store i64 %57, ptr %7, align 8
  %58 = icmp ne i64 %57, 0
  br i1 %58, label %83, label %59

59:
  %60 = load i64, ptr %5, align 8
  %61 = icmp slt i64 %60, 0
  br i1 %61, label %62, label %72

62:
  %63 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %64 = load float, ptr %63, align 4
  %65 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %66 = load float, ptr %65, align 4
  %67 = call <2 x float> @__divsc3(float 1.000000e+00, float 0.000000e+00, float %64, float %66) #7
  store <2 x float> %67, ptr %9, align 4
  %68 = getelementptr inbounds nuw { float, float }, ptr %9, i32 0, i32 0
  %69 = load float, ptr %68, align 4
  %70 = getelementptr inbounds nuw { float, float }, ptr %9, i32 0, i32 1
  %71 = load float, ptr %70, align 4
  br label %77

72:
  %73 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 0
  %74 = load float, ptr %73, align 4
  %75 = getelementptr inbounds nuw { float, float }, ptr %6, i32 0, i32 1
  %76 = load float, ptr %75, align 4
  br label %77

77:
  %78 = phi float [ %69, %62 ], [ %74, %72 ]
  %79 = phi float [ %71, %62 ], [ %76, %72 ]
  %80 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 0
  %81 = getelementptr inbounds nuw { float, float }, ptr %3, i32 0, i32 1
  store float %78, ptr %80, align 4
  store float %79, ptr %81, align 4
  %82 = load <2 x float>, ptr %3, align 4
  ret <2 x float> %82

83:
  br label %84

84:
  %85 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %86 = load float, ptr %85, align 4
  %87 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %88 = load float, ptr %87, align 4
  %89 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %90 = load float, ptr %89, align 4
  %91 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %92 = load float, ptr %91, align 4
  %93 = fmul float %90, %86
  %94 = fmul float %92, %88
  %95 = fmul float %90, %88
  %96 = fmul float %92, %86
  %97 = fsub float %93, %94
  %98 = fadd float %95, %96
  %99 = fcmp uno float %97, %97
  br i1 %99, label %100, label %108, !prof !1

100:
  %101 = fcmp uno float %98, %98
  br i1 %101, label %102, label %108, !prof !1

102:
  %103 = call <2 x float> @__mulsc3(float %90, float %92, float %86, float %88) #7
  store <2 x float> %103, ptr %10, align 4
  %104 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 0
  %105 = load float, ptr %104, align 4
  %106 = getelementptr inbounds nuw { float, float }, ptr %10, i32 0, i32 1
  %107 = load float, ptr %106, align 4
  br label %108

108:
  %109 = phi float [ %97, %84 ], [ %97, %100 ], [ %105, %102 ]
  %110 = phi float [ %98, %84 ], [ %98, %100 ], [ %107, %102 ]
  %111 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %112 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  store float %109, ptr %111, align 4
  store float %110, ptr %112, align 4
  br label %22
}

define { double, double } @_FortranAzpowk(double %0, double %1, i64 %2) #0 {
  %4 = alloca { double, double }, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca i64, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca i64, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  store double %0, ptr %9, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %10, align 8
  store i64 %2, ptr %6, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %12 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double 1.000000e+00, ptr %11, align 8
  store double 0.000000e+00, ptr %12, align 8
  %13 = load i64, ptr %6, align 8
  %14 = icmp slt i64 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = load i64, ptr %6, align 8
  %17 = sub i64 0, %16
  br label %20

18:
  %19 = load i64, ptr %6, align 8
  br label %20

20:
  %21 = phi i64 [ %17, %15 ], [ %19, %18 ]
  store i64 %21, ptr %8, align 8
  br label %22

22:
  %23 = load i64, ptr %8, align 8
  %24 = and i64 %23, 1
  %25 = icmp ne i64 %24, 0
  br i1 %25, label %26, label %53

26:
  %27 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %32 = load double, ptr %31, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = fmul double %32, %28
  %36 = fmul double %34, %30
  %37 = fmul double %32, %30
  %38 = fmul double %34, %28
  %39 = fsub double %35, %36
  %40 = fadd double %37, %38
  %41 = fcmp uno double %39, %39
  br i1 %41, label %42, label %48, !prof !1

42:
  %43 = fcmp uno double %40, %40
  br i1 %43, label %44, label %48, !prof !1

44:
  %45 = call { double, double } @__muldc3(double %32, double %34, double %28, double %30) #7
  %46 = extractvalue { double, double } %45, 0
  %47 = extractvalue { double, double } %45, 1
  br label %48

48:
  %49 = phi double [ %39, %26 ], [ %39, %42 ], [ %46, %44 ]
  %50 = phi double [ %40, %26 ], [ %40, %42 ], [ %47, %44 ]
  %51 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %52 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  store double %49, ptr %51, align 8
  store double %50, ptr %52, align 8
  br label %53

53:
  %54 = load i64, ptr %8, align 8
  %55 = lshr i64 %54, 1
  store i64 %55, ptr %8, align 8
  %56 = icmp ne i64 %55, 0
  br i1 %56, label %79, label %57

57:
  %58 = load i64, ptr %6, align 8
  %59 = icmp slt i64 %58, 0
  br i1 %59, label %60, label %68

60:
  %61 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %62 = load double, ptr %61, align 8
  %63 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %64 = load double, ptr %63, align 8
  %65 = call { double, double } @__divdc3(double 1.000000e+00, double 0.000000e+00, double %62, double %64) #7
  %66 = extractvalue { double, double } %65, 0
  %67 = extractvalue { double, double } %65, 1
  br label %73

68:
  %69 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %70 = load double, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %72 = load double, ptr %71, align 8
  br label %73

73:
  %74 = phi double [ %66, %60 ], [ %70, %68 ]
  %75 = phi double [ %67, %60 ], [ %72, %68 ]
  %76 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %77 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %74, ptr %76, align 8
  store double %75, ptr %77, align 8
  %78 = load { double, double }, ptr %4, align 8
  ret { double, double } %78

79:
  br label %80

80:
  %81 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %82 = load double, ptr %81, align 8
  %83 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %84 = load double, ptr %83, align 8
  %85 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %86 = load double, ptr %85, align 8
  %87 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %88 = load double, ptr %87, align 8
  %89 = fmul double %86, %82
  %90 = fmul double %88, %84
  %91 = fmul double %86, %84
  %92 = fmul double %88, %82
  %93 = fsub double %89, %90
  %94 = fadd double %91, %92
  %95 = fcmp uno double %93, %93
  br i1 %95, label %96, label %102, !prof !1

96:
  %97 = fcmp uno double %94, %94
  br i1 %97, label %98, label %102, !prof !1

98:
  %99 = call { double, double } @__muldc3(double %86, double %88, double %82, double %84) #7
  %100 = extractvalue { double, double } %99, 0
  %101 = extractvalue { double, double } %99, 1
  br label %102

102:
  %103 = phi double [ %93, %80 ], [ %93, %96 ], [ %100, %98 ]
  %104 = phi double [ %94, %80 ], [ %94, %96 ], [ %101, %98 ]
  %105 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %106 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %103, ptr %105, align 8
  store double %104, ptr %106, align 8
  br label %22
}

define float @_FortranAModReal4(float %0, float %1, ptr %2, i32 %3) #0 {
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store float %0, ptr %5, align 4
  store float %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load float, ptr %6, align 4
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %12, i32 %13, ptr @.str) #8
  unreachable

14:
  %15 = load float, ptr %5, align 4
  %16 = load float, ptr %6, align 4
  %17 = call float @fmodf(float %15, float %16) #9
  ret float %17
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #2

declare float @fmodf(float, float) #3

define float @_FortranAModuloReal4(float %0, float %1, ptr %2, i32 %3) #0 {
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca float, align 4
  store float %0, ptr %5, align 4
  store float %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load float, ptr %6, align 4
  %11 = fcmp oeq float %10, 0.000000e+00
  br i1 %11, label %12, label %15

12:
  %13 = load ptr, ptr %7, align 8
  %14 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %13, i32 %14, ptr @.str.1) #8
  unreachable

15:
  %16 = load float, ptr %5, align 4
  %17 = load float, ptr %6, align 4
  %18 = call float @fmodf(float %16, float %17) #9
  store float %18, ptr %9, align 4
  %19 = load float, ptr %9, align 4
  %20 = fcmp oeq float %19, 0.000000e+00
  br i1 %20, label %21, label %24

21:
  %22 = load float, ptr %6, align 4
  %23 = call float @copysignf(float 0.000000e+00, float %22) #9
  br label %40

24:
  %25 = load float, ptr %5, align 4
  %26 = fcmp olt float %25, 0.000000e+00
  %27 = zext i1 %26 to i32
  %28 = load float, ptr %6, align 4
  %29 = fcmp olt float %28, 0.000000e+00
  %30 = zext i1 %29 to i32
  %31 = icmp ne i32 %27, %30
  br i1 %31, label %32, label %36

32:
  %33 = load float, ptr %9, align 4
  %34 = load float, ptr %6, align 4
  %35 = fadd float %33, %34
  br label %38

36:
  %37 = load float, ptr %9, align 4
  br label %38

38:
  %39 = phi float [ %35, %32 ], [ %37, %36 ]
  br label %40

40:
  %41 = phi float [ %23, %21 ], [ %39, %38 ]
  ret float %41
}

declare float @copysignf(float, float) #3

define i32 @_FortranAExponent4_4(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call i1 @llvm.is.fpclass.f32(float %3, i32 504)
  br i1 %4, label %6, label %5

5:
  br label %16

6:
  %7 = load float, ptr %2, align 4
  %8 = fcmp oeq float %7, 0.000000e+00
  br i1 %8, label %9, label %10

9:
  br label %14

10:
  %11 = load float, ptr %2, align 4
  %12 = call i32 @ilogbf(float %11) #9
  %13 = add nsw i32 %12, 1
  br label %14

14:
  %15 = phi i32 [ 0, %9 ], [ %13, %10 ]
  br label %16

16:
  %17 = phi i32 [ 2147483647, %5 ], [ %15, %14 ]
  ret i32 %17
}

declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #4

declare i32 @ilogbf(float) #3

define i64 @_FortranAExponent4_8(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call i1 @llvm.is.fpclass.f32(float %3, i32 504)
  br i1 %4, label %5, label %9

5:
  %6 = load float, ptr %2, align 4
  %7 = call i32 @_FortranAExponent4_4(float %6) #10
  %8 = sext i32 %7 to i64
  br label %10

9:
  br label %10

10:
  %11 = phi i64 [ %8, %5 ], [ 9223372036854775807, %9 ]
  ret i64 %11
}

define float @_FortranAFraction4(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca i32, align 4
  store float %0, ptr %2, align 4
  %4 = load float, ptr %2, align 4
  %5 = call float @llvm.fabs.f32(float %4) #11
  %6 = fcmp oeq float %5, 0x7FF0000000000000
  %7 = bitcast float %4 to i32
  %8 = icmp slt i32 %7, 0
  %9 = select i1 %8, i32 -1, i32 1
  %10 = select i1 %6, i32 %9, i32 0
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %12, label %13

12:
  br label %16

13:
  %14 = load float, ptr %2, align 4
  store i32 0, ptr %3, align 4
  %15 = call float @frexpf(float %14, ptr %3) #10
  br label %16

16:
  %17 = phi float [ 0x7FF8000000000000, %12 ], [ %15, %13 ]
  ret float %17
}

declare float @llvm.fabs.f32(float) #4

declare float @frexpf(float, ptr) #5

define float @_FortranAScale4(float %0, i64 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  %5 = load float, ptr %3, align 4
  %6 = load i64, ptr %4, align 8
  %7 = icmp slt i64 %6, 2147483647
  br i1 %7, label %8, label %10

8:
  %9 = load i64, ptr %4, align 8
  br label %11

10:
  br label %11

11:
  %12 = phi i64 [ %9, %8 ], [ 2147483647, %10 ]
  %13 = icmp sgt i64 %12, -2147483648
  br i1 %13, label %14, label %22

14:
  %15 = load i64, ptr %4, align 8
  %16 = icmp slt i64 %15, 2147483647
  br i1 %16, label %17, label %19

17:
  %18 = load i64, ptr %4, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi i64 [ %18, %17 ], [ 2147483647, %19 ]
  br label %23

22:
  br label %23

23:
  %24 = phi i64 [ %21, %20 ], [ -2147483648, %22 ]
  %25 = trunc i64 %24 to i32
  %26 = call float @ldexpf(float %5, i32 %25) #9
  ret float %26
}

declare float @ldexpf(float, i32) #3

define float @_FortranASetExponent4(float %0, i64 %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i64, align 8
  store float %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  %5 = load float, ptr %3, align 4
  %6 = call float @_FortranAFraction4(float %5) #10
  %7 = load i64, ptr %4, align 8
  %8 = call float @_FortranAScale4(float %6, i64 %7) #10
  ret float %8
}

define float @_FortranARRSpacing4(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = call float @fabsf(float %3) #9
  %5 = call float @_FortranASetExponent4(float %4, i64 24) #10
  ret float %5
}

declare float @fabsf(float) #3

define float @_FortranANearest4(float %0, i1 zeroext %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca i8, align 1
  store float %0, ptr %3, align 4
  %5 = zext i1 %1 to i8
  store i8 %5, ptr %4, align 1
  %6 = load float, ptr %3, align 4
  %7 = load i8, ptr %4, align 1, !range !2, !noundef !3
  %8 = trunc i8 %7 to i1
  %9 = zext i1 %8 to i64
  %10 = select i1 %8, float 0x7FF0000000000000, float 0xFFF0000000000000
  %11 = call float @nextafterf(float %6, float %10) #9
  ret float %11
}

declare float @nextafterf(float, float) #3

define float @_FortranASpacing4(float %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  store float %0, ptr %3, align 4
  %4 = load float, ptr %3, align 4
  %5 = call i1 @llvm.is.fpclass.f32(float %4, i32 504)
  br i1 %5, label %7, label %6

6:
  store float 0x7FF8000000000000, ptr %2, align 4
  br label %20

7:
  %8 = load float, ptr %3, align 4
  %9 = fcmp oeq float %8, 0.000000e+00
  br i1 %9, label %10, label %11

10:
  br label %18

11:
  %12 = load float, ptr %3, align 4
  %13 = call i32 @ilogbf(float %12) #9
  %14 = add nsw i32 %13, 1
  %15 = sub nsw i32 %14, 24
  %16 = call float @ldexpf(float 1.000000e+00, i32 %15) #9
  %17 = call float @fmaxf(float %16, float 0x3810000000000000) #9
  br label %18

18:
  %19 = phi float [ 0x3810000000000000, %10 ], [ %17, %11 ]
  store float %19, ptr %2, align 4
  br label %20

20:
  %21 = load float, ptr %2, align 4
  ret float %21
}

declare float @fmaxf(float, float) #3

define double @_FortranAModReal8(double %0, double %1, ptr %2, i32 %3) #0 {
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store double %0, ptr %5, align 8
  store double %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load double, ptr %6, align 8
  %10 = fcmp oeq double %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %12, i32 %13, ptr @.str) #8
  unreachable

14:
  %15 = load double, ptr %5, align 8
  %16 = load double, ptr %6, align 8
  %17 = call double @fmod(double %15, double %16) #9
  ret double %17
}

declare double @fmod(double, double) #3

define double @_FortranAModuloReal8(double %0, double %1, ptr %2, i32 %3) #0 {
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca double, align 8
  store double %0, ptr %5, align 8
  store double %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load double, ptr %6, align 8
  %11 = fcmp oeq double %10, 0.000000e+00
  br i1 %11, label %12, label %15

12:
  %13 = load ptr, ptr %7, align 8
  %14 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %13, i32 %14, ptr @.str.1) #8
  unreachable

15:
  %16 = load double, ptr %5, align 8
  %17 = load double, ptr %6, align 8
  %18 = call double @fmod(double %16, double %17) #9
  store double %18, ptr %9, align 8
  %19 = load double, ptr %9, align 8
  %20 = fcmp oeq double %19, 0.000000e+00
  br i1 %20, label %21, label %24

21:
  %22 = load double, ptr %6, align 8
  %23 = call double @copysign(double 0.000000e+00, double %22) #9
  br label %40

24:
  %25 = load double, ptr %5, align 8
  %26 = fcmp olt double %25, 0.000000e+00
  %27 = zext i1 %26 to i32
  %28 = load double, ptr %6, align 8
  %29 = fcmp olt double %28, 0.000000e+00
  %30 = zext i1 %29 to i32
  %31 = icmp ne i32 %27, %30
  br i1 %31, label %32, label %36

32:
  %33 = load double, ptr %9, align 8
  %34 = load double, ptr %6, align 8
  %35 = fadd double %33, %34
  br label %38

36:
  %37 = load double, ptr %9, align 8
  br label %38

38:
  %39 = phi double [ %35, %32 ], [ %37, %36 ]
  br label %40

40:
  %41 = phi double [ %23, %21 ], [ %39, %38 ]
  ret double %41
}

declare double @copysign(double, double) #3

define i32 @_FortranAExponent8_4(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 504)
  br i1 %4, label %6, label %5

5:
  br label %16

6:
  %7 = load double, ptr %2, align 8
  %8 = fcmp oeq double %7, 0.000000e+00
  br i1 %8, label %9, label %10

9:
  br label %14

10:
  %11 = load double, ptr %2, align 8
  %12 = call i32 @ilogb(double %11) #9
  %13 = add nsw i32 %12, 1
  br label %14

14:
  %15 = phi i32 [ 0, %9 ], [ %13, %10 ]
  br label %16

16:
  %17 = phi i32 [ 2147483647, %5 ], [ %15, %14 ]
  ret i32 %17
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #4

declare i32 @ilogb(double) #3

define i64 @_FortranAExponent8_8(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call i1 @llvm.is.fpclass.f64(double %3, i32 504)
  br i1 %4, label %5, label %9

5:
  %6 = load double, ptr %2, align 8
  %7 = call i32 @_FortranAExponent8_4(double %6) #10
  %8 = sext i32 %7 to i64
  br label %10

9:
  br label %10

10:
  %11 = phi i64 [ %8, %5 ], [ 9223372036854775807, %9 ]
  ret i64 %11
}

define double @_FortranAFraction8(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @llvm.fabs.f64(double %4) #11
  %6 = fcmp oeq double %5, 0x7FF0000000000000
  %7 = bitcast double %4 to i64
  %8 = icmp slt i64 %7, 0
  %9 = select i1 %8, i32 -1, i32 1
  %10 = select i1 %6, i32 %9, i32 0
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %12, label %13

12:
  br label %16

13:
  %14 = load double, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %15 = call double @frexp(double %14, ptr %3) #10
  br label %16

16:
  %17 = phi double [ 0x7FF8000000000000, %12 ], [ %15, %13 ]
  ret double %17
}

declare double @llvm.fabs.f64(double) #4

declare double @frexp(double, ptr) #5

define double @_FortranAScale8(double %0, i64 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = icmp slt i64 %6, 2147483647
  br i1 %7, label %8, label %10

8:
  %9 = load i64, ptr %4, align 8
  br label %11

10:
  br label %11

11:
  %12 = phi i64 [ %9, %8 ], [ 2147483647, %10 ]
  %13 = icmp sgt i64 %12, -2147483648
  br i1 %13, label %14, label %22

14:
  %15 = load i64, ptr %4, align 8
  %16 = icmp slt i64 %15, 2147483647
  br i1 %16, label %17, label %19

17:
  %18 = load i64, ptr %4, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi i64 [ %18, %17 ], [ 2147483647, %19 ]
  br label %23

22:
  br label %23

23:
  %24 = phi i64 [ %21, %20 ], [ -2147483648, %22 ]
  %25 = trunc i64 %24 to i32
  %26 = call double @ldexp(double %5, i32 %25) #9
  ret double %26
}

declare double @ldexp(double, i32) #3

define double @_FortranASetExponent8(double %0, i64 %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  store double %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = call double @_FortranAFraction8(double %5) #10
  %7 = load i64, ptr %4, align 8
  %8 = call double @_FortranAScale8(double %6, i64 %7) #10
  ret double %8
}

define double @_FortranARRSpacing8(double %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @fabs(double %3) #9
  %5 = call double @_FortranASetExponent8(double %4, i64 53) #10
  ret double %5
}

declare double @fabs(double) #3

define double @_FortranANearest8(double %0, i1 zeroext %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca i8, align 1
  store double %0, ptr %3, align 8
  %5 = zext i1 %1 to i8
  store i8 %5, ptr %4, align 1
  %6 = load double, ptr %3, align 8
  %7 = load i8, ptr %4, align 1, !range !2, !noundef !3
  %8 = trunc i8 %7 to i1
  %9 = zext i1 %8 to i64
  %10 = select i1 %8, float 0x7FF0000000000000, float 0xFFF0000000000000
  %11 = fpext float %10 to double
  %12 = call double @nextafter(double %6, double %11) #9
  ret double %12
}

declare double @nextafter(double, double) #3

define double @_FortranASpacing8(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  store double %0, ptr %3, align 8
  %4 = load double, ptr %3, align 8
  %5 = call i1 @llvm.is.fpclass.f64(double %4, i32 504)
  br i1 %5, label %7, label %6

6:
  store double 0x7FF8000000000000, ptr %2, align 8
  br label %20

7:
  %8 = load double, ptr %3, align 8
  %9 = fcmp oeq double %8, 0.000000e+00
  br i1 %9, label %10, label %11

10:
  br label %18

11:
  %12 = load double, ptr %3, align 8
  %13 = call i32 @ilogb(double %12) #9
  %14 = add nsw i32 %13, 1
  %15 = sub nsw i32 %14, 53
  %16 = call double @ldexp(double 1.000000e+00, i32 %15) #9
  %17 = call double @fmax(double %16, double 0x10000000000000) #9
  br label %18

18:
  %19 = phi double [ 0x10000000000000, %10 ], [ %17, %11 ]
  store double %19, ptr %2, align 8
  br label %20

20:
  %21 = load double, ptr %2, align 8
  ret double %21
}

declare double @fmax(double, double) #3

define i32 @_FortranAModInteger4(i32 %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i32, ptr %6, align 4
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %12, i32 %13, ptr @.str) #8
  unreachable

14:
  %15 = load i32, ptr %5, align 4
  %16 = load i32, ptr %6, align 4
  %17 = srem i32 %15, %16
  ret i32 %17
}

define i32 @_FortranAModuloInteger4(i32 %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load i32, ptr %5, align 4
  %11 = load i32, ptr %6, align 4
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  %14 = call i32 @_FortranAModInteger4(i32 %10, i32 %11, ptr %12, i32 %13) #10
  store i32 %14, ptr %9, align 4
  %15 = load i32, ptr %9, align 4
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %17, label %29

17:
  %18 = load i32, ptr %9, align 4
  %19 = icmp slt i32 %18, 0
  %20 = zext i1 %19 to i32
  %21 = load i32, ptr %6, align 4
  %22 = icmp slt i32 %21, 0
  %23 = zext i1 %22 to i32
  %24 = icmp ne i32 %20, %23
  br i1 %24, label %25, label %29

25:
  %26 = load i32, ptr %9, align 4
  %27 = load i32, ptr %6, align 4
  %28 = add nsw i32 %26, %27
  br label %31

29:
  %30 = load i32, ptr %9, align 4
  br label %31

31:
  %32 = phi i32 [ %28, %25 ], [ %30, %29 ]
  ret i32 %32
}

define i64 @_FortranAModInteger8(i64 %0, i64 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i64 %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i64, ptr %6, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %12, i32 %13, ptr @.str) #8
  unreachable

14:
  %15 = load i64, ptr %5, align 8
  %16 = load i64, ptr %6, align 8
  %17 = srem i64 %15, %16
  ret i64 %17
}

define i64 @_FortranAModuloInteger8(i64 %0, i64 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  store i64 %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load i64, ptr %5, align 8
  %11 = load i64, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  %14 = call i64 @_FortranAModInteger8(i64 %10, i64 %11, ptr %12, i32 %13) #10
  store i64 %14, ptr %9, align 8
  %15 = load i64, ptr %9, align 8
  %16 = icmp ne i64 %15, 0
  br i1 %16, label %17, label %29

17:
  %18 = load i64, ptr %9, align 8
  %19 = icmp slt i64 %18, 0
  %20 = zext i1 %19 to i32
  %21 = load i64, ptr %6, align 8
  %22 = icmp slt i64 %21, 0
  %23 = zext i1 %22 to i32
  %24 = icmp ne i32 %20, %23
  br i1 %24, label %25, label %29

25:
  %26 = load i64, ptr %9, align 8
  %27 = load i64, ptr %6, align 8
  %28 = add nsw i64 %26, %27
  br label %31

29:
  %30 = load i64, ptr %9, align 8
  br label %31

31:
  %32 = phi i64 [ %28, %25 ], [ %30, %29 ]
  ret i64 %32
}

define double @_FortranAErfcScaled8(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  store double %0, ptr %3, align 8
  %6 = load double, ptr %3, align 8
  %7 = fcmp olt double %6, 2.600000e+01
  br i1 %7, label %8, label %16

8:
  %9 = load double, ptr %3, align 8
  %10 = load double, ptr %3, align 8
  %11 = fmul double %9, %10
  %12 = call double @exp(double %11) #9
  %13 = load double, ptr %3, align 8
  %14 = call double @erfc(double %13) #9
  %15 = fmul double %12, %14
  store double %15, ptr %2, align 8
  br label %42

16:
  store double 1.000000e+00, ptr %4, align 8
  store i32 8, ptr %5, align 4
  br label %17

17:
  %18 = load i32, ptr %5, align 4
  %19 = icmp sgt i32 %18, 0
  br i1 %19, label %20, label %36

20:
  %21 = load double, ptr %4, align 8
  %22 = load i32, ptr %5, align 4
  %23 = mul nsw i32 2, %22
  %24 = sub nsw i32 %23, 1
  %25 = sitofp i32 %24 to double
  %26 = fmul double %21, %25
  %27 = load double, ptr %3, align 8
  %28 = fmul double 2.000000e+00, %27
  %29 = load double, ptr %3, align 8
  %30 = fmul double %28, %29
  %31 = fdiv double %26, %30
  %32 = fsub double 1.000000e+00, %31
  store double %32, ptr %4, align 8
  br label %33

33:
  %34 = load i32, ptr %5, align 4
  %35 = add nsw i32 %34, -1
  store i32 %35, ptr %5, align 4
  br label %17, !llvm.loop !4

36:
  %37 = load double, ptr %4, align 8
  %38 = fmul double %37, 0x3FF20DD750429B6D
  %39 = load double, ptr %3, align 8
  %40 = fmul double 2.000000e+00, %39
  %41 = fdiv double %38, %40
  store double %41, ptr %2, align 8
  br label %42

42:
  %43 = load double, ptr %2, align 8
  ret double %43
}

declare double @exp(double) #3

declare double @erfc(double) #3

define float @_FortranAErfcScaled4(float %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = fpext float %3 to double
  %5 = call double @_FortranAErfcScaled8(double %4) #10
  %6 = fptrunc double %5 to float
  ret float %6
}

define i32 @_FortranASelectedIntKindMasked(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %11 = load i32, ptr %10, align 4
  %12 = load ptr, ptr %8, align 8
  %13 = load i32, ptr %9, align 4
  %14 = sext i32 %13 to i64
  %15 = call i64 @load_integer(ptr %12, i64 %14) #10
  %16 = call i32 @select_kind(ptr @_FortranASelectedIntKindMasked.models, i32 5, i32 %11, i64 0, i64 %15) #10
  %17 = icmp sgt i32 %16, -1
  br i1 %17, label %18, label %25

18:
  %19 = load i32, ptr %10, align 4
  %20 = load ptr, ptr %8, align 8
  %21 = load i32, ptr %9, align 4
  %22 = sext i32 %21 to i64
  %23 = call i64 @load_integer(ptr %20, i64 %22) #10
  %24 = call i32 @select_kind(ptr @_FortranASelectedIntKindMasked.models, i32 5, i32 %19, i64 0, i64 %23) #10
  br label %26

25:
  br label %26

26:
  %27 = phi i32 [ %24, %18 ], [ -1, %25 ]
  ret i32 %27
}

define internal i32 @select_kind(ptr %0, i32 %1, i32 %2, i64 %3, i64 %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i8, align 1
  %13 = alloca i8, align 1
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store i32 %2, ptr %9, align 4
  store i64 %3, ptr %10, align 8
  store i64 %4, ptr %11, align 8
  store i8 0, ptr %12, align 1
  store i8 0, ptr %13, align 1
  br label %14

14:
  %15 = load i32, ptr %8, align 4
  %16 = add nsw i32 %15, -1
  store i32 %16, ptr %8, align 4
  %17 = icmp sgt i32 %15, 0
  br i1 %17, label %18, label %75

18:
  %19 = load i32, ptr %9, align 4
  %20 = load ptr, ptr %7, align 8
  %21 = getelementptr inbounds nuw %struct.model, ptr %20, i32 0, i32 0
  %22 = load i32, ptr %21, align 4
  %23 = ashr i32 %19, %22
  %24 = and i32 %23, 1
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %26, label %71

26:
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw %struct.model, ptr %27, i32 0, i32 1
  %29 = load i32, ptr %28, align 4
  %30 = sext i32 %29 to i64
  %31 = load i64, ptr %10, align 8
  %32 = icmp sge i64 %30, %31
  br i1 %32, label %33, label %44

33:
  %34 = load ptr, ptr %7, align 8
  %35 = getelementptr inbounds nuw %struct.model, ptr %34, i32 0, i32 2
  %36 = load i32, ptr %35, align 4
  %37 = sext i32 %36 to i64
  %38 = load i64, ptr %11, align 8
  %39 = icmp sge i64 %37, %38
  br i1 %39, label %40, label %44

40:
  %41 = load ptr, ptr %7, align 8
  %42 = getelementptr inbounds nuw %struct.model, ptr %41, i32 0, i32 0
  %43 = load i32, ptr %42, align 4
  store i32 %43, ptr %6, align 4
  br label %92

44:
  %45 = load ptr, ptr %7, align 8
  %46 = getelementptr inbounds nuw %struct.model, ptr %45, i32 0, i32 1
  %47 = load i32, ptr %46, align 4
  %48 = sext i32 %47 to i64
  %49 = load i64, ptr %10, align 8
  %50 = icmp sge i64 %48, %49
  %51 = zext i1 %50 to i32
  %52 = load i8, ptr %12, align 1, !range !2, !noundef !3
  %53 = trunc i8 %52 to i1
  %54 = zext i1 %53 to i32
  %55 = or i32 %54, %51
  %56 = icmp ne i32 %55, 0
  %57 = zext i1 %56 to i8
  store i8 %57, ptr %12, align 1
  %58 = load ptr, ptr %7, align 8
  %59 = getelementptr inbounds nuw %struct.model, ptr %58, i32 0, i32 2
  %60 = load i32, ptr %59, align 4
  %61 = sext i32 %60 to i64
  %62 = load i64, ptr %11, align 8
  %63 = icmp sge i64 %61, %62
  %64 = zext i1 %63 to i32
  %65 = load i8, ptr %13, align 1, !range !2, !noundef !3
  %66 = trunc i8 %65 to i1
  %67 = zext i1 %66 to i32
  %68 = or i32 %67, %64
  %69 = icmp ne i32 %68, 0
  %70 = zext i1 %69 to i8
  store i8 %70, ptr %13, align 1
  br label %71

71:
  br label %72

72:
  %73 = load ptr, ptr %7, align 8
  %74 = getelementptr inbounds nuw %struct.model, ptr %73, i32 1
  store ptr %74, ptr %7, align 8
  br label %14, !llvm.loop !6

75:
  %76 = load i8, ptr %12, align 1, !range !2, !noundef !3
  %77 = trunc i8 %76 to i1
  %78 = xor i1 %77, true
  %79 = zext i1 %78 to i32
  %80 = load i8, ptr %13, align 1, !range !2, !noundef !3
  %81 = trunc i8 %80 to i1
  %82 = xor i1 %81, true
  %83 = zext i1 %82 to i32
  %84 = mul nsw i32 2, %83
  %85 = add nsw i32 %79, %84
  %86 = icmp ne i32 %85, 0
  br i1 %86, label %87, label %88

87:
  br label %89

88:
  br label %89

89:
  %90 = phi i32 [ %85, %87 ], [ 4, %88 ]
  %91 = sub nsw i32 0, %90
  store i32 %91, ptr %6, align 4
  br label %92

92:
  %93 = load i32, ptr %6, align 4
  ret i32 %93
}

define internal i64 @load_integer(ptr %0, i64 %1) #6 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 1
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i64
  br label %32

11:
  %12 = load i64, ptr %4, align 8
  %13 = icmp eq i64 %12, 2
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr %3, align 8
  %16 = load i16, ptr %15, align 2
  %17 = sext i16 %16 to i64
  br label %30

18:
  %19 = load i64, ptr %4, align 8
  %20 = icmp eq i64 %19, 4
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr %3, align 8
  %23 = load i32, ptr %22, align 4
  %24 = sext i32 %23 to i64
  br label %28

25:
  %26 = load ptr, ptr %3, align 8
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ %24, %21 ], [ %27, %25 ]
  br label %30

30:
  %31 = phi i64 [ %17, %14 ], [ %29, %28 ]
  br label %32

32:
  %33 = phi i64 [ %10, %7 ], [ %31, %30 ]
  ret i64 %33
}

define i32 @_FortranASelectedRealKindMasked(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7, i32 %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 8
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  store ptr %0, ptr %11, align 8
  store i32 %1, ptr %12, align 4
  store ptr %2, ptr %13, align 8
  store i32 %3, ptr %14, align 4
  store ptr %4, ptr %15, align 8
  store i32 %5, ptr %16, align 4
  store ptr %6, ptr %17, align 8
  store i32 %7, ptr %18, align 4
  store i32 %8, ptr %19, align 4
  %20 = load ptr, ptr %17, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %29

22:
  %23 = load ptr, ptr %17, align 8
  %24 = load i32, ptr %18, align 4
  %25 = sext i32 %24 to i64
  %26 = call i64 @load_integer(ptr %23, i64 %25) #10
  %27 = icmp ne i64 %26, 2
  br i1 %27, label %28, label %29

28:
  store i32 -5, ptr %10, align 4
  br label %52

29:
  %30 = load i32, ptr %19, align 4
  %31 = load ptr, ptr %13, align 8
  %32 = icmp ne ptr %31, null
  br i1 %32, label %33, label %38

33:
  %34 = load ptr, ptr %13, align 8
  %35 = load i32, ptr %14, align 4
  %36 = sext i32 %35 to i64
  %37 = call i64 @load_integer(ptr %34, i64 %36) #10
  br label %39

38:
  br label %39

39:
  %40 = phi i64 [ %37, %33 ], [ 0, %38 ]
  %41 = load ptr, ptr %15, align 8
  %42 = icmp ne ptr %41, null
  br i1 %42, label %43, label %48

43:
  %44 = load ptr, ptr %15, align 8
  %45 = load i32, ptr %16, align 4
  %46 = sext i32 %45 to i64
  %47 = call i64 @load_integer(ptr %44, i64 %46) #10
  br label %49

48:
  br label %49

49:
  %50 = phi i64 [ %47, %43 ], [ 0, %48 ]
  %51 = call i32 @select_kind(ptr @_FortranASelectedRealKindMasked.models, i32 6, i32 %30, i64 %40, i64 %50) #10
  store i32 %51, ptr %10, align 4
  br label %52

52:
  %53 = load i32, ptr %10, align 4
  ret i32 %53
}

define i32 @_FortranASelectedIntKind(ptr %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  %13 = call i32 @_FortranASelectedIntKindMasked(ptr %9, i32 %10, ptr %11, i32 %12, i32 -1) #10
  ret i32 %13
}

define i32 @_FortranASelectedRealKind(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  store ptr %0, ptr %9, align 8
  store i32 %1, ptr %10, align 4
  store ptr %2, ptr %11, align 8
  store i32 %3, ptr %12, align 4
  store ptr %4, ptr %13, align 8
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  store i32 %7, ptr %16, align 4
  %17 = load ptr, ptr %9, align 8
  %18 = load i32, ptr %10, align 4
  %19 = load ptr, ptr %11, align 8
  %20 = load i32, ptr %12, align 4
  %21 = load ptr, ptr %13, align 8
  %22 = load i32, ptr %14, align 4
  %23 = load ptr, ptr %15, align 8
  %24 = load i32, ptr %16, align 4
  %25 = call i32 @_FortranASelectedRealKindMasked(ptr %17, i32 %18, ptr %19, i32 %20, ptr %21, i32 %22, ptr %23, i32 %24, i32 -1) #10
  ret i32 %25
}

define i32 @_FortranAMapException(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define void @_FortranAfeclearexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = xor i32 %3, -1
  %5 = load i32, ptr @raised, align 4
  %6 = and i32 %5, %4
  store i32 %6, ptr @raised, align 4
  ret void
}

define void @_FortranAferaiseexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load i32, ptr @raised, align 4
  %5 = or i32 %4, %3
  store i32 %5, ptr @raised, align 4
  ret void
}

define i32 @_FortranAfetestexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr @raised, align 4
  %4 = load i32, ptr %2, align 4
  %5 = and i32 %3, %4
  ret i32 %5
}

define i32 @_FortranAfegetexcept() #0 {
  ret i32 0
}

define void @_FortranAfedisableexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret void
}

define zeroext i1 @_FortranASupportHalting(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i1 false
}

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { noreturn }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { }
attributes #6 = { alwaysinline nounwind }
attributes #7 = { nounwind }
attributes #8 = { noreturn }
attributes #9 = { nounwind willreturn memory(none) }
attributes #10 = { }
attributes #11 = { memory(none) }


!1 = !{!"branch_weights", i32 1, i32 1048575}
!2 = !{i8 0, i8 2}
!3 = !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
