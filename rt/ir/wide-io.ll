; Code generated from rt/src/wide/io.c by irgen. DO NOT EDIT.
source_filename = "src/wide/io.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.mbstate_t = type { i32, i32 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@stdin = external global ptr, align 8
@.str = private unnamed_addr constant [4 x i8] c"%lc\00", align 1
@stdout = external global ptr, align 8
@.str.1 = private unnamed_addr constant [4 x i8] c"%ls\00", align 1

@__isoc99_wscanf = alias i32 (ptr, ...), ptr @wscanf
@__isoc99_fwscanf = alias i32 (ptr, ptr, ...), ptr @fwscanf
@__isoc99_swscanf = alias i32 (ptr, ptr, ...), ptr @swscanf
@wcstoimax = alias i64 (ptr, ptr, i32), ptr @wcstol
@wcstoumax = alias i64 (ptr, ptr, i32), ptr @wcstoul

define i32 @fwide(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  ret i32 %5
}

define i32 @fgetwc(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %struct.mbstate_t, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  call void @llvm.memset.p0.i64(ptr align 4 %4, i8 0, i64 8, i1 false)
  br label %9

9:
  %10 = load ptr, ptr %3, align 8
  %11 = call i32 @fgetc(ptr %10) #4
  store i32 %11, ptr %5, align 4
  %12 = icmp ne i32 %11, -1
  br i1 %12, label %13, label %28

13:
  %14 = load i32, ptr %5, align 4
  %15 = trunc i32 %14 to i8
  store i8 %15, ptr %8, align 1
  %16 = call i64 @mbrtowc(ptr %6, ptr %8, i64 1, ptr %4) #4
  store i64 %16, ptr %7, align 8
  %17 = load i64, ptr %7, align 8
  %18 = icmp ne i64 %17, -2
  br i1 %18, label %19, label %27

19:
  %20 = load i64, ptr %7, align 8
  %21 = icmp slt i64 %20, 0
  br i1 %21, label %22, label %23

22:
  br label %25

23:
  %24 = load i32, ptr %6, align 4
  br label %25

25:
  %26 = phi i32 [ -1, %22 ], [ %24, %23 ]
  store i32 %26, ptr %2, align 4
  br label %29

27:
  br label %9, !llvm.loop !1

28:
  store i32 -1, ptr %2, align 4
  br label %29

29:
  %30 = load i32, ptr %2, align 4
  ret i32 %30
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

declare i32 @fgetc(ptr) #2

declare i64 @mbrtowc(ptr, ptr, i64, ptr) #2

define i32 @ungetwc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca [16 x i8], align 16
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %8 = getelementptr inbounds [16 x i8], ptr %5, i64 0, i64 0
  %9 = load i32, ptr %3, align 4
  %10 = call i32 @wctomb(ptr %8, i32 %9) #4
  store i32 %10, ptr %6, align 4
  %11 = load i32, ptr %6, align 4
  %12 = sub nsw i32 %11, 1
  store i32 %12, ptr %7, align 4
  br label %13

13:
  %14 = load i32, ptr %7, align 4
  %15 = icmp sge i32 %14, 0
  br i1 %15, label %16, label %27

16:
  %17 = load i32, ptr %7, align 4
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds [16 x i8], ptr %5, i64 0, i64 %18
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = load ptr, ptr %4, align 8
  %23 = call i32 @ungetc(i32 %21, ptr %22) #4
  br label %24

24:
  %25 = load i32, ptr %7, align 4
  %26 = add nsw i32 %25, -1
  store i32 %26, ptr %7, align 4
  br label %13, !llvm.loop !3

27:
  %28 = load i32, ptr %6, align 4
  %29 = icmp slt i32 %28, 0
  br i1 %29, label %30, label %31

30:
  br label %33

31:
  %32 = load i32, ptr %3, align 4
  br label %33

33:
  %34 = phi i32 [ -1, %30 ], [ %32, %31 ]
  ret i32 %34
}

