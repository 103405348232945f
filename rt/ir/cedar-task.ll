; Code generated from rt/src/cedar/task.c by irgen. DO NOT EDIT.
source_filename = "src/cedar/task.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.seat = type { i32, i32, i32, %struct.job }
%struct.job = type { ptr, [8 x ptr] }
%struct.anon = type { i32, i32, i32, [256 x %struct.job] }

@__weft_threaded = external global i8, align 1
@helping = internal global i32 0, align 4
@__weft_task = external global ptr, align 8
@seats = internal global [64 x %struct.seat] zeroinitializer, align 16
@queued = internal global i32 0, align 4
@seated = internal global i32 0, align 4
@queue = internal global %struct.anon zeroinitializer, align 8

@mtskwaitall_ = alias void (), ptr @mtskwaitall
@lockon_ = alias void (ptr), ptr @lockon
@lockoff_ = alias void (ptr), ptr @lockoff

define void @__weft_wake_helpers() #0 {
  %1 = call i64 @__weft_processors() #6
  %2 = icmp sgt i64 %1, 1
  br i1 %2, label %3, label %7

3:
  %4 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %5 = trunc i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  call void @count(ptr @helping, i32 1) #6
  store i8 1, ptr @__weft_threaded, align 1
  store ptr @help, ptr @__weft_task, align 8
  call void @__weft_barrier() #6
  br label %7

7:
  ret void
}

declare i64 @__weft_processors() #1

define internal void @count(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %7 = load ptr, ptr %3, align 8
  %8 = load i32, ptr %4, align 4
  store i32 %8, ptr %5, align 4
  %9 = load i32, ptr %5, align 4
  %10 = atomicrmw add ptr %7, i32 %9 release, align 4
  store i32 %10, ptr %6, align 4
  %11 = load i32, ptr %6, align 4
  ret void
}

define internal void @help() #3 {
  %1 = alloca ptr, align 8
  %2 = call i64 @__weft_processor() #6
  %3 = getelementptr inbounds [64 x %struct.seat], ptr @seats, i64 0, i64 %2
  store ptr %3, ptr %1, align 8
  br label %4

4:
  %5 = call i32 @look(ptr @helping) #6
  %6 = icmp ne i32 %5, 0
  br i1 %6, label %7, label %31

7:
  %8 = load ptr, ptr %1, align 8
  %9 = getelementptr inbounds nuw %struct.seat, ptr %8, i32 0, i32 1
  %10 = call i32 @look(ptr %9) #6
  %11 = load ptr, ptr %1, align 8
  %12 = getelementptr inbounds nuw %struct.seat, ptr %11, i32 0, i32 2
  %13 = call i32 @look(ptr %12) #6
  %14 = icmp ne i32 %10, %13
  br i1 %14, label %15, label %20

15:
  %16 = load ptr, ptr %1, align 8
  %17 = getelementptr inbounds nuw %struct.seat, ptr %16, i32 0, i32 3
  call void @run(ptr %17) #6
  call void @count(ptr @seated, i32 -1) #6
  %18 = load ptr, ptr %1, align 8
  %19 = getelementptr inbounds nuw %struct.seat, ptr %18, i32 0, i32 2
  call void @count(ptr %19, i32 1) #6
  br label %30

20:
  %21 = call i64 @__weft_processor() #6
  %22 = call i32 @helper_spacing() #6
  %23 = sext i32 %22 to i64
  %24 = srem i64 %21, %23
  %25 = icmp ne i64 %24, 0
  br i1 %25, label %28, label %26

26:
  %27 = call zeroext i1 @run_queued() #6
  br i1 %27, label %29, label %28

28:
  call void @nap() #6
  br label %29

29:
  br label %30

30:
  br label %4, !llvm.loop !3

31:
  ret void
}

declare void @__weft_barrier() #1

define i32 @ctskstart(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.job, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %5, i8 0, i64 72, i1 false)
  %6 = getelementptr inbounds nuw %struct.job, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %3, align 8
  store ptr %7, ptr %6, align 8
  %8 = getelementptr inbounds nuw %struct.job, ptr %5, i32 0, i32 1
  %9 = load ptr, ptr %4, align 8
  store ptr %9, ptr %8, align 8
  %10 = call i32 @seat_job(ptr byval(%struct.job) align 8 %5) #6
  ret i32 %10
}

