; Code generated from rt/src/wide/string.c by irgen. DO NOT EDIT.
source_filename = "src/wide/string.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [8 x i8] c"tolower\00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"toupper\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"upper\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"lower\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"alpha\00", align 1
@.str.5 = private unnamed_addr constant [6 x i8] c"digit\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"xdigit\00", align 1
@.str.7 = private unnamed_addr constant [6 x i8] c"space\00", align 1
@.str.8 = private unnamed_addr constant [6 x i8] c"print\00", align 1
@.str.9 = private unnamed_addr constant [6 x i8] c"graph\00", align 1
@.str.10 = private unnamed_addr constant [6 x i8] c"blank\00", align 1
@.str.11 = private unnamed_addr constant [6 x i8] c"cntrl\00", align 1
@.str.12 = private unnamed_addr constant [6 x i8] c"punct\00", align 1
@.str.13 = private unnamed_addr constant [6 x i8] c"alnum\00", align 1

define ptr @wmemcpy(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = mul i64 %9, 4
  %11 = call ptr @memcpy(ptr %7, ptr %8, i64 %10) #3
  ret ptr %11
}

declare ptr @memcpy(ptr, ptr, i64) #1

define ptr @wmemmove(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = mul i64 %9, 4
  %11 = call ptr @memmove(ptr %7, ptr %8, i64 %10) #3
  ret ptr %11
}

declare ptr @memmove(ptr, ptr, i64) #1

define ptr @wmemset(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i64 %2, ptr %6, align 8
  store i64 0, ptr %7, align 8
  br label %8

8:
  %9 = load i64, ptr %7, align 8
  %10 = load i64, ptr %6, align 8
  %11 = icmp ult i64 %9, %10
  br i1 %11, label %12, label %20

12:
  %13 = load i32, ptr %5, align 4
  %14 = load ptr, ptr %4, align 8
  %15 = load i64, ptr %7, align 8
  %16 = getelementptr inbounds nuw i32, ptr %14, i64 %15
  store i32 %13, ptr %16, align 4
  br label %17

17:
  %18 = load i64, ptr %7, align 8
  %19 = add i64 %18, 1
  store i64 %19, ptr %7, align 8
  br label %8, !llvm.loop !1

20:
  %21 = load ptr, ptr %4, align 8
  ret ptr %21
}

define ptr @wmemchr(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  store i64 0, ptr %8, align 8
  br label %9

9:
  %10 = load i64, ptr %8, align 8
  %11 = load i64, ptr %7, align 8
  %12 = icmp ult i64 %10, %11
  br i1 %12, label %13, label %28

13:
  %14 = load ptr, ptr %5, align 8
  %15 = load i64, ptr %8, align 8
  %16 = getelementptr inbounds nuw i32, ptr %14, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = load i32, ptr %6, align 4
  %19 = icmp eq i32 %17, %18
  br i1 %19, label %20, label %24

20:
  %21 = load ptr, ptr %5, align 8
  %22 = load i64, ptr %8, align 8
  %23 = getelementptr inbounds nuw i32, ptr %21, i64 %22
  store ptr %23, ptr %4, align 8
  br label %29

24:
  br label %25

25:
  %26 = load i64, ptr %8, align 8
  %27 = add i64 %26, 1
  store i64 %27, ptr %8, align 8
  br label %9, !llvm.loop !3

28:
  store ptr null, ptr %4, align 8
  br label %29

29:
  %30 = load ptr, ptr %4, align 8
  ret ptr %30
}

define i32 @wmemcmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 0, ptr %8, align 8
  br label %9

9:
  %10 = load i64, ptr %8, align 8
  %11 = load i64, ptr %7, align 8
  %12 = icmp ult i64 %10, %11
  br i1 %12, label %13, label %39

13:
  %14 = load ptr, ptr %5, align 8
  %15 = load i64, ptr %8, align 8
  %16 = getelementptr inbounds nuw i32, ptr %14, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = load ptr, ptr %6, align 8
  %19 = load i64, ptr %8, align 8
  %20 = getelementptr inbounds nuw i32, ptr %18, i64 %19
  %21 = load i32, ptr %20, align 4
  %22 = icmp ne i32 %17, %21
  br i1 %22, label %23, label %35

