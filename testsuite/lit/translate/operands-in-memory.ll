; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; A value can be given to assembly in memory, a register operand by its address, and a label as a constant.
@pair = global <2 x i16> bitcast (<1 x i32> <i32 65538> to <2 x i16>)

define i32 @main() {
  %place = alloca i32
  %first = call i32 asm "lw $0, $1", "=r,m"(i32 40)
  %second = call i32 asm "movei $0, 7\0Amovei $1, 100", "=*r,=r"(ptr elementtype(i32) %place)
  %third = call i32 asm "addi $0, $1, 1", "=r,*r"(ptr elementtype(i32) %place)
  call void asm sideeffect ".pushsection marks, \22a\22\0A.long ${0:c}\0A.popsection", "i"(ptr blockaddress(@main, %here))
  br label %here
here:
  %fourth = load volatile i32, ptr @pair
  %a = add i32 %first, %second
  %b = add i32 %third, %fourth
  %sum = add i32 %a, %b
  %wrong = icmp ne i32 %sum, 65686
  %status = zext i1 %wrong to i32
  ret i32 %status
}