declare i32 @wctomb(ptr, i32) #2

declare i32 @ungetc(i32, ptr) #2

define ptr @fgetws(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 0, ptr %8, align 4
  store i32 0, ptr %9, align 4
  br label %10

10:
  %11 = load i32, ptr %8, align 4
  %12 = load i32, ptr %6, align 4
  %13 = sub nsw i32 %12, 1
  %14 = icmp slt i32 %11, %13
  br i1 %14, label %15, label %22

15:
  %16 = load i32, ptr %9, align 4
  %17 = icmp ne i32 %16, 10
  br i1 %17, label %18, label %22

18:
  %19 = load ptr, ptr %7, align 8
  %20 = call i32 @fgetwc(ptr %19) #4
  store i32 %20, ptr %9, align 4
  %21 = icmp ne i32 %20, -1
  br label %22

22:
  %23 = phi i1 [ false, %15 ], [ false, %10 ], [ %21, %18 ]
  br i1 %23, label %24, label %31

24:
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %5, align 8
  %27 = load i32, ptr %8, align 4
  %28 = add nsw i32 %27, 1
  store i32 %28, ptr %8, align 4
  %29 = sext i32 %27 to i64
  %30 = getelementptr inbounds i32, ptr %26, i64 %29
  store i32 %25, ptr %30, align 4
  br label %10, !llvm.loop !4

31:
  %32 = load i32, ptr %8, align 4
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %38

34:
  %35 = load i32, ptr %6, align 4
  %36 = icmp ne i32 %35, 1
  br i1 %36, label %37, label %38

37:
  store ptr null, ptr %4, align 8
  br label %44

38:
  %39 = load ptr, ptr %5, align 8
  %40 = load i32, ptr %8, align 4
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds i32, ptr %39, i64 %41
  store i32 0, ptr %42, align 4
  %43 = load ptr, ptr %5, align 8
  store ptr %43, ptr %4, align 8
  br label %44

44:
  %45 = load ptr, ptr %4, align 8
  ret ptr %45
}

define i32 @getwc(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fgetwc(ptr %3) #4
  ret i32 %4
}

define i32 @getwchar() #0 {
  %1 = load ptr, ptr @stdin, align 8
  %2 = call i32 @fgetwc(ptr %1) #4
  ret i32 %2
}

define i32 @fputwc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load i32, ptr %3, align 4
  %7 = call i32 (ptr, ptr, ...) @fprintf(ptr %5, ptr @.str, i32 %6) #4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %9, label %10

9:
  br label %12

10:
  %11 = load i32, ptr %3, align 4
  br label %12

12:
  %13 = phi i32 [ -1, %9 ], [ %11, %10 ]
  ret i32 %13
}

declare i32 @fprintf(ptr, ptr, ...) #2

define i32 @putwc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @fputwc(i32 %5, ptr %6) #4
  ret i32 %7
}

define i32 @putwchar(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load ptr, ptr @stdout, align 8
  %5 = call i32 @fputwc(i32 %3, ptr %4) #4
  ret i32 %5
}

define i32 @fputws(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = call i32 (ptr, ptr, ...) @fprintf(ptr %5, ptr @.str.1, ptr %6) #4
  ret i32 %7
}

define i32 @vfwprintf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call i64 @wcslen(ptr %9) #4
  %11 = mul i64 %10, 4
  %12 = add i64 %11, 1
  %13 = call ptr @llvm.stacksave.p0()
  store ptr %13, ptr %7, align 8
  %14 = alloca i8, i64 %12, align 16
  store i64 %12, ptr %8, align 8
  %15 = load ptr, ptr %5, align 8
  call void @narrow_into(ptr %14, ptr %15) #4
  %16 = load ptr, ptr %4, align 8
  %17 = load ptr, ptr %6, align 8
  %18 = call i32 @vfprintf(ptr %16, ptr %14, ptr %17) #4
  %19 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %19)
  ret i32 %18
}

