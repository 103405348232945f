; Code generated from rt/src/stdlib/environment.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/environment.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [6 x i8] c"%s=%s\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"=\00", align 1
@__environ = external global ptr, align 8
@put.allocated = internal global ptr null, align 8

define ptr @getenv(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call zeroext i1 @is_name(ptr %4) #5
  br i1 %5, label %6, label %10

6:
  %7 = load ptr, ptr %2, align 8
  %8 = call ptr @find(ptr %7) #5
  %9 = load ptr, ptr %8, align 8
  br label %11

10:
  br label %11

11:
  %12 = phi ptr [ %9, %6 ], [ null, %10 ]
  store ptr %12, ptr %3, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = icmp ne ptr %13, null
  br i1 %14, label %15, label %21

15:
  %16 = load ptr, ptr %3, align 8
  %17 = load ptr, ptr %2, align 8
  %18 = call i64 @strlen(ptr %17) #6
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 %18
  %20 = getelementptr inbounds i8, ptr %19, i64 1
  br label %22

21:
  br label %22

22:
  %23 = phi ptr [ %20, %15 ], [ null, %21 ]
  ret ptr %23
}

define internal zeroext i1 @is_name(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %15

5:
  %6 = load ptr, ptr %2, align 8
  %7 = load i8, ptr %6, align 1
  %8 = sext i8 %7 to i32
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %15

10:
  %11 = load ptr, ptr %2, align 8
  %12 = call ptr @strchr(ptr %11, i32 61) #6
  %13 = icmp ne ptr %12, null
  %14 = xor i1 %13, true
  br label %15

15:
  %16 = phi i1 [ false, %5 ], [ false, %1 ], [ %14, %10 ]
  ret i1 %16
}

define internal ptr @find(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = call i64 @strcspn(ptr %5, ptr @.str.1) #6
  store i64 %6, ptr %3, align 8
  %7 = load ptr, ptr @__environ, align 8
  store ptr %7, ptr %4, align 8
  br label %8

8:
  %9 = load ptr, ptr %4, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %12, label %29

12:
  %13 = load ptr, ptr %4, align 8
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %2, align 8
  %16 = load i64, ptr %3, align 8
  %17 = call i32 @strncmp(ptr %14, ptr %15, i64 %16) #6
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %27, label %19

19:
  %20 = load ptr, ptr %4, align 8
  %21 = load ptr, ptr %20, align 8
  %22 = load i64, ptr %3, align 8
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 %22
  %24 = load i8, ptr %23, align 1
  %25 = sext i8 %24 to i32
  %26 = icmp ne i32 %25, 61
  br label %27

27:
  %28 = phi i1 [ true, %12 ], [ %26, %19 ]
  br label %29

29:
  %30 = phi i1 [ false, %8 ], [ %28, %27 ]
  br i1 %30, label %31, label %34

31:
  %32 = load ptr, ptr %4, align 8
  %33 = getelementptr inbounds nuw ptr, ptr %32, i32 1
  store ptr %33, ptr %4, align 8
  br label %8, !llvm.loop !1

34:
  %35 = load ptr, ptr %4, align 8
  ret ptr %35
}

declare i64 @strlen(ptr) #1

define i32 @setenv(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = call zeroext i1 @is_name(ptr %9) #5
  br i1 %10, label %13, label %11

11:
  %12 = call i32 @fail(i32 22) #5
  store i32 %12, ptr %4, align 4
  br label %40

13:
  %14 = load i32, ptr %7, align 4
  %15 = icmp ne i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = load ptr, ptr %5, align 8
  %18 = call ptr @find(ptr %17) #5
  %19 = load ptr, ptr %18, align 8
  %20 = icmp ne ptr %19, null
  br i1 %20, label %21, label %22

21:
  store i32 0, ptr %4, align 4
  br label %40

22:
  %23 = load ptr, ptr %5, align 8
  %24 = call i64 @strlen(ptr %23) #6
  %25 = load ptr, ptr %6, align 8
  %26 = call i64 @strlen(ptr %25) #6
  %27 = add i64 %24, %26
  %28 = add i64 %27, 2
  %29 = call noalias ptr @malloc(i64 %28) #5
  store ptr %29, ptr %8, align 8
  %30 = load ptr, ptr %8, align 8
  %31 = icmp ne ptr %30, null
  br i1 %31, label %33, label %32

32:
  store i32 -1, ptr %4, align 4
  br label %40

33:
  %34 = load ptr, ptr %8, align 8
  %35 = load ptr, ptr %5, align 8
  %36 = load ptr, ptr %6, align 8
  %37 = call i32 (ptr, ptr, ...) @sprintf(ptr %34, ptr @.str, ptr %35, ptr %36) #5
  %38 = load ptr, ptr %8, align 8
  %39 = call i32 @put(ptr %38) #5
  store i32 %39, ptr %4, align 4
  br label %40

40:
  %41 = load i32, ptr %4, align 4
  ret i32 %41
}

