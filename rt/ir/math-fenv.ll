; Code generated from rt/src/math/fenv.c by irgen. DO NOT EDIT.
source_filename = "src/math/fenv.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.fenv_t = type { i32, [7 x i32] }

@flags = internal global i32 0, align 4

define i32 @fegetround() #0 {
  ret i32 0
}

define i32 @fesetround(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ne i32 %3, 0
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define i32 @fetestexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr @flags, align 4
  %4 = load i32, ptr %2, align 4
  %5 = and i32 %3, %4
  ret i32 %5
}

define i32 @feclearexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call i32 @set_flags(i32 0, i32 %3) #1
  ret i32 %4
}

define internal i32 @set_flags(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr @flags, align 4
  %6 = load i32, ptr %4, align 4
  %7 = xor i32 %6, -1
  %8 = and i32 %5, %7
  %9 = load i32, ptr %3, align 4
  %10 = load i32, ptr %4, align 4
  %11 = and i32 %9, %10
  %12 = or i32 %8, %11
  %13 = and i32 %12, 61
  store i32 %13, ptr @flags, align 4
  ret i32 0
}

define i32 @feraiseexcept(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = call i32 @set_flags(i32 %3, i32 %4) #1
  ret i32 %5
}

define i32 @fesetexceptflag(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i16, ptr %5, align 2
  %7 = zext i16 %6 to i32
  %8 = load i32, ptr %4, align 4
  %9 = call i32 @set_flags(i32 %7, i32 %8) #1
  ret i32 %9
}

define i32 @fesetenv(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, inttoptr (i64 -1 to ptr)
  br i1 %4, label %5, label %6

5:
  br label %10

6:
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.fenv_t, ptr %7, i32 0, i32 0
  %9 = load i32, ptr %8, align 4
  br label %10

10:
  %11 = phi i32 [ 0, %5 ], [ %9, %6 ]
  %12 = call i32 @set_flags(i32 %11, i32 61) #1
  ret i32 %12
}

define i32 @feupdateenv(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, inttoptr (i64 -1 to ptr)
  br i1 %4, label %5, label %6

5:
  br label %10

6:
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.fenv_t, ptr %7, i32 0, i32 0
  %9 = load i32, ptr %8, align 4
  br label %10

10:
  %11 = phi i32 [ 0, %5 ], [ %9, %6 ]
  %12 = call i32 @feraiseexcept(i32 %11) #1
  ret i32 %12
}

define i32 @fegetexceptflag(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr @flags, align 4
  %6 = load i32, ptr %4, align 4
  %7 = and i32 %5, %6
  %8 = trunc i32 %7 to i16
  %9 = load ptr, ptr %3, align 8
  store i16 %8, ptr %9, align 2
  ret i32 0
}

define i32 @fegetenv(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load i32, ptr @flags, align 4
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.fenv_t, ptr %4, i32 0, i32 0
  store i32 %3, ptr %5, align 4
  ret i32 0
}

define i32 @feholdexcept(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fegetenv(ptr %3) #1
  %5 = call i32 @feclearexcept(i32 61) #1
  %6 = or i32 %4, %5
  ret i32 %6
}

attributes #0 = { nounwind }
attributes #1 = { }