define internal i32 @seat_job(ptr byval(%struct.job) align 8 %0) #3 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i8, align 1
  call void @__weft_wake_helpers() #6
  %11 = call i64 @__weft_processors() #6
  %12 = trunc i64 %11 to i32
  store i32 %12, ptr %3, align 4
  %13 = call i32 @helper_spacing() #6
  store i32 %13, ptr %4, align 4
  store i32 0, ptr %5, align 4
  br label %14

14:
  %15 = load i32, ptr %5, align 4
  %16 = load i32, ptr %4, align 4
  %17 = icmp slt i32 %15, %16
  br i1 %17, label %18, label %77

18:
  %19 = load i32, ptr %5, align 4
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = load i32, ptr %5, align 4
  br label %25

23:
  %24 = load i32, ptr %4, align 4
  br label %25

25:
  %26 = phi i32 [ %22, %21 ], [ %24, %23 ]
  store i32 %26, ptr %6, align 4
  br label %27

27:
  %28 = load i32, ptr %6, align 4
  %29 = load i32, ptr %3, align 4
  %30 = icmp slt i32 %28, %29
  br i1 %30, label %31, label %73

31:
  %32 = load i32, ptr %6, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [64 x %struct.seat], ptr @seats, i64 0, i64 %33
  %35 = getelementptr inbounds nuw %struct.seat, ptr %34, i32 0, i32 2
  %36 = call i32 @look(ptr %35) #6
  store i32 %36, ptr %7, align 4
  %37 = load i32, ptr %7, align 4
  store i32 %37, ptr %8, align 4
  %38 = load i32, ptr %6, align 4
  %39 = sext i32 %38 to i64
  %40 = getelementptr inbounds [64 x %struct.seat], ptr @seats, i64 0, i64 %39
  %41 = getelementptr inbounds nuw %struct.seat, ptr %40, i32 0, i32 0
  %42 = load i32, ptr %7, align 4
  %43 = add nsw i32 %42, 1
  store i32 %43, ptr %9, align 4
  %44 = load i32, ptr %8, align 4
  %45 = load i32, ptr %9, align 4
  %46 = cmpxchg ptr %41, i32 %44, i32 %45 acquire monotonic, align 8
  %47 = extractvalue { i32, i1 } %46, 0
  %48 = extractvalue { i32, i1 } %46, 1
  br i1 %48, label %50, label %49

49:
  store i32 %47, ptr %8, align 4
  br label %50

50:
  %51 = zext i1 %48 to i8
  store i8 %51, ptr %10, align 1
  %52 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %53 = trunc i8 %52 to i1
  br i1 %53, label %54, label %68

54:
  %55 = load i32, ptr %6, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds [64 x %struct.seat], ptr @seats, i64 0, i64 %56
  %58 = getelementptr inbounds nuw %struct.seat, ptr %57, i32 0, i32 3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %58, ptr align 8 %0, i64 72, i1 false)
  call void @count(ptr @seated, i32 1) #6
  %59 = load i32, ptr %6, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [64 x %struct.seat], ptr @seats, i64 0, i64 %60
  %62 = getelementptr inbounds nuw %struct.seat, ptr %61, i32 0, i32 1
  call void @count(ptr %62, i32 1) #6
  %63 = load i32, ptr %7, align 4
  %64 = add nsw i32 %63, 1
  %65 = mul nsw i32 %64, 64
  %66 = load i32, ptr %6, align 4
  %67 = add nsw i32 %65, %66
  store i32 %67, ptr %2, align 4
  br label %78

68:
  br label %69

69:
  %70 = load i32, ptr %4, align 4
  %71 = load i32, ptr %6, align 4
  %72 = add nsw i32 %71, %70
  store i32 %72, ptr %6, align 4
  br label %27, !llvm.loop !5

73:
  br label %74

74:
  %75 = load i32, ptr %5, align 4
  %76 = add nsw i32 %75, 1
  store i32 %76, ptr %5, align 4
  br label %14, !llvm.loop !6

77:
  call void @run(ptr %0) #6
  store i32 0, ptr %2, align 4
  br label %78

78:
  %79 = load i32, ptr %2, align 4
  ret i32 %79
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define void @mtskstart(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.job, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %5, i8 0, i64 72, i1 false)
  %6 = getelementptr inbounds nuw %struct.job, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %3, align 8
  store ptr %7, ptr %6, align 8
  %8 = getelementptr inbounds nuw %struct.job, ptr %5, i32 0, i32 1
  %9 = load ptr, ptr %4, align 8
  store ptr %9, ptr %8, align 8
  call void @queue_job(ptr byval(%struct.job) align 8 %5) #6
  ret void
}

