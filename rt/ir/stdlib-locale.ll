; Code generated from rt/src/stdlib/locale.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/locale.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [2 x i8] c"C\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"POSIX\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"C.UTF-8\00", align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"C.utf8\00", align 1
@localeconv.conventions = internal global { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [2 x i8] } { ptr @.str.4, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, ptr @.str.5, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, [2 x i8] zeroinitializer }, align 8
@.str.4 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.5 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define ptr @setlocale(i32 %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %5, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %20

8:
  %9 = load ptr, ptr %5, align 8
  %10 = load i8, ptr %9, align 1
  %11 = icmp ne i8 %10, 0
  br i1 %11, label %12, label %20

12:
  %13 = load ptr, ptr %5, align 8
  %14 = call i32 @strcmp(ptr %13, ptr @.str) #2
  %15 = icmp ne i32 %14, 0
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr %5, align 8
  %18 = call i32 @strcmp(ptr %17, ptr @.str.1) #2
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %21, label %20

20:
  store ptr @.str, ptr %3, align 8
  br label %33

21:
  %22 = load ptr, ptr %5, align 8
  %23 = call i32 @strcmp(ptr %22, ptr @.str.2) #2
  %24 = icmp ne i32 %23, 0
  br i1 %24, label %25, label %29

25:
  %26 = load ptr, ptr %5, align 8
  %27 = call i32 @strcmp(ptr %26, ptr @.str.3) #2
  %28 = icmp ne i32 %27, 0
  br label %29

29:
  %30 = phi i1 [ false, %21 ], [ %28, %25 ]
  %31 = zext i1 %30 to i64
  %32 = select i1 %30, ptr null, ptr @.str.2
  store ptr %32, ptr %3, align 8
  br label %33

33:
  %34 = load ptr, ptr %3, align 8
  ret ptr %34
}

declare i32 @strcmp(ptr, ptr) #1

define ptr @localeconv() #0 {
  ret ptr @localeconv.conventions
}

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(read) }
attributes #2 = { nounwind willreturn memory(read) }
