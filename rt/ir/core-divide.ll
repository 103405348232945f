; Code generated from rt/src/core/divide.c by irgen. DO NOT EDIT.
source_filename = "src/core/divide.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.number = type { i64, i64 }
%union.anon = type { double }
%union.anon.0 = type { double }

define i32 @__weft_divu_i32(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %6 = load i32, ptr %4, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %9

8:
  call void @llvm.trap()
  br label %9

9:
  %10 = load i32, ptr %3, align 4
  %11 = uitofp i32 %10 to double
  %12 = fmul double %11, 0x3FEFFFFFFFFFFF80
  %13 = load i32, ptr %4, align 4
  %14 = uitofp i32 %13 to double
  %15 = call double @reciprocal(double %14) #2
  %16 = fmul double %12, %15
  %17 = fptoui double %16 to i32
  store i32 %17, ptr %5, align 4
  %18 = load i32, ptr %5, align 4
  %19 = load i32, ptr %3, align 4
  %20 = load i32, ptr %5, align 4
  %21 = load i32, ptr %4, align 4
  %22 = mul i32 %20, %21
  %23 = sub i32 %19, %22
  %24 = load i32, ptr %4, align 4
  %25 = icmp uge i32 %23, %24
  %26 = zext i1 %25 to i32
  %27 = add i32 %18, %26
  ret i32 %27
}

declare void @llvm.trap() #1

define internal double @reciprocal(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store double %0, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = call i64 @bits_of(double %7) #2
  %9 = sub i64 9213909881648874681, %8
  %10 = call double @double_of(i64 %9) #2
  store double %10, ptr %3, align 8
  %11 = load double, ptr %2, align 8
  %12 = load double, ptr %3, align 8
  %13 = fmul double %11, %12
  %14 = fsub double 1.000000e+00, %13
  store double %14, ptr %4, align 8
  %15 = load double, ptr %4, align 8
  %16 = load double, ptr %4, align 8
  %17 = fmul double %15, %16
  store double %17, ptr %5, align 8
  %18 = load double, ptr %5, align 8
  %19 = load double, ptr %5, align 8
  %20 = fmul double %18, %19
  store double %20, ptr %6, align 8
  %21 = load double, ptr %3, align 8
  %22 = load double, ptr %4, align 8
  %23 = fadd double 1.000000e+00, %22
  %24 = fmul double %21, %23
  %25 = load double, ptr %5, align 8
  %26 = fadd double 1.000000e+00, %25
  %27 = fmul double %24, %26
  %28 = load double, ptr %6, align 8
  %29 = fadd double 1.000000e+00, %28
  %30 = load double, ptr %6, align 8
  %31 = load double, ptr %6, align 8
  %32 = fmul double %30, %31
  %33 = fadd double 1.000000e+00, %32
  %34 = fmul double %29, %33
  %35 = fmul double %27, %34
  ret double %35
}

define i64 @__weft_divu_i64(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca double, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %7 = load i64, ptr %4, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %10

9:
  call void @llvm.trap()
  br label %10

10:
  %11 = load i64, ptr %4, align 8
  %12 = uitofp i64 %11 to double
  %13 = call double @reciprocal(double %12) #2
  store double %13, ptr %5, align 8
  %14 = load i64, ptr %3, align 8
  %15 = uitofp i64 %14 to double
  %16 = fmul double %15, 0x3FEFFFFFFFFFFF80
  %17 = load double, ptr %5, align 8
  %18 = fmul double %16, %17
  %19 = fptoui double %18 to i64
  store i64 %19, ptr %6, align 8
  %20 = load i64, ptr %3, align 8
  %21 = load i64, ptr %6, align 8
  %22 = load i64, ptr %4, align 8
  %23 = mul i64 %21, %22
  %24 = sub i64 %20, %23
  %25 = uitofp i64 %24 to double
  %26 = fmul double %25, 0x3FEFFFFFFFFFFF80
  %27 = load double, ptr %5, align 8
  %28 = fmul double %26, %27
  %29 = fptoui double %28 to i64
  %30 = load i64, ptr %6, align 8
  %31 = add i64 %30, %29
  store i64 %31, ptr %6, align 8
  %32 = load i64, ptr %6, align 8
  %33 = load i64, ptr %3, align 8
  %34 = load i64, ptr %6, align 8
  %35 = load i64, ptr %4, align 8
  %36 = mul i64 %34, %35
  %37 = sub i64 %33, %36
  %38 = load i64, ptr %4, align 8
  %39 = icmp uge i64 %37, %38
  %40 = zext i1 %39 to i32
  %41 = sext i32 %40 to i64
  %42 = add i64 %32, %41
  ret i64 %42
}

