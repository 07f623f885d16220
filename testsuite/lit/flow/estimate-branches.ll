; RUN: tilec --stop-after=estimate-branches --verify-each %s -o - | FileCheck %s
declare void @abort() noreturn

; A path that must stop the program is almost never taken.
; CHECK-LABEL: function @fatal
; CHECK:       G_BRCOND {{.*}} -> bb{{[0-9]+}} 0.00{{[0-9]*}}, bb
define void @fatal(i1 %test) {
  br i1 %test, label %stop, label %go
stop:
  call void @abort()
  unreachable
go:
  ret void
}

; The input's own weights outrank every clue.
; CHECK-LABEL: function @weighted
; CHECK:       G_BRCOND {{.*}} -> bb{{[0-9]+}} 0.75, bb
define void @weighted(i1 %test) {
  br i1 %test, label %stop, label %go, !prof !0
stop:
  call void @abort()
  unreachable
go:
  ret void
}

; A loop probably goes round again.
; CHECK-LABEL: function @loop
; CHECK:       G_BRCOND {{.*}} -> bb{{[0-9]+}} 0.{{[7-9]}}
define void @loop(ptr %p) {
entry:
  br label %again
again:
  %more = load volatile i1, ptr %p
  br i1 %more, label %again, label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 3, i32 1}
