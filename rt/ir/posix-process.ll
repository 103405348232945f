; Code generated from rt/src/posix/process.c by irgen. DO NOT EDIT.
source_filename = "src/posix/process.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"weft\00", align 1
@load_error = internal global ptr null, align 8
@.str.1 = private unnamed_addr constant [33 x i8] c"dynamic loading is not supported\00", align 1

define i32 @getpid() #0 {
  ret i32 1
}

define i32 @getpagesize() #0 {
  ret i32 4096
}

define i32 @sched_yield() #0 {
  ret i32 0
}

define i32 @sched_getcpu() #0 {
  %1 = call i64 @__weft_processor() #4
  %2 = trunc i64 %1 to i32
  ret i32 %2
}

declare i64 @__weft_processor() #1

define i32 @gethostname(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %5, i64 %6, ptr @.str) #4
  %8 = sext i32 %7 to i64
  %9 = load i64, ptr %4, align 8
  %10 = icmp ult i64 %8, %9
  br i1 %10, label %11, label %12

11:
  br label %14

12:
  %13 = call i32 @fail(i32 36) #4
  br label %14

14:
  %15 = phi i32 [ 0, %11 ], [ %13, %12 ]
  ret i32 %15
}

declare i32 @snprintf(ptr, i64, ptr, ...) #1

define internal i32 @fail(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #5
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

define i64 @sysconf(i32 %0) #0 {
  %2 = alloca i64, align 8
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  switch i32 %4, label %11 [
    i32 2, label %5
    i32 30, label %6
    i32 83, label %9
    i32 84, label %9
  ]

5:
  store i64 100, ptr %2, align 8
  br label %14

6:
  %7 = call i32 @getpagesize() #4
  %8 = sext i32 %7 to i64
  store i64 %8, ptr %2, align 8
  br label %14

9:
  %10 = call i64 @__weft_processors() #4
  store i64 %10, ptr %2, align 8
  br label %14

11:
  %12 = call i32 @fail(i32 22) #4
  %13 = sext i32 %12 to i64
  store i64 %13, ptr %2, align 8
  br label %14

14:
  %15 = load i64, ptr %2, align 8
  ret i64 %15
}

declare i64 @__weft_processors() #1

define i32 @system(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %7

5:
  %6 = call i32 @fail(i32 38) #4
  br label %8

7:
  br label %8

8:
  %9 = phi i32 [ %6, %5 ], [ 0, %7 ]
  ret i32 %9
}

define i32 @pclose(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i32 @fail(i32 10) #4
  ret i32 %3
}

define ptr @popen(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = call ptr @__errno_location() #5
  store i32 38, ptr %5, align 4
  ret ptr null
}

declare ptr @__errno_location() #3

define ptr @dlopen(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call ptr @refuse_load() #4
  ret ptr %5
}

define internal ptr @refuse_load() #0 {
  store ptr @.str.1, ptr @load_error, align 8
  ret ptr null
}

define ptr @dlsym(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = call ptr @refuse_load() #4
  ret ptr %5
}

define i32 @dlclose(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call ptr @refuse_load() #4
  ret i32 -1
}

define ptr @dlerror() #0 {
  %1 = alloca ptr, align 8
  %2 = load ptr, ptr @load_error, align 8
  store ptr %2, ptr %1, align 8
  store ptr null, ptr @load_error, align 8
  %3 = load ptr, ptr %1, align 8
  ret ptr %3
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(none) }