23:
  %24 = load ptr, ptr %5, align 8
  %25 = load i64, ptr %8, align 8
  %26 = getelementptr inbounds nuw i32, ptr %24, i64 %25
  %27 = load i32, ptr %26, align 4
  %28 = load ptr, ptr %6, align 8
  %29 = load i64, ptr %8, align 8
  %30 = getelementptr inbounds nuw i32, ptr %28, i64 %29
  %31 = load i32, ptr %30, align 4
  %32 = icmp slt i32 %27, %31
  %33 = zext i1 %32 to i64
  %34 = select i1 %32, i32 -1, i32 1
  store i32 %34, ptr %4, align 4
  br label %40

35:
  br label %36

36:
  %37 = load i64, ptr %8, align 8
  %38 = add i64 %37, 1
  store i64 %38, ptr %8, align 8
  br label %9, !llvm.loop !4

39:
  store i32 0, ptr %4, align 4
  br label %40

40:
  %41 = load i32, ptr %4, align 4
  ret i32 %41
}

define i64 @wcslen(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @length(ptr %3, i64 -1) #3
  ret i64 %4
}

define internal i64 @length(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  store i64 0, ptr %5, align 8
  br label %6

6:
  %7 = load i64, ptr %5, align 8
  %8 = load i64, ptr %4, align 8
  %9 = icmp ult i64 %7, %8
  br i1 %9, label %10, label %16

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load i64, ptr %5, align 8
  %13 = getelementptr inbounds nuw i32, ptr %11, i64 %12
  %14 = load i32, ptr %13, align 4
  %15 = icmp ne i32 %14, 0
  br label %16

16:
  %17 = phi i1 [ false, %6 ], [ %15, %10 ]
  br i1 %17, label %18, label %21

18:
  %19 = load i64, ptr %5, align 8
  %20 = add i64 %19, 1
  store i64 %20, ptr %5, align 8
  br label %6, !llvm.loop !5

21:
  %22 = load i64, ptr %5, align 8
  ret i64 %22
}

define i64 @wcsnlen(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i64 @length(ptr %5, i64 %6) #3
  ret i64 %7
}

define i32 @wcsncmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %9, label %18

9:
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = load i64, ptr %6, align 8
  %14 = sub i64 %13, 1
  %15 = call i64 @length(ptr %12, i64 %14) #3
  %16 = add i64 %15, 1
  %17 = call i32 @wmemcmp(ptr %10, ptr %11, i64 %16) #3
  br label %19

18:
  br label %19

19:
  %20 = phi i32 [ %17, %9 ], [ 0, %18 ]
  ret i32 %20
}

define i32 @wcscmp(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @wcsncmp(ptr %5, ptr %6, i64 -1) #3
  ret i32 %7
}

define i32 @wcscoll(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @wcscmp(ptr %5, ptr %6) #3
  ret i32 %7
}

define ptr @wcscpy(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call i64 @wcslen(ptr %7) #3
  %9 = add i64 %8, 1
  %10 = call ptr @wmemcpy(ptr %5, ptr %6, i64 %9) #3
  ret ptr %10
}

define ptr @wcscat(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call ptr @wcsncat(ptr %5, ptr %6, i64 -1) #3
  ret ptr %7
}

define ptr @wcsncat(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i64 @length(ptr %8, i64 %9) #3
  store i64 %10, ptr %7, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = call i64 @wcslen(ptr %12) #3
  %14 = getelementptr inbounds nuw i32, ptr %11, i64 %13
  %15 = load ptr, ptr %5, align 8
  %16 = load i64, ptr %7, align 8
  %17 = call ptr @wmemcpy(ptr %14, ptr %15, i64 %16) #3
  %18 = load i64, ptr %7, align 8
  %19 = getelementptr inbounds nuw i32, ptr %17, i64 %18
  store i32 0, ptr %19, align 4
  %20 = load ptr, ptr %4, align 8
  ret ptr %20
}

define ptr @wcschr(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = load ptr, ptr %3, align 8
  %8 = call i64 @wcslen(ptr %7) #3
  %9 = add i64 %8, 1
  %10 = call ptr @wmemchr(ptr %5, i32 %6, i64 %9) #3
  ret ptr %10
}

