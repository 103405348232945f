; Code generated from rt/src/core/signal.c by irgen. DO NOT EDIT.
source_filename = "src/core/signal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.sigaction = type { ptr, %struct.sigset_t, i32, ptr }
%struct.sigset_t = type { [16 x i64] }

@actions = internal global [65 x %struct.sigaction] zeroinitializer, align 16
@__weft_raise = external global ptr, align 8

@__sysv_signal = alias ptr (i32, ptr), ptr @signal

define i32 @raise(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  %5 = load i32, ptr %3, align 4
  %6 = call zeroext i1 @is_signal(i32 %5) #6
  br i1 %6, label %15, label %7

7:
  %8 = load i32, ptr %3, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = call i32 @fail(i32 22) #6
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %11, %10 ], [ 0, %12 ]
  store i32 %14, ptr %2, align 4
  br label %56

15:
  %16 = load i32, ptr %3, align 4
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds [65 x %struct.sigaction], ptr @actions, i64 0, i64 %17
  %19 = getelementptr inbounds nuw %struct.sigaction, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  store ptr %20, ptr %4, align 8
  %21 = load ptr, ptr %4, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %33

23:
  %24 = load i32, ptr %3, align 4
  %25 = icmp ne i32 %24, 17
  br i1 %25, label %26, label %33

26:
  %27 = load i32, ptr %3, align 4
  %28 = icmp ne i32 %27, 18
  br i1 %28, label %29, label %33

29:
  %30 = load i32, ptr %3, align 4
  %31 = sext i32 %30 to i64
  %32 = call i64 @__weft_service(i64 1, i64 %31, i64 0, i64 0, i64 0, i64 0) #6
  br label %33

33:
  %34 = load ptr, ptr %4, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %39, label %36

36:
  %37 = load ptr, ptr %4, align 8
  %38 = icmp eq ptr %37, inttoptr (i64 1 to ptr)
  br i1 %38, label %39, label %40

39:
  store i32 0, ptr %2, align 4
  br label %56

40:
  %41 = load i32, ptr %3, align 4
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds [65 x %struct.sigaction], ptr @actions, i64 0, i64 %42
  %44 = getelementptr inbounds nuw %struct.sigaction, ptr %43, i32 0, i32 2
  %45 = load i32, ptr %44, align 8
  %46 = and i32 %45, -2147483648
  %47 = icmp ne i32 %46, 0
  br i1 %47, label %48, label %53

48:
  %49 = load i32, ptr %3, align 4
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds [65 x %struct.sigaction], ptr @actions, i64 0, i64 %50
  %52 = getelementptr inbounds nuw %struct.sigaction, ptr %51, i32 0, i32 0
  store ptr null, ptr %52, align 8
  br label %53

53:
  %54 = load ptr, ptr %4, align 8
  %55 = load i32, ptr %3, align 4
  call void %54(i32 %55) #6
  store i32 0, ptr %2, align 4
  br label %56

56:
  %57 = load i32, ptr %2, align 4
  ret i32 %57
}

define internal zeroext i1 @is_signal(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp slt i32 0, %3
  br i1 %4, label %5, label %8

5:
  %6 = load i32, ptr %2, align 4
  %7 = icmp slt i32 %6, 65
  br label %8

8:
  %9 = phi i1 [ false, %1 ], [ %7, %5 ]
  ret i1 %9
}

define internal i32 @fail(i32 %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #7
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

define i32 @sigaction(i32 %0, ptr noalias %1, ptr noalias %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i32, ptr %4, align 4
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call i32 @exchange(i32 %7, ptr %8, ptr %9) #6
  ret i32 %10
}

define internal i32 @exchange(i32 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store i32 %0, ptr %5, align 4
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %8 = load i32, ptr %5, align 4
  %9 = call zeroext i1 @is_signal(i32 %8) #6
  br i1 %9, label %10, label %19

10:
  %11 = load ptr, ptr %6, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %21

13:
  %14 = load i32, ptr %5, align 4
  %15 = icmp eq i32 %14, 9
  br i1 %15, label %19, label %16

16:
  %17 = load i32, ptr %5, align 4
  %18 = icmp eq i32 %17, 19
  br i1 %18, label %19, label %21

19:
  %20 = call i32 @fail(i32 22) #6
  store i32 %20, ptr %4, align 4
  br label %38

21:
  %22 = load ptr, ptr %7, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %24, label %29

24:
  %25 = load ptr, ptr %7, align 8
  %26 = load i32, ptr %5, align 4
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds [65 x %struct.sigaction], ptr @actions, i64 0, i64 %27
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %25, ptr align 8 %28, i64 152, i1 false)
  br label %29

29:
  %30 = load ptr, ptr %6, align 8
  %31 = icmp ne ptr %30, null
  br i1 %31, label %32, label %37

32:
  %33 = load i32, ptr %5, align 4
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds [65 x %struct.sigaction], ptr @actions, i64 0, i64 %34
  %36 = load ptr, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %35, ptr align 8 %36, i64 152, i1 false)
  br label %37

