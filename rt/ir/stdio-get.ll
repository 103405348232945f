; Code generated from rt/src/stdio/get.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/get.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct._IO_FILE = type { i32, i32, [6 x ptr] }

@stdin = external global ptr, align 8

@getdelim = alias i64 (ptr, ptr, i32, ptr), ptr @__getdelim

define i32 @fgetc(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %struct._IO_FILE, ptr %6, i32 0, i32 1
  %8 = load i32, ptr %7, align 4
  %9 = sext i32 %8 to i64
  %10 = call i64 @__weft_service(i64 13, i64 %9, i64 0, i64 0, i64 0, i64 0) #3
  %11 = call i64 @stream_checked(ptr %5, i64 %10) #3
  %12 = trunc i64 %11 to i32
  store i32 %12, ptr %4, align 4
  %13 = load i32, ptr %4, align 4
  %14 = icmp ne i32 %13, 256
  br i1 %14, label %15, label %17

15:
  %16 = load i32, ptr %4, align 4
  store i32 %16, ptr %2, align 4
  br label %22

17:
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw %struct._IO_FILE, ptr %18, i32 0, i32 0
  %20 = load i32, ptr %19, align 8
  %21 = or i32 %20, 16
  store i32 %21, ptr %19, align 8
  store i32 -1, ptr %2, align 4
  br label %22

22:
  %23 = load i32, ptr %2, align 4
  ret i32 %23
}

define internal i64 @stream_checked(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %4, align 8
  %6 = icmp slt i64 %5, 0
  br i1 %6, label %7, label %12

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load i64, ptr %4, align 8
  %10 = call i32 @__weft_stream_failed(ptr %8, i64 %9) #3
  %11 = sext i32 %10 to i64
  br label %14

12:
  %13 = load i64, ptr %4, align 8
  br label %14

14:
  %15 = phi i64 [ %11, %7 ], [ %13, %12 ]
  ret i64 %15
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

define i32 @getc(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fgetc(ptr %3) #3
  ret i32 %4
}

define i32 @getchar() #0 {
  %1 = load ptr, ptr @stdin, align 8
  %2 = call i32 @fgetc(ptr %1) #3
  ret i32 %2
}

define i32 @ungetc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  %6 = load i32, ptr %4, align 4
  %7 = icmp eq i32 %6, -1
  br i1 %7, label %8, label %9

8:
  store i32 -1, ptr %3, align 4
  br label %23

9:
  %10 = load ptr, ptr %5, align 8
  %11 = getelementptr inbounds nuw %struct._IO_FILE, ptr %10, i32 0, i32 0
  %12 = load i32, ptr %11, align 8
  %13 = and i32 %12, -17
  store i32 %13, ptr %11, align 8
  %14 = load ptr, ptr %5, align 8
  %15 = getelementptr inbounds nuw %struct._IO_FILE, ptr %14, i32 0, i32 1
  %16 = load i32, ptr %15, align 4
  %17 = sext i32 %16 to i64
  %18 = load i32, ptr %4, align 4
  %19 = sext i32 %18 to i64
  %20 = call i64 @__weft_service(i64 14, i64 %17, i64 %19, i64 0, i64 0, i64 0) #3
  %21 = call i64 @__weft_checked(i64 %20) #3
  %22 = trunc i64 %21 to i32
  store i32 %22, ptr %3, align 4
  br label %23

23:
  %24 = load i32, ptr %3, align 4
  ret i32 %24
}

declare i64 @__weft_checked(i64) #2

define i64 @fread(ptr noalias %0, i64 %1, i64 %2, ptr noalias %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load i64, ptr %6, align 8
  %10 = icmp ne i64 %9, 0
  br i1 %10, label %11, label %20

11:
  %12 = load ptr, ptr %8, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = load i64, ptr %6, align 8
  %15 = load i64, ptr %7, align 8
  %16 = mul i64 %14, %15
  %17 = call i64 @get(ptr %12, ptr %13, i64 %16, i32 -1) #3
  %18 = load i64, ptr %6, align 8
  %19 = udiv i64 %17, %18
  br label %21

20:
  br label %21

21:
  %22 = phi i64 [ %19, %11 ], [ 0, %20 ]
  ret i64 %22
}

