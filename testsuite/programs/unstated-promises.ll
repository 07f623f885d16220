; What LLVM's optimizer assumes of a back end without saying so in the IR.

@flag = global i8 1
@large = global [76 x i8] zeroinitializer
@other_flag = global i8 1
@pair = global { i8, i8 } zeroinitializer
@cell = global i32 0

define internal void @ignores_result(ptr sret({ i32 }) %unused, ...) noinline {
  ret void
}

define i32 @low_bits(ptr %p, i32 %mask) noinline {
  %address = ptrtoint ptr %p to i32
  %bits = and i32 %address, %mask
  ret i32 %bits
}

define i32 @main() {
  ; An unused `sret` address may be poison, and must not be written through.
  call void (ptr, ...) @ignores_result(ptr sret({ i32 }) poison)

  ; A definition with no `align` has its preferred alignment.
  %large = call i32 @low_bits(ptr @large, i32 15)
  %pair = call i32 @low_bits(ptr @pair, i32 7)
  %misaligned = or i32 %large, %pair

  ; An input of inline assembly can be tied to an output in memory.
  call void asm sideeffect "", "=*imr,0"(ptr elementtype(i32) @cell, i32 77)
  %cell = load i32, ptr @cell
  %wrong = xor i32 %cell, 77

  %status = or i32 %misaligned, %wrong
  ret i32 %status
}