define internal i32 @fail(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #7
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

declare noalias ptr @malloc(i64) #3

declare i32 @sprintf(ptr, ptr, ...) #3

define internal i32 @put(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = call ptr @find(ptr %7) #5
  store ptr %8, ptr %4, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %41, label %12

12:
  %13 = load ptr, ptr %4, align 8
  %14 = load ptr, ptr @__environ, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = ptrtoint ptr %14 to i64
  %17 = sub i64 %15, %16
  %18 = sdiv exact i64 %17, 8
  store i64 %18, ptr %5, align 8
  %19 = load i64, ptr %5, align 8
  %20 = add i64 %19, 2
  %21 = mul i64 %20, 8
  %22 = call noalias ptr @malloc(i64 %21) #5
  store ptr %22, ptr %6, align 8
  %23 = load ptr, ptr %6, align 8
  %24 = icmp ne ptr %23, null
  br i1 %24, label %26, label %25

25:
  store i32 -1, ptr %2, align 4
  br label %44

26:
  %27 = load ptr, ptr %6, align 8
  %28 = load ptr, ptr @__environ, align 8
  %29 = load i64, ptr %5, align 8
  %30 = mul i64 %29, 8
  %31 = call ptr @memcpy(ptr %27, ptr %28, i64 %30) #5
  %32 = load ptr, ptr %6, align 8
  %33 = load i64, ptr %5, align 8
  %34 = add i64 %33, 1
  %35 = getelementptr inbounds nuw ptr, ptr %32, i64 %34
  store ptr null, ptr %35, align 8
  %36 = load ptr, ptr @put.allocated, align 8
  call void @free(ptr %36) #5
  %37 = load ptr, ptr %6, align 8
  store ptr %37, ptr @put.allocated, align 8
  store ptr %37, ptr @__environ, align 8
  %38 = load ptr, ptr %6, align 8
  %39 = load i64, ptr %5, align 8
  %40 = getelementptr inbounds nuw ptr, ptr %38, i64 %39
  store ptr %40, ptr %4, align 8
  br label %41

41:
  %42 = load ptr, ptr %3, align 8
  %43 = load ptr, ptr %4, align 8
  store ptr %42, ptr %43, align 8
  store i32 0, ptr %2, align 4
  br label %44

44:
  %45 = load i32, ptr %2, align 4
  ret i32 %45
}

define i32 @unsetenv(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call zeroext i1 @is_name(ptr %5) #5
  br i1 %6, label %9, label %7

7:
  %8 = call i32 @fail(i32 22) #5
  store i32 %8, ptr %2, align 4
  br label %26

9:
  %10 = load ptr, ptr %3, align 8
  %11 = call ptr @find(ptr %10) #5
  store ptr %11, ptr %4, align 8
  br label %12

12:
  %13 = load ptr, ptr %4, align 8
  %14 = load ptr, ptr %13, align 8
  %15 = icmp ne ptr %14, null
  br i1 %15, label %16, label %25

16:
  %17 = load ptr, ptr %4, align 8
  %18 = getelementptr inbounds ptr, ptr %17, i64 1
  %19 = load ptr, ptr %18, align 8
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds ptr, ptr %20, i64 0
  store ptr %19, ptr %21, align 8
  br label %22

22:
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw ptr, ptr %23, i32 1
  store ptr %24, ptr %4, align 8
  br label %12, !llvm.loop !3

25:
  store i32 0, ptr %2, align 4
  br label %26

26:
  %27 = load i32, ptr %2, align 4
  ret i32 %27
}

define i32 @putenv(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call ptr @strchr(ptr %3, i32 61) #6
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %9

6:
  %7 = load ptr, ptr %2, align 8
  %8 = call i32 @put(ptr %7) #5
  br label %12

9:
  %10 = load ptr, ptr %2, align 8
  %11 = call i32 @unsetenv(ptr %10) #5
  br label %12

12:
  %13 = phi i32 [ %8, %6 ], [ %11, %9 ]
  ret i32 %13
}

declare ptr @strchr(ptr, i32) #1

declare i64 @strcspn(ptr, ptr) #1

declare i32 @strncmp(ptr, ptr, i64) #1

declare ptr @__errno_location() #4

declare ptr @memcpy(ptr, ptr, i64) #3

declare void @free(ptr) #3

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(read) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(read) }
attributes #7 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