define ptr @wcsncpy(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i64 @length(ptr %8, i64 %9) #3
  store i64 %10, ptr %7, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load i64, ptr %7, align 8
  %13 = getelementptr inbounds nuw i32, ptr %11, i64 %12
  %14 = load i64, ptr %6, align 8
  %15 = load i64, ptr %7, align 8
  %16 = sub i64 %14, %15
  %17 = call ptr @wmemset(ptr %13, i32 0, i64 %16) #3
  %18 = load ptr, ptr %4, align 8
  %19 = load ptr, ptr %5, align 8
  %20 = load i64, ptr %7, align 8
  %21 = call ptr @wmemcpy(ptr %18, ptr %19, i64 %20) #3
  ret ptr %21
}

define i64 @wcsxfrm(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = call i64 @wcslen(ptr %8) #3
  store i64 %9, ptr %7, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load i64, ptr %7, align 8
  %13 = add i64 %12, 1
  %14 = load i64, ptr %6, align 8
  %15 = icmp ult i64 %13, %14
  br i1 %15, label %16, label %19

16:
  %17 = load i64, ptr %7, align 8
  %18 = add i64 %17, 1
  br label %21

19:
  %20 = load i64, ptr %6, align 8
  br label %21

21:
  %22 = phi i64 [ %18, %16 ], [ %20, %19 ]
  %23 = call ptr @wmemcpy(ptr %10, ptr %11, i64 %22) #3
  %24 = load i64, ptr %7, align 8
  ret i64 %24
}

define ptr @wcsrchr(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i64 @wcslen(ptr %7) #3
  %9 = add i64 %8, 1
  store i64 %9, ptr %6, align 8
  br label %10

10:
  %11 = load i64, ptr %6, align 8
  %12 = add i64 %11, -1
  store i64 %12, ptr %6, align 8
  %13 = icmp ne i64 %11, 0
  br i1 %13, label %14, label %26

14:
  %15 = load ptr, ptr %4, align 8
  %16 = load i64, ptr %6, align 8
  %17 = getelementptr inbounds nuw i32, ptr %15, i64 %16
  %18 = load i32, ptr %17, align 4
  %19 = load i32, ptr %5, align 4
  %20 = icmp eq i32 %18, %19
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr %4, align 8
  %23 = load i64, ptr %6, align 8
  %24 = getelementptr inbounds nuw i32, ptr %22, i64 %23
  store ptr %24, ptr %3, align 8
  br label %27

25:
  br label %10, !llvm.loop !6

26:
  store ptr null, ptr %3, align 8
  br label %27

27:
  %28 = load ptr, ptr %3, align 8
  ret ptr %28
}

define ptr @wcsstr(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = call i64 @wcslen(ptr %7) #3
  store i64 %8, ptr %6, align 8
  br label %9

9:
  %10 = load ptr, ptr %5, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load i64, ptr %6, align 8
  %13 = call i32 @wcsncmp(ptr %10, ptr %11, i64 %12) #3
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %24

15:
  %16 = load ptr, ptr %4, align 8
  %17 = load i32, ptr %16, align 4
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %20, label %19

19:
  store ptr null, ptr %3, align 8
  br label %26

20:
  br label %21

21:
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds nuw i32, ptr %22, i32 1
  store ptr %23, ptr %4, align 8
  br label %9, !llvm.loop !7

24:
  %25 = load ptr, ptr %4, align 8
  store ptr %25, ptr %3, align 8
  br label %26

26:
  %27 = load ptr, ptr %3, align 8
  ret ptr %27
}

define i64 @wcsspn(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @span(ptr %5, ptr %6, i1 zeroext true) #3
  ret i64 %7
}