define internal void @queue_job(ptr byval(%struct.job) align 8 %0) #3 {
  %2 = alloca i8, align 1
  call void @__weft_wake_helpers() #6
  call void @acquire(ptr @queue) #6
  %3 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 2), align 8
  %4 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 1), align 4
  %5 = sub i32 %3, %4
  %6 = icmp ult i32 %5, 256
  br i1 %6, label %7, label %10

7:
  %8 = call i64 @__weft_processors() #6
  %9 = icmp sgt i64 %8, 1
  br label %10

10:
  %11 = phi i1 [ false, %1 ], [ %9, %7 ]
  %12 = zext i1 %11 to i8
  store i8 %12, ptr %2, align 1
  %13 = load i8, ptr %2, align 1, !range !1, !noundef !2
  %14 = trunc i8 %13 to i1
  br i1 %14, label %15, label %21

15:
  %16 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 2), align 8
  %17 = add i32 %16, 1
  store i32 %17, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 2), align 8
  %18 = urem i32 %16, 256
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw [256 x %struct.job], ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 3), i64 0, i64 %19
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 8 %0, i64 72, i1 false)
  call void @count(ptr @queued, i32 1) #6
  br label %21

21:
  call void @release(ptr @queue) #6
  %22 = load i8, ptr %2, align 1, !range !1, !noundef !2
  %23 = trunc i8 %22 to i1
  br i1 %23, label %25, label %24

24:
  call void @run(ptr %0) #6
  br label %25

25:
  ret void
}

define void @ctskwait(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  br label %3

3:
  %4 = load i32, ptr %2, align 4
  %5 = urem i32 %4, 64
  %6 = zext i32 %5 to i64
  %7 = getelementptr inbounds nuw [64 x %struct.seat], ptr @seats, i64 0, i64 %6
  %8 = getelementptr inbounds nuw %struct.seat, ptr %7, i32 0, i32 2
  %9 = call i32 @look(ptr %8) #6
  %10 = load i32, ptr %2, align 4
  %11 = sdiv i32 %10, 64
  %12 = icmp slt i32 %9, %11
  br i1 %12, label %13, label %14

13:
  call void @nap() #6
  br label %3, !llvm.loop !7

14:
  call void @dismiss_idle_helpers() #6
  ret void
}

define internal i32 @look(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %6 = load i32, ptr %3, align 4
  %7 = atomicrmw add ptr %5, i32 %6 acquire, align 4
  store i32 %7, ptr %4, align 4
  %8 = load i32, ptr %4, align 4
  ret i32 %8
}

define internal void @nap() #3 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store volatile i32 1, ptr %1, align 4
  store i32 32, ptr %2, align 4
  br label %3

3:
  %4 = load i32, ptr %2, align 4
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %6, label %12

6:
  br label %7

7:
  %8 = load i32, ptr %2, align 4
  %9 = load volatile i32, ptr %1, align 4
  %10 = sdiv i32 %8, %9
  %11 = sub nsw i32 %10, 1
  store i32 %11, ptr %2, align 4
  br label %3, !llvm.loop !8

12:
  ret void
}

define internal void @dismiss_idle_helpers() #3 {
  %1 = call i64 @__weft_processor() #6
  %2 = icmp eq i64 %1, 0
  br i1 %2, label %3, label %16

3:
  %4 = call i32 @look(ptr @helping) #6
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @look(ptr @seated) #6
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %16

9:
  %10 = call i32 @look(ptr @queued) #6
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = call i32 @look(ptr @seated) #6
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %16

15:
  call void @count(ptr @helping, i32 -1) #6
  call void @__weft_barrier() #6
  store i8 0, ptr @__weft_threaded, align 1
  br label %16

16:
  ret void
}

define void @mtskwaitall() #0 {
  br label %1

1:
  %2 = call i32 @look(ptr @queued) #6
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %4, label %8

4:
  %5 = call zeroext i1 @run_queued() #6
  br i1 %5, label %7, label %6

6:
  call void @nap() #6
  br label %7

7:
  br label %1, !llvm.loop !9

8:
  call void @dismiss_idle_helpers() #6
  ret void
}

define internal zeroext i1 @run_queued() #3 {
  %1 = alloca i1, align 1
  %2 = alloca i8, align 1
  %3 = alloca %struct.job, align 8
  %4 = call i32 @look(ptr @queued) #6
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %7