declare i64 @wcslen(ptr) #2

declare ptr @llvm.stacksave.p0() #3

define internal void @narrow_into(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  br label %6

6:
  %7 = load ptr, ptr %4, align 8
  %8 = load i32, ptr %7, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = load i32, ptr %12, align 4
  %14 = call i32 @wctomb(ptr %11, i32 %13) #4
  store i32 %14, ptr %5, align 4
  %15 = icmp sgt i32 %14, 0
  br label %16

16:
  %17 = phi i1 [ false, %6 ], [ %15, %10 ]
  br i1 %17, label %18, label %26

18:
  %19 = load i32, ptr %5, align 4
  %20 = load ptr, ptr %3, align 8
  %21 = sext i32 %19 to i64
  %22 = getelementptr inbounds i8, ptr %20, i64 %21
  store ptr %22, ptr %3, align 8
  br label %23

23:
  %24 = load ptr, ptr %4, align 8
  %25 = getelementptr inbounds nuw i32, ptr %24, i32 1
  store ptr %25, ptr %4, align 8
  br label %6, !llvm.loop !5

26:
  %27 = load ptr, ptr %3, align 8
  store i8 0, ptr %27, align 1
  ret void
}

declare i32 @vfprintf(ptr, ptr, ptr) #2

declare void @llvm.stackrestore.p0(ptr) #3

define i32 @vswprintf(ptr %0, i64 %1, ptr %2, ptr %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = call i64 @wcslen(ptr %15) #4
  %17 = mul i64 %16, 4
  %18 = add i64 %17, 1
  %19 = call ptr @llvm.stacksave.p0()
  store ptr %19, ptr %10, align 8
  %20 = alloca i8, i64 %18, align 16
  store i64 %18, ptr %11, align 8
  %21 = load ptr, ptr %8, align 8
  call void @narrow_into(ptr %20, ptr %21) #4
  %22 = load ptr, ptr %9, align 8
  %23 = call i32 @vasprintf(ptr %12, ptr %20, ptr %22) #4
  %24 = icmp slt i32 %23, 0
  br i1 %24, label %25, label %26

25:
  store i32 -1, ptr %5, align 4
  store i32 1, ptr %13, align 4
  br label %53

26:
  %27 = load ptr, ptr %6, align 8
  %28 = load ptr, ptr %12, align 8
  %29 = load i64, ptr %7, align 8
  %30 = call i64 @mbstowcs(ptr %27, ptr %28, i64 %29) #4
  store i64 %30, ptr %14, align 8
  %31 = load ptr, ptr %12, align 8
  call void @free(ptr %31) #4
  %32 = load i64, ptr %14, align 8
  %33 = load i64, ptr %7, align 8
  %34 = icmp eq i64 %32, %33
  br i1 %34, label %35, label %43

35:
  %36 = load i64, ptr %7, align 8
  %37 = icmp ne i64 %36, 0
  br i1 %37, label %38, label %43

38:
  %39 = load ptr, ptr %6, align 8
  %40 = load i64, ptr %7, align 8
  %41 = sub i64 %40, 1
  %42 = getelementptr inbounds nuw i32, ptr %39, i64 %41
  store i32 0, ptr %42, align 4
  br label %43

43:
  %44 = load i64, ptr %14, align 8
  %45 = load i64, ptr %7, align 8
  %46 = icmp ult i64 %44, %45
  br i1 %46, label %47, label %50

47:
  %48 = load i64, ptr %14, align 8
  %49 = trunc i64 %48 to i32
  br label %51

50:
  br label %51

51:
  %52 = phi i32 [ %49, %47 ], [ -1, %50 ]
  store i32 %52, ptr %5, align 4
  store i32 1, ptr %13, align 4
  br label %53

53:
  %54 = load ptr, ptr %10, align 8
  call void @llvm.stackrestore.p0(ptr %54)
  %55 = load i32, ptr %5, align 4
  ret i32 %55
}

