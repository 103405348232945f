; Code generated from rt/src/math/atan.c by irgen. DO NOT EDIT.
source_filename = "src/math/atan.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { double, double }
%union.punned = type { double }

@__weft_atan_table = external constant [33 x %struct.pair], align 16

define double @atan(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = call double @llvm.fabs.f64(double %4)
  %6 = call double @clamp(double %5, double 0.000000e+00, double 0x4450000000000000) #6
  %7 = call { double, double } @angle_of(double %6, double 1.000000e+00) #6
  %8 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %9 = extractvalue { double, double } %7, 0
  store double %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %11 = extractvalue { double, double } %7, 1
  store double %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = call double @rounded(double %13, double %15) #6
  %17 = load double, ptr %2, align 8
  %18 = call double @llvm.copysign.f64(double %16, double %17)
  ret double %18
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

define internal { double, double } @angle_of(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %12 = load double, ptr %4, align 8
  %13 = load double, ptr %5, align 8
  %14 = call double @llvm.fabs.f64(double %13)
  %15 = fcmp ogt double %12, %14
  %16 = zext i1 %15 to i8
  store i8 %16, ptr %6, align 1
  %17 = load double, ptr %5, align 8
  %18 = fcmp olt double %17, 0.000000e+00
  %19 = zext i1 %18 to i8
  store i8 %19, ptr %7, align 1
  %20 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %25

22:
  %23 = load double, ptr %5, align 8
  %24 = call double @llvm.fabs.f64(double %23)
  br label %27

25:
  %26 = load double, ptr %4, align 8
  br label %27

27:
  %28 = phi double [ %24, %22 ], [ %26, %25 ]
  %29 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %30 = trunc i8 %29 to i1
  br i1 %30, label %31, label %33

31:
  %32 = load double, ptr %4, align 8
  br label %36

33:
  %34 = load double, ptr %5, align 8
  %35 = call double @llvm.fabs.f64(double %34)
  br label %36

36:
  %37 = phi double [ %32, %31 ], [ %35, %33 ]
  %38 = call { double, double } @first_octant(double %28, double %37) #6
  %39 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %40 = extractvalue { double, double } %38, 0
  store double %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %42 = extractvalue { double, double } %38, 1
  store double %42, ptr %41, align 8
  %43 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %44 = trunc i8 %43 to i1
  %45 = zext i1 %44 to i32
  %46 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %47 = trunc i8 %46 to i1
  %48 = zext i1 %47 to i32
  %49 = icmp ne i32 %45, %48
  %50 = zext i1 %49 to i64
  %51 = select i1 %49, i32 -1, i32 1
  %52 = sitofp i32 %51 to double
  %53 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %54 = load double, ptr %53, align 8
  %55 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %56 = load double, ptr %55, align 8
  %57 = call { double, double } @exactly_times(double %54, double %56, double %52) #6
  %58 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 0
  %59 = extractvalue { double, double } %57, 0
  store double %59, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %9, i32 0, i32 1
  %61 = extractvalue { double, double } %57, 1
  store double %61, ptr %60, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %9, i64 16, i1 false)
  %62 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 0
  store double 0x400921FB54442D18, ptr %62, align 8
  %63 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  store double 0x3CA1A62633145C07, ptr %63, align 8
  %64 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %65 = trunc i8 %64 to i1
  br i1 %65, label %66, label %67

66:
  br label %73

67:
  %68 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %69 = trunc i8 %68 to i1
  %70 = zext i1 %69 to i64
  %71 = select i1 %69, i32 1, i32 0
  %72 = sitofp i32 %71 to double
  br label %73

73:
  %74 = phi double [ 5.000000e-01, %66 ], [ %72, %67 ]
  %75 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %76 = load double, ptr %75, align 8
  %77 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %78 = load double, ptr %77, align 8
  %79 = call { double, double } @exactly_times(double %76, double %78, double %74) #6
  %80 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %81 = extractvalue { double, double } %79, 0
  store double %81, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %83 = extractvalue { double, double } %79, 1
  store double %83, ptr %82, align 8
  %84 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 0
  %85 = load double, ptr %84, align 8
  %86 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %87 = load double, ptr %86, align 8
  %88 = call { double, double } @ordered_sum(double %85, double %87) #6
  %89 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %90 = extractvalue { double, double } %88, 0
  store double %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %92 = extractvalue { double, double } %88, 1
  store double %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw %struct.pair, ptr %10, i32 0, i32 1
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 1
  %96 = load double, ptr %95, align 8
  %97 = fadd double %94, %96
  %98 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %99 = load double, ptr %98, align 8
  %100 = fadd double %99, %97
  store double %100, ptr %98, align 8
  %101 = load { double, double }, ptr %3, align 8
  ret { double, double } %101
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

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

define double @atan2(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca i8, align 1
  %8 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %9 = load double, ptr %3, align 8
  %10 = call double @llvm.fabs.f64(double %9)
  store double %10, ptr %5, align 8
  %11 = load double, ptr %5, align 8
  %12 = load double, ptr %4, align 8
  %13 = call double @llvm.fabs.f64(double %12)
  %14 = fadd double %11, %13
  store double %14, ptr %6, align 8
  %15 = load double, ptr %6, align 8
  %16 = fcmp ogt double %15, 0x26F0000000000000
  %17 = zext i1 %16 to i32
  %18 = load double, ptr %6, align 8
  %19 = fcmp olt double %18, 0x5F30000000000000
  %20 = zext i1 %19 to i32
  %21 = and i32 %17, %20
  %22 = load double, ptr %5, align 8
  %23 = fcmp oeq double %22, 0.000000e+00
  %24 = zext i1 %23 to i32
  %25 = load double, ptr %5, align 8
  %26 = fcmp ogt double %25, 0x7B0000000000000
  %27 = zext i1 %26 to i32
  %28 = or i32 %24, %27
  %29 = and i32 %21, %28
  %30 = icmp ne i32 %29, 0
  %31 = zext i1 %30 to i8
  store i8 %31, ptr %7, align 1
  %32 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %33 = trunc i8 %32 to i1
  br i1 %33, label %34, label %47

34:
  %35 = load double, ptr %5, align 8
  %36 = load double, ptr %4, align 8
  %37 = call { double, double } @angle_of(double %35, double %36) #6
  %38 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %39 = extractvalue { double, double } %37, 0
  store double %39, ptr %38, align 8
  %40 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %41 = extractvalue { double, double } %37, 1
  store double %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %43 = load double, ptr %42, align 8
  %44 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %45 = load double, ptr %44, align 8
  %46 = call double @rounded(double %43, double %45) #6
  br label %51

47:
  %48 = load double, ptr %5, align 8
  %49 = load double, ptr %4, align 8
  %50 = call double @rare_angle(double %48, double %49) #7
  br label %51

51:
  %52 = phi double [ %46, %34 ], [ %50, %47 ]
  %53 = load double, ptr %3, align 8
  %54 = call double @llvm.copysign.f64(double %52, double %53)
  ret double %54
}

define internal double @rare_angle(double %0, double %1) #3 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.pair, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %9 = load double, ptr %5, align 8
  %10 = call i1 @llvm.is.fpclass.f64(double %9, i32 3)
  br i1 %10, label %14, label %11

11:
  %12 = load double, ptr %4, align 8
  %13 = call i1 @llvm.is.fpclass.f64(double %12, i32 3)
  br i1 %13, label %14, label %18

14:
  %15 = load double, ptr %5, align 8
  %16 = load double, ptr %4, align 8
  %17 = fadd double %15, %16
  store double %17, ptr %3, align 8
  br label %108

18:
  %19 = load double, ptr %4, align 8
  %20 = fcmp oeq double %19, 0.000000e+00
  br i1 %20, label %21, label %27

21:
  %22 = load double, ptr %5, align 8
  %23 = bitcast double %22 to i64
  %24 = icmp slt i64 %23, 0
  %25 = zext i1 %24 to i64
  %26 = select i1 %24, double 0x400921FB54442D18, double 0.000000e+00
  store double %26, ptr %3, align 8
  br label %108

27:
  %28 = load double, ptr %5, align 8
  %29 = call double @llvm.fabs.f64(double %28) #8
  %30 = fcmp oeq double %29, 0x7FF0000000000000
  %31 = bitcast double %28 to i64
  %32 = icmp slt i64 %31, 0
  %33 = select i1 %32, i32 -1, i32 1
  %34 = select i1 %30, i32 %33, i32 0
  %35 = icmp ne i32 %34, 0
  br i1 %35, label %45, label %36

36:
  %37 = load double, ptr %4, align 8
  %38 = call double @llvm.fabs.f64(double %37) #8
  %39 = fcmp oeq double %38, 0x7FF0000000000000
  %40 = bitcast double %37 to i64
  %41 = icmp slt i64 %40, 0
  %42 = select i1 %41, i32 -1, i32 1
  %43 = select i1 %39, i32 %42, i32 0
  %44 = icmp ne i32 %43, 0
  br i1 %44, label %45, label %78

45:
  %46 = load double, ptr %4, align 8
  %47 = call double @llvm.fabs.f64(double %46) #8
  %48 = fcmp oeq double %47, 0x7FF0000000000000
  %49 = bitcast double %46 to i64
  %50 = icmp slt i64 %49, 0
  %51 = select i1 %50, i32 -1, i32 1
  %52 = select i1 %48, i32 %51, i32 0
  %53 = icmp ne i32 %52, 0
  %54 = zext i1 %53 to i32
  %55 = sitofp i32 %54 to double
  %56 = load double, ptr %5, align 8
  %57 = call double @llvm.fabs.f64(double %56) #8
  %58 = fcmp oeq double %57, 0x7FF0000000000000
  %59 = bitcast double %56 to i64
  %60 = icmp slt i64 %59, 0
  %61 = select i1 %60, i32 -1, i32 1
  %62 = select i1 %58, i32 %61, i32 0
  %63 = icmp ne i32 %62, 0
  %64 = zext i1 %63 to i32
  %65 = sitofp i32 %64 to double
  %66 = load double, ptr %5, align 8
  %67 = call double @llvm.copysign.f64(double %65, double %66)
  %68 = call { double, double } @angle_of(double %55, double %67) #6
  %69 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %70 = extractvalue { double, double } %68, 0
  store double %70, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %72 = extractvalue { double, double } %68, 1
  store double %72, ptr %71, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %76 = load double, ptr %75, align 8
  %77 = call double @rounded(double %74, double %76) #6
  store double %77, ptr %3, align 8
  br label %108

78:
  %79 = load double, ptr %4, align 8
  %80 = load double, ptr %5, align 8
  %81 = call double @llvm.fabs.f64(double %80)
  %82 = fcmp ogt double %79, %81
  br i1 %82, label %83, label %85

83:
  %84 = load double, ptr %4, align 8
  br label %88

85:
  %86 = load double, ptr %5, align 8
  %87 = call double @llvm.fabs.f64(double %86)
  br label %88

88:
  %89 = phi double [ %84, %83 ], [ %87, %85 ]
  %90 = call i32 @ilogb(double %89) #9
  %91 = sub nsw i32 400, %90
  store i32 %91, ptr %7, align 4
  %92 = load double, ptr %4, align 8
  %93 = load i32, ptr %7, align 4
  %94 = call double @scalbn(double %92, i32 %93) #9
  %95 = load double, ptr %5, align 8
  %96 = load i32, ptr %7, align 4
  %97 = call double @scalbn(double %95, i32 %96) #9
  %98 = call { double, double } @angle_of(double %94, double %97) #6
  %99 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %100 = extractvalue { double, double } %98, 0
  store double %100, ptr %99, align 8
  %101 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %102 = extractvalue { double, double } %98, 1
  store double %102, ptr %101, align 8
  %103 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 0
  %104 = load double, ptr %103, align 8
  %105 = getelementptr inbounds nuw { double, double }, ptr %8, i32 0, i32 1
  %106 = load double, ptr %105, align 8
  %107 = call double @rounded(double %104, double %106) #6
  store double %107, ptr %3, align 8
  br label %108

108:
  %109 = load double, ptr %3, align 8
  ret double %109
}

