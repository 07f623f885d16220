; RUN: tilec --stop-after=lower-switch --verify-each --relocation-model=static %s -o - | FileCheck %s --check-prefixes=CHECK,STATIC
; RUN: tilec --stop-after=lower-switch --verify-each --relocation-model=pic %s -o - | FileCheck %s --check-prefixes=CHECK,PIC
@one = global i8 0
@two = global i8 0
@three = global i8 0

; Seven dense cases jump through a table, after a check of the range.
; CHECK-LABEL: function @dense
; CHECK:       table0 = [0, 1, 2, 3, 4, 5, 6]
; CHECK:       G_ICMP ult, %{{[0-9]+}}, 7
; CHECK:       BR_INDIRECT
define i32 @dense(i32 %x) {
  switch i32 %x, label %other [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d
                                i32 4, label %e  i32 5, label %f  i32 6, label %g ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
e: ret i32 14
f: ret i32 15
g: ret i32 16
other: ret i32 0
}

; A table that covers all the values of a mask needs no check.
; CHECK-LABEL: function @masked
; CHECK-NOT:   G_ICMP
; CHECK:       BR_INDIRECT
define i32 @masked(i32 %word) {
  %x = and i32 %word, 7
  switch i32 %x, label %other [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d
                                i32 4, label %e  i32 5, label %f  i32 6, label %g ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
e: ret i32 14
f: ret i32 15
g: ret i32 16
other: ret i32 0
}

; Sparse cases are halved by a signed comparison, and then tested in turn.
; CHECK-LABEL: function @sparse
; CHECK-NOT:   table0
; CHECK:       G_ICMP slt
; CHECK-COUNT-7: G_ICMP eq
define i32 @sparse(i32 %x) {
  switch i32 %x, label %other [ i32 -2147483648, label %a  i32 -1000, label %b  i32 0, label %c
                                i32 1000, label %d  i32 2000, label %e  i32 3000, label %f  i32 2147483647, label %g ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
e: ret i32 14
f: ret i32 15
g: ret i32 16
other: ret i32 0
}

; Cases within 32 of each other that share a destination are the bits of a mask: here 1, 5 and 31.
; CHECK-LABEL: function @bits
; CHECK:       G_ICMP ult, %{{[0-9]+}}, 32
; CHECK:       G_LSHR -2147483614,
define i32 @bits(i32 %x) {
  switch i32 %x, label %other [ i32 1, label %yes  i32 5, label %yes  i32 31, label %yes ]
yes: ret i32 1
other: ret i32 0
}

; A span of 33 does not fit.
; CHECK-LABEL: function @too_wide
; CHECK-NOT:   G_LSHR
; CHECK-COUNT-3: G_ICMP eq
define i32 @too_wide(i32 %x) {
  switch i32 %x, label %other [ i32 1, label %yes  i32 5, label %yes  i32 33, label %yes ]
yes: ret i32 1
other: ret i32 0
}

; Many cases with few destinations look up a class in a table of bytes.
; CHECK-LABEL: function @classes
; CHECK:       G_LOAD {{.*}} access 1 align 1 invariant base data0
; CHECK-NOT:   BR_INDIRECT
define i32 @classes(i8 %x) {
  switch i8 %x, label %other [ i8 9, label %a  i8 44, label %b  i8 91, label %a  i8 123, label %b  i8 -6, label %a ]
a: ret i32 1
b: ret i32 2
other: ret i32 0
}

; Cases that only choose a number read it from the narrowest table. A gap holds the default's.
; CHECK-LABEL: function @numbers
; CHECK:       data0 = data align 1 ["AB?D"]
define i32 @numbers(i32 %x) {
entry:
  switch i32 %x, label %done [ i32 0, label %a  i32 1, label %b  i32 3, label %d ]
a: br label %done
b: br label %done
d: br label %done
done:
  %letter = phi i32 [ 65, %a ], [ 66, %b ], [ 68, %d ], [ 63, %entry ]
  ret i32 %letter
}

; A table of addresses would need relocating in position-independent code.
; CHECK-LABEL: function @addresses
; STATIC:      data0 = data align 4 [address 4 @one, address 4 @two, address 4 @three]
; PIC-NOT:     data0
define ptr @addresses(i32 %x) {
entry:
  switch i32 %x, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c ]
a: br label %done
b: br label %done
c: br label %done
done:
  %address = phi ptr [ @one, %a ], [ @two, %b ], [ @three, %c ], [ null, %entry ]
  ret ptr %address
}

; The range of a 64-bit value is checked before its high word is dropped.
; CHECK-LABEL: function @wide
; CHECK:       G_ICMP ult, %{{[0-9]+}}, s64 32
; CHECK:       G_TRUNC
define i32 @wide(i64 %x) {
  switch i64 %x, label %other [ i64 1, label %yes  i64 5, label %yes  i64 31, label %yes ]
yes: ret i32 1
other: ret i32 0
}
