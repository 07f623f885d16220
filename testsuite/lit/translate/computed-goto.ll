; RUN: tile-sim %s
; RUN: tilec -O0 --verify-each %s -o %t.s && tile-sim %t.s
; Labels work with one indirect branch or several, as differences, from another function, and unused.

@steps = constant [2 x i32] [i32 0, i32 sub (i32 ptrtoint (ptr blockaddress(@several, %c) to i32), i32 ptrtoint (ptr blockaddress(@several, %b) to i32))]
@unused = global ptr blockaddress(@one, %never)

define ptr @elsewhere() {
  ret ptr blockaddress(@one, %right)
}

define i32 @one(ptr %to) {
entry:
  indirectbr ptr %to, [label %left, label %right, label %right]
left:
  br label %right
never:
  ret i32 100
right:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %left ]
  ret i32 %r
}

; %local is defined on the way to the second branch only, and used after it.
define i32 @several(ptr %first, i32 %index) {
entry:
  indirectbr ptr %first, [label %a, label %b]
a:
  %local = mul i32 %index, 30
  %entry.at = getelementptr i32, ptr @steps, i32 %index
  %step = load i32, ptr %entry.at
  %second = getelementptr i8, ptr blockaddress(@several, %b), i32 %step
  indirectbr ptr %second, [label %b, label %c]
b:
  %r = phi i32 [ 10, %entry ], [ 20, %a ]
  ret i32 %r
c:
  ret i32 %local
}

define i32 @main() {
  %label = call ptr @elsewhere()
  %a = call i32 @one(ptr %label)
  %b = call i32 @one(ptr blockaddress(@one, %left))
  %c = call i32 @several(ptr blockaddress(@several, %b), i32 0)
  %d = call i32 @several(ptr blockaddress(@several, %a), i32 0)
  %e = call i32 @several(ptr blockaddress(@several, %a), i32 1)
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %abcd = add i32 %ab, %cd
  %all = add i32 %abcd, %e
  %status = sub i32 %all, 63
  ret i32 %status
}