define i32 @__weft_div_i32(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %6 = load i32, ptr %3, align 4
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %8, label %11

8:
  %9 = load i32, ptr %3, align 4
  %10 = sub i32 0, %9
  br label %13

11:
  %12 = load i32, ptr %3, align 4
  br label %13

13:
  %14 = phi i32 [ %10, %8 ], [ %12, %11 ]
  %15 = load i32, ptr %4, align 4
  %16 = icmp slt i32 %15, 0
  br i1 %16, label %17, label %20

17:
  %18 = load i32, ptr %4, align 4
  %19 = sub i32 0, %18
  br label %22

20:
  %21 = load i32, ptr %4, align 4
  br label %22

22:
  %23 = phi i32 [ %19, %17 ], [ %21, %20 ]
  %24 = call i32 @__weft_divu_i32(i32 %14, i32 %23) #2
  store i32 %24, ptr %5, align 4
  %25 = load i32, ptr %3, align 4
  %26 = load i32, ptr %4, align 4
  %27 = xor i32 %25, %26
  %28 = icmp slt i32 %27, 0
  br i1 %28, label %29, label %32

29:
  %30 = load i32, ptr %5, align 4
  %31 = sub i32 0, %30
  br label %34

32:
  %33 = load i32, ptr %5, align 4
  br label %34

34:
  %35 = phi i32 [ %31, %29 ], [ %33, %32 ]
  ret i32 %35
}

define i64 @__weft_div_i64(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = load i64, ptr %3, align 8
  %7 = icmp slt i64 %6, 0
  br i1 %7, label %8, label %11

8:
  %9 = load i64, ptr %3, align 8
  %10 = sub i64 0, %9
  br label %13

11:
  %12 = load i64, ptr %3, align 8
  br label %13

13:
  %14 = phi i64 [ %10, %8 ], [ %12, %11 ]
  %15 = load i64, ptr %4, align 8
  %16 = icmp slt i64 %15, 0
  br i1 %16, label %17, label %20

17:
  %18 = load i64, ptr %4, align 8
  %19 = sub i64 0, %18
  br label %22

20:
  %21 = load i64, ptr %4, align 8
  br label %22

22:
  %23 = phi i64 [ %19, %17 ], [ %21, %20 ]
  %24 = call i64 @__weft_divu_i64(i64 %14, i64 %23) #2
  store i64 %24, ptr %5, align 8
  %25 = load i64, ptr %3, align 8
  %26 = load i64, ptr %4, align 8
  %27 = xor i64 %25, %26
  %28 = icmp slt i64 %27, 0
  br i1 %28, label %29, label %32

29:
  %30 = load i64, ptr %5, align 8
  %31 = sub i64 0, %30
  br label %34

32:
  %33 = load i64, ptr %5, align 8
  br label %34

34:
  %35 = phi i64 [ %31, %29 ], [ %33, %32 ]
  ret i64 %35
}