define internal i64 @span(ptr %0, ptr %1, i1 zeroext %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %8 = zext i1 %2 to i8
  store i8 %8, ptr %6, align 1
  store i64 0, ptr %7, align 8
  br label %9

9:
  %10 = load ptr, ptr %4, align 8
  %11 = load i64, ptr %7, align 8
  %12 = getelementptr inbounds nuw i32, ptr %10, i64 %11
  %13 = load i32, ptr %12, align 4
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %28

15:
  %16 = load ptr, ptr %5, align 8
  %17 = load ptr, ptr %4, align 8
  %18 = load i64, ptr %7, align 8
  %19 = getelementptr inbounds nuw i32, ptr %17, i64 %18
  %20 = load i32, ptr %19, align 4
  %21 = call ptr @wcschr(ptr %16, i32 %20) #3
  %22 = icmp ne ptr %21, null
  %23 = zext i1 %22 to i32
  %24 = load i8, ptr %6, align 1, !range !8, !noundef !9
  %25 = trunc i8 %24 to i1
  %26 = zext i1 %25 to i32
  %27 = icmp eq i32 %23, %26
  br label %28

28:
  %29 = phi i1 [ false, %9 ], [ %27, %15 ]
  br i1 %29, label %30, label %33

30:
  %31 = load i64, ptr %7, align 8
  %32 = add i64 %31, 1
  store i64 %32, ptr %7, align 8
  br label %9, !llvm.loop !10

33:
  %34 = load i64, ptr %7, align 8
  ret i64 %34
}

define i64 @wcscspn(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @span(ptr %5, ptr %6, i1 zeroext false) #3
  ret i64 %7
}

define ptr @wcspbrk(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @wcscspn(ptr %5, ptr %6) #3
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i32, ptr %8, i64 %7
  store ptr %9, ptr %3, align 8
  %10 = load ptr, ptr %3, align 8
  %11 = load i32, ptr %10, align 4
  %12 = icmp ne i32 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = load ptr, ptr %3, align 8
  br label %16

15:
  br label %16

16:
  %17 = phi ptr [ %14, %13 ], [ null, %15 ]
  ret ptr %17
}

define ptr @wcstok(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = icmp ne ptr %7, null
  br i1 %8, label %12, label %9

9:
  %10 = load ptr, ptr %6, align 8
  %11 = load ptr, ptr %10, align 8
  store ptr %11, ptr %4, align 8
  br label %12

12:
  %13 = load ptr, ptr %4, align 8
  %14 = load ptr, ptr %5, align 8
  %15 = call i64 @wcsspn(ptr %13, ptr %14) #3
  %16 = load ptr, ptr %4, align 8
  %17 = getelementptr inbounds nuw i32, ptr %16, i64 %15
  store ptr %17, ptr %4, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = load ptr, ptr %4, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = call i64 @wcscspn(ptr %19, ptr %20) #3
  %22 = getelementptr inbounds nuw i32, ptr %18, i64 %21
  %23 = load ptr, ptr %6, align 8
  store ptr %22, ptr %23, align 8
  %24 = load ptr, ptr %6, align 8
  %25 = load ptr, ptr %24, align 8
  %26 = load i32, ptr %25, align 4
  %27 = icmp ne i32 %26, 0
  br i1 %27, label %28, label %32

28:
  %29 = load ptr, ptr %6, align 8
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i32, ptr %30, i32 1
  store ptr %31, ptr %29, align 8
  store i32 0, ptr %30, align 4
  br label %32

32:
  %33 = load ptr, ptr %4, align 8
  %34 = load i32, ptr %33, align 4
  %35 = icmp ne i32 %34, 0
  br i1 %35, label %36, label %38

36:
  %37 = load ptr, ptr %4, align 8
  br label %39

38:
  br label %39

39:
  %40 = phi ptr [ %37, %36 ], [ null, %38 ]
  ret ptr %40
}

