; Code generated from rt/src/fortran/extensions.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/extensions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@seed = internal global i32 1, align 4

define void @srand_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %9

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load i32, ptr %7, align 4
  br label %10

9:
  br label %10

10:
  %11 = phi i32 [ %8, %6 ], [ 123459876, %9 ]
  store i32 %11, ptr @seed, align 4
  ret void
}

define i32 @_FortranAIrand(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %20

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load i32, ptr %7, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %20

10:
  %11 = load ptr, ptr %2, align 8
  %12 = load i32, ptr %11, align 4
  %13 = icmp eq i32 %12, 1
  br i1 %13, label %14, label %15

14:
  br label %18

15:
  %16 = load ptr, ptr %2, align 8
  %17 = load i32, ptr %16, align 4
  br label %18

18:
  %19 = phi i32 [ 0, %14 ], [ %17, %15 ]
  store i32 %19, ptr %3, align 4
  call void @srand_(ptr %3) #3
  br label %20

20:
  %21 = load i32, ptr @seed, align 4
  %22 = mul i32 %21, 16807
  %23 = urem i32 %22, 2147483647
  store i32 %23, ptr @seed, align 4
  ret i32 %23
}

define float @_FortranARand(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @_FortranAIrand(ptr %7) #3
  %9 = sub nsw i32 %8, 1
  %10 = and i32 %9, -512
  %11 = sitofp i32 %10 to float
  %12 = fdiv float %11, 0x41E0000000000000
  ret float %12
}

define double @_FortranADsecnds(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  store i64 86400000000000, ptr %7, align 8
  %8 = call i64 @__weft_service(i64 5, i64 0, i64 0, i64 0, i64 0, i64 0) #3
  %9 = srem i64 %8, 86400000000000
  %10 = sitofp i64 %9 to double
  %11 = fmul double %10, 1.000000e-09
  %12 = load ptr, ptr %4, align 8
  %13 = load double, ptr %12, align 8
  %14 = fsub double %11, %13
  ret double %14
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

define float @_FortranASecnds(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca double, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  %9 = load float, ptr %8, align 4
  %10 = fpext float %9 to double
  store double %10, ptr %7, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load i32, ptr %6, align 4
  %13 = call double @_FortranADsecnds(ptr %7, ptr %11, i32 %12) #3
  %14 = fptrunc double %13 to float
  ret float %14
}

define i32 @mclock_() #0 {
  %1 = call i64 @clock() #3
  %2 = trunc i64 %1 to i32
  ret i32 %2
}

declare i64 @clock() #1

define void @_FortranASleep(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %7

5:
  %6 = load i64, ptr %2, align 8
  br label %8

7:
  br label %8

8:
  %9 = phi i64 [ %6, %5 ], [ 0, %7 ]
  %10 = trunc i64 %9 to i32
  %11 = call i32 @sleep(i32 %10) #3
  ret void
}

declare i32 @sleep(i32) #1

define void @fdate_(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @time(ptr null) #3
  store i64 %8, ptr %5, align 8
  %9 = call ptr @ctime(ptr %5) #3
  %10 = load i64, ptr %4, align 8
  %11 = icmp slt i64 %10, 24
  %12 = zext i1 %11 to i64
  %13 = select i1 %11, i32 0, i32 24
  %14 = sext i32 %13 to i64
  call void @__weft_fortran_set_text(ptr %6, i64 %7, ptr %9, i64 %14) #3
  ret void
}

declare void @__weft_fortran_set_text(ptr, i64, ptr, i64) #1

declare ptr @ctime(ptr) #1

declare i64 @time(ptr) #1

define ptr @_FortranAMalloc(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call noalias ptr @malloc(i64 %3) #3
  ret ptr %4
}

declare noalias ptr @malloc(i64) #1

define void @_FortranAFree(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @free(ptr %3) #3
  ret void
}

declare void @free(ptr) #1

define i32 @_FortranAGetPID() #0 {
  %1 = call i32 @getpid() #3
  ret i32 %1
}

declare i32 @getpid() #1

define i32 @_FortranAUnlink(ptr %0, i64 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = load i64, ptr %6, align 8
  %14 = call i64 @_FortranALenTrim1(ptr %12, i64 %13) #3
  %15 = call noalias ptr @strndup(ptr %11, i64 %14) #3
  store ptr %15, ptr %9, align 8
  %16 = load ptr, ptr %9, align 8
  %17 = call i32 @unlink(ptr %16) #3
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %19, label %22

19:
  %20 = call ptr @__errno_location() #4
  %21 = load i32, ptr %20, align 4
  br label %23

22:
  br label %23

23:
  %24 = phi i32 [ %21, %19 ], [ 0, %22 ]
  store i32 %24, ptr %10, align 4
  %25 = load ptr, ptr %9, align 8
  call void @free(ptr %25) #3
  %26 = load i32, ptr %10, align 4
  ret i32 %26
}

declare noalias ptr @strndup(ptr, i64) #1

declare i64 @_FortranALenTrim1(ptr, i64) #1

declare i32 @unlink(ptr) #1

declare ptr @__errno_location() #2

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