define internal i64 @get(ptr %0, ptr %1, i64 %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw %struct._IO_FILE, ptr %12, i32 0, i32 1
  %14 = load i32, ptr %13, align 4
  %15 = sext i32 %14 to i64
  %16 = load ptr, ptr %7, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = load i64, ptr %8, align 8
  %19 = load i32, ptr %9, align 4
  %20 = sext i32 %19 to i64
  %21 = call i64 @__weft_service(i64 15, i64 %15, i64 %17, i64 %18, i64 %20, i64 0) #3
  %22 = call i64 @stream_checked(ptr %11, i64 %21) #3
  store i64 %22, ptr %10, align 8
  %23 = load i64, ptr %10, align 8
  %24 = icmp slt i64 %23, 0
  br i1 %24, label %25, label %26

25:
  store i64 0, ptr %5, align 8
  br label %49

26:
  %27 = load i64, ptr %10, align 8
  %28 = load i64, ptr %8, align 8
  %29 = icmp ult i64 %27, %28
  br i1 %29, label %30, label %47

30:
  %31 = load i64, ptr %10, align 8
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %42, label %33

33:
  %34 = load ptr, ptr %7, align 8
  %35 = load i64, ptr %10, align 8
  %36 = sub nsw i64 %35, 1
  %37 = getelementptr inbounds i8, ptr %34, i64 %36
  %38 = load i8, ptr %37, align 1
  %39 = zext i8 %38 to i32
  %40 = load i32, ptr %9, align 4
  %41 = icmp ne i32 %39, %40
  br i1 %41, label %42, label %47

42:
  %43 = load ptr, ptr %6, align 8
  %44 = getelementptr inbounds nuw %struct._IO_FILE, ptr %43, i32 0, i32 0
  %45 = load i32, ptr %44, align 8
  %46 = or i32 %45, 16
  store i32 %46, ptr %44, align 8
  br label %47

47:
  %48 = load i64, ptr %10, align 8
  store i64 %48, ptr %5, align 8
  br label %49

49:
  %50 = load i64, ptr %5, align 8
  ret i64 %50
}

define ptr @fgets(ptr noalias %0, i32 %1, ptr noalias %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  %9 = load i32, ptr %6, align 4
  %10 = icmp sgt i32 %9, 1
  br i1 %10, label %11, label %18

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = load i32, ptr %6, align 4
  %15 = sub nsw i32 %14, 1
  %16 = sext i32 %15 to i64
  %17 = call i64 @get(ptr %12, ptr %13, i64 %16, i32 10) #3
  br label %19

18:
  br label %19

19:
  %20 = phi i64 [ %17, %11 ], [ 0, %18 ]
  store i64 %20, ptr %8, align 8
  %21 = load i64, ptr %8, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %27

23:
  %24 = load i32, ptr %6, align 4
  %25 = icmp ne i32 %24, 1
  br i1 %25, label %26, label %27

26:
  store ptr null, ptr %4, align 8
  br label %32

27:
  %28 = load ptr, ptr %5, align 8
  %29 = load i64, ptr %8, align 8
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 %29
  store i8 0, ptr %30, align 1
  %31 = load ptr, ptr %5, align 8
  store ptr %31, ptr %4, align 8
  br label %32

32:
  %33 = load ptr, ptr %4, align 8
  ret ptr %33
}

define ptr @gets(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr @stdin, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = call i64 @get(ptr %5, ptr %6, i64 -1, i32 10) #3
  store i64 %7, ptr %4, align 8
  %8 = load i64, ptr %4, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %11

10:
  store ptr null, ptr %2, align 8
  br label %26

11:
  %12 = load ptr, ptr %3, align 8
  %13 = load i64, ptr %4, align 8
  %14 = load ptr, ptr %3, align 8
  %15 = load i64, ptr %4, align 8
  %16 = sub i64 %15, 1
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 %16
  %18 = load i8, ptr %17, align 1
  %19 = sext i8 %18 to i32
  %20 = icmp eq i32 %19, 10
  %21 = zext i1 %20 to i32
  %22 = sext i32 %21 to i64
  %23 = sub i64 %13, %22
  %24 = getelementptr inbounds nuw i8, ptr %12, i64 %23
  store i8 0, ptr %24, align 1
  %25 = load ptr, ptr %3, align 8
  store ptr %25, ptr %2, align 8
  br label %26

26:
  %27 = load ptr, ptr %2, align 8
  ret ptr %27
}

