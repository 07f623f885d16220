; RUN: tilec --stop-after=translate %s -o - | FileCheck %s
; An access knows its object through address arithmetic and loops, and not where two objects meet.

@table = constant [4 x i32] zeroinitializer, align 8
@name = alias i32, ptr @table
declare void @show(ptr)

; CHECK-LABEL: function @walk
; CHECK: G_LOAD {{.*}} base argument 1{{$}}
; CHECK: G_STORE {{.*}} base restrict 0{{$}}
; CHECK: G_STORE {{.*}} access 1 align 1 base escaped{{$}}
define void @walk(ptr noalias %to, ptr %from, i1 %again) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %to, %entry ], [ %p.next, %loop ]
  %q = phi ptr [ %from, %entry ], [ %q.next, %loop ]
  %either = phi ptr [ %to, %entry ], [ %q, %loop ]
  %byte = load i8, ptr %q
  store i8 %byte, ptr %p
  store i8 0, ptr %either
  %p.next = getelementptr i8, ptr %p, i32 1
  %q.next = getelementptr i8, ptr %q, i32 1
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: function @fixed
; CHECK: slot0 = local 8 align 4{{$}}
; CHECK: slot1 = local 4 align 4 escapes
; CHECK: G_LOAD {{.*}} align 8 invariant dereferenceable base @table offset 8
; CHECK: G_LOAD {{.*}} align 8 invariant base @table offset 16
; CHECK: G_LOAD &@name :: access 4 align 4 base escaped{{$}}
; CHECK: G_STORE {{.*}} dereferenceable base slot0 offset 4
define void @fixed() {
  %hidden = alloca [2 x i32]
  %shown = alloca i32
  %inside = load i32, ptr getelementptr (i32, ptr @table, i32 2), align 1
  %outside = load i32, ptr getelementptr (i32, ptr @table, i32 4), align 1
  %aliased = load i32, ptr @name
  %second = getelementptr i32, ptr %hidden, i32 1
  store i32 %inside, ptr %second
  call void @show(ptr %shown)
  ret void
}
