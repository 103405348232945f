; Code generated from rt/src/string/duplicate.c by irgen. DO NOT EDIT.
source_filename = "src/string/duplicate.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define noalias ptr @strdup(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call i64 @strlen(ptr %4) #4
  %6 = call ptr @duplicate(ptr %3, i64 %5) #5
  ret ptr %6
}

define internal ptr @duplicate(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load i64, ptr %5, align 8
  %8 = add i64 %7, 1
  %9 = call noalias ptr @malloc(i64 %8) #5
  store ptr %9, ptr %6, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %13, label %12

12:
  store ptr null, ptr %3, align 8
  br label %21

13:
  %14 = load ptr, ptr %6, align 8
  %15 = load i64, ptr %5, align 8
  %16 = getelementptr inbounds nuw i8, ptr %14, i64 %15
  store i8 0, ptr %16, align 1
  %17 = load ptr, ptr %6, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = load i64, ptr %5, align 8
  %20 = call ptr @memcpy(ptr %17, ptr %18, i64 %19) #5
  store ptr %20, ptr %3, align 8
  br label %21

21:
  %22 = load ptr, ptr %3, align 8
  ret ptr %22
}

declare i64 @strlen(ptr) #1

define noalias ptr @strndup(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @bounded_length(ptr %6, i64 %7) #5
  %9 = call ptr @duplicate(ptr %5, i64 %8) #5
  ret ptr %9
}

define internal i64 @bounded_length(ptr %0, i64 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  store i64 0, ptr %5, align 8
  br label %6

6:
  %7 = load i64, ptr %5, align 8
  %8 = load i64, ptr %4, align 8
  %9 = icmp ult i64 %7, %8
  br i1 %9, label %10, label %17

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load i64, ptr %5, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 %12
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp ne i32 %15, 0
  br label %17

17:
  %18 = phi i1 [ false, %6 ], [ %16, %10 ]
  br i1 %18, label %19, label %22

19:
  %20 = load i64, ptr %5, align 8
  %21 = add i64 %20, 1
  store i64 %21, ptr %5, align 8
  br label %6, !llvm.loop !1

22:
  %23 = load i64, ptr %5, align 8
  ret i64 %23
}

declare noalias ptr @malloc(i64) #3

declare ptr @memcpy(ptr, ptr, i64) #3

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(read) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }
attributes #5 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
