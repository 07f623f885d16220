; Fills 4 KiB with noise, runs a kernel on it twenty times, and prints what the kernel returned.

@data = global [1024 x i32] zeroinitializer, align 8
@format = constant [4 x i8] c"%x\0A\00"

declare i32 @kernel(ptr, i32)
declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fill ]
  %state = phi i32 [ 1, %entry ], [ %noise, %fill ]
  %scaled = mul i32 %state, 1664525
  %noise = add i32 %scaled, 1013904223
  %at = getelementptr i32, ptr @data, i32 %i
  store i32 %noise, ptr %at
  %i.next = add i32 %i, 1
  %is.full = icmp eq i32 %i.next, 1024
  br i1 %is.full, label %run, label %fill
run:
  %round = phi i32 [ 0, %fill ], [ %round.next, %run ]
  %sum = phi i32 [ 0, %fill ], [ %sum.next, %run ]
  %result = call i32 @kernel(ptr @data, i32 4096)
  %sum.next = add i32 %sum, %result
  %round.next = add i32 %round, 1
  %is.done = icmp eq i32 %round.next, 20
  br i1 %is.done, label %done, label %run
done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %sum.next)
  ret i32 0
}
