; RUN: tilec --stop-after=translate %s -o - | FileCheck %s
; An array of our own gets a word's alignment, so that it can be copied by words.
; CHECK: @ours {{.*}} data align 4
@ours = internal global [6 x i8] zeroinitializer, align 1

; Not one that is shorter than a word, that another definition may replace, or that shares a named section.
; CHECK: @short {{.*}} data align 1
; CHECK: @weak {{.*}} data align 1
; CHECK: @preemptible {{.*}} data align 1
; CHECK: @listed {{.*}} data align 1
@short = internal global [3 x i8] zeroinitializer, align 1
@weak = weak dso_local global [6 x i8] zeroinitializer, align 1
@preemptible = global [6 x i8] zeroinitializer, align 1
@listed = internal global [6 x i8] zeroinitializer, section "list", align 1

; CHECK: slot0 = local 6 align 4
define void @local() {
  %buffer = alloca [6 x i8], align 1
  store volatile i8 0, ptr %buffer
  ret void
}
