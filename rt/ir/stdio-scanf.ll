; Code generated from rt/src/stdio/scanf.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/scanf.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct._IO_FILE = type { i32, i32, [6 x ptr] }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@stdin = external global ptr, align 8

@__isoc99_scanf = alias i32 (ptr, ...), ptr @scanf
@__isoc23_scanf = alias i32 (ptr, ...), ptr @scanf
@__isoc99_fscanf = alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc23_fscanf = alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc99_sscanf = alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc23_sscanf = alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc99_vscanf = alias i32 (ptr, ptr), ptr @vscanf
@__isoc23_vscanf = alias i32 (ptr, ptr), ptr @vscanf
@__isoc99_vfscanf = alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc23_vfscanf = alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc99_vsscanf = alias i32 (ptr, ptr, ptr), ptr @vsscanf
@__isoc23_vsscanf = alias i32 (ptr, ptr, ptr), ptr @vsscanf

define i32 @vfscanf(ptr noalias %0, ptr noalias %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = getelementptr inbounds nuw %struct._IO_FILE, ptr %10, i32 0, i32 1
  %12 = load i32, ptr %11, align 4
  %13 = sext i32 %12 to i64
  %14 = load ptr, ptr %6, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = load ptr, ptr %7, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = call i64 @__weft_service(i64 11, i64 %13, i64 %15, i64 %17, i64 0, i64 0) #5
  %19 = call i64 @stream_checked(ptr %9, i64 %18) #5
  store i64 %19, ptr %8, align 8
  %20 = load i64, ptr %8, align 8
  %21 = icmp slt i64 %20, 0
  br i1 %21, label %22, label %23

22:
  store i32 -1, ptr %4, align 4
  br label %35

23:
  %24 = load i64, ptr %8, align 8
  %25 = and i64 %24, 1
  %26 = icmp ne i64 %25, 0
  br i1 %26, label %27, label %32

27:
  %28 = load ptr, ptr %5, align 8
  %29 = getelementptr inbounds nuw %struct._IO_FILE, ptr %28, i32 0, i32 0
  %30 = load i32, ptr %29, align 8
  %31 = or i32 %30, 16
  store i32 %31, ptr %29, align 8
  br label %32

32:
  %33 = load i64, ptr %8, align 8
  %34 = call i32 @assigned(i64 %33) #5
  store i32 %34, ptr %4, align 4
  br label %35

35:
  %36 = load i32, ptr %4, align 4
  ret i32 %36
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
  %10 = call i32 @__weft_stream_failed(ptr %8, i64 %9) #5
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

define internal i32 @assigned(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = sdiv i64 %3, 2
  %5 = sub nsw i64 %4, 1
  %6 = trunc i64 %5 to i32
  ret i32 %6
}

define i32 @vsscanf(ptr noalias %0, ptr noalias %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = load ptr, ptr %5, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = load ptr, ptr %6, align 8
  %12 = ptrtoint ptr %11 to i64
  %13 = call i64 @__weft_service(i64 12, i64 %8, i64 %10, i64 %12, i64 0, i64 0) #5
  %14 = call i32 @assigned(i64 %13) #5
  ret i32 %14
}

define i32 @vscanf(ptr noalias %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr @stdin, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @vfscanf(ptr %5, ptr %6, ptr %7) #5
  ret i32 %8
}

define i32 @scanf(ptr noalias %0, ...) #3 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %5)
  %6 = load ptr, ptr @stdin, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %9 = call i32 @vfscanf(ptr %6, ptr %7, ptr %8) #5
  store i32 %9, ptr %4, align 4
  %10 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %10)
  %11 = load i32, ptr %4, align 4
  ret i32 %11
}

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.va_end.p0(ptr) #4

define i32 @fscanf(ptr noalias %0, ptr noalias %1, ...) #3 {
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
  %11 = call i32 @vfscanf(ptr %8, ptr %9, ptr %10) #5
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

define i32 @sscanf(ptr noalias %0, ptr noalias %1, ...) #3 {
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
  %11 = call i32 @vsscanf(ptr %8, ptr %9, ptr %10) #5
  store i32 %11, ptr %6, align 4
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %12)
  %13 = load i32, ptr %6, align 4
  ret i32 %13
}

declare i32 @__weft_stream_failed(ptr, i64) #2

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { noinline nounwind }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { }
