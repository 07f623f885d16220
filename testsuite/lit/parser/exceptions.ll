; RUN: tilec --stop-after=parse %s -o - | tee %t.ll | FileCheck %s
; RUN: tilec --stop-after=parse %t.ll -o - | FileCheck %s
; Exception handling parses, prints and parses back. A phi may take an `invoke`'s result along its own edge.

@int = external constant ptr
declare i32 @g()
declare i32 @personality(...)

; CHECK: define i32 @f(i1 %v0) personality ptr @personality {
; CHECK: [[R:%v[0-9]+]] = invoke i32 @g() cold to label %b{{.}} unwind label [[PAD:%b.]]
; CHECK: phi i32 [ 0, %b0 ], [ [[R]], %b1 ]
; CHECK: landingpad { ptr, i32 } cleanup catch ptr @int filter [1 x ptr] [ptr @int] catch ptr null
; CHECK: call i32 @llvm.eh.typeid.for.p0(ptr @int)
; CHECK: resume { ptr, i32 }
define i32 @f(i1 %c) personality i8* bitcast (i32 (...)* @personality to i8*) {
entry:
  br i1 %c, label %call, label %done
call:
  %r = invoke i32 @g() cold
          to label %done unwind label %pad
done:
  %s = phi i32 [ 0, %entry ], [ %r, %call ]
  ret i32 %s
pad:
  %e = landingpad { ptr, i32 }
          cleanup
          catch ptr @int
          filter [1 x ptr] [ptr @int]
          catch ptr null
  %t = call i32 @llvm.eh.typeid.for.p0(ptr @int)
  resume { ptr, i32 } %e
}