6:
  store i1 false, ptr %1, align 1
  br label %30

7:
  call void @acquire(ptr @queue) #6
  %8 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 1), align 4
  %9 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 2), align 8
  %10 = icmp ne i32 %8, %9
  %11 = zext i1 %10 to i8
  store i8 %11, ptr %2, align 1
  %12 = load i8, ptr %2, align 1, !range !1, !noundef !2
  %13 = trunc i8 %12 to i1
  br i1 %13, label %14, label %20

14:
  %15 = load i32, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 1), align 4
  %16 = add i32 %15, 1
  store i32 %16, ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 1), align 4
  %17 = urem i32 %15, 256
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw [256 x %struct.job], ptr getelementptr inbounds nuw (%struct.anon, ptr @queue, i32 0, i32 3), i64 0, i64 %18
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %19, i64 72, i1 false)
  br label %23

20:
  call void @llvm.memset.p0.i64(ptr align 8 %3, i8 0, i64 72, i1 false)
  %21 = getelementptr inbounds nuw %struct.job, ptr %3, i32 0, i32 0
  %22 = getelementptr inbounds nuw %struct.job, ptr %3, i32 0, i32 1
  br label %23

23:
  call void @release(ptr @queue) #6
  %24 = load i8, ptr %2, align 1, !range !1, !noundef !2
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %27

26:
  call void @run(ptr %3) #6
  call void @count(ptr @queued, i32 -1) #6
  br label %27

27:
  %28 = load i8, ptr %2, align 1, !range !1, !noundef !2
  %29 = trunc i8 %28 to i1
  store i1 %29, ptr %1, align 1
  br label %30

30:
  %31 = load i1, ptr %1, align 1
  ret i1 %31
}

define void @lockon(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @acquire(ptr %3) #6
  ret void
}

define internal void @acquire(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = call zeroext i1 @try_acquire(ptr %4) #6
  %6 = xor i1 %5, true
  br i1 %6, label %7, label %8

7:
  br label %3, !llvm.loop !10

8:
  ret void
}

define void @lockoff(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @release(ptr %3) #6
  ret void
}

define internal void @release(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  store i32 1, ptr %3, align 4
  %6 = load i32, ptr %3, align 4
  %7 = atomicrmw sub ptr %5, i32 %6 release, align 4
  store i32 %7, ptr %4, align 4
  %8 = load i32, ptr %4, align 4
  ret void
}

define i32 @ctskstart_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca ptr, align 8
  %19 = alloca %struct.job, align 8
  store ptr %0, ptr %10, align 8
  store ptr %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store ptr %7, ptr %17, align 8
  store ptr %8, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.job, ptr %19, i32 0, i32 0
  %21 = load ptr, ptr %10, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.job, ptr %19, i32 0, i32 1
  %23 = load ptr, ptr %11, align 8
  store ptr %23, ptr %22, align 8
  %24 = getelementptr inbounds ptr, ptr %22, i64 1
  %25 = load ptr, ptr %12, align 8
  store ptr %25, ptr %24, align 8
  %26 = getelementptr inbounds ptr, ptr %22, i64 2
  %27 = load ptr, ptr %13, align 8
  store ptr %27, ptr %26, align 8
  %28 = getelementptr inbounds ptr, ptr %22, i64 3
  %29 = load ptr, ptr %14, align 8
  store ptr %29, ptr %28, align 8
  %30 = getelementptr inbounds ptr, ptr %22, i64 4
  %31 = load ptr, ptr %15, align 8
  store ptr %31, ptr %30, align 8
  %32 = getelementptr inbounds ptr, ptr %22, i64 5
  %33 = load ptr, ptr %16, align 8
  store ptr %33, ptr %32, align 8
  %34 = getelementptr inbounds ptr, ptr %22, i64 6
  %35 = load ptr, ptr %17, align 8
  store ptr %35, ptr %34, align 8
  %36 = getelementptr inbounds ptr, ptr %22, i64 7
  %37 = load ptr, ptr %18, align 8
  store ptr %37, ptr %36, align 8
  %38 = call i32 @seat_job(ptr byval(%struct.job) align 8 %19) #6
  ret i32 %38
}