define double @__weft_div_f64(double %0, double %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca %struct.number, align 8
  %9 = alloca %struct.number, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca double, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  store double %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  %16 = load double, ptr %4, align 8
  %17 = call i64 @bits_of(double %16) #2
  store i64 %17, ptr %6, align 8
  %18 = load double, ptr %5, align 8
  %19 = call i64 @bits_of(double %18) #2
  store i64 %19, ptr %7, align 8
  %20 = load i64, ptr %6, align 8
  %21 = and i64 %20, 9223372036854775807
  %22 = call i32 @is_ordinary(i64 %21) #2
  %23 = icmp ne i32 %22, 0
  br i1 %23, label %24, label %29

24:
  %25 = load i64, ptr %7, align 8
  %26 = and i64 %25, 9223372036854775807
  %27 = call i32 @is_ordinary(i64 %26) #2
  %28 = icmp ne i32 %27, 0
  br i1 %28, label %34, label %29

29:
  %30 = load i64, ptr %6, align 8
  %31 = load i64, ptr %7, align 8
  %32 = call i64 @special_quotient(i64 %30, i64 %31) #2
  %33 = call double @double_of(i64 %32) #2
  store double %33, ptr %3, align 8
  br label %128

34:
  %35 = load i64, ptr %6, align 8
  %36 = and i64 %35, 9223372036854775807
  %37 = call { i64, i64 } @unpack(i64 %36) #2
  %38 = getelementptr inbounds nuw { i64, i64 }, ptr %8, i32 0, i32 0
  %39 = extractvalue { i64, i64 } %37, 0
  store i64 %39, ptr %38, align 8
  %40 = getelementptr inbounds nuw { i64, i64 }, ptr %8, i32 0, i32 1
  %41 = extractvalue { i64, i64 } %37, 1
  store i64 %41, ptr %40, align 8
  %42 = load i64, ptr %7, align 8
  %43 = and i64 %42, 9223372036854775807
  %44 = call { i64, i64 } @unpack(i64 %43) #2
  %45 = getelementptr inbounds nuw { i64, i64 }, ptr %9, i32 0, i32 0
  %46 = extractvalue { i64, i64 } %44, 0
  store i64 %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw { i64, i64 }, ptr %9, i32 0, i32 1
  %48 = extractvalue { i64, i64 } %44, 1
  store i64 %48, ptr %47, align 8
  %49 = getelementptr inbounds nuw %struct.number, ptr %8, i32 0, i32 0
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %52 = load i64, ptr %51, align 8
  %53 = icmp ult i64 %50, %52
  %54 = zext i1 %53 to i32
  %55 = sext i32 %54 to i64
  store i64 %55, ptr %10, align 8
  %56 = getelementptr inbounds nuw %struct.number, ptr %8, i32 0, i32 0
  %57 = load i64, ptr %56, align 8
  %58 = load i64, ptr %10, align 8
  %59 = shl i64 %57, %58
  store i64 %59, ptr %11, align 8
  %60 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %61 = load i64, ptr %60, align 8
  %62 = sitofp i64 %61 to double
  %63 = call double @reciprocal(double %62) #2
  store double %63, ptr %12, align 8
  %64 = load i64, ptr %11, align 8
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x434FFFFFFFFFFF80
  %67 = load double, ptr %12, align 8
  %68 = fmul double %66, %67
  %69 = fptosi double %68 to i64
  store i64 %69, ptr %13, align 8
  %70 = load i64, ptr %11, align 8
  %71 = shl i64 %70, 54
  %72 = load i64, ptr %13, align 8
  %73 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %74 = load i64, ptr %73, align 8
  %75 = mul i64 %72, %74
  %76 = sub i64 %71, %75
  %77 = uitofp i64 %76 to double
  %78 = fmul double %77, 0x3FEFFFFFFFFFFF80
  %79 = load double, ptr %12, align 8
  %80 = fmul double %78, %79
  %81 = fptoui double %80 to i64
  %82 = load i64, ptr %13, align 8
  %83 = add i64 %82, %81
  store i64 %83, ptr %13, align 8
  %84 = load i64, ptr %11, align 8
  %85 = shl i64 %84, 54
  %86 = load i64, ptr %13, align 8
  %87 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %88 = load i64, ptr %87, align 8
  %89 = mul i64 %86, %88
  %90 = sub i64 %85, %89
  store i64 %90, ptr %14, align 8
  %91 = load i64, ptr %14, align 8
  %92 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %93 = load i64, ptr %92, align 8
  %94 = icmp uge i64 %91, %93
  %95 = zext i1 %94 to i32
  %96 = sext i32 %95 to i64
  store i64 %96, ptr %15, align 8
  %97 = load i64, ptr %13, align 8
  %98 = load i64, ptr %15, align 8
  %99 = add i64 %97, %98
  %100 = load i64, ptr %14, align 8
  %101 = icmp ne i64 %100, 0
  br i1 %101, label %102, label %107

102:
  %103 = load i64, ptr %14, align 8
  %104 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 0
  %105 = load i64, ptr %104, align 8
  %106 = icmp ne i64 %103, %105
  br label %107

107:
  %108 = phi i1 [ false, %34 ], [ %106, %102 ]
  %109 = zext i1 %108 to i32
  %110 = sext i32 %109 to i64
  %111 = or i64 %99, %110
  store i64 %111, ptr %13, align 8
  %112 = load i64, ptr %6, align 8
  %113 = load i64, ptr %7, align 8
  %114 = xor i64 %112, %113
  %115 = and i64 %114, -9223372036854775808
  %116 = load i64, ptr %13, align 8
  %117 = getelementptr inbounds nuw %struct.number, ptr %8, i32 0, i32 1
  %118 = load i64, ptr %117, align 8
  %119 = getelementptr inbounds nuw %struct.number, ptr %9, i32 0, i32 1
  %120 = load i64, ptr %119, align 8
  %121 = sub nsw i64 %118, %120
  %122 = add nsw i64 %121, 1023
  %123 = load i64, ptr %10, align 8
  %124 = sub i64 %122, %123
  %125 = call i64 @pack(i64 %116, i64 %124) #2
  %126 = or i64 %115, %125
  %127 = call double @double_of(i64 %126) #2
  store double %127, ptr %3, align 8
  br label %128

128:
  %129 = load double, ptr %3, align 8
  ret double %129
}

