; Code generated from rt/src/omp/across.c by irgen. DO NOT EDIT.
source_filename = "src/omp/across.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.member = type { ptr, ptr, i32, i32, i32, i32, i32, i64, i64, %struct.loop }
%struct.loop = type { i64, i64, i64, i8, i8, i64, i64, i64 }
%struct.range = type { i64, i64, i64 }

@depth = internal global i32 0, align 4
@ranges = internal global ptr null, align 8
@passed = internal global ptr null, align 8

define void @__kmpc_doacross_init(ptr %0, i32 %1, i32 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i32 %2, ptr %7, align 4
  store ptr %3, ptr %8, align 8
  %12 = call ptr @__weft_member() #5
  store ptr %12, ptr %9, align 8
  %13 = load ptr, ptr %9, align 8
  %14 = getelementptr inbounds nuw %struct.member, ptr %13, i32 0, i32 3
  %15 = load i32, ptr %14, align 4
  %16 = icmp sgt i32 %15, 1
  br i1 %16, label %17, label %59

17:
  %18 = load ptr, ptr %9, align 8
  %19 = getelementptr inbounds nuw %struct.member, ptr %18, i32 0, i32 2
  %20 = load i32, ptr %19, align 8
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %59

22:
  store i64 1, ptr %10, align 8
  store i32 0, ptr %11, align 4
  br label %23

23:
  %24 = load i32, ptr %11, align 4
  %25 = load i32, ptr %7, align 4
  %26 = icmp slt i32 %24, %25
  br i1 %26, label %27, label %50

27:
  %28 = load ptr, ptr %8, align 8
  %29 = load i32, ptr %11, align 4
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds %struct.range, ptr %28, i64 %30
  %32 = getelementptr inbounds nuw %struct.range, ptr %31, i32 0, i32 1
  %33 = load i64, ptr %32, align 8
  %34 = icmp sgt i64 %33, 1
  br i1 %34, label %35, label %42

35:
  %36 = load ptr, ptr %8, align 8
  %37 = load i32, ptr %11, align 4
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds %struct.range, ptr %36, i64 %38
  %40 = getelementptr inbounds nuw %struct.range, ptr %39, i32 0, i32 1
  %41 = load i64, ptr %40, align 8
  br label %43

42:
  br label %43

43:
  %44 = phi i64 [ %41, %35 ], [ 1, %42 ]
  %45 = load i64, ptr %10, align 8
  %46 = mul i64 %45, %44
  store i64 %46, ptr %10, align 8
  br label %47

47:
  %48 = load i32, ptr %11, align 4
  %49 = add nsw i32 %48, 1
  store i32 %49, ptr %11, align 4
  br label %23, !llvm.loop !1

50:
  %51 = load i32, ptr %7, align 4
  store i32 %51, ptr @depth, align 4
  %52 = load ptr, ptr %8, align 8
  store ptr %52, ptr @ranges, align 8
  %53 = load i64, ptr %10, align 8
  %54 = call noalias ptr @calloc(i64 %53, i64 8) #5
  store ptr %54, ptr @passed, align 8
  %55 = load ptr, ptr @passed, align 8
  %56 = icmp ne ptr %55, null
  br i1 %56, label %58, label %57

57:
  call void @abort() #6
  unreachable

58:
  br label %59

59:
  call void @__weft_team_barrier() #5
  ret void
}

declare ptr @__weft_member() #1

declare noalias ptr @calloc(i64, i64) #1

declare void @abort() #2

declare void @__weft_team_barrier() #1

define void @__kmpc_doacross_wait(ptr %0, i32 %1, ptr %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = call ptr @flag(ptr %8) #5
  store ptr %9, ptr %7, align 8
  br label %10

10:
  %11 = load ptr, ptr %7, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %18

13:
  %14 = load ptr, ptr %7, align 8
  %15 = call i64 @load_shared(ptr %14) #5
  %16 = icmp ne i64 %15, 0
  %17 = xor i1 %16, true
  br label %18

18:
  %19 = phi i1 [ false, %10 ], [ %17, %13 ]
  br i1 %19, label %20, label %21

20:
  br label %10, !llvm.loop !3

21:
  ret void
}

