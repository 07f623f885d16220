; RUN: tilec --stop-after=duplicate-returns --verify-each %s -o - | FileCheck %s
declare i32 @next(i32)

; A tail call whose result reaches a shared return gets its own.
; CHECK-LABEL: function @passed_on
; CHECK:      [[RESULT:%[0-9]+]]:s32 = G_CALL
; CHECK-NEXT: G_RETURN [[RESULT]]
define i32 @passed_on(i1 %test, i32 %x) {
entry:
  br i1 %test, label %call, label %done
call:
  %result = tail call i32 @next(i32 %x)
  br label %done
done:
  %value = phi i32 [ %result, %call ], [ 0, %entry ]
  ret i32 %value
}

; Not when something else is returned.
; CHECK-LABEL: function @dropped
; CHECK:      G_CALL
; CHECK-NEXT: BR
define i32 @dropped(i1 %test, i32 %x) {
entry:
  br i1 %test, label %call, label %done
call:
  %result = tail call i32 @next(i32 %x)
  br label %done
done:
  %value = phi i32 [ %x, %call ], [ 0, %entry ]
  ret i32 %value
}
