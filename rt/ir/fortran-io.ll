; Code generated from rt/src/fortran/io.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/io.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.request = type { i64, i64, i64, i64, i64, ptr, i64, ptr, ptr, i64 }

@.str = private unnamed_addr constant [32 x i8] c"UNIT number %ld is out of range\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"CATCH\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"POS\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"REC\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"RECL\00", align 1
@.str.5 = private unnamed_addr constant [7 x i8] c"ACCESS\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"ACTION\00", align 1
@.str.7 = private unnamed_addr constant [8 x i8] c"ADVANCE\00", align 1
@.str.8 = private unnamed_addr constant [13 x i8] c"ASYNCHRONOUS\00", align 1
@.str.9 = private unnamed_addr constant [6 x i8] c"BLANK\00", align 1
@.str.10 = private unnamed_addr constant [16 x i8] c"CARRIAGECONTROL\00", align 1
@.str.11 = private unnamed_addr constant [8 x i8] c"CONVERT\00", align 1
@.str.12 = private unnamed_addr constant [8 x i8] c"DECIMAL\00", align 1
@.str.13 = private unnamed_addr constant [6 x i8] c"DELIM\00", align 1
@.str.14 = private unnamed_addr constant [9 x i8] c"ENCODING\00", align 1
@.str.15 = private unnamed_addr constant [5 x i8] c"FILE\00", align 1
@.str.16 = private unnamed_addr constant [5 x i8] c"FORM\00", align 1
@.str.17 = private unnamed_addr constant [4 x i8] c"PAD\00", align 1
@.str.18 = private unnamed_addr constant [9 x i8] c"POSITION\00", align 1
@.str.19 = private unnamed_addr constant [6 x i8] c"ROUND\00", align 1
@.str.20 = private unnamed_addr constant [5 x i8] c"SIGN\00", align 1
@.str.21 = private unnamed_addr constant [7 x i8] c"STATUS\00", align 1
@.str.22 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@__weft_threaded = external global i8, align 1
@.str.23 = private unnamed_addr constant [36 x i8] c"Recursive I/O attempted on unit %ld\00", align 1

@_FortranAioGetIoLength = alias i64 (i64), ptr @_FortranAioGetSize

define i64 @_FortranAioBeginUnformattedInput(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 0, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define internal i64 @begin(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr %5, i64 %6, ptr %7, ptr %8, i32 %9) #1 {
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i64, align 8
  %18 = alloca ptr, align 8
  %19 = alloca ptr, align 8
  %20 = alloca i32, align 4
  %21 = alloca %struct.request, align 8
  %22 = alloca i64, align 8
  store i64 %0, ptr %11, align 8
  store i64 %1, ptr %12, align 8
  store i64 %2, ptr %13, align 8
  store i64 %3, ptr %14, align 8
  store i64 %4, ptr %15, align 8
  store ptr %5, ptr %16, align 8
  store i64 %6, ptr %17, align 8
  store ptr %7, ptr %18, align 8
  store ptr %8, ptr %19, align 8
  store i32 %9, ptr %20, align 4
  %23 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 0
  %24 = load i64, ptr %11, align 8
  store i64 %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 1
  %26 = load i64, ptr %12, align 8
  store i64 %26, ptr %25, align 8
  %27 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 2
  %28 = load i64, ptr %13, align 8
  store i64 %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 3
  %30 = load i64, ptr %14, align 8
  store i64 %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 4
  %32 = load i64, ptr %15, align 8
  store i64 %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 5
  %34 = load ptr, ptr %16, align 8
  store ptr %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 6
  %36 = load i64, ptr %17, align 8
  store i64 %36, ptr %35, align 8
  %37 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 7
  %38 = load ptr, ptr %18, align 8
  store ptr %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 8
  %40 = load ptr, ptr %19, align 8
  store ptr %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw %struct.request, ptr %21, i32 0, i32 9
  %42 = load i32, ptr %20, align 4
  %43 = sext i32 %42 to i64
  store i64 %43, ptr %41, align 8
  br label %44

44:
  %45 = ptrtoint ptr %21 to i64
  %46 = call i64 @__weft_service(i64 41, i64 %45, i64 0, i64 0, i64 0, i64 0) #5
  store i64 %46, ptr %22, align 8
  %47 = icmp ne i64 %46, 0
  %48 = xor i1 %47, true
  br i1 %48, label %49, label %57

49:
  %50 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %51 = trunc i8 %50 to i1
  br i1 %51, label %56, label %52

52:
  %53 = load ptr, ptr %19, align 8
  %54 = load i32, ptr %20, align 4
  %55 = load i64, ptr %14, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %53, i32 %54, ptr @.str.23, i64 %55) #6
  unreachable