define i64 @__getdelim(ptr noalias %0, ptr noalias %1, i32 %2, ptr noalias %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = load ptr, ptr %14, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %19, label %17

17:
  %18 = load ptr, ptr %7, align 8
  store i64 0, ptr %18, align 8
  br label %19

19:
  store i64 0, ptr %10, align 8
  br label %20

20:
  %21 = load i64, ptr %10, align 8
  %22 = add i64 %21, 1
  %23 = load ptr, ptr %7, align 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp uge i64 %22, %24
  br i1 %25, label %26, label %50

26:
  %27 = load ptr, ptr %7, align 8
  %28 = load i64, ptr %27, align 8
  %29 = mul i64 2, %28
  %30 = icmp ugt i64 %29, 120
  br i1 %30, label %31, label %35

31:
  %32 = load ptr, ptr %7, align 8
  %33 = load i64, ptr %32, align 8
  %34 = mul i64 2, %33
  br label %36

35:
  br label %36

36:
  %37 = phi i64 [ %34, %31 ], [ 120, %35 ]
  store i64 %37, ptr %12, align 8
  %38 = load ptr, ptr %6, align 8
  %39 = load ptr, ptr %38, align 8
  %40 = load i64, ptr %12, align 8
  %41 = call ptr @realloc(ptr %39, i64 %40) #3
  store ptr %41, ptr %13, align 8
  %42 = load ptr, ptr %13, align 8
  %43 = icmp ne ptr %42, null
  br i1 %43, label %45, label %44

44:
  store i64 -1, ptr %5, align 8
  br label %96

45:
  %46 = load ptr, ptr %13, align 8
  %47 = load ptr, ptr %6, align 8
  store ptr %46, ptr %47, align 8
  %48 = load i64, ptr %12, align 8
  %49 = load ptr, ptr %7, align 8
  store i64 %48, ptr %49, align 8
  br label %50

50:
  %51 = load ptr, ptr %9, align 8
  %52 = load ptr, ptr %6, align 8
  %53 = load ptr, ptr %52, align 8
  %54 = load i64, ptr %10, align 8
  %55 = getelementptr inbounds nuw i8, ptr %53, i64 %54
  %56 = load ptr, ptr %7, align 8
  %57 = load i64, ptr %56, align 8
  %58 = load i64, ptr %10, align 8
  %59 = sub i64 %57, %58
  %60 = sub i64 %59, 1
  %61 = load i32, ptr %8, align 4
  %62 = trunc i32 %61 to i8
  %63 = zext i8 %62 to i32
  %64 = call i64 @get(ptr %51, ptr %55, i64 %60, i32 %63) #3
  store i64 %64, ptr %11, align 8
  %65 = load i64, ptr %10, align 8
  %66 = add i64 %65, %64
  store i64 %66, ptr %10, align 8
  br label %67

67:
  %68 = load i64, ptr %11, align 8
  %69 = icmp ne i64 %68, 0
  br i1 %69, label %70, label %82

70:
  %71 = load ptr, ptr %6, align 8
  %72 = load ptr, ptr %71, align 8
  %73 = load i64, ptr %10, align 8
  %74 = sub i64 %73, 1
  %75 = getelementptr inbounds nuw i8, ptr %72, i64 %74
  %76 = load i8, ptr %75, align 1
  %77 = sext i8 %76 to i32
  %78 = load i32, ptr %8, align 4
  %79 = trunc i32 %78 to i8
  %80 = sext i8 %79 to i32
  %81 = icmp ne i32 %77, %80
  br label %82

82:
  %83 = phi i1 [ false, %67 ], [ %81, %70 ]
  br i1 %83, label %20, label %84, !llvm.loop !1

84:
  %85 = load ptr, ptr %6, align 8
  %86 = load ptr, ptr %85, align 8
  %87 = load i64, ptr %10, align 8
  %88 = getelementptr inbounds nuw i8, ptr %86, i64 %87
  store i8 0, ptr %88, align 1
  %89 = load i64, ptr %10, align 8
  %90 = icmp ne i64 %89, 0
  br i1 %90, label %91, label %93

91:
  %92 = load i64, ptr %10, align 8
  br label %94

93:
  br label %94

94:
  %95 = phi i64 [ %92, %91 ], [ -1, %93 ]
  store i64 %95, ptr %5, align 8
  br label %96

96:
  %97 = load i64, ptr %5, align 8
  ret i64 %97
}

declare ptr @realloc(ptr, i64) #2

define i64 @getline(ptr noalias %0, ptr noalias %1, ptr noalias %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call i64 @__getdelim(ptr %7, ptr %8, i32 10, ptr %9) #3
  ret i64 %10
}

declare i32 @__weft_stream_failed(ptr, i64) #2

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
