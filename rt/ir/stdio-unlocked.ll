; Code generated from rt/src/stdio/unlocked.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/unlocked.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@getc_unlocked = alias i32 (ptr), ptr @fgetc_unlocked
@putc_unlocked = alias i32 (i32, ptr), ptr @fputc_unlocked
@__uflow = alias i32 (ptr), ptr @fgetc_unlocked

define void @flockfile(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret void
}

define void @funlockfile(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret void
}

define i32 @fgetc_unlocked(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fgetc(ptr %3) #2
  ret i32 %4
}

declare i32 @fgetc(ptr) #1

define i32 @getchar_unlocked() #0 {
  %1 = call i32 @getchar() #2
  ret i32 %1
}

declare i32 @getchar() #1

define i32 @fputc_unlocked(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @fputc(i32 %5, ptr %6) #2
  ret i32 %7
}

declare i32 @fputc(i32, ptr) #1

define i32 @putchar_unlocked(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call i32 @putchar(i32 %3) #2
  ret i32 %4
}

declare i32 @putchar(i32) #1

define i32 @feof_unlocked(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @feof(ptr %3) #2
  ret i32 %4
}

declare i32 @feof(ptr) #1

define i32 @ferror_unlocked(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @ferror(ptr %3) #2
  ret i32 %4
}

declare i32 @ferror(ptr) #1

define i32 @fflush_unlocked(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fflush(ptr %3) #2
  ret i32 %4
}

declare i32 @fflush(ptr) #1

define i32 @fputs_unlocked(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @fputs(ptr %5, ptr %6) #2
  ret i32 %7
}

declare i32 @fputs(ptr, ptr) #1

define ptr @fgets_unlocked(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = load ptr, ptr %6, align 8
  %10 = call ptr @fgets(ptr %7, i32 %8, ptr %9) #2
  ret ptr %10
}

declare ptr @fgets(ptr, i32, ptr) #1

define i64 @fread_unlocked(ptr noalias %0, i64 %1, i64 %2, ptr noalias %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load i64, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load ptr, ptr %8, align 8
  %13 = call i64 @fread(ptr %9, i64 %10, i64 %11, ptr %12) #2
  ret i64 %13
}

declare i64 @fread(ptr, i64, i64, ptr) #1

define i64 @fwrite_unlocked(ptr noalias %0, i64 %1, i64 %2, ptr noalias %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load i64, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load ptr, ptr %8, align 8
  %13 = call i64 @fwrite(ptr %9, i64 %10, i64 %11, ptr %12) #2
  ret i64 %13
}

declare i64 @fwrite(ptr, i64, i64, ptr) #1

define i32 @__overflow(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = call i32 @fputc(i32 %5, ptr %6) #2
  ret i32 %7
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { }
