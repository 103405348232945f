; Code generated from rt/src/stdio/streams.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/streams.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct._IO_FILE = type { i32, i32, [6 x ptr] }

@standard_input = internal global %struct._IO_FILE zeroinitializer, align 8
@stdin = global ptr @standard_input, align 8
@standard_output = internal global %struct._IO_FILE { i32 0, i32 1, [6 x ptr] zeroinitializer }, align 8
@stdout = global ptr @standard_output, align 8
@standard_error = internal global %struct._IO_FILE { i32 0, i32 2, [6 x ptr] zeroinitializer }, align 8
@stderr = global ptr @standard_error, align 8

define i32 @__weft_stream_failed(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct._IO_FILE, ptr %5, i32 0, i32 0
  %7 = load i32, ptr %6, align 8
  %8 = or i32 %7, 32
  store i32 %8, ptr %6, align 8
  %9 = load i64, ptr %4, align 8
  %10 = sub nsw i64 0, %9
  %11 = trunc i64 %10 to i32
  %12 = call i32 @fail(i32 %11) #5
  ret i32 %12
}

define internal i32 @fail(i32 %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #6
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

define i32 @feof(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct._IO_FILE, ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = and i32 %5, 16
  %7 = icmp ne i32 %6, 0
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define i32 @ferror(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct._IO_FILE, ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = and i32 %5, 32
  %7 = icmp ne i32 %6, 0
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define void @clearerr(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct._IO_FILE, ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = and i32 %5, -49
  store i32 %6, ptr %4, align 8
  ret void
}

define i32 @fileno(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct._IO_FILE, ptr %3, i32 0, i32 1
  %5 = load i32, ptr %4, align 4
  ret i32 %5
}

define i32 @fflush(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %13

5:
  %6 = load ptr, ptr %2, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct._IO_FILE, ptr %7, i32 0, i32 1
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = call i64 @__weft_service(i64 19, i64 %10, i64 0, i64 0, i64 0, i64 0) #5
  %12 = call i64 @stream_checked(ptr %6, i64 %11) #5
  br label %16

13:
  %14 = call i64 @__weft_service(i64 19, i64 -1, i64 0, i64 0, i64 0, i64 0) #5
  %15 = call i64 @__weft_checked(i64 %14) #5
  br label %16

16:
  %17 = phi i64 [ %12, %5 ], [ %15, %13 ]
  %18 = trunc i64 %17 to i32
  ret i32 %18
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

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #3

declare i64 @__weft_checked(i64) #3

declare ptr @__errno_location() #4

attributes #0 = { noinline nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(none) }