define void @mtskstart_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca ptr, align 8
  %19 = alloca %struct.job, align 8
  store ptr %0, ptr %10, align 8
  store ptr %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store ptr %7, ptr %17, align 8
  store ptr %8, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.job, ptr %19, i32 0, i32 0
  %21 = load ptr, ptr %10, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.job, ptr %19, i32 0, i32 1
  %23 = load ptr, ptr %11, align 8
  store ptr %23, ptr %22, align 8
  %24 = getelementptr inbounds ptr, ptr %22, i64 1
  %25 = load ptr, ptr %12, align 8
  store ptr %25, ptr %24, align 8
  %26 = getelementptr inbounds ptr, ptr %22, i64 2
  %27 = load ptr, ptr %13, align 8
  store ptr %27, ptr %26, align 8
  %28 = getelementptr inbounds ptr, ptr %22, i64 3
  %29 = load ptr, ptr %14, align 8
  store ptr %29, ptr %28, align 8
  %30 = getelementptr inbounds ptr, ptr %22, i64 4
  %31 = load ptr, ptr %15, align 8
  store ptr %31, ptr %30, align 8
  %32 = getelementptr inbounds ptr, ptr %22, i64 5
  %33 = load ptr, ptr %16, align 8
  store ptr %33, ptr %32, align 8
  %34 = getelementptr inbounds ptr, ptr %22, i64 6
  %35 = load ptr, ptr %17, align 8
  store ptr %35, ptr %34, align 8
  %36 = getelementptr inbounds ptr, ptr %22, i64 7
  %37 = load ptr, ptr %18, align 8
  store ptr %37, ptr %36, align 8
  call void @queue_job(ptr byval(%struct.job) align 8 %19) #6
  ret void
}

define void @ctskwait_(ptr %0) #3 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  call void @ctskwait(i32 %4) #6
  ret void
}

declare i64 @__weft_processor() #1

define internal void @run(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.job, ptr %4, i32 0, i32 1
  %6 = getelementptr inbounds [8 x ptr], ptr %5, i64 0, i64 0
  store ptr %6, ptr %3, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.job, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %3, align 8
  %11 = getelementptr inbounds ptr, ptr %10, i64 0
  %12 = load ptr, ptr %11, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds ptr, ptr %13, i64 1
  %15 = load ptr, ptr %14, align 8
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds ptr, ptr %16, i64 2
  %18 = load ptr, ptr %17, align 8
  %19 = load ptr, ptr %3, align 8
  %20 = getelementptr inbounds ptr, ptr %19, i64 3
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds ptr, ptr %22, i64 4
  %24 = load ptr, ptr %23, align 8
  %25 = load ptr, ptr %3, align 8
  %26 = getelementptr inbounds ptr, ptr %25, i64 5
  %27 = load ptr, ptr %26, align 8
  %28 = load ptr, ptr %3, align 8
  %29 = getelementptr inbounds ptr, ptr %28, i64 6
  %30 = load ptr, ptr %29, align 8
  %31 = load ptr, ptr %3, align 8
  %32 = getelementptr inbounds ptr, ptr %31, i64 7
  %33 = load ptr, ptr %32, align 8
  call void %9(ptr %12, ptr %15, ptr %18, ptr %21, ptr %24, ptr %27, ptr %30, ptr %33) #6
  ret void
}

define internal i32 @helper_spacing() #2 {
  %1 = call i64 @__weft_processors() #6
  %2 = sdiv i64 %1, 4
  %3 = icmp sgt i64 1, %2
  br i1 %3, label %4, label %5

4:
  br label %8

5:
  %6 = call i64 @__weft_processors() #6
  %7 = sdiv i64 %6, 4
  br label %8

8:
  %9 = phi i64 [ 1, %4 ], [ %7, %5 ]
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define internal zeroext i1 @try_acquire(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %6 = load ptr, ptr %2, align 8
  store i32 1, ptr %4, align 4
  %7 = load i32, ptr %3, align 4
  %8 = load i32, ptr %4, align 4
  %9 = cmpxchg ptr %6, i32 %7, i32 %8 acquire monotonic, align 4
  %10 = extractvalue { i32, i1 } %9, 0
  %11 = extractvalue { i32, i1 } %9, 1
  br i1 %11, label %13, label %12

12:
  store i32 %10, ptr %3, align 4
  br label %13

13:
  %14 = zext i1 %11 to i8
  store i8 %14, ptr %5, align 1
  %15 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %16 = trunc i8 %15 to i1
  ret i1 %16
}

attributes #0 = { noinline nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nounwind }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
!8 = distinct !{!8, !4}
!9 = distinct !{!9, !4}
!10 = distinct !{!10, !4}