declare i32 @vasprintf(ptr, ptr, ptr) #2

declare i64 @mbstowcs(ptr, ptr, i64) #2

declare void @free(ptr) #2

define i32 @vfwscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call i64 @wcslen(ptr %9) #4
  %11 = mul i64 %10, 4
  %12 = add i64 %11, 1
  %13 = call ptr @llvm.stacksave.p0()
  store ptr %13, ptr %7, align 8
  %14 = alloca i8, i64 %12, align 16
  store i64 %12, ptr %8, align 8
  %15 = load ptr, ptr %5, align 8
  call void @narrow_into(ptr %14, ptr %15) #4
  %16 = load ptr, ptr %4, align 8
  %17 = load ptr, ptr %6, align 8
  %18 = call i32 @vfscanf(ptr %16, ptr %14, ptr %17) #4
  %19 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %19)
  ret i32 %18
}

declare i32 @vfscanf(ptr, ptr, ptr) #2

define i32 @vswscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = call i64 @wcslen(ptr %10) #4
  %12 = mul i64 %11, 4
  %13 = add i64 %12, 1
  %14 = call ptr @llvm.stacksave.p0()
  store ptr %14, ptr %7, align 8
  %15 = alloca i8, i64 %13, align 16
  store i64 %13, ptr %8, align 8
  %16 = load ptr, ptr %4, align 8
  call void @narrow_into(ptr %15, ptr %16) #4
  %17 = load ptr, ptr %5, align 8
  %18 = call i64 @wcslen(ptr %17) #4
  %19 = mul i64 %18, 4
  %20 = add i64 %19, 1
  %21 = alloca i8, i64 %20, align 16
  store i64 %20, ptr %9, align 8
  %22 = load ptr, ptr %5, align 8
  call void @narrow_into(ptr %21, ptr %22) #4
  %23 = load ptr, ptr %6, align 8
  %24 = call i32 @vsscanf(ptr %15, ptr %21, ptr %23) #4
  %25 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %25)
  ret i32 %24
}

declare i32 @vsscanf(ptr, ptr, ptr) #2

define i32 @vwprintf(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr @stdout, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @vfwprintf(ptr %5, ptr %6, ptr %7) #4
  ret i32 %8
}

define i32 @vwscanf(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr @stdin, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @vfwscanf(ptr %5, ptr %6, ptr %7) #4
  ret i32 %8
}

define i32 @wprintf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %5)
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %8 = call i32 @vwprintf(ptr %6, ptr %7) #4
  store i32 %8, ptr %4, align 4
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %9)
  %10 = load i32, ptr %4, align 4
  ret i32 %10
}

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

define i32 @fwprintf(ptr %0, ptr %1, ...) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load ptr, ptr %3, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %11 = call i32 @vfwprintf(ptr %8, ptr %9, ptr %10) #4
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

define i32 @swprintf(ptr %0, i64 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %9)
  %10 = load ptr, ptr %4, align 8
  %11 = load i64, ptr %5, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %14 = call i32 @vswprintf(ptr %10, i64 %11, ptr %12, ptr %13) #4
  store i32 %14, ptr %8, align 4
  %15 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %15)
  %16 = load i32, ptr %8, align 4
  ret i32 %16
}

define i32 @wscanf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %5)
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %8 = call i32 @vwscanf(ptr %6, ptr %7) #4
  store i32 %8, ptr %4, align 4
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %9)
  %10 = load i32, ptr %4, align 4
  ret i32 %10
}

define i32 @fwscanf(ptr %0, ptr %1, ...) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load ptr, ptr %3, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %11 = call i32 @vfwscanf(ptr %8, ptr %9, ptr %10) #4
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

