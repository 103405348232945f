; Code generated from rt/src/core/exit.c by irgen. DO NOT EDIT.
source_filename = "src/core/exit.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.handler = type { ptr, ptr, ptr }

@__weft_run_exit_handlers = external global ptr, align 8
@exit_handlers = internal global ptr null, align 8
@quick_exit_handlers = internal global ptr null, align 8

@_exit = alias void (i32), ptr @_Exit

define i32 @__cxa_atexit(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  store ptr @run_exit_handlers, ptr @__weft_run_exit_handlers, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = call i32 @push(ptr @exit_handlers, ptr %7, ptr %8) #4
  ret i32 %9
}

define internal void @run_exit_handlers() #0 {
  call void @run_all(ptr @exit_handlers) #4
  ret void
}

define internal i32 @push(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.handler, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %10 = call noalias ptr @malloc(i64 24) #4
  store ptr %10, ptr %8, align 8
  %11 = load ptr, ptr %8, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %14, label %13

13:
  store i32 -1, ptr %4, align 4
  br label %25

14:
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.handler, ptr %9, i32 0, i32 0
  %17 = load ptr, ptr %5, align 8
  %18 = load ptr, ptr %17, align 8
  store ptr %18, ptr %16, align 8
  %19 = getelementptr inbounds nuw %struct.handler, ptr %9, i32 0, i32 1
  %20 = load ptr, ptr %6, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.handler, ptr %9, i32 0, i32 2
  %22 = load ptr, ptr %7, align 8
  store ptr %22, ptr %21, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 8 %9, i64 24, i1 false)
  %23 = load ptr, ptr %8, align 8
  %24 = load ptr, ptr %5, align 8
  store ptr %23, ptr %24, align 8
  store i32 0, ptr %4, align 4
  br label %25

25:
  %26 = load i32, ptr %4, align 4
  ret i32 %26
}

define i32 @atexit(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @__cxa_atexit(ptr @run_plain, ptr %3, ptr null) #4
  ret i32 %4
}

define internal void @run_plain(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void %3() #4
  ret void
}

define i32 @at_quick_exit(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @push(ptr @quick_exit_handlers, ptr @run_plain, ptr %3) #4
  ret i32 %4
}

define void @_Exit(i32 %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = call i64 @__weft_service(i64 0, i64 %4, i64 1, i64 0, i64 0, i64 0) #4
  unreachable
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

define void @quick_exit(i32 %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  call void @run_all(ptr @quick_exit_handlers) #4
  %3 = load i32, ptr %2, align 4
  call void @_Exit(i32 %3) #5
  unreachable
}

define internal void @run_all(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %4

4:
  %5 = load ptr, ptr %2, align 8
  %6 = load ptr, ptr %5, align 8
  store ptr %6, ptr %3, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %19

8:
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.handler, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = load ptr, ptr %2, align 8
  store ptr %11, ptr %12, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.handler, ptr %13, i32 0, i32 1
  %15 = load ptr, ptr %14, align 8
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds nuw %struct.handler, ptr %16, i32 0, i32 2
  %18 = load ptr, ptr %17, align 8
  call void %15(ptr %18) #4
  br label %4, !llvm.loop !1

19:
  ret void
}

declare noalias ptr @malloc(i64) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { nounwind }
attributes #1 = { noreturn nounwind }
attributes #2 = { }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
attributes #5 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
