; Code generated from rt/src/stdio/put.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/put.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct._IO_FILE = type { i32, i32, [6 x ptr] }

@stdout = external global ptr, align 8

define i32 @fputc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct._IO_FILE, ptr %6, i32 0, i32 1
  %8 = load i32, ptr %7, align 4
  %9 = sext i32 %8 to i64
  %10 = load i32, ptr %3, align 4
  %11 = sext i32 %10 to i64
  %12 = call i64 @__weft_service(i64 16, i64 %9, i64 %11, i64 0, i64 0, i64 0) #3
  %13 = call i64 @stream_checked(ptr %5, i64 %12) #3
  %14 = trunc i64 %13 to i32
  ret i32 %14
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

define i32 @putc(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @fputc(i32 %5, ptr %6) #3
  ret i32 %7
}

define i32 @putchar(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load ptr, ptr @stdout, align 8
  %5 = call i32 @fputc(i32 %3, ptr %4) #3
  ret i32 %5
}

define i32 @puts(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr @stdout, align 8
  %4 = load ptr, ptr @stdout, align 8
  %5 = getelementptr inbounds nuw %struct._IO_FILE, ptr %4, i32 0, i32 1
  %6 = load i32, ptr %5, align 4
  %7 = sext i32 %6 to i64
  %8 = load ptr, ptr %2, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = call i64 @__weft_service(i64 17, i64 %7, i64 %9, i64 1, i64 0, i64 0) #3
  %11 = call i64 @stream_checked(ptr %3, i64 %10) #3
  %12 = trunc i64 %11 to i32
  ret i32 %12
}

define i32 @fputs(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct._IO_FILE, ptr %6, i32 0, i32 1
  %8 = load i32, ptr %7, align 4
  %9 = sext i32 %8 to i64
  %10 = load ptr, ptr %3, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = call i64 @__weft_service(i64 17, i64 %9, i64 %11, i64 0, i64 0, i64 0) #3
  %13 = call i64 @stream_checked(ptr %5, i64 %12) #3
  %14 = icmp slt i64 %13, 0
  %15 = zext i1 %14 to i64
  %16 = select i1 %14, i32 -1, i32 1
  ret i32 %16
}

define i64 @fwrite(ptr noalias %0, i64 %1, i64 %2, ptr noalias %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %10 = load i64, ptr %7, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %26, label %12

12:
  %13 = load ptr, ptr %9, align 8
  %14 = load ptr, ptr %9, align 8
  %15 = getelementptr inbounds nuw %struct._IO_FILE, ptr %14, i32 0, i32 1
  %16 = load i32, ptr %15, align 4
  %17 = sext i32 %16 to i64
  %18 = load ptr, ptr %6, align 8
  %19 = ptrtoint ptr %18 to i64
  %20 = load i64, ptr %7, align 8
  %21 = load i64, ptr %8, align 8
  %22 = mul i64 %20, %21
  %23 = call i64 @__weft_service(i64 18, i64 %17, i64 %19, i64 %22, i64 0, i64 0) #3
  %24 = call i64 @stream_checked(ptr %13, i64 %23) #3
  %25 = icmp slt i64 %24, 0
  br i1 %25, label %26, label %27

26:
  store i64 0, ptr %5, align 8
  br label %29

27:
  %28 = load i64, ptr %8, align 8
  store i64 %28, ptr %5, align 8
  br label %29

29:
  %30 = load i64, ptr %5, align 8
  ret i64 %30
}

declare i32 @__weft_stream_failed(ptr, i64) #2

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { }
