; Code generated from rt/src/string/ctype.c by irgen. DO NOT EDIT.
source_filename = "src/string/ctype.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @isupper(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 65
  %5 = icmp ule i32 %4, 25
  %6 = zext i1 %5 to i64
  %7 = select i1 %5, i32 256, i32 0
  ret i32 %7
}

define i32 @islower(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 97
  %5 = icmp ule i32 %4, 25
  %6 = zext i1 %5 to i64
  %7 = select i1 %5, i32 512, i32 0
  ret i32 %7
}

define i32 @isalpha(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = or i32 %3, 32
  %5 = sub i32 %4, 97
  %6 = icmp ule i32 %5, 25
  %7 = zext i1 %6 to i64
  %8 = select i1 %6, i32 1024, i32 0
  ret i32 %8
}

define i32 @isdigit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 48
  %5 = icmp ule i32 %4, 9
  %6 = zext i1 %5 to i64
  %7 = select i1 %5, i32 2048, i32 0
  ret i32 %7
}

define i32 @isxdigit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 48
  %5 = icmp ule i32 %4, 9
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = or i32 %7, 32
  %9 = sub i32 %8, 97
  %10 = icmp ule i32 %9, 5
  %11 = zext i1 %10 to i32
  %12 = or i32 %6, %11
  %13 = icmp ne i32 %12, 0
  %14 = zext i1 %13 to i64
  %15 = select i1 %13, i32 4096, i32 0
  ret i32 %15
}

define i32 @isspace(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 32
  %5 = zext i1 %4 to i32
  %6 = load i32, ptr %2, align 4
  %7 = sub i32 %6, 9
  %8 = icmp ule i32 %7, 4
  %9 = zext i1 %8 to i32
  %10 = or i32 %5, %9
  %11 = icmp ne i32 %10, 0
  %12 = zext i1 %11 to i64
  %13 = select i1 %11, i32 8192, i32 0
  ret i32 %13
}

define i32 @isprint(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 32
  %5 = icmp ule i32 %4, 94
  %6 = zext i1 %5 to i64
  %7 = select i1 %5, i32 16384, i32 0
  ret i32 %7
}

define i32 @isgraph(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 33
  %5 = icmp ule i32 %4, 93
  %6 = zext i1 %5 to i64
  %7 = select i1 %5, i32 32768, i32 0
  ret i32 %7
}

define i32 @isblank(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 32
  %5 = zext i1 %4 to i32
  %6 = load i32, ptr %2, align 4
  %7 = icmp eq i32 %6, 9
  %8 = zext i1 %7 to i32
  %9 = or i32 %5, %8
  %10 = icmp ne i32 %9, 0
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i32 1, i32 0
  ret i32 %12
}

define i32 @iscntrl(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 0
  %5 = icmp ule i32 %4, 31
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = icmp eq i32 %7, 127
  %9 = zext i1 %8 to i32
  %10 = or i32 %6, %9
  %11 = icmp ne i32 %10, 0
  %12 = zext i1 %11 to i64
  %13 = select i1 %11, i32 2, i32 0
  ret i32 %13
}

define i32 @ispunct(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 33
  %5 = icmp ule i32 %4, 93
  %6 = zext i1 %5 to i32
  %7 = load i32, ptr %2, align 4
  %8 = or i32 %7, 32
  %9 = sub i32 %8, 97
  %10 = icmp ule i32 %9, 25
  %11 = zext i1 %10 to i32
  %12 = load i32, ptr %2, align 4
  %13 = sub i32 %12, 48
  %14 = icmp ule i32 %13, 9
  %15 = zext i1 %14 to i32
  %16 = or i32 %11, %15
  %17 = icmp ne i32 %16, 0
  %18 = xor i1 %17, true
  %19 = zext i1 %18 to i32
  %20 = and i32 %6, %19
  %21 = icmp ne i32 %20, 0
  %22 = zext i1 %21 to i64
  %23 = select i1 %21, i32 4, i32 0
  ret i32 %23
}

define i32 @isalnum(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = or i32 %3, 32
  %5 = sub i32 %4, 97
  %6 = icmp ule i32 %5, 25
  %7 = zext i1 %6 to i32
  %8 = load i32, ptr %2, align 4
  %9 = sub i32 %8, 48
  %10 = icmp ule i32 %9, 9
  %11 = zext i1 %10 to i32
  %12 = or i32 %7, %11
  %13 = icmp ne i32 %12, 0
  %14 = zext i1 %13 to i64
  %15 = select i1 %13, i32 8, i32 0
  ret i32 %15
}

define i32 @tolower(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 65
  %5 = icmp ule i32 %4, 25
  br i1 %5, label %6, label %9

6:
  %7 = load i32, ptr %2, align 4
  %8 = add nsw i32 %7, 32
  br label %11

9:
  %10 = load i32, ptr %2, align 4
  br label %11

11:
  %12 = phi i32 [ %8, %6 ], [ %10, %9 ]
  ret i32 %12
}

define i32 @toupper(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 97
  %5 = icmp ule i32 %4, 25
  br i1 %5, label %6, label %9

6:
  %7 = load i32, ptr %2, align 4
  %8 = sub nsw i32 %7, 32
  br label %11

9:
  %10 = load i32, ptr %2, align 4
  br label %11

11:
  %12 = phi i32 [ %8, %6 ], [ %10, %9 ]
  ret i32 %12
}

define i32 @isascii(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 0
  %5 = icmp ule i32 %4, 127
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define i32 @toascii(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = and i32 %3, 127
  ret i32 %4
}

attributes #0 = { nounwind willreturn memory(none) }