define internal i64 @bits_of(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %union.anon, align 8
  store double %0, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  store double %4, ptr %3, align 8
  %5 = load i64, ptr %3, align 8
  ret i64 %5
}

define internal i32 @is_ordinary(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = sub i64 %3, 1
  %5 = icmp ult i64 %4, 9218868437227405311
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define internal double @double_of(i64 %0) #0 {
  %2 = alloca i64, align 8
  %3 = alloca %union.anon.0, align 8
  store i64 %0, ptr %2, align 8
  %4 = load i64, ptr %2, align 8
  store i64 %4, ptr %3, align 8
  %5 = load double, ptr %3, align 8
  ret double %5
}

define internal i64 @special_quotient(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %8 = load i64, ptr %4, align 8
  %9 = and i64 %8, 9223372036854775807
  store i64 %9, ptr %6, align 8
  %10 = load i64, ptr %5, align 8
  %11 = and i64 %10, 9223372036854775807
  store i64 %11, ptr %7, align 8
  %12 = load i64, ptr %6, align 8
  %13 = icmp ugt i64 %12, 9218868437227405312
  br i1 %13, label %17, label %14

14:
  %15 = load i64, ptr %7, align 8
  %16 = icmp ugt i64 %15, 9218868437227405312
  br i1 %16, label %17, label %27

17:
  %18 = load i64, ptr %6, align 8
  %19 = icmp ugt i64 %18, 9218868437227405312
  br i1 %19, label %20, label %22

20:
  %21 = load i64, ptr %4, align 8
  br label %24

22:
  %23 = load i64, ptr %5, align 8
  br label %24

24:
  %25 = phi i64 [ %21, %20 ], [ %23, %22 ]
  %26 = or i64 %25, 2251799813685248
  store i64 %26, ptr %3, align 8
  br label %49

27:
  %28 = load i64, ptr %6, align 8
  %29 = load i64, ptr %7, align 8
  %30 = icmp eq i64 %28, %29
  br i1 %30, label %31, label %32

31:
  br label %47

32:
  %33 = load i64, ptr %4, align 8
  %34 = load i64, ptr %5, align 8
  %35 = xor i64 %33, %34
  %36 = and i64 %35, -9223372036854775808
  %37 = load i64, ptr %6, align 8
  %38 = icmp eq i64 %37, 9218868437227405312
  br i1 %38, label %42, label %39

39:
  %40 = load i64, ptr %7, align 8
  %41 = icmp eq i64 %40, 0
  br label %42

42:
  %43 = phi i1 [ true, %32 ], [ %41, %39 ]
  %44 = zext i1 %43 to i64
  %45 = select i1 %43, i64 9218868437227405312, i64 0
  %46 = or i64 %36, %45
  br label %47

47:
  %48 = phi i64 [ -2251799813685248, %31 ], [ %46, %42 ]
  store i64 %48, ptr %3, align 8
  br label %49

49:
  %50 = load i64, ptr %3, align 8
  ret i64 %50
}

define internal { i64, i64 } @unpack(i64 %0) #0 {
  %2 = alloca %struct.number, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 0, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = icmp ult i64 %5, 4503599627370496
  br i1 %6, label %7, label %12

7:
  %8 = load i64, ptr %3, align 8
  %9 = call double @double_of(i64 %8) #2
  %10 = fmul double %9, 0x43F0000000000000
  %11 = call i64 @bits_of(double %10) #2
  store i64 %11, ptr %3, align 8
  store i64 64, ptr %4, align 8
  br label %12