define double @asin(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  %6 = call { double, double } @other_coordinate(double %5) #6
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = extractvalue { double, double } %6, 0
  store double %8, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = extractvalue { double, double } %6, 1
  store double %10, ptr %9, align 8
  %11 = load double, ptr %2, align 8
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %14 = load double, ptr %13, align 8
  %15 = call { double, double } @angle_of(double %12, double %14) #6
  %16 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %17 = extractvalue { double, double } %15, 0
  store double %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %19 = extractvalue { double, double } %15, 1
  store double %19, ptr %18, align 8
  %20 = load double, ptr %2, align 8
  %21 = call double @llvm.fabs.f64(double %20)
  %22 = fcmp ogt double %21, 1.000000e+00
  br i1 %22, label %23, label %24

23:
  br label %38

24:
  %25 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %26 = load double, ptr %25, align 8
  %27 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = load double, ptr %2, align 8
  %30 = call double @llvm.fabs.f64(double %29)
  %31 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %32 = load double, ptr %31, align 8
  %33 = fmul double %30, %32
  %34 = fsub double %28, %33
  %35 = fadd double %26, %34
  %36 = load double, ptr %2, align 8
  %37 = call double @llvm.copysign.f64(double %35, double %36)
  br label %38

38:
  %39 = phi double [ 0x7FF8000000000000, %23 ], [ %37, %24 ]
  ret double %39
}

