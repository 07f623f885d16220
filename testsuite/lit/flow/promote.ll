; RUN: tilec --stop-after=promote --verify-each %s -o - | FileCheck %s
declare i32 @setjmp(ptr) returns_twice

; A variable that is only loaded and stored leaves memory, even if its accesses differ in size.
; CHECK-LABEL: function @private
; CHECK-NOT:   {{G_STORE|LOAD}}
; CHECK:       RETURN
define i32 @private(i1 %test, i32 %x) {
entry:
  %variable = alloca i32
  store i32 %x, ptr %variable
  br i1 %test, label %change, label %done
change:
  %byte = getelementptr i8, ptr %variable, i32 1
  store i8 7, ptr %byte
  br label %done
done:
  %value = load i32, ptr %variable
  ret i32 %value
}

; Not one whose address is stored,
; CHECK-LABEL: function @exposed
; CHECK:       G_LOAD &slot0
define i32 @exposed(ptr %p, i32 %x) {
  %variable = alloca i32
  store i32 %x, ptr %variable
  store ptr %variable, ptr %p
  %value = load i32, ptr %variable
  ret i32 %value
}

; nor one with a volatile access,
; CHECK-LABEL: function @watched
; CHECK:       G_STORE {{.*}}, &slot0
; CHECK:       G_LOAD &slot0
define i32 @watched(i32 %x) {
  %variable = alloca i32
  store i32 %x, ptr %variable
  %value = load volatile i32, ptr %variable
  ret i32 %value
}

; nor any where a call can return twice.
; CHECK-LABEL: function @twice
; CHECK:       G_LOAD &slot0
define i32 @twice(ptr %buffer, i32 %x) {
  %variable = alloca i32
  store i32 %x, ptr %variable
  call i32 @setjmp(ptr %buffer)
  %value = load i32, ptr %variable
  ret i32 %value
}