56:
  br label %44, !llvm.loop !3

57:
  %58 = load i64, ptr %22, align 8
  ret i64 %58
}

define i64 @_FortranAioBeginExternalListInput(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 0, i64 1, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginExternalFormattedInput(ptr %0, i64 %1, ptr %2, i32 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load i32, ptr %10, align 4
  %14 = sext i32 %13 to i64
  %15 = load ptr, ptr %7, align 8
  %16 = load i64, ptr %8, align 8
  %17 = load ptr, ptr %9, align 8
  %18 = load ptr, ptr %11, align 8
  %19 = load i32, ptr %12, align 4
  %20 = call i64 @begin(i64 0, i64 2, i64 0, i64 %14, i64 0, ptr %15, i64 %16, ptr %17, ptr %18, i32 %19) #5
  ret i64 %20
}

define i64 @_FortranAioBeginInternalListInput(ptr %0, i64 %1, ptr %2, i64 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = ptrtoint ptr %13 to i64
  %15 = load i64, ptr %8, align 8
  %16 = load ptr, ptr %11, align 8
  %17 = load i32, ptr %12, align 4
  %18 = call i64 @begin(i64 0, i64 1, i64 2, i64 %14, i64 %15, ptr null, i64 0, ptr null, ptr %16, i32 %17) #5
  ret i64 %18
}

define i64 @_FortranAioBeginInternalFormattedInput(ptr %0, i64 %1, ptr %2, i64 %3, ptr %4, ptr %5, i64 %6, ptr %7, i32 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i64, align 8
  %17 = alloca ptr, align 8
  %18 = alloca i32, align 4
  store ptr %0, ptr %10, align 8
  store i64 %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store i64 %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store i64 %6, ptr %16, align 8
  store ptr %7, ptr %17, align 8
  store i32 %8, ptr %18, align 4
  %19 = load ptr, ptr %10, align 8
  %20 = ptrtoint ptr %19 to i64
  %21 = load i64, ptr %11, align 8
  %22 = load ptr, ptr %12, align 8
  %23 = load i64, ptr %13, align 8
  %24 = load ptr, ptr %14, align 8
  %25 = load ptr, ptr %17, align 8
  %26 = load i32, ptr %18, align 4
  %27 = call i64 @begin(i64 0, i64 2, i64 2, i64 %20, i64 %21, ptr %22, i64 %23, ptr %24, ptr %25, i32 %26) #5
  ret i64 %27
}

define i64 @_FortranAioBeginInternalArrayListInput(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = ptrtoint ptr %11 to i64
  %13 = load ptr, ptr %9, align 8
  %14 = load i32, ptr %10, align 4
  %15 = call i64 @begin(i64 0, i64 1, i64 3, i64 %12, i64 0, ptr null, i64 0, ptr null, ptr %13, i32 %14) #5
  ret i64 %15
}

define i64 @_FortranAioBeginInternalArrayFormattedInput(ptr %0, ptr %1, i64 %2, ptr %3, ptr %4, i64 %5, ptr %6, i32 %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store i64 %2, ptr %11, align 8
  store ptr %3, ptr %12, align 8
  store ptr %4, ptr %13, align 8
  store i64 %5, ptr %14, align 8
  store ptr %6, ptr %15, align 8
  store i32 %7, ptr %16, align 4
  %17 = load ptr, ptr %9, align 8
  %18 = ptrtoint ptr %17 to i64
  %19 = load ptr, ptr %10, align 8
  %20 = load i64, ptr %11, align 8
  %21 = load ptr, ptr %12, align 8
  %22 = load ptr, ptr %15, align 8
  %23 = load i32, ptr %16, align 4
  %24 = call i64 @begin(i64 0, i64 2, i64 3, i64 %18, i64 0, ptr %19, i64 %20, ptr %21, ptr %22, i32 %23) #5
  ret i64 %24
}

define zeroext i1 @_FortranAioInputDescriptor(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = call i64 @__weft_service(i64 45, i64 %5, i64 %7, i64 0, i64 0, i64 0) #5
  %9 = icmp ne i64 %8, 0
  ret i1 %9
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

define zeroext i1 @_FortranAioInputDerivedType(i64 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load ptr, ptr %6, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = call i64 @__weft_service(i64 45, i64 %7, i64 %9, i64 %11, i64 0, i64 0) #5
  %13 = icmp ne i64 %12, 0
  ret i1 %13
}

define zeroext i1 @_FortranAioInputNamelist(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = call i64 @__weft_service(i64 46, i64 %5, i64 %7, i64 0, i64 0, i64 0) #5
  %9 = icmp ne i64 %8, 0
  ret i1 %9
}

define zeroext i1 @_FortranAioInputAscii(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 44, i64 %7, i64 %9, i64 40, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define i64 @_FortranAioBeginUnformattedOutput(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 1, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginExternalListOutput(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 1, i64 1, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginExternalFormattedOutput(ptr %0, i64 %1, ptr %2, i32 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load i32, ptr %10, align 4
  %14 = sext i32 %13 to i64
  %15 = load ptr, ptr %7, align 8
  %16 = load i64, ptr %8, align 8
  %17 = load ptr, ptr %9, align 8
  %18 = load ptr, ptr %11, align 8
  %19 = load i32, ptr %12, align 4
  %20 = call i64 @begin(i64 1, i64 2, i64 0, i64 %14, i64 0, ptr %15, i64 %16, ptr %17, ptr %18, i32 %19) #5
  ret i64 %20
}

define i64 @_FortranAioBeginInternalListOutput(ptr %0, i64 %1, ptr %2, i64 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = ptrtoint ptr %13 to i64
  %15 = load i64, ptr %8, align 8
  %16 = load ptr, ptr %11, align 8
  %17 = load i32, ptr %12, align 4
  %18 = call i64 @begin(i64 1, i64 1, i64 2, i64 %14, i64 %15, ptr null, i64 0, ptr null, ptr %16, i32 %17) #5
  ret i64 %18
}

define i64 @_FortranAioBeginInternalFormattedOutput(ptr %0, i64 %1, ptr %2, i64 %3, ptr %4, ptr %5, i64 %6, ptr %7, i32 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i64, align 8
  %17 = alloca ptr, align 8
  %18 = alloca i32, align 4
  store ptr %0, ptr %10, align 8
  store i64 %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store i64 %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store i64 %6, ptr %16, align 8
  store ptr %7, ptr %17, align 8
  store i32 %8, ptr %18, align 4
  %19 = load ptr, ptr %10, align 8
  %20 = ptrtoint ptr %19 to i64
  %21 = load i64, ptr %11, align 8
  %22 = load ptr, ptr %12, align 8
  %23 = load i64, ptr %13, align 8
  %24 = load ptr, ptr %14, align 8
  %25 = load ptr, ptr %17, align 8
  %26 = load i32, ptr %18, align 4
  %27 = call i64 @begin(i64 1, i64 2, i64 2, i64 %20, i64 %21, ptr %22, i64 %23, ptr %24, ptr %25, i32 %26) #5
  ret i64 %27
}

define i64 @_FortranAioBeginInternalArrayListOutput(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = ptrtoint ptr %11 to i64
  %13 = load ptr, ptr %9, align 8
  %14 = load i32, ptr %10, align 4
  %15 = call i64 @begin(i64 1, i64 1, i64 3, i64 %12, i64 0, ptr null, i64 0, ptr null, ptr %13, i32 %14) #5
  ret i64 %15
}

define i64 @_FortranAioBeginInternalArrayFormattedOutput(ptr %0, ptr %1, i64 %2, ptr %3, ptr %4, i64 %5, ptr %6, i32 %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store i64 %2, ptr %11, align 8
  store ptr %3, ptr %12, align 8
  store ptr %4, ptr %13, align 8
  store i64 %5, ptr %14, align 8
  store ptr %6, ptr %15, align 8
  store i32 %7, ptr %16, align 4
  %17 = load ptr, ptr %9, align 8
  %18 = ptrtoint ptr %17 to i64
  %19 = load ptr, ptr %10, align 8
  %20 = load i64, ptr %11, align 8
  %21 = load ptr, ptr %12, align 8
  %22 = load ptr, ptr %15, align 8
  %23 = load i32, ptr %16, align 4
  %24 = call i64 @begin(i64 1, i64 2, i64 3, i64 %18, i64 0, ptr %19, i64 %20, ptr %21, ptr %22, i32 %23) #5
  ret i64 %24
}

define zeroext i1 @_FortranAioOutputDescriptor(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = call i64 @__weft_service(i64 45, i64 %5, i64 %7, i64 0, i64 0, i64 0) #5
  %9 = icmp ne i64 %8, 0
  ret i1 %9
}

define zeroext i1 @_FortranAioOutputDerivedType(i64 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load ptr, ptr %6, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = call i64 @__weft_service(i64 45, i64 %7, i64 %9, i64 %11, i64 0, i64 0) #5
  %13 = icmp ne i64 %12, 0
  ret i1 %13
}

define zeroext i1 @_FortranAioOutputNamelist(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = call i64 @__weft_service(i64 46, i64 %5, i64 %7, i64 0, i64 0, i64 0) #5
  %9 = icmp ne i64 %8, 0
  ret i1 %9
}

define zeroext i1 @_FortranAioOutputAscii(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 44, i64 %7, i64 %9, i64 40, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define i64 @_FortranAioBeginOpenUnit(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 2, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginClose(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 3, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginFlush(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 4, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginBackspace(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 5, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginEndfile(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 6, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginRewind(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 7, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginInquireUnit(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 8, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginWaitAll(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = call i64 @begin(i64 10, i64 0, i64 0, i64 %8, i64 0, ptr null, i64 0, ptr null, ptr %9, i32 %10) #5
  ret i64 %11
}

define i64 @_FortranAioBeginWait(i32 %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i32, ptr %5, align 4
  %10 = load ptr, ptr %7, align 8
  %11 = load i32, ptr %8, align 4
  %12 = call i64 @_FortranAioBeginWaitAll(i32 %9, ptr %10, i32 %11) #5
  ret i64 %12
}

define i64 @_FortranAioBeginOpenNewUnit(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call i64 @begin(i64 2, i64 0, i64 1, i64 0, i64 0, ptr null, i64 0, ptr null, ptr %5, i32 %6) #5
  ret i64 %7
}

define i64 @_FortranAioBeginInquireIoLength(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call i64 @begin(i64 9, i64 0, i64 0, i64 0, i64 0, ptr null, i64 0, ptr null, ptr %5, i32 %6) #5
  ret i64 %7
}

define i64 @_FortranAioBeginInquireFile(ptr %0, i64 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = load i64, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = load i32, ptr %8, align 4
  %14 = call i64 @begin(i64 8, i64 0, i64 2, i64 %10, i64 %11, ptr null, i64 0, ptr null, ptr %12, i32 %13) #5
  ret i64 %14
}

define i32 @_FortranAioEndIoStatement(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @__weft_service(i64 50, i64 %3, i64 0, i64 0, i64 0, i64 0) #5
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define i32 @_FortranAioCheckUnitNumberInRange64(i64 %0, i1 zeroext %1, ptr %2, i64 %3, ptr %4, i32 %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store i64 %0, ptr %7, align 8
  %13 = zext i1 %1 to i8
  store i8 %13, ptr %8, align 1
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %14 = load i64, ptr %7, align 8
  %15 = load i64, ptr %7, align 8
  %16 = trunc i64 %15 to i32
  %17 = sext i32 %16 to i64
  %18 = icmp ne i64 %14, %17
  br i1 %18, label %19, label %26

19:
  %20 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %21 = trunc i8 %20 to i1
  br i1 %21, label %26, label %22

22:
  %23 = load ptr, ptr %11, align 8
  %24 = load i32, ptr %12, align 4
  %25 = load i64, ptr %7, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %23, i32 %24, ptr @.str, i64 %25) #6
  unreachable

26:
  %27 = load i64, ptr %7, align 8
  %28 = load i64, ptr %7, align 8
  %29 = trunc i64 %28 to i32
  %30 = sext i32 %29 to i64
  %31 = icmp ne i64 %27, %30
  %32 = zext i1 %31 to i64
  %33 = select i1 %31, i32 1029, i32 0
  ret i32 %33
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #3

define void @_FortranAioEnableHandlers(i64 %0, i1 zeroext %1, i1 zeroext %2, i1 zeroext %3, i1 zeroext %4, i1 zeroext %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca i8, align 1
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  %12 = alloca i8, align 1
  store i64 %0, ptr %7, align 8
  %13 = zext i1 %1 to i8
  store i8 %13, ptr %8, align 1
  %14 = zext i1 %2 to i8
  store i8 %14, ptr %9, align 1
  %15 = zext i1 %3 to i8
  store i8 %15, ptr %10, align 1
  %16 = zext i1 %4 to i8
  store i8 %16, ptr %11, align 1
  %17 = zext i1 %5 to i8
  store i8 %17, ptr %12, align 1
  %18 = load i64, ptr %7, align 8
  %19 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %20 = trunc i8 %19 to i1
  %21 = zext i1 %20 to i32
  %22 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i32
  %25 = shl i32 %24, 1
  %26 = or i32 %21, %25
  %27 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %28 = trunc i8 %27 to i1
  %29 = zext i1 %28 to i32
  %30 = shl i32 %29, 2
  %31 = or i32 %26, %30
  %32 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %33 = trunc i8 %32 to i1
  %34 = zext i1 %33 to i32
  %35 = shl i32 %34, 3
  %36 = or i32 %31, %35
  %37 = sext i32 %36 to i64
  %38 = call i64 @__weft_service(i64 42, i64 %18, i64 ptrtoint (ptr @.str.1 to i64), i64 %37, i64 0, i64 0) #5
  ret void
}

define zeroext i1 @_FortranAioSetPos(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i64 @__weft_service(i64 42, i64 %5, i64 ptrtoint (ptr @.str.2 to i64), i64 %6, i64 0, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioSetRec(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i64 @__weft_service(i64 42, i64 %5, i64 ptrtoint (ptr @.str.3 to i64), i64 %6, i64 0, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioSetRecl(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i64 @__weft_service(i64 42, i64 %5, i64 ptrtoint (ptr @.str.4 to i64), i64 %6, i64 0, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioSetAccess(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.5 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetAction(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.6 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetAdvance(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.7 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetAsynchronous(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.8 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetBlank(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.9 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetCarriagecontrol(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.10 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetConvert(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.11 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetDecimal(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.12 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetDelim(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.13 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetEncoding(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.14 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetFile(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.15 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetForm(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.16 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetPad(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.17 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetPosition(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.18 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetRound(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.19 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetSign(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.20 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioSetStatus(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 43, i64 %7, i64 ptrtoint (ptr @.str.21 to i64), i64 %9, i64 %10, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioOutputInteger8(i64 %0, i8 signext %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 7, i64 1, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputInteger16(i64 %0, i16 signext %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i16, align 2
  store i64 %0, ptr %3, align 8
  store i16 %1, ptr %4, align 2
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 7, i64 2, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputInteger32(i64 %0, i32 %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  store i64 %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 7, i64 4, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputInteger64(i64 %0, i64 %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 7, i64 8, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputInteger128(i64 %0, i128 %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i128, align 16
  store i64 %0, ptr %3, align 8
  store i128 %1, ptr %4, align 16
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 7, i64 16, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputReal32(i64 %0, float %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca float, align 4
  store i64 %0, ptr %3, align 8
  store float %1, ptr %4, align 4
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 27, i64 4, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputReal64(i64 %0, double %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca double, align 8
  store i64 %0, ptr %3, align 8
  store double %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = ptrtoint ptr %4 to i64
  %7 = call i64 @__weft_service(i64 44, i64 %5, i64 %6, i64 28, i64 8, i64 0) #5
  %8 = icmp ne i64 %7, 0
  ret i1 %8
}

define zeroext i1 @_FortranAioOutputLogical(i64 %0, i1 zeroext %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  %5 = zext i1 %1 to i8
  store i8 %5, ptr %4, align 1
  %6 = load i64, ptr %3, align 8
  %7 = ptrtoint ptr %4 to i64
  %8 = call i64 @__weft_service(i64 44, i64 %6, i64 %7, i64 39, i64 1, i64 0) #5
  %9 = icmp ne i64 %8, 0
  ret i1 %9
}

define zeroext i1 @_FortranAioOutputComplex32(i64 %0, float %1, float %2) #1 {
  %4 = alloca i64, align 8
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca [2 x float], align 4
  store i64 %0, ptr %4, align 8
  store float %1, ptr %5, align 4
  store float %2, ptr %6, align 4
  %8 = load float, ptr %5, align 4
  store float %8, ptr %7, align 4
  %9 = getelementptr inbounds float, ptr %7, i64 1
  %10 = load float, ptr %6, align 4
  store float %10, ptr %9, align 4
  %11 = load i64, ptr %4, align 8
  %12 = ptrtoint ptr %7 to i64
  %13 = call i64 @__weft_service(i64 44, i64 %11, i64 %12, i64 34, i64 8, i64 0) #5
  %14 = icmp ne i64 %13, 0
  ret i1 %14
}

define zeroext i1 @_FortranAioOutputComplex64(i64 %0, double %1, double %2) #1 {
  %4 = alloca i64, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca [2 x double], align 16
  store i64 %0, ptr %4, align 8
  store double %1, ptr %5, align 8
  store double %2, ptr %6, align 8
  %8 = load double, ptr %5, align 8
  store double %8, ptr %7, align 8
  %9 = getelementptr inbounds double, ptr %7, i64 1
  %10 = load double, ptr %6, align 8
  store double %10, ptr %9, align 8
  %11 = load i64, ptr %4, align 8
  %12 = ptrtoint ptr %7 to i64
  %13 = call i64 @__weft_service(i64 44, i64 %11, i64 %12, i64 35, i64 16, i64 0) #5
  %14 = icmp ne i64 %13, 0
  ret i1 %14
}

define zeroext i1 @_FortranAioInputReal32(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  %6 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load float, ptr %7, align 4
  store float %8, ptr %5, align 4
  %9 = load i64, ptr %3, align 8
  %10 = ptrtoint ptr %5 to i64
  %11 = call i64 @__weft_service(i64 44, i64 %9, i64 %10, i64 27, i64 4, i64 0) #5
  %12 = icmp ne i64 %11, 0
  %13 = zext i1 %12 to i8
  store i8 %13, ptr %6, align 1
  %14 = load float, ptr %5, align 4
  %15 = load ptr, ptr %4, align 8
  store float %14, ptr %15, align 4
  %16 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  ret i1 %17
}

define zeroext i1 @_FortranAioInputReal64(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca double, align 8
  %6 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load double, ptr %7, align 8
  store double %8, ptr %5, align 8
  %9 = load i64, ptr %3, align 8
  %10 = ptrtoint ptr %5 to i64
  %11 = call i64 @__weft_service(i64 44, i64 %9, i64 %10, i64 28, i64 8, i64 0) #5
  %12 = icmp ne i64 %11, 0
  %13 = zext i1 %12 to i8
  store i8 %13, ptr %6, align 1
  %14 = load double, ptr %5, align 8
  %15 = load ptr, ptr %4, align 8
  store double %14, ptr %15, align 8
  %16 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  ret i1 %17
}

define zeroext i1 @_FortranAioInputLogical(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  store i8 %8, ptr %5, align 1
  %9 = load i64, ptr %3, align 8
  %10 = ptrtoint ptr %5 to i64
  %11 = call i64 @__weft_service(i64 44, i64 %9, i64 %10, i64 39, i64 1, i64 0) #5
  %12 = icmp ne i64 %11, 0
  %13 = zext i1 %12 to i8
  store i8 %13, ptr %6, align 1
  %14 = load i8, ptr %5, align 1
  %15 = load ptr, ptr %4, align 8
  store i8 %14, ptr %15, align 1
  %16 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  ret i1 %17
}

define zeroext i1 @_FortranAioInputComplex32(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca { float, float }, align 4
  %6 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw { float, float }, ptr %7, i32 0, i32 0
  %9 = load float, ptr %8, align 4
  %10 = getelementptr inbounds nuw { float, float }, ptr %7, i32 0, i32 1
  %11 = load float, ptr %10, align 4
  %12 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 1
  store float %9, ptr %12, align 4
  store float %11, ptr %13, align 4
  %14 = load i64, ptr %3, align 8
  %15 = ptrtoint ptr %5 to i64
  %16 = call i64 @__weft_service(i64 44, i64 %14, i64 %15, i64 34, i64 8, i64 0) #5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i8
  store i8 %18, ptr %6, align 1
  %19 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 0
  %20 = load float, ptr %19, align 4
  %21 = getelementptr inbounds nuw { float, float }, ptr %5, i32 0, i32 1
  %22 = load float, ptr %21, align 4
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw { float, float }, ptr %23, i32 0, i32 0
  %25 = getelementptr inbounds nuw { float, float }, ptr %23, i32 0, i32 1
  store float %20, ptr %24, align 4
  store float %22, ptr %25, align 4
  %26 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %27 = trunc i8 %26 to i1
  ret i1 %27
}

define zeroext i1 @_FortranAioInputComplex64(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca { double, double }, align 8
  %6 = alloca i8, align 1
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { double, double }, ptr %7, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  store double %9, ptr %12, align 8
  store double %11, ptr %13, align 8
  %14 = load i64, ptr %3, align 8
  %15 = ptrtoint ptr %5 to i64
  %16 = call i64 @__weft_service(i64 44, i64 %14, i64 %15, i64 35, i64 16, i64 0) #5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i8
  store i8 %18, ptr %6, align 1
  %19 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %22 = load double, ptr %21, align 8
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 0
  %25 = getelementptr inbounds nuw { double, double }, ptr %23, i32 0, i32 1
  store double %20, ptr %24, align 8
  store double %22, ptr %25, align 8
  %26 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %27 = trunc i8 %26 to i1
  ret i1 %27
}

define zeroext i1 @_FortranAioInputInteger(i64 %0, ptr %1, i32 %2) #4 {
  %4 = alloca i1, align 1
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  %9 = alloca i8, align 1
  store i64 %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %10 = load i32, ptr %7, align 4
  %11 = icmp sgt i32 %10, 8
  br i1 %11, label %12, label %20

12:
  %13 = load i64, ptr %5, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = load i32, ptr %7, align 4
  %17 = sext i32 %16 to i64
  %18 = call i64 @__weft_service(i64 44, i64 %13, i64 %15, i64 7, i64 %17, i64 0) #5
  %19 = icmp ne i64 %18, 0
  store i1 %19, ptr %4, align 1
  br label %38

20:
  %21 = load ptr, ptr %6, align 8
  %22 = load i32, ptr %7, align 4
  %23 = sext i32 %22 to i64
  %24 = call i64 @load_integer(ptr %21, i64 %23) #5
  store i64 %24, ptr %8, align 8
  %25 = load i64, ptr %5, align 8
  %26 = ptrtoint ptr %8 to i64
  %27 = load i32, ptr %7, align 4
  %28 = sext i32 %27 to i64
  %29 = call i64 @__weft_service(i64 44, i64 %25, i64 %26, i64 7, i64 %28, i64 0) #5
  %30 = icmp ne i64 %29, 0
  %31 = zext i1 %30 to i8
  store i8 %31, ptr %9, align 1
  %32 = load ptr, ptr %6, align 8
  %33 = load i32, ptr %7, align 4
  %34 = sext i32 %33 to i64
  %35 = load i64, ptr %8, align 8
  call void @store_integer(ptr %32, i64 %34, i64 %35) #5
  %36 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %37 = trunc i8 %36 to i1
  store i1 %37, ptr %4, align 1
  br label %38

38:
  %39 = load i1, ptr %4, align 1
  ret i1 %39
}

define internal i64 @load_integer(ptr %0, i64 %1) #4 {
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

define internal void @store_integer(ptr %0, i64 %1, i64 %2) #4 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %5, align 8
  %8 = icmp eq i64 %7, 1
  br i1 %8, label %9, label %13

9:
  %10 = load i64, ptr %6, align 8
  %11 = trunc i64 %10 to i8
  %12 = load ptr, ptr %4, align 8
  store i8 %11, ptr %12, align 1
  br label %32

13:
  %14 = load i64, ptr %5, align 8
  %15 = icmp eq i64 %14, 2
  br i1 %15, label %16, label %20

16:
  %17 = load i64, ptr %6, align 8
  %18 = trunc i64 %17 to i16
  %19 = load ptr, ptr %4, align 8
  store i16 %18, ptr %19, align 2
  br label %31

20:
  %21 = load i64, ptr %5, align 8
  %22 = icmp eq i64 %21, 4
  br i1 %22, label %23, label %27

23:
  %24 = load i64, ptr %6, align 8
  %25 = trunc i64 %24 to i32
  %26 = load ptr, ptr %4, align 8
  store i32 %25, ptr %26, align 4
  br label %30

27:
  %28 = load i64, ptr %6, align 8
  %29 = load ptr, ptr %4, align 8
  store i64 %28, ptr %29, align 8
  br label %30

30:
  br label %31

31:
  br label %32

32:
  ret void
}

define i64 @_FortranAioGetSize(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @__weft_service(i64 48, i64 %3, i64 0, i64 0, i64 0, i64 0) #5
  ret i64 %4
}

define zeroext i1 @_FortranAioGetNewUnit(i64 %0, ptr %1, i32 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load i64, ptr %4, align 8
  %9 = call i64 @__weft_service(i64 48, i64 %8, i64 0, i64 0, i64 0, i64 0) #5
  store i64 %9, ptr %7, align 8
  %10 = load i64, ptr %7, align 8
  %11 = icmp ne i64 %10, 0
  br i1 %11, label %12, label %17

12:
  %13 = load ptr, ptr %5, align 8
  %14 = load i32, ptr %6, align 4
  %15 = sext i32 %14 to i64
  %16 = load i64, ptr %7, align 8
  call void @store_integer(ptr %13, i64 %15, i64 %16) #5
  br label %17

17:
  %18 = load i64, ptr %7, align 8
  %19 = icmp ne i64 %18, 0
  ret i1 %19
}

define void @_FortranAioGetIoMsg(i64 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %6, align 8
  %11 = call i64 @__weft_service(i64 49, i64 %7, i64 %9, i64 %10, i64 0, i64 0) #5
  ret void
}

define i32 @_FortranAioGetAsynchronousId(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  ret i32 0
}

define zeroext i1 @_FortranAioInquireCharacter(i64 %0, i64 %1, ptr %2, i64 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store i64 %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load i64, ptr %5, align 8
  %10 = load i64, ptr %6, align 8
  %11 = load ptr, ptr %7, align 8
  %12 = ptrtoint ptr %11 to i64
  %13 = load i64, ptr %8, align 8
  %14 = call i64 @__weft_service(i64 47, i64 %9, i64 %10, i64 %12, i64 %13, i64 0) #5
  %15 = icmp ne i64 %14, 0
  ret i1 %15
}

define zeroext i1 @_FortranAioInquireInteger64(i64 %0, i64 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i64 %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i64, ptr %5, align 8
  %10 = load i64, ptr %6, align 8
  %11 = load ptr, ptr %7, align 8
  %12 = ptrtoint ptr %11 to i64
  %13 = load i32, ptr %8, align 4
  %14 = sext i32 %13 to i64
  %15 = call i64 @__weft_service(i64 47, i64 %9, i64 %10, i64 %12, i64 %14, i64 0) #5
  %16 = icmp ne i64 %15, 0
  ret i1 %16
}

define zeroext i1 @_FortranAioInquireLogical(i64 %0, i64 %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i64, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = call i64 @__weft_service(i64 47, i64 %7, i64 %8, i64 %10, i64 1, i64 0) #5
  %12 = icmp ne i64 %11, 0
  ret i1 %12
}

define zeroext i1 @_FortranAioInquirePendingId(i64 %0, i32 %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store i64 %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  store i8 0, ptr %7, align 1
  ret i1 true
}

define void @_FortranAFlush(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp slt i32 %3, 0
  br i1 %4, label %5, label %7

5:
  %6 = call i64 @__weft_service(i64 19, i64 -1, i64 0, i64 0, i64 0, i64 0) #5
  br label %11

7:
  %8 = load i32, ptr %2, align 4
  %9 = call i64 @_FortranAioBeginFlush(i32 %8, ptr @.str.22, i32 0) #5
  %10 = call i32 @_FortranAioEndIoStatement(i64 %9) #5
  br label %11

11:
  ret void
}

define void @flush_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  call void @_FortranAFlush(i32 %4) #5
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { }
attributes #3 = { noreturn }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { }
attributes #6 = { noreturn }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
