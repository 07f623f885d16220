; RUN: tile-sim %s
; RUN: sed 's/$/\r/' %s > %t.ll && tile-sim %t.ll
; RUN: tr '\n' '\r' < %s > %t.ll && tile-sim %t.ll
; RUN: tilec --stop-after=parse %s -o %t.ll && tile-sim %t.ll
; Layout means nothing: the end of a body is found past braces in strings, comments and types, and types,
; globals and blocks may be used before they are defined. What is printed parses back and runs alike.
@pair = global %"late type" { i32 3, i32 4 } define i32 @"}"(i32, i32 %named) { add i32 %0, %named
br label %"{" ; } { " /* blockaddress(
"{": /* } */ call void asm "# } ; \22", ""() %größe = extractvalue { i32 } { i32 7 }, 0
%4000000000 = sub i32 %2, %größe ret i32 %4000000000 } define i32 @main() { br label %first
second: %r = call i32 @"}"(i32 %a, i32 4)
ret i32 %r
first: %a = load i32, ptr @pair br label %second
}
%"late type" = type { i32, i32 }