37:
  store ptr @raise, ptr @__weft_raise, align 8
  store i32 0, ptr %4, align 4
  br label %38

38:
  %39 = load i32, ptr %4, align 4
  ret i32 %39
}

define ptr @signal(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %struct.sigaction, align 8
  %6 = alloca %struct.sigaction, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %7 = load i32, ptr %3, align 4
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 152, i1 false)
  %8 = getelementptr inbounds nuw %struct.sigaction, ptr %6, i32 0, i32 0
  %9 = load ptr, ptr %4, align 8
  store ptr %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %struct.sigaction, ptr %6, i32 0, i32 1
  %11 = getelementptr inbounds nuw %struct.sigaction, ptr %6, i32 0, i32 2
  %12 = getelementptr inbounds nuw %struct.sigaction, ptr %6, i32 0, i32 3
  %13 = call i32 @exchange(i32 %7, ptr %6, ptr %5) #6
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %16

15:
  br label %19

16:
  %17 = getelementptr inbounds nuw %struct.sigaction, ptr %5, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  br label %19

19:
  %20 = phi ptr [ inttoptr (i64 -1 to ptr), %15 ], [ %18, %16 ]
  ret ptr %20
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

define i32 @kill(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = icmp sgt i32 %5, 0
  br i1 %6, label %7, label %13

7:
  %8 = load i32, ptr %3, align 4
  %9 = call i32 @getpid() #6
  %10 = icmp ne i32 %8, %9
  br i1 %10, label %11, label %13

11:
  %12 = call i32 @fail(i32 3) #6
  br label %16

13:
  %14 = load i32, ptr %4, align 4
  %15 = call i32 @raise(i32 %14) #6
  br label %16

16:
  %17 = phi i32 [ %12, %11 ], [ %15, %13 ]
  ret i32 %17
}

declare i32 @getpid() #2

define i32 @sigemptyset(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @set_members(ptr %3, i64 0) #6
  ret i32 %4
}

define internal i32 @set_members(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca %struct.sigset_t, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %5, i8 0, i64 128, i1 false)
  %7 = getelementptr inbounds nuw %struct.sigset_t, ptr %5, i32 0, i32 0
  %8 = load i64, ptr %4, align 8
  store i64 %8, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %5, i64 128, i1 false)
  ret i32 0
}

define i32 @sigfillset(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @set_members(ptr %3, i64 -1) #6
  ret i32 %4
}

define i32 @sigaddset(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = call zeroext i1 @is_signal(i32 %5) #6
  br i1 %6, label %7, label %17

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.sigset_t, ptr %9, i32 0, i32 0
  %11 = getelementptr inbounds [16 x i64], ptr %10, i64 0, i64 0
  %12 = load i64, ptr %11, align 8
  %13 = load i32, ptr %4, align 4
  %14 = call i64 @bit(i32 %13) #6
  %15 = or i64 %12, %14
  %16 = call i32 @set_members(ptr %8, i64 %15) #6
  br label %19

17:
  %18 = call i32 @fail(i32 22) #6
  br label %19

19:
  %20 = phi i32 [ %16, %7 ], [ %18, %17 ]
  ret i32 %20
}

define internal i64 @bit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub nsw i32 %3, 1
  %5 = zext i32 %4 to i64
  %6 = shl i64 1, %5
  ret i64 %6
}

define i32 @sigdelset(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = call zeroext i1 @is_signal(i32 %5) #6
  br i1 %6, label %7, label %18

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.sigset_t, ptr %9, i32 0, i32 0
  %11 = getelementptr inbounds [16 x i64], ptr %10, i64 0, i64 0
  %12 = load i64, ptr %11, align 8
  %13 = load i32, ptr %4, align 4
  %14 = call i64 @bit(i32 %13) #6
  %15 = xor i64 %14, -1
  %16 = and i64 %12, %15
  %17 = call i32 @set_members(ptr %8, i64 %16) #6
  br label %20

18:
  %19 = call i32 @fail(i32 22) #6
  br label %20

20:
  %21 = phi i32 [ %17, %7 ], [ %19, %18 ]
  ret i32 %21
}

define i32 @sigismember(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = call zeroext i1 @is_signal(i32 %5) #6
  br i1 %6, label %7, label %17

7:
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.sigset_t, ptr %8, i32 0, i32 0
  %10 = getelementptr inbounds [16 x i64], ptr %9, i64 0, i64 0
  %11 = load i64, ptr %10, align 8
  %12 = load i32, ptr %4, align 4
  %13 = call i64 @bit(i32 %12) #6
  %14 = and i64 %11, %13
  %15 = icmp ne i64 %14, 0
  %16 = zext i1 %15 to i32
  br label %19

17:
  %18 = call i32 @fail(i32 22) #6
  br label %19

19:
  %20 = phi i32 [ %16, %7 ], [ %18, %17 ]
  ret i32 %20
}

declare ptr @__errno_location() #4

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }
attributes #7 = { nounwind willreturn memory(none) }