12:
  %13 = getelementptr inbounds nuw %struct.number, ptr %2, i32 0, i32 0
  %14 = load i64, ptr %3, align 8
  %15 = and i64 %14, 4503599627370495
  %16 = or i64 %15, 4503599627370496
  store i64 %16, ptr %13, align 8
  %17 = getelementptr inbounds nuw %struct.number, ptr %2, i32 0, i32 1
  %18 = load i64, ptr %3, align 8
  %19 = lshr i64 %18, 52
  %20 = load i64, ptr %4, align 8
  %21 = sub nsw i64 %19, %20
  store i64 %21, ptr %17, align 8
  %22 = load { i64, i64 }, ptr %2, align 8
  ret { i64, i64 } %22
}

define internal i64 @pack(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load i64, ptr %5, align 8
  %8 = icmp sgt i64 %7, 2046
  br i1 %8, label %9, label %10

9:
  store i64 9218868437227405312, ptr %3, align 8
  br label %45

10:
  %11 = load i64, ptr %5, align 8
  %12 = icmp slt i64 %11, 1
  br i1 %12, label %13, label %33

13:
  %14 = load i64, ptr %5, align 8
  %15 = icmp slt i64 %14, -60
  br i1 %15, label %16, label %17

16:
  br label %20

17:
  %18 = load i64, ptr %5, align 8
  %19 = sub nsw i64 1, %18
  br label %20

20:
  %21 = phi i64 [ 61, %16 ], [ %19, %17 ]
  store i64 %21, ptr %6, align 8
  %22 = load i64, ptr %4, align 8
  %23 = load i64, ptr %6, align 8
  %24 = lshr i64 %22, %23
  %25 = load i64, ptr %4, align 8
  %26 = load i64, ptr %6, align 8
  %27 = sub nsw i64 64, %26
  %28 = shl i64 %25, %27
  %29 = icmp ne i64 %28, 0
  %30 = zext i1 %29 to i32
  %31 = sext i32 %30 to i64
  %32 = or i64 %24, %31
  store i64 %32, ptr %4, align 8
  store i64 1, ptr %5, align 8
  br label %33

33:
  %34 = load i64, ptr %5, align 8
  %35 = sub nsw i64 %34, 1
  %36 = shl i64 %35, 52
  %37 = load i64, ptr %4, align 8
  %38 = add i64 %37, 1
  %39 = load i64, ptr %4, align 8
  %40 = lshr i64 %39, 2
  %41 = and i64 %40, 1
  %42 = add i64 %38, %41
  %43 = lshr i64 %42, 2
  %44 = add i64 %36, %43
  store i64 %44, ptr %3, align 8
  br label %45

45:
  %46 = load i64, ptr %3, align 8
  ret i64 %46
}

