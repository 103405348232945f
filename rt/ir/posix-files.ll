; Code generated from rt/src/posix/files.c by irgen. DO NOT EDIT.
source_filename = "src/posix/files.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.stat = type { i64, i64, i64, i32, i32, i32, i64, i64, i64, i64, %struct.timespec, %struct.timespec, %struct.timespec, [3 x i64] }
%struct.timespec = type { i64, i64 }

@mkstemp.serial = internal global i32 0, align 4
@.str = private unnamed_addr constant [7 x i8] c"XXXXXX\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"%06u\00", align 1

@open64 = alias i32 (ptr, i32, ...), ptr @open
@creat64 = alias i32 (ptr, i32), ptr @creat
@fcntl64 = alias i32 (i32, i32, ...), ptr @fcntl
@lseek64 = alias i64 (i32, i64, i32), ptr @lseek
@ftruncate64 = alias i32 (i32, i64), ptr @ftruncate
@pread64 = alias i64 (i32, ptr, i64, i64), ptr @pread
@pwrite64 = alias i64 (i32, ptr, i64, i64), ptr @pwrite
@fstat64 = alias i32 (i32, ptr), ptr @fstat
@stat64 = alias i32 (ptr, ptr), ptr @stat
@lstat64 = alias i32 (ptr, ptr), ptr @lstat
@mkstemp64 = alias i32 (ptr), ptr @mkstemp

define i32 @open(ptr %0, i32 %1, ...) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load ptr, ptr %3, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = load i32, ptr %4, align 4
  %13 = and i32 %12, 64
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %32

15:
  %16 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %17 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 0
  %18 = load i32, ptr %17, align 16
  %19 = icmp ule i32 %18, 40
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 3
  %22 = load ptr, ptr %21, align 16
  %23 = getelementptr i8, ptr %22, i32 %18
  %24 = add i32 %18, 8
  store i32 %24, ptr %17, align 16
  br label %29

25:
  %26 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 2
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr i8, ptr %27, i32 8
  store ptr %28, ptr %26, align 8
  br label %29

29:
  %30 = phi ptr [ %23, %20 ], [ %27, %25 ]
  %31 = load i32, ptr %30, align 4
  br label %33

32:
  br label %33

33:
  %34 = phi i32 [ %31, %29 ], [ 0, %32 ]
  %35 = zext i32 %34 to i64
  %36 = call i64 @__weft_service(i64 22, i64 %9, i64 %11, i64 %35, i64 0, i64 0) #6
  %37 = call i64 @__weft_checked(i64 %36) #6
  %38 = trunc i64 %37 to i32
  store i32 %38, ptr %6, align 4
  %39 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %39)
  %40 = load i32, ptr %6, align 4
  ret i32 %40
}

declare void @llvm.va_start.p0(ptr) #1

declare i64 @__weft_checked(i64) #2

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

declare void @llvm.va_end.p0(ptr) #1