define internal { double, double } @other_coordinate(double %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  store double %0, ptr %3, align 8
  %8 = call { double, double } @single(double 1.000000e+00) #6
  %9 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %10 = extractvalue { double, double } %8, 0
  store double %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %12 = extractvalue { double, double } %8, 1
  store double %12, ptr %11, align 8
  %13 = load double, ptr %3, align 8
  %14 = call { double, double } @square(double %13) #6
  %15 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %16 = extractvalue { double, double } %14, 0
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %18 = extractvalue { double, double } %14, 1
  store double %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %22 = load double, ptr %21, align 8
  %23 = call { double, double } @negated(double %20, double %22) #6
  %24 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %25 = extractvalue { double, double } %23, 0
  store double %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %27 = extractvalue { double, double } %23, 1
  store double %27, ptr %26, align 8
  %28 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %33 = load double, ptr %32, align 8
  %34 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %35 = load double, ptr %34, align 8
  %36 = call { double, double } @add(double %29, double %31, double %33, double %35) #6
  %37 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %38 = extractvalue { double, double } %36, 0
  store double %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %40 = extractvalue { double, double } %36, 1
  store double %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %44 = load double, ptr %43, align 8
  %45 = call { double, double } @root(double %42, double %44) #6
  %46 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 0
  %47 = extractvalue { double, double } %45, 0
  store double %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw { double, double }, ptr %2, i32 0, i32 1
  %49 = extractvalue { double, double } %45, 1
  store double %49, ptr %48, align 8
  %50 = load { double, double }, ptr %2, align 8
  ret { double, double } %50
}