define double @__weft_sqrt_f64(double %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca i64, align 8
  %5 = alloca %struct.number, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  store double %0, ptr %3, align 8
  %12 = load double, ptr %3, align 8
  %13 = call i64 @bits_of(double %12) #2
  store i64 %13, ptr %4, align 8
  %14 = load i64, ptr %4, align 8
  %15 = call i32 @is_ordinary(i64 %14) #2
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %36, label %17

17:
  %18 = load i64, ptr %4, align 8
  %19 = and i64 %18, 9223372036854775807
  %20 = icmp ugt i64 %19, 9218868437227405312
  br i1 %20, label %21, label %25

21:
  %22 = load i64, ptr %4, align 8
  %23 = or i64 %22, 2251799813685248
  %24 = call double @double_of(i64 %23) #2
  br label %34

25:
  %26 = load i64, ptr %4, align 8
  %27 = icmp ugt i64 %26, -9223372036854775808
  br i1 %27, label %28, label %30

28:
  %29 = call double @double_of(i64 -2251799813685248) #2
  br label %32

30:
  %31 = load double, ptr %3, align 8
  br label %32

32:
  %33 = phi double [ %29, %28 ], [ %31, %30 ]
  br label %34

34:
  %35 = phi double [ %24, %21 ], [ %33, %32 ]
  store double %35, ptr %2, align 8
  br label %121

36:
  %37 = load i64, ptr %4, align 8
  %38 = call { i64, i64 } @unpack(i64 %37) #2
  %39 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 0
  %40 = extractvalue { i64, i64 } %38, 0
  store i64 %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 1
  %42 = extractvalue { i64, i64 } %38, 1
  store i64 %42, ptr %41, align 8
  %43 = getelementptr inbounds nuw %struct.number, ptr %5, i32 0, i32 1
  %44 = load i64, ptr %43, align 8
  %45 = sub nsw i64 %44, 1023
  %46 = and i64 %45, 1
  store i64 %46, ptr %6, align 8
  %47 = getelementptr inbounds nuw %struct.number, ptr %5, i32 0, i32 0
  %48 = load i64, ptr %47, align 8
  %49 = load i64, ptr %6, align 8
  %50 = shl i64 %48, %49
  store i64 %50, ptr %7, align 8
  %51 = load i64, ptr %7, align 8
  %52 = sitofp i64 %51 to double
  store double %52, ptr %8, align 8
  %53 = load double, ptr %8, align 8
  %54 = call i64 @bits_of(double %53) #2
  %55 = lshr i64 %54, 1
  %56 = sub i64 6910469410427058089, %55
  %57 = call double @double_of(i64 %56) #2
  store double %57, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %58

58:
  %59 = load i32, ptr %10, align 4
  %60 = icmp slt i32 %59, 4
  br i1 %60, label %61, label %76

61:
  %62 = load double, ptr %9, align 8
  %63 = fmul double 1.500000e+00, %62
  %64 = load double, ptr %8, align 8
  %65 = fmul double 5.000000e-01, %64
  %66 = load double, ptr %9, align 8
  %67 = fmul double %65, %66
  %68 = load double, ptr %9, align 8
  %69 = load double, ptr %9, align 8
  %70 = fmul double %68, %69
  %71 = fmul double %67, %70
  %72 = fsub double %63, %71
  store double %72, ptr %9, align 8
  br label %73

73:
  %74 = load i32, ptr %10, align 4
  %75 = add nsw i32 %74, 1
  store i32 %75, ptr %10, align 4
  br label %58, !llvm.loop !1

76:
  %77 = load double, ptr %8, align 8
  %78 = fmul double %77, 0x419FFFFFFFFFFF80
  %79 = load double, ptr %9, align 8
  %80 = fmul double %78, %79
  %81 = fptosi double %80 to i64
  store i64 %81, ptr %11, align 8
  %82 = load i64, ptr %7, align 8
  %83 = shl i64 %82, 54
  %84 = load i64, ptr %11, align 8
  %85 = load i64, ptr %11, align 8
  %86 = mul i64 %84, %85
  %87 = sub i64 %83, %86
  %88 = uitofp i64 %87 to double
  %89 = fmul double %88, 0x3E2FFFFFFFFFFF80
  %90 = load double, ptr %9, align 8
  %91 = fmul double %89, %90
  %92 = fptoui double %91 to i64
  %93 = load i64, ptr %11, align 8
  %94 = add i64 %93, %92
  store i64 %94, ptr %11, align 8
  %95 = load i64, ptr %7, align 8
  %96 = shl i64 %95, 54
  %97 = load i64, ptr %11, align 8
  %98 = load i64, ptr %11, align 8
  %99 = mul i64 %97, %98
  %100 = sub i64 %96, %99
  %101 = load i64, ptr %11, align 8
  %102 = mul i64 2, %101
  %103 = icmp ugt i64 %100, %102
  %104 = zext i1 %103 to i32
  %105 = sext i32 %104 to i64
  %106 = load i64, ptr %11, align 8
  %107 = add i64 %106, %105
  store i64 %107, ptr %11, align 8
  %108 = getelementptr inbounds nuw %struct.number, ptr %5, i32 0, i32 1
  %109 = load i64, ptr %108, align 8
  %110 = add nsw i64 %109, 1023
  %111 = load i64, ptr %6, align 8
  %112 = sub nsw i64 %110, %111
  %113 = sdiv i64 %112, 2
  %114 = sub nsw i64 %113, 1
  %115 = shl i64 %114, 52
  %116 = load i64, ptr %11, align 8
  %117 = add i64 %116, 1
  %118 = lshr i64 %117, 1
  %119 = add i64 %115, %118
  %120 = call double @double_of(i64 %119) #2
  store double %120, ptr %2, align 8
  br label %121

121:
  %122 = load double, ptr %2, align 8
  ret double %122
}

attributes #0 = { nounwind }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