define internal ptr @flag(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %6 = call ptr @__weft_member() #5
  %7 = getelementptr inbounds nuw %struct.member, ptr %6, i32 0, i32 3
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 1
  br i1 %9, label %10, label %11

10:
  store ptr null, ptr %2, align 8
  br label %59

11:
  store i64 0, ptr %4, align 8
  store i32 0, ptr %5, align 4
  br label %12

12:
  %13 = load i32, ptr %5, align 4
  %14 = load i32, ptr @depth, align 4
  %15 = icmp slt i32 %13, %14
  br i1 %15, label %16, label %55

16:
  %17 = load ptr, ptr %3, align 8
  %18 = load i32, ptr %5, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i64, ptr %17, i64 %19
  %21 = load i64, ptr %20, align 8
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %36, label %23

23:
  %24 = load ptr, ptr %3, align 8
  %25 = load i32, ptr %5, align 4
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds i64, ptr %24, i64 %26
  %28 = load i64, ptr %27, align 8
  %29 = load ptr, ptr @ranges, align 8
  %30 = load i32, ptr %5, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds %struct.range, ptr %29, i64 %31
  %33 = getelementptr inbounds nuw %struct.range, ptr %32, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  %35 = icmp sge i64 %28, %34
  br i1 %35, label %36, label %37

36:
  store ptr null, ptr %2, align 8
  br label %59

37:
  %38 = load i64, ptr %4, align 8
  %39 = load ptr, ptr @ranges, align 8
  %40 = load i32, ptr %5, align 4
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds %struct.range, ptr %39, i64 %41
  %43 = getelementptr inbounds nuw %struct.range, ptr %42, i32 0, i32 1
  %44 = load i64, ptr %43, align 8
  %45 = mul i64 %38, %44
  %46 = load ptr, ptr %3, align 8
  %47 = load i32, ptr %5, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds i64, ptr %46, i64 %48
  %50 = load i64, ptr %49, align 8
  %51 = add i64 %45, %50
  store i64 %51, ptr %4, align 8
  br label %52

52:
  %53 = load i32, ptr %5, align 4
  %54 = add nsw i32 %53, 1
  store i32 %54, ptr %5, align 4
  br label %12, !llvm.loop !4

55:
  %56 = load ptr, ptr @passed, align 8
  %57 = load i64, ptr %4, align 8
  %58 = getelementptr inbounds nuw i64, ptr %56, i64 %57
  store ptr %58, ptr %2, align 8
  br label %59

59:
  %60 = load ptr, ptr %2, align 8
  ret ptr %60
}

define internal i64 @load_shared(ptr %0) #4 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  store i64 0, ptr %3, align 8
  %6 = load i64, ptr %3, align 8
  %7 = atomicrmw add ptr %5, i64 %6 acquire, align 8
  store i64 %7, ptr %4, align 8
  %8 = load i64, ptr %4, align 8
  ret i64 %8
}

define void @__kmpc_doacross_post(ptr %0, i32 %1, ptr %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = call ptr @flag(ptr %10) #5
  store ptr %11, ptr %7, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %19

14:
  %15 = load ptr, ptr %7, align 8
  store i64 1, ptr %8, align 8
  %16 = load i64, ptr %8, align 8
  %17 = atomicrmw add ptr %15, i64 %16 release, align 8
  store i64 %17, ptr %9, align 8
  %18 = load i64, ptr %9, align 8
  br label %19

19:
  ret void
}

define void @__kmpc_doacross_fini(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = call ptr @__weft_member() #5
  store ptr %6, ptr %5, align 8
  call void @__weft_team_barrier() #5
  %7 = load ptr, ptr %5, align 8
  %8 = getelementptr inbounds nuw %struct.member, ptr %7, i32 0, i32 3
  %9 = load i32, ptr %8, align 4
  %10 = icmp sgt i32 %9, 1
  br i1 %10, label %11, label %18

11:
  %12 = load ptr, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.member, ptr %12, i32 0, i32 2
  %14 = load i32, ptr %13, align 8
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %18

16:
  %17 = load ptr, ptr @passed, align 8
  call void @free(ptr %17) #5
  br label %18

18:
  ret void
}

declare void @free(ptr) #1

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { noreturn }
attributes #3 = { noinline nounwind }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { }
attributes #6 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