define double @acos(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8
  %5 = load double, ptr %2, align 8
  %6 = call { double, double } @other_coordinate(double %5) #6
  %7 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %8 = extractvalue { double, double } %6, 0
  store double %8, ptr %7, align 8
  %9 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %10 = extractvalue { double, double } %6, 1
  store double %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %12 = load double, ptr %11, align 8
  %13 = load double, ptr %2, align 8
  %14 = call { double, double } @angle_of(double %12, double %13) #6
  %15 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  %16 = extractvalue { double, double } %14, 0
  store double %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  %18 = extractvalue { double, double } %14, 1
  store double %18, ptr %17, align 8
  %19 = load double, ptr %2, align 8
  %20 = call double @llvm.fabs.f64(double %19)
  %21 = fcmp ole double %20, 1.000000e+00
  br i1 %21, label %22, label %33

22:
  %23 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = load double, ptr %2, align 8
  %28 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = fmul double %27, %29
  %31 = fadd double %26, %30
  %32 = fadd double %24, %31
  br label %41

33:
  %34 = load double, ptr %2, align 8
  %35 = call i1 @llvm.is.fpclass.f64(double %34, i32 3)
  br i1 %35, label %36, label %38

36:
  %37 = load double, ptr %2, align 8
  br label %39

38:
  br label %39

39:
  %40 = phi double [ %37, %36 ], [ 0x7FF8000000000000, %38 ]
  br label %41

41:
  %42 = phi double [ %32, %22 ], [ %40, %39 ]
  ret double %42
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #2

define internal { double, double } @first_octant(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca i64, align 8
  %9 = alloca %union.punned, align 8
  %10 = alloca ptr, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca double, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %15 = load double, ptr %4, align 8
  %16 = load double, ptr %5, align 8
  %17 = fdiv double %15, %16
  %18 = call double @clamp(double %17, double 0.000000e+00, double 1.000000e+00) #6
  %19 = fmul double %18, 3.200000e+01
  %20 = fadd double %19, 0x4338000000000000
  store double %20, ptr %6, align 8
  %21 = load double, ptr %6, align 8
  %22 = fsub double %21, 0x4338000000000000
  %23 = fmul double %22, 3.125000e-02
  store double %23, ptr %7, align 8
  %24 = load double, ptr %6, align 8
  store double %24, ptr %9, align 8
  %25 = load i64, ptr %9, align 8
  %26 = and i64 %25, 63
  store i64 %26, ptr %8, align 8
  %27 = load i64, ptr %8, align 8
  %28 = icmp ult i64 %27, 32
  br i1 %28, label %29, label %31

29:
  %30 = load i64, ptr %8, align 8
  br label %32

31:
  br label %32

32:
  %33 = phi i64 [ %30, %29 ], [ 32, %31 ]
  %34 = getelementptr inbounds nuw [33 x %struct.pair], ptr @__weft_atan_table, i64 0, i64 %33
  store ptr %34, ptr %10, align 8
  %35 = load double, ptr %5, align 8
  %36 = load double, ptr %7, align 8
  %37 = load double, ptr %4, align 8
  %38 = call double @leading(double %37) #6
  %39 = fmul double %36, %38
  %40 = call { double, double } @ordered_sum(double %35, double %39) #6
  %41 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %42 = extractvalue { double, double } %40, 0
  store double %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %44 = extractvalue { double, double } %40, 1
  store double %44, ptr %43, align 8
  %45 = load double, ptr %7, align 8
  %46 = load double, ptr %4, align 8
  %47 = load double, ptr %4, align 8
  %48 = call double @leading(double %47) #6
  %49 = fsub double %46, %48
  %50 = fmul double %45, %49
  %51 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  %52 = load double, ptr %51, align 8
  %53 = fadd double %52, %50
  store double %53, ptr %51, align 8
  %54 = load double, ptr %4, align 8
  %55 = load double, ptr %7, align 8
  %56 = load double, ptr %5, align 8
  %57 = call double @leading(double %56) #6
  %58 = fmul double %55, %57
  %59 = fsub double %54, %58
  %60 = load double, ptr %7, align 8
  %61 = load double, ptr %5, align 8
  %62 = load double, ptr %5, align 8
  %63 = call double @leading(double %62) #6
  %64 = fsub double %61, %63
  %65 = fmul double %60, %64
  %66 = fsub double %59, %65
  %67 = call { double, double } @single(double %66) #6
  %68 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %69 = extractvalue { double, double } %67, 0
  store double %69, ptr %68, align 8
  %70 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %71 = extractvalue { double, double } %67, 1
  store double %71, ptr %70, align 8
  %72 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %73 = load double, ptr %72, align 8
  %74 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %75 = load double, ptr %74, align 8
  %76 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %79 = load double, ptr %78, align 8
  %80 = call { double, double } @divide(double %73, double %75, double %77, double %79) #6
  %81 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %82 = extractvalue { double, double } %80, 0
  store double %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %84 = extractvalue { double, double } %80, 1
  store double %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %86 = load double, ptr %85, align 8
  %87 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %88 = load double, ptr %87, align 8
  %89 = fmul double %86, %88
  store double %89, ptr %14, align 8
  %90 = load ptr, ptr %10, align 8
  %91 = getelementptr inbounds nuw %struct.pair, ptr %90, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %94 = load double, ptr %93, align 8
  %95 = call { double, double } @ordered_sum(double %92, double %94) #6
  %96 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %97 = extractvalue { double, double } %95, 0
  store double %97, ptr %96, align 8
  %98 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  %99 = extractvalue { double, double } %95, 1
  store double %99, ptr %98, align 8
  %100 = load ptr, ptr %10, align 8
  %101 = getelementptr inbounds nuw %struct.pair, ptr %100, i32 0, i32 1
  %102 = load double, ptr %101, align 8
  %103 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 1
  %104 = load double, ptr %103, align 8
  %105 = fadd double %102, %104
  %106 = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 0
  %107 = load double, ptr %106, align 8
  %108 = load double, ptr %14, align 8
  %109 = fmul double %107, %108
  %110 = load double, ptr %14, align 8
  %111 = fmul double %110, 0x3FC9999999996A87
  %112 = fadd double 0xBFD5555555555555, %111
  %113 = load double, ptr %14, align 8
  %114 = load double, ptr %14, align 8
  %115 = fmul double %113, %114
  %116 = load double, ptr %14, align 8
  %117 = fmul double %116, 0x3FBC6EDBB037F53E
  %118 = fadd double 0xBFC2492483A1C3D0, %117
  %119 = fmul double %115, %118
  %120 = fadd double %112, %119
  %121 = fmul double %109, %120
  %122 = fadd double %105, %121
  %123 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %124 = load double, ptr %123, align 8
  %125 = fadd double %124, %122
  store double %125, ptr %123, align 8
  %126 = load { double, double }, ptr %3, align 8
  ret { double, double } %126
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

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

declare i32 @ilogb(double) #5

declare double @scalbn(double, i32) #5

define internal { double, double } @root(double %0, double %1) #1 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.pair, align 8
  %7 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 0
  store double %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %8, align 8
  %9 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %10 = load double, ptr %9, align 8
  %11 = call double @llvm.sqrt.f64(double %10)
  store double %11, ptr %5, align 8
  %12 = load double, ptr %5, align 8
  %13 = call { double, double } @square(double %12) #6
  %14 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 0
  %15 = extractvalue { double, double } %13, 0
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw { double, double }, ptr %6, i32 0, i32 1
  %17 = extractvalue { double, double } %13, 1
  store double %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 0
  %19 = load double, ptr %5, align 8
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.pair, ptr %3, i32 0, i32 1
  %21 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = fsub double %22, %24
  %26 = getelementptr inbounds nuw %struct.pair, ptr %6, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = fsub double %25, %27
  %29 = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = fadd double %28, %30
  %32 = load double, ptr %5, align 8
  %33 = fmul double 2.000000e+00, %32
  %34 = fadd double %33, 0x10000000000000
  %35 = fdiv double %31, %34
  store double %35, ptr %20, align 8
  %36 = load { double, double }, ptr %3, align 8
  ret { double, double } %36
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

define internal { double, double } @square(double %0) #1 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %3, align 8
  %7 = load double, ptr %3, align 8
  %8 = call double @leading(double %7) #6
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

declare double @llvm.sqrt.f64(double) #2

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

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noinline nounwind optsize willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { }
attributes #7 = { cold nounwind willreturn memory(none) }
attributes #8 = { memory(none) }
attributes #9 = { nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
