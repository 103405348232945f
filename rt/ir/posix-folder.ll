; Code generated from rt/src/posix/folder.c by irgen. DO NOT EDIT.
source_filename = "src/posix/folder.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.stat = type { i64, i64, i64, i32, i32, i32, i64, i64, i64, i64, %struct.timespec, %struct.timespec, %struct.timespec, [3 x i64] }
%struct.timespec = type { i64, i64 }
%struct.__dirstream = type { i32, %struct.dirent }
%struct.dirent = type { i64, i64, i16, i8, [256 x i8] }

@readdir64 = alias ptr (ptr), ptr @readdir

define ptr @opendir(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca %struct.stat, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = ptrtoint ptr %4 to i64
  %10 = call i64 @__weft_service(i64 33, i64 %8, i64 %9, i64 1, i64 0, i64 0) #4
  %11 = call i64 @__weft_checked(i64 %10) #4
  %12 = icmp slt i64 %11, 0
  br i1 %12, label %13, label %14

13:
  store ptr null, ptr %2, align 8
  br label %45

14:
  %15 = getelementptr inbounds nuw %struct.stat, ptr %4, i32 0, i32 3
  %16 = load i32, ptr %15, align 8
  %17 = and i32 %16, 61440
  %18 = icmp eq i32 %17, 16384
  br i1 %18, label %19, label %24

19:
  %20 = load ptr, ptr %3, align 8
  %21 = ptrtoint ptr %20 to i64
  %22 = call i64 @__weft_service(i64 22, i64 %21, i64 0, i64 0, i64 0, i64 0) #4
  %23 = call i64 @__weft_checked(i64 %22) #4
  br label %27

24:
  %25 = call i32 @fail(i32 20) #4
  %26 = sext i32 %25 to i64
  br label %27

27:
  %28 = phi i64 [ %23, %19 ], [ %26, %24 ]
  %29 = trunc i64 %28 to i32
  store i32 %29, ptr %5, align 4
  %30 = load i32, ptr %5, align 4
  %31 = icmp slt i32 %30, 0
  br i1 %31, label %32, label %33

32:
  br label %35

33:
  %34 = call noalias ptr @calloc(i64 1, i64 288) #4
  br label %35

35:
  %36 = phi ptr [ null, %32 ], [ %34, %33 ]
  store ptr %36, ptr %6, align 8
  %37 = load ptr, ptr %6, align 8
  %38 = icmp ne ptr %37, null
  br i1 %38, label %39, label %43

39:
  %40 = load i32, ptr %5, align 4
  %41 = load ptr, ptr %6, align 8
  %42 = getelementptr inbounds nuw %struct.__dirstream, ptr %41, i32 0, i32 0
  store i32 %40, ptr %42, align 8
  br label %43

43:
  %44 = load ptr, ptr %6, align 8
  store ptr %44, ptr %2, align 8
  br label %45

45:
  %46 = load ptr, ptr %2, align 8
  ret ptr %46
}

declare i64 @__weft_checked(i64) #1

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

define internal i32 @fail(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #5
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

declare noalias ptr @calloc(i64, i64) #1

define ptr @readdir(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %struct.__dirstream, ptr %6, i32 0, i32 1
  store ptr %7, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.__dirstream, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %9, align 8
  %11 = sext i32 %10 to i64
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.dirent, ptr %12, i32 0, i32 4
  %14 = getelementptr inbounds [256 x i8], ptr %13, i64 0, i64 0
  %15 = ptrtoint ptr %14 to i64
  %16 = call i64 @__weft_service(i64 34, i64 %11, i64 %15, i64 0, i64 0, i64 0) #4
  %17 = call i64 @__weft_checked(i64 %16) #4
  %18 = sub nsw i64 %17, 1
  store i64 %18, ptr %5, align 8
  %19 = load i64, ptr %5, align 8
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %22

21:
  store ptr null, ptr %2, align 8
  br label %36

22:
  %23 = load i64, ptr %5, align 8
  %24 = trunc i64 %23 to i8
  %25 = load ptr, ptr %4, align 8
  %26 = getelementptr inbounds nuw %struct.dirent, ptr %25, i32 0, i32 3
  store i8 %24, ptr %26, align 2
  %27 = load ptr, ptr %4, align 8
  %28 = getelementptr inbounds nuw %struct.dirent, ptr %27, i32 0, i32 1
  %29 = load i64, ptr %28, align 8
  %30 = add nsw i64 %29, 1
  store i64 %30, ptr %28, align 8
  %31 = load ptr, ptr %4, align 8
  %32 = getelementptr inbounds nuw %struct.dirent, ptr %31, i32 0, i32 0
  store i64 %30, ptr %32, align 8
  %33 = load ptr, ptr %4, align 8
  %34 = getelementptr inbounds nuw %struct.dirent, ptr %33, i32 0, i32 2
  store i16 280, ptr %34, align 8
  %35 = load ptr, ptr %4, align 8
  store ptr %35, ptr %2, align 8
  br label %36

36:
  %37 = load ptr, ptr %2, align 8
  ret ptr %37
}

define i32 @closedir(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.__dirstream, ptr %4, i32 0, i32 0
  %6 = load i32, ptr %5, align 8
  store i32 %6, ptr %3, align 4
  %7 = load ptr, ptr %2, align 8
  call void @free(ptr %7) #4
  %8 = load i32, ptr %3, align 4
  %9 = sext i32 %8 to i64
  %10 = call i64 @__weft_service(i64 24, i64 %9, i64 0, i64 0, i64 0, i64 0) #4
  %11 = call i64 @__weft_checked(i64 %10) #4
  %12 = trunc i64 %11 to i32
  ret i32 %12
}

declare void @free(ptr) #1

declare ptr @__errno_location() #3

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(none) }