define i32 @swscanf(ptr %0, ptr %1, ...) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load ptr, ptr %3, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %11 = call i32 @vswscanf(ptr %8, ptr %9, ptr %10) #4
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

define i64 @wcsftime(ptr %0, i64 %1, ptr %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = call i64 @wcslen(ptr %13) #4
  %15 = mul i64 %14, 4
  %16 = add i64 %15, 1
  %17 = call ptr @llvm.stacksave.p0()
  store ptr %17, ptr %9, align 8
  %18 = alloca i8, i64 %16, align 16
  store i64 %16, ptr %10, align 8
  %19 = load ptr, ptr %7, align 8
  call void @narrow_into(ptr %18, ptr %19) #4
  %20 = load i64, ptr %6, align 8
  %21 = mul i64 %20, 4
  %22 = add i64 %21, 1
  %23 = alloca i8, i64 %22, align 16
  store i64 %22, ptr %11, align 8
  %24 = load ptr, ptr %8, align 8
  %25 = call i64 @strftime(ptr %23, i64 %22, ptr %18, ptr %24) #4
  %26 = icmp ne i64 %25, 0
  br i1 %26, label %27, label %31

27:
  %28 = load ptr, ptr %5, align 8
  %29 = load i64, ptr %6, align 8
  %30 = call i64 @mbstowcs(ptr %28, ptr %23, i64 %29) #4
  br label %32

31:
  br label %32

32:
  %33 = phi i64 [ %30, %27 ], [ 0, %31 ]
  store i64 %33, ptr %12, align 8
  %34 = load i64, ptr %12, align 8
  %35 = load i64, ptr %6, align 8
  %36 = icmp ult i64 %34, %35
  br i1 %36, label %37, label %39

37:
  %38 = load i64, ptr %12, align 8
  br label %40

39:
  br label %40

40:
  %41 = phi i64 [ %38, %37 ], [ 0, %39 ]
  %42 = load ptr, ptr %9, align 8
  call void @llvm.stackrestore.p0(ptr %42)
  ret i64 %41
}

declare i64 @strftime(ptr, i64, ptr, ptr) #2

define float @wcstof(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca float, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call i64 @wcslen(ptr %9) #4
  %11 = mul i64 %10, 4
  %12 = add i64 %11, 1
  %13 = call ptr @llvm.stacksave.p0()
  store ptr %13, ptr %5, align 8
  %14 = alloca i8, i64 %12, align 16
  store i64 %12, ptr %6, align 8
  %15 = load ptr, ptr %3, align 8
  call void @narrow_into(ptr %14, ptr %15) #4
  %16 = call float @strtof(ptr %14, ptr %7) #4
  store float %16, ptr %8, align 4
  %17 = load ptr, ptr %4, align 8
  %18 = icmp ne ptr %17, null
  br i1 %18, label %19, label %27

19:
  %20 = load ptr, ptr %3, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = ptrtoint ptr %21 to i64
  %23 = ptrtoint ptr %14 to i64
  %24 = sub i64 %22, %23
  %25 = getelementptr inbounds i32, ptr %20, i64 %24
  %26 = load ptr, ptr %4, align 8
  store ptr %25, ptr %26, align 8
  br label %27

27:
  %28 = load float, ptr %8, align 4
  %29 = load ptr, ptr %5, align 8
  call void @llvm.stackrestore.p0(ptr %29)
  ret float %28
}

declare float @strtof(ptr, ptr) #2

