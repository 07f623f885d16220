define i32 @divide(i32 %a, i32 %b) {
  %quotient = udiv i32 %a, %b
  ret i32 %quotient
}
