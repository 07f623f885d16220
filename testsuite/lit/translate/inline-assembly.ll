; RUN: tile-sim %s | FileCheck %s
; RUN: tilec -O0 --verify-each %s -o %t.s && tile-sim %t.s | FileCheck %s
; Operands reach the text in registers, as constants, as addresses and as labels.
; CHECK: bundle 12 -2 tied 9 narrow -1 wide 300000004 memory 6 symbol 4 zero 0 goto 11 22 old 1

@format = constant [87 x i8] c"bundle %d %d tied %d narrow %d wide %llx memory %d symbol %d zero %d goto %d %d old %d\00"
@cell = global [2 x i32] [i32 3, i32 4]
declare i32 @printf(ptr, ...)

define i32 @jump(i32 %x) {
entry:
  %y = callbr i32 asm "addi $0, $1, 10\0Abbs $0, ${2:l}", "=r,r,!i"(i32 %x) to label %even [label %odd]
even:
  br label %odd
odd:
  %r = phi i32 [ %y, %entry ], [ 22, %even ]
  ret i32 %r
}

define i32 @old_jump() {
  callbr void asm sideeffect "j ${0:l}", "i"(ptr blockaddress(@old_jump, %taken)) to label %fell [label %taken]
fell:
  ret i32 0
taken:
  ret i32 1
}

define i32 @main() {
  %pair = call { i32, i32 } asm "$( add $0, $2, $3 ; sub $1, $2, $3 $)", "=&r,={r10},r,r,~{r11},~{memory}"(i32 5, i32 7)
  %sum = extractvalue { i32, i32 } %pair, 0
  %difference = extractvalue { i32, i32 } %pair, 1
  %tied = call i32 asm ".Lonce${:uid}: addi $0, $0, ${2:n}", "=r,0,I"(i32 4, i32 -5)
  %byte = call i8 asm "movei $0, $1", "=r,imr"(i32 -1)
  %narrow = sext i8 %byte to i32
  %wide = call i64 asm "addi $0, $0, 1", "=r,0"(i64 12884901891)
  call void asm "sw $0, $1", "=*m,r"(ptr elementtype(i32) @cell, i32 6)
  %memory = load i32, ptr @cell
  %at = call ptr asm "moveli $0, lo16($1)\0Aauli $0, $0, ha16($1)", "=r,i"(ptr getelementptr (i8, ptr @cell, i32 4))
  %symbol = load i32, ptr %at
  %zero = call i32 asm "move $0, ${1:r}", "=r,O"(i32 0)
  %odd = call i32 @jump(i32 1)
  %even = call i32 @jump(i32 2)
  %old = call i32 @old_jump()
  call i32 (ptr, ...) @printf(ptr @format, i32 %sum, i32 %difference, i32 %tied, i32 %narrow, i64 %wide, i32 %memory, i32 %symbol, i32 %zero, i32 %odd, i32 %even, i32 %old)
  ret i32 0
}