define double @wcstod(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca double, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call i64 @wcslen(ptr %9) #4
  %11 = mul i64 %10, 4
  %12 = add i64 %11, 1
  %13 = call ptr @llvm.stacksave.p0()
  store ptr %13, ptr %5, align 8
  %14 = alloca i8, i64 %12, align 16
  store i64 %12, ptr %6, align 8
  %15 = load ptr, ptr %3, align 8
  call void @narrow_into(ptr %14, ptr %15) #4
  %16 = call double @strtod(ptr %14, ptr %7) #4
  store double %16, ptr %8, align 8
  %17 = load ptr, ptr %4, align 8
  %18 = icmp ne ptr %17, null
  br i1 %18, label %19, label %27

19:
  %20 = load ptr, ptr %3, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = ptrtoint ptr %21 to i64
  %23 = ptrtoint ptr %14 to i64
  %24 = sub i64 %22, %23
  %25 = getelementptr inbounds i32, ptr %20, i64 %24
  %26 = load ptr, ptr %4, align 8
  store ptr %25, ptr %26, align 8
  br label %27

27:
  %28 = load double, ptr %8, align 8
  %29 = load ptr, ptr %5, align 8
  call void @llvm.stackrestore.p0(ptr %29)
  ret double %28
}

declare double @strtod(ptr, ptr) #2

define i64 @wcstol(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %11 = load ptr, ptr %4, align 8
  %12 = call i64 @wcslen(ptr %11) #4
  %13 = mul i64 %12, 4
  %14 = add i64 %13, 1
  %15 = call ptr @llvm.stacksave.p0()
  store ptr %15, ptr %7, align 8
  %16 = alloca i8, i64 %14, align 16
  store i64 %14, ptr %8, align 8
  %17 = load ptr, ptr %4, align 8
  call void @narrow_into(ptr %16, ptr %17) #4
  %18 = load i32, ptr %6, align 4
  %19 = call i64 @strtol(ptr %16, ptr %9, i32 %18) #4
  store i64 %19, ptr %10, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %30

22:
  %23 = load ptr, ptr %4, align 8
  %24 = load ptr, ptr %9, align 8
  %25 = ptrtoint ptr %24 to i64
  %26 = ptrtoint ptr %16 to i64
  %27 = sub i64 %25, %26
  %28 = getelementptr inbounds i32, ptr %23, i64 %27
  %29 = load ptr, ptr %5, align 8
  store ptr %28, ptr %29, align 8
  br label %30

30:
  %31 = load i64, ptr %10, align 8
  %32 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %32)
  ret i64 %31
}

declare i64 @strtol(ptr, ptr, i32) #2

define i64 @wcstoul(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %11 = load ptr, ptr %4, align 8
  %12 = call i64 @wcslen(ptr %11) #4
  %13 = mul i64 %12, 4
  %14 = add i64 %13, 1
  %15 = call ptr @llvm.stacksave.p0()
  store ptr %15, ptr %7, align 8
  %16 = alloca i8, i64 %14, align 16
  store i64 %14, ptr %8, align 8
  %17 = load ptr, ptr %4, align 8
  call void @narrow_into(ptr %16, ptr %17) #4
  %18 = load i32, ptr %6, align 4
  %19 = call i64 @strtoul(ptr %16, ptr %9, i32 %18) #4
  store i64 %19, ptr %10, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %30

22:
  %23 = load ptr, ptr %4, align 8
  %24 = load ptr, ptr %9, align 8
  %25 = ptrtoint ptr %24 to i64
  %26 = ptrtoint ptr %16 to i64
  %27 = sub i64 %25, %26
  %28 = getelementptr inbounds i32, ptr %23, i64 %27
  %29 = load ptr, ptr %5, align 8
  store ptr %28, ptr %29, align 8
  br label %30

30:
  %31 = load i64, ptr %10, align 8
  %32 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %32)
  ret i64 %31
}

declare i64 @strtoul(ptr, ptr, i32) #2

define double @wcstold(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call double @wcstod(ptr %5, ptr %6) #4
  ret double %7
}

define i64 @wcstoll(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @wcstol(ptr %7, ptr %8, i32 %9) #4
  ret i64 %10
}

define i64 @wcstoull(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @wcstoul(ptr %7, ptr %8, i32 %9) #4
  ret i64 %10
}

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
