; RUN: tile-sim %s | FileCheck %s --strict-whitespace
; printf follows the C standard, and finds arguments in registers and on the stack.

@integers = constant [54 x i8] c"[%5d|%-5d|%05d|%+.3d|%#x|%#o|%hhd|%llu|%lld|%.0d|%%]\0A\00"
@strings = constant [25 x i8] c"[%c|%4s|%-4.1s|%*d|%p]\0A\00\00"
@doubles = constant [53 x i8] c"[%f|%.0f|%.0f|%.2f|%e|%g|%g|%g|%#.3g|%08.2f|%a|%5F]\0A\00"
@exact = constant [16 x i8] c"[%.0f|%.30e|%s]\00"
@ab = constant [3 x i8] c"ab\00"
@number = constant [3 x i8] c"%d\00"

declare i32 @printf(ptr, ...)
declare i32 @snprintf(ptr, i32, ptr, ...)

define i32 @main() {
; CHECK: [   42|42   |-0042|+007|0xff|010|-1|18446744073709551615|-9223372036854775808||%]
  call i32 (ptr, ...) @printf(ptr @integers, i32 42, i32 42, i32 -42, i32 7, i32 255, i32 8, i32 255,
                              i64 -1, i64 -9223372036854775808, i32 0)
; CHECK: [x|  ab|a   |5  |0x10]
  call i32 (ptr, ...) @printf(ptr @strings, i32 120, ptr @ab, ptr @ab, i32 -3, i32 5, i32 16)
; Ties go to even, but 2.675 lies just below its tie.
; CHECK: [0.100000|2|0|2.67|1.000000e+01|100000|1e+06|1e-05|1.00|-0001.50|0x1.8p+1| -INF]
  call i32 (ptr, ...) @printf(ptr @doubles, double 0.1, double 2.5, double 0.5, double 2.675, double 9.9999999,
                              double 100000.0, double 999999.5, double 0.00001, double 1.0, double -1.5,
                              double 3.0, double 0xFFF0000000000000)
; CHECK: [99999999999999991611392|4.940656458412465441765687928682e-324|123]
  %text = alloca [4 x i8]
  %wanted = call i32 (ptr, i32, ptr, ...) @snprintf(ptr %text, i32 4, ptr @number, i32 123456)
  call i32 (ptr, ...) @printf(ptr @exact, double 1.0e23, double 0x0000000000000001, ptr %text)
  %status = sub i32 %wanted, 6
  ret i32 %status
}