define i32 @creat(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load i32, ptr %4, align 4
  %8 = zext i32 %7 to i64
  %9 = call i64 @__weft_service(i64 22, i64 %6, i64 577, i64 %8, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @close(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = call i64 @__weft_service(i64 24, i64 %4, i64 0, i64 0, i64 0, i64 0) #6
  %6 = call i64 @__weft_checked(i64 %5) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @dup(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = call i64 @__weft_service(i64 25, i64 %4, i64 -1, i64 0, i64 0, i64 0) #6
  %6 = call i64 @__weft_checked(i64 %5) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @dup2(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %10

7:
  %8 = call i32 @fail(i32 9) #6
  %9 = sext i32 %8 to i64
  br label %17

10:
  %11 = load i32, ptr %3, align 4
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %4, align 4
  %14 = sext i32 %13 to i64
  %15 = call i64 @__weft_service(i64 25, i64 %12, i64 %14, i64 0, i64 0, i64 0) #6
  %16 = call i64 @__weft_checked(i64 %15) #6
  br label %17

17:
  %18 = phi i64 [ %9, %7 ], [ %16, %10 ]
  %19 = trunc i64 %18 to i32
  ret i32 %19
}

define internal i32 @fail(i32 %0) #3 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #7
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

define i64 @read(i32 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = load i64, ptr %6, align 8
  %12 = call i64 @__weft_service(i64 26, i64 %8, i64 %10, i64 %11, i64 0, i64 0) #6
  %13 = call i64 @__weft_checked(i64 %12) #6
  ret i64 %13
}

define i64 @write(i32 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = load i64, ptr %6, align 8
  %12 = call i64 @__weft_service(i64 27, i64 %8, i64 %10, i64 %11, i64 0, i64 0) #6
  %13 = call i64 @__weft_checked(i64 %12) #6
  ret i64 %13
}

define i64 @lseek(i32 %0, i64 %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i64 %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = load i64, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = sext i32 %10 to i64
  %12 = call i64 @__weft_service(i64 28, i64 %8, i64 %9, i64 %11, i64 0, i64 0) #6
  %13 = call i64 @__weft_checked(i64 %12) #6
  ret i64 %13
}

define i32 @ftruncate(i32 %0, i64 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i64, align 8
  store i32 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = sext i32 %5 to i64
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @__weft_service(i64 29, i64 %6, i64 %7, i64 0, i64 0, i64 0) #6
  %9 = call i64 @__weft_checked(i64 %8) #6
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

define i32 @fsync(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = call i64 @__weft_service(i64 19, i64 %4, i64 0, i64 0, i64 0, i64 0) #6
  %6 = call i64 @__weft_checked(i64 %5) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @isatty(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = call i64 @__weft_service(i64 31, i64 %4, i64 0, i64 0, i64 0, i64 0) #6
  %6 = call i64 @__weft_checked(i64 %5) #6
  %7 = icmp sgt i64 %6, 0
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define i32 @fcntl(i32 %0, i32 %1, ...) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = call i64 @__weft_service(i64 30, i64 %8, i64 0, i64 0, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  store i32 %11, ptr %6, align 4
  %12 = load i32, ptr %6, align 4
  %13 = icmp slt i32 %12, 0
  br i1 %13, label %17, label %14

14:
  %15 = load i32, ptr %5, align 4
  %16 = icmp eq i32 %15, 3
  br i1 %16, label %17, label %19

17:
  %18 = load i32, ptr %6, align 4
  store i32 %18, ptr %3, align 4
  br label %42

19:
  %20 = load i32, ptr %5, align 4
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %28

22:
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  %25 = call i64 @__weft_service(i64 25, i64 %24, i64 -1, i64 0, i64 0, i64 0) #6
  %26 = call i64 @__weft_checked(i64 %25) #6
  %27 = trunc i64 %26 to i32
  store i32 %27, ptr %3, align 4
  br label %42

28:
  %29 = load i32, ptr %5, align 4
  %30 = icmp eq i32 %29, 1
  br i1 %30, label %37, label %31

31:
  %32 = load i32, ptr %5, align 4
  %33 = icmp eq i32 %32, 2
  br i1 %33, label %37, label %34

34:
  %35 = load i32, ptr %5, align 4
  %36 = icmp eq i32 %35, 4
  br i1 %36, label %37, label %38

37:
  br label %40

38:
  %39 = call i32 @fail(i32 22) #6
  br label %40

40:
  %41 = phi i32 [ 0, %37 ], [ %39, %38 ]
  store i32 %41, ptr %3, align 4
  br label %42

42:
  %43 = load i32, ptr %3, align 4
  ret i32 %43
}

define i32 @flock(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %7 = load i32, ptr %5, align 4
  %8 = and i32 %7, -5
  store i32 %8, ptr %6, align 4
  %9 = load i32, ptr %6, align 4
  %10 = icmp ne i32 %9, 1
  br i1 %10, label %11, label %19

11:
  %12 = load i32, ptr %6, align 4
  %13 = icmp ne i32 %12, 2
  br i1 %13, label %14, label %19

14:
  %15 = load i32, ptr %6, align 4
  %16 = icmp ne i32 %15, 8
  br i1 %16, label %17, label %19

17:
  %18 = call i32 @fail(i32 22) #6
  store i32 %18, ptr %3, align 4
  br label %27

19:
  %20 = load i32, ptr %4, align 4
  %21 = sext i32 %20 to i64
  %22 = call i64 @__weft_service(i64 30, i64 %21, i64 0, i64 0, i64 0, i64 0) #6
  %23 = call i64 @__weft_checked(i64 %22) #6
  %24 = icmp slt i64 %23, 0
  %25 = zext i1 %24 to i64
  %26 = select i1 %24, i32 -1, i32 0
  store i32 %26, ptr %3, align 4
  br label %27

27:
  %28 = load i32, ptr %3, align 4
  ret i32 %28
}

define i64 @pread(i32 %0, ptr %1, i64 %2, i64 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store i32 %0, ptr %5, align 4
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load i32, ptr %5, align 4
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @transfer_at(i32 26, i32 %9, ptr %10, i64 %11, i64 %12) #6
  ret i64 %13
}

define internal i64 @transfer_at(i32 %0, i32 %1, ptr %2, i64 %3, i64 %4) #0 {
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  store i32 %0, ptr %7, align 4
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store i64 %4, ptr %11, align 8
  %14 = load i32, ptr %8, align 4
  %15 = sext i32 %14 to i64
  %16 = call i64 @__weft_service(i64 28, i64 %15, i64 0, i64 1, i64 0, i64 0) #6
  %17 = call i64 @__weft_checked(i64 %16) #6
  store i64 %17, ptr %12, align 8
  %18 = load i64, ptr %12, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %27, label %20

20:
  %21 = load i32, ptr %8, align 4
  %22 = sext i32 %21 to i64
  %23 = load i64, ptr %11, align 8
  %24 = call i64 @__weft_service(i64 28, i64 %22, i64 %23, i64 0, i64 0, i64 0) #6
  %25 = call i64 @__weft_checked(i64 %24) #6
  %26 = icmp slt i64 %25, 0
  br i1 %26, label %27, label %28

27:
  store i64 -1, ptr %6, align 8
  br label %43

28:
  %29 = load i32, ptr %7, align 4
  %30 = zext i32 %29 to i64
  %31 = load i32, ptr %8, align 4
  %32 = sext i32 %31 to i64
  %33 = load ptr, ptr %9, align 8
  %34 = ptrtoint ptr %33 to i64
  %35 = load i64, ptr %10, align 8
  %36 = call i64 @__weft_service(i64 %30, i64 %32, i64 %34, i64 %35, i64 0, i64 0) #6
  store i64 %36, ptr %13, align 8
  %37 = load i32, ptr %8, align 4
  %38 = sext i32 %37 to i64
  %39 = load i64, ptr %12, align 8
  %40 = call i64 @__weft_service(i64 28, i64 %38, i64 %39, i64 0, i64 0, i64 0) #6
  %41 = load i64, ptr %13, align 8
  %42 = call i64 @__weft_checked(i64 %41) #6
  store i64 %42, ptr %6, align 8
  br label %43

43:
  %44 = load i64, ptr %6, align 8
  ret i64 %44
}

define i64 @pwrite(i32 %0, ptr %1, i64 %2, i64 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store i32 %0, ptr %5, align 4
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load i32, ptr %5, align 4
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @transfer_at(i32 27, i32 %9, ptr %10, i64 %11, i64 %12) #6
  ret i64 %13
}

define i32 @vdprintf(i32 %0, ptr noalias %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load i32, ptr %4, align 4
  %9 = sext i32 %8 to i64
  %10 = load ptr, ptr %5, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = load ptr, ptr %6, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = call i64 @__weft_service(i64 9, i64 %9, i64 %11, i64 %13, i64 0, i64 0) #6
  %15 = call i64 @__weft_checked(i64 %14) #6
  %16 = trunc i64 %15 to i32
  store i32 %16, ptr %7, align 4
  %17 = load i32, ptr %4, align 4
  %18 = sext i32 %17 to i64
  %19 = call i64 @__weft_service(i64 19, i64 %18, i64 0, i64 0, i64 0, i64 0) #6
  %20 = call i64 @__weft_checked(i64 %19) #6
  %21 = icmp slt i64 %20, 0
  br i1 %21, label %22, label %23

22:
  br label %25

23:
  %24 = load i32, ptr %7, align 4
  br label %25

25:
  %26 = phi i32 [ -1, %22 ], [ %24, %23 ]
  ret i32 %26
}

define i32 @dprintf(i32 %0, ptr noalias %1, ...) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load i32, ptr %3, align 4
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %11 = call i32 @vdprintf(i32 %8, ptr %9, ptr %10) #6
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

define i32 @fstat(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = sext i32 %5 to i64
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = call i64 @__weft_service(i64 32, i64 %6, i64 %8, i64 0, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @stat(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = call i64 @__weft_service(i64 33, i64 %6, i64 %8, i64 1, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @lstat(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = call i64 @__weft_service(i64 33, i64 %6, i64 %8, i64 0, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @mkdir(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load i32, ptr %4, align 4
  %8 = zext i32 %7 to i64
  %9 = call i64 @__weft_service(i64 37, i64 %6, i64 %8, i64 0, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @chmod(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load i32, ptr %4, align 4
  %8 = zext i32 %7 to i64
  %9 = call i64 @__weft_service(i64 38, i64 %6, i64 %8, i64 0, i64 0, i64 0) #6
  %10 = call i64 @__weft_checked(i64 %9) #6
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define i32 @chdir(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = ptrtoint ptr %3 to i64
  %5 = call i64 @__weft_service(i64 39, i64 %4, i64 0, i64 0, i64 0, i64 0) #6
  %6 = call i64 @__weft_checked(i64 %5) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @access(ptr %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.stat, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = ptrtoint ptr %6 to i64
  %10 = call i64 @__weft_service(i64 33, i64 %8, i64 %9, i64 1, i64 0, i64 0) #6
  %11 = call i64 @__weft_checked(i64 %10) #6
  %12 = icmp slt i64 %11, 0
  br i1 %12, label %13, label %14

13:
  store i32 -1, ptr %3, align 4
  br label %27

14:
  %15 = load i32, ptr %5, align 4
  %16 = getelementptr inbounds nuw %struct.stat, ptr %6, i32 0, i32 3
  %17 = load i32, ptr %16, align 8
  %18 = lshr i32 %17, 6
  %19 = xor i32 %18, -1
  %20 = and i32 %15, %19
  %21 = icmp ne i32 %20, 0
  br i1 %21, label %22, label %24

22:
  %23 = call i32 @fail(i32 13) #6
  br label %25

24:
  br label %25

25:
  %26 = phi i32 [ %23, %22 ], [ 0, %24 ]
  store i32 %26, ptr %3, align 4
  br label %27

27:
  %28 = load i32, ptr %3, align 4
  ret i32 %28
}

define i32 @unlink(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @remove_kind(ptr %3, i1 zeroext false) #6
  ret i32 %4
}

define internal i32 @remove_kind(ptr %0, i1 zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca %struct.stat, align 8
  store ptr %0, ptr %4, align 8
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %5, align 1
  %8 = load ptr, ptr %4, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = ptrtoint ptr %6 to i64
  %11 = call i64 @__weft_service(i64 33, i64 %9, i64 %10, i64 0, i64 0, i64 0) #6
  %12 = call i64 @__weft_checked(i64 %11) #6
  %13 = icmp slt i64 %12, 0
  br i1 %13, label %14, label %15

14:
  store i32 -1, ptr %3, align 4
  br label %40

15:
  %16 = getelementptr inbounds nuw %struct.stat, ptr %6, i32 0, i32 3
  %17 = load i32, ptr %16, align 8
  %18 = and i32 %17, 61440
  %19 = icmp eq i32 %18, 16384
  %20 = zext i1 %19 to i32
  %21 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %22 = trunc i8 %21 to i1
  %23 = zext i1 %22 to i32
  %24 = icmp eq i32 %20, %23
  br i1 %24, label %25, label %30

25:
  %26 = load ptr, ptr %4, align 8
  %27 = ptrtoint ptr %26 to i64
  %28 = call i64 @__weft_service(i64 35, i64 %27, i64 0, i64 0, i64 0, i64 0) #6
  %29 = call i64 @__weft_checked(i64 %28) #6
  br label %37

30:
  %31 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %32 = trunc i8 %31 to i1
  %33 = zext i1 %32 to i64
  %34 = select i1 %32, i32 20, i32 21
  %35 = call i32 @fail(i32 %34) #6
  %36 = sext i32 %35 to i64
  br label %37

37:
  %38 = phi i64 [ %29, %25 ], [ %36, %30 ]
  %39 = trunc i64 %38 to i32
  store i32 %39, ptr %3, align 4
  br label %40

40:
  %41 = load i32, ptr %3, align 4
  ret i32 %41
}

define i32 @rmdir(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @remove_kind(ptr %3, i1 zeroext true) #6
  ret i32 %4
}

define ptr @getcwd(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %19, label %8

8:
  %9 = load i64, ptr %5, align 8
  %10 = icmp ugt i64 %9, 4096
  br i1 %10, label %11, label %13

11:
  %12 = load i64, ptr %5, align 8
  br label %14

13:
  br label %14

14:
  %15 = phi i64 [ %12, %11 ], [ 4096, %13 ]
  store i64 %15, ptr %5, align 8
  %16 = call noalias ptr @malloc(i64 %15) #6
  store ptr %16, ptr %4, align 8
  %17 = icmp ne ptr %16, null
  br i1 %17, label %19, label %18

18:
  store ptr null, ptr %3, align 8
  br label %31

19:
  %20 = load ptr, ptr %4, align 8
  %21 = ptrtoint ptr %20 to i64
  %22 = load i64, ptr %5, align 8
  %23 = call i64 @__weft_service(i64 40, i64 %21, i64 %22, i64 0, i64 0, i64 0) #6
  %24 = call i64 @__weft_checked(i64 %23) #6
  %25 = icmp slt i64 %24, 0
  br i1 %25, label %26, label %27

26:
  br label %29

27:
  %28 = load ptr, ptr %4, align 8
  br label %29

29:
  %30 = phi ptr [ null, %26 ], [ %28, %27 ]
  store ptr %30, ptr %3, align 8
  br label %31

31:
  %32 = load ptr, ptr %3, align 8
  ret ptr %32
}

declare noalias ptr @malloc(i64) #2

define i32 @mkstemp(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = call i64 @strlen(ptr %7) #8
  store i64 %8, ptr %4, align 8
  %9 = load i64, ptr %4, align 8
  %10 = icmp ult i64 %9, 6
  br i1 %10, label %18, label %11

11:
  %12 = load ptr, ptr %3, align 8
  %13 = load i64, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %12, i64 %13
  %15 = getelementptr inbounds i8, ptr %14, i64 -6
  %16 = call i32 @strcmp(ptr %15, ptr @.str) #8
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %20

18:
  %19 = call i32 @fail(i32 22) #6
  store i32 %19, ptr %2, align 4
  br label %48

20:
  store i64 -17, ptr %5, align 8
  store i32 1000000, ptr %6, align 4
  br label %21

21:
  %22 = load i64, ptr %5, align 8
  %23 = icmp eq i64 %22, -17
  br i1 %23, label %24, label %27

24:
  %25 = load i32, ptr %6, align 4
  %26 = icmp ne i32 %25, 0
  br label %27

27:
  %28 = phi i1 [ false, %21 ], [ %26, %24 ]
  br i1 %28, label %29, label %44

29:
  %30 = load ptr, ptr %3, align 8
  %31 = load i64, ptr %4, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %31
  %33 = getelementptr inbounds i8, ptr %32, i64 -6
  %34 = load i32, ptr @mkstemp.serial, align 4
  %35 = add i32 %34, 1
  store i32 %35, ptr @mkstemp.serial, align 4
  %36 = urem i32 %34, 1000000
  %37 = call i32 (ptr, ptr, ...) @sprintf(ptr %33, ptr @.str.1, i32 %36) #6
  %38 = load ptr, ptr %3, align 8
  %39 = ptrtoint ptr %38 to i64
  %40 = call i64 @__weft_service(i64 22, i64 %39, i64 194, i64 384, i64 0, i64 0) #6
  store i64 %40, ptr %5, align 8
  br label %41

41:
  %42 = load i32, ptr %6, align 4
  %43 = add nsw i32 %42, -1
  store i32 %43, ptr %6, align 4
  br label %21, !llvm.loop !3

44:
  %45 = load i64, ptr %5, align 8
  %46 = call i64 @__weft_checked(i64 %45) #6
  %47 = trunc i64 %46 to i32
  store i32 %47, ptr %2, align 4
  br label %48

48:
  %49 = load i32, ptr %2, align 4
  ret i32 %49
}

declare i64 @strlen(ptr) #4

declare i32 @strcmp(ptr, ptr) #4

declare i32 @sprintf(ptr, ptr, ...) #2

declare ptr @__errno_location() #5

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { nounwind willreturn memory(read) }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { }
attributes #7 = { nounwind willreturn memory(none) }
attributes #8 = { nounwind willreturn memory(read) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