define i32 @iswupper(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 65
  %5 = icmp ule i32 %4, 25
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @iswlower(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 97
  %5 = icmp ule i32 %4, 25
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @iswalpha(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = or i32 %3, 32
  %5 = sub i32 %4, 97
  %6 = icmp ule i32 %5, 25
  %7 = zext i1 %6 to i32
  ret i32 %7
}

define i32 @iswdigit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 48
  %5 = icmp ule i32 %4, 9
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @iswxdigit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 48
  %5 = icmp ule i32 %4, 9
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = or i32 %7, 32
  %9 = sub i32 %8, 97
  %10 = icmp ule i32 %9, 5
  %11 = zext i1 %10 to i32
  %12 = or i32 %6, %11
  ret i32 %12
}

define i32 @iswspace(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 32
  %5 = zext i1 %4 to i32
  %6 = load i32, ptr %2, align 4
  %7 = sub i32 %6, 9
  %8 = icmp ule i32 %7, 4
  %9 = zext i1 %8 to i32
  %10 = or i32 %5, %9
  ret i32 %10
}

define i32 @iswprint(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 32
  %5 = icmp ule i32 %4, 94
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @iswgraph(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 33
  %5 = icmp ule i32 %4, 93
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @iswblank(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 32
  %5 = zext i1 %4 to i32
  %6 = load i32, ptr %2, align 4
  %7 = icmp eq i32 %6, 9
  %8 = zext i1 %7 to i32
  %9 = or i32 %5, %8
  ret i32 %9
}

define i32 @iswcntrl(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 0
  %5 = icmp ule i32 %4, 31
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = icmp eq i32 %7, 127
  %9 = zext i1 %8 to i32
  %10 = or i32 %6, %9
  ret i32 %10
}

define i32 @iswpunct(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 33
  %5 = icmp ule i32 %4, 93
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = or i32 %7, 32
  %9 = sub i32 %8, 97
  %10 = icmp ule i32 %9, 25
  %11 = zext i1 %10 to i32
  %12 = load i32, ptr %2, align 4
  %13 = sub i32 %12, 48
  %14 = icmp ule i32 %13, 9
  %15 = zext i1 %14 to i32
  %16 = or i32 %11, %15
  %17 = icmp ne i32 %16, 0
  %18 = xor i1 %17, true
  %19 = zext i1 %18 to i32
  %20 = and i32 %6, %19
  ret i32 %20
}

define i32 @iswalnum(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = or i32 %3, 32
  %5 = sub i32 %4, 97
  %6 = icmp ule i32 %5, 25
  %7 = zext i1 %6 to i32
  %8 = load i32, ptr %2, align 4
  %9 = sub i32 %8, 48
  %10 = icmp ule i32 %9, 9
  %11 = zext i1 %10 to i32
  %12 = or i32 %7, %11
  ret i32 %12
}

define i32 @towlower(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 65
  %5 = icmp ule i32 %4, 25
  br i1 %5, label %6, label %9

6:
  %7 = load i32, ptr %2, align 4
  %8 = add i32 %7, 32
  br label %11

9:
  %10 = load i32, ptr %2, align 4
  br label %11

11:
  %12 = phi i32 [ %8, %6 ], [ %10, %9 ]
  ret i32 %12
}

define i32 @towupper(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 97
  %5 = icmp ule i32 %4, 25
  br i1 %5, label %6, label %9

6:
  %7 = load i32, ptr %2, align 4
  %8 = sub i32 %7, 32
  br label %11

9:
  %10 = load i32, ptr %2, align 4
  br label %11

11:
  %12 = phi i32 [ %8, %6 ], [ %10, %9 ]
  ret i32 %12
}

define i32 @iswctype(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %12

7:
  %8 = load ptr, ptr %4, align 8
  %9 = load i32, ptr %3, align 4
  %10 = call i32 %8(i32 %9) #3
  %11 = icmp ne i32 %10, 0
  br label %12

12:
  %13 = phi i1 [ false, %2 ], [ %11, %7 ]
  %14 = zext i1 %13 to i32
  ret i32 %14
}

define i32 @towctrans(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %4, align 8
  %9 = load i32, ptr %3, align 4
  %10 = call i32 %8(i32 %9) #3
  br label %13

11:
  %12 = load i32, ptr %3, align 4
  br label %13

13:
  %14 = phi i32 [ %10, %7 ], [ %12, %11 ]
  ret i32 %14
}

define ptr @wctrans(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @strcmp(ptr %3, ptr @.str) #4
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %7, label %6

6:
  br label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = call i32 @strcmp(ptr %8, ptr @.str.1) #4
  %10 = icmp ne i32 %9, 0
  %11 = xor i1 %10, true
  %12 = zext i1 %11 to i64
  %13 = select i1 %11, ptr @towupper, ptr null
  br label %14

14:
  %15 = phi ptr [ @towlower, %6 ], [ %13, %7 ]
  ret ptr %15
}

declare i32 @strcmp(ptr, ptr) #2

define ptr @wctype(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @strcmp(ptr %3, ptr @.str.2) #4
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %7, label %6

6:
  br label %84

7:
  %8 = load ptr, ptr %2, align 8
  %9 = call i32 @strcmp(ptr %8, ptr @.str.3) #4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %12, label %11

11:
  br label %82

12:
  %13 = load ptr, ptr %2, align 8
  %14 = call i32 @strcmp(ptr %13, ptr @.str.4) #4
  %15 = icmp ne i32 %14, 0
  br i1 %15, label %17, label %16

16:
  br label %80

17:
  %18 = load ptr, ptr %2, align 8
  %19 = call i32 @strcmp(ptr %18, ptr @.str.5) #4
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %22, label %21

21:
  br label %78

22:
  %23 = load ptr, ptr %2, align 8
  %24 = call i32 @strcmp(ptr %23, ptr @.str.6) #4
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %27, label %26

26:
  br label %76

27:
  %28 = load ptr, ptr %2, align 8
  %29 = call i32 @strcmp(ptr %28, ptr @.str.7) #4
  %30 = icmp ne i32 %29, 0
  br i1 %30, label %32, label %31

31:
  br label %74

32:
  %33 = load ptr, ptr %2, align 8
  %34 = call i32 @strcmp(ptr %33, ptr @.str.8) #4
  %35 = icmp ne i32 %34, 0
  br i1 %35, label %37, label %36

36:
  br label %72

37:
  %38 = load ptr, ptr %2, align 8
  %39 = call i32 @strcmp(ptr %38, ptr @.str.9) #4
  %40 = icmp ne i32 %39, 0
  br i1 %40, label %42, label %41

41:
  br label %70

42:
  %43 = load ptr, ptr %2, align 8
  %44 = call i32 @strcmp(ptr %43, ptr @.str.10) #4
  %45 = icmp ne i32 %44, 0
  br i1 %45, label %47, label %46

46:
  br label %68

47:
  %48 = load ptr, ptr %2, align 8
  %49 = call i32 @strcmp(ptr %48, ptr @.str.11) #4
  %50 = icmp ne i32 %49, 0
  br i1 %50, label %52, label %51

51:
  br label %66

52:
  %53 = load ptr, ptr %2, align 8
  %54 = call i32 @strcmp(ptr %53, ptr @.str.12) #4
  %55 = icmp ne i32 %54, 0
  br i1 %55, label %57, label %56

56:
  br label %64

57:
  %58 = load ptr, ptr %2, align 8
  %59 = call i32 @strcmp(ptr %58, ptr @.str.13) #4
  %60 = icmp ne i32 %59, 0
  %61 = xor i1 %60, true
  %62 = zext i1 %61 to i64
  %63 = select i1 %61, ptr @iswalnum, ptr null
  br label %64

64:
  %65 = phi ptr [ @iswpunct, %56 ], [ %63, %57 ]
  br label %66

66:
  %67 = phi ptr [ @iswcntrl, %51 ], [ %65, %64 ]
  br label %68

68:
  %69 = phi ptr [ @iswblank, %46 ], [ %67, %66 ]
  br label %70

70:
  %71 = phi ptr [ @iswgraph, %41 ], [ %69, %68 ]
  br label %72

72:
  %73 = phi ptr [ @iswprint, %36 ], [ %71, %70 ]
  br label %74

74:
  %75 = phi ptr [ @iswspace, %31 ], [ %73, %72 ]
  br label %76

76:
  %77 = phi ptr [ @iswxdigit, %26 ], [ %75, %74 ]
  br label %78

78:
  %79 = phi ptr [ @iswdigit, %21 ], [ %77, %76 ]
  br label %80

80:
  %81 = phi ptr [ @iswalpha, %16 ], [ %79, %78 ]
  br label %82

82:
  %83 = phi ptr [ @iswlower, %11 ], [ %81, %80 ]
  br label %84

84:
  %85 = phi ptr [ @iswupper, %6 ], [ %83, %82 ]
  ret ptr %85
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nounwind willreturn memory(read) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
!7 = distinct !{!7, !2}
!8 = !{i8 0, i8 2}
!9 = !{}
!10 = distinct !{!10, !2}
