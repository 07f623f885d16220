; What clang rarely writes.
source_filename = "operations"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S64"
module asm "# first"

$group = comdat any
@0 = private unnamed_addr constant [3 x i8] c"a\FF\00", align 2
@wide = weak_odr hidden global i72 -2, comdat($group)
@odd = internal global [2 x i17] [i17 -1, i17 5], section ".odd"
@lanes = protected global <2 x half> <half 0xH3C00, half 0xH8000>
@mixed = global <{ i8, ptr, [2 x i16] }> <{ i8 undef, ptr getelementptr (i8, ptr @later, i32 -4), [2 x i16] [i16 1, i16 -1] }>
@distance = global i32 sub (i32 ptrtoint (ptr @later to i32), i32 ptrtoint (ptr @distance to i32))
@later = dso_local global i32 poison
@own = external thread_local(initialexec) global i32
@maybe = extern_weak global i8
@other = weak alias i8, getelementptr (i8, ptr @later, i32 1)

declare signext i8 @takes(ptr byval({ i32, i64 }) align 8, i16 zeroext range(i16 0, 100), ...) cold memory(read)

define i32 @integers(i32 %a, i32 %b) "frame-pointer"="all" "key"="value" {
  %c = add nuw nsw i32 %a, -2147483648
  %d = sdiv exact i32 %c, %b
  %e = or disjoint i32 %d, 1
  %f = trunc nsw i32 %e to i8
  %g = zext nneg i8 %f to i64
  %h = icmp sle i64 %g, -9223372036854775808
  %i = freeze i1 %h
  %j = select i1 %i, i32 %a, i32 ptrtoint (ptr @maybe to i32)
  ret i32 %j
}

define <2 x float> @floats(<2 x float> %a, double %b) {
  %c = fptrunc double %b to float
  %d = fneg nnan float %c
  %e = insertelement <2 x float> %a, float %d, i8 1
  %f = frem fast <2 x float> %e, <float 1.0, float 2.0>
  %g = fcmp ninf uno <2 x float> %f, zeroinitializer
  %h = select nsz <2 x i1> %g, <2 x float> %a, <2 x float> %f
  %i = shufflevector <2 x float> %h, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  ret <2 x float> %i
}

define i32 @memory(ptr noalias %p, i32 %count, ...) {
  %a = alloca { i32, i64 }, i32 %count, align 16
  %b = getelementptr inbounds { i32, i64 }, ptr %a, i32 %count, i32 1
  store atomic volatile i32 1, ptr %b syncscope("singlethread") release, align 4
  %c = cmpxchg weak ptr %p, i32 0, i32 %count release acquire, align 4
  %d = insertvalue { i32, i1 } %c, i1 false, 1
  %e = extractvalue { i32, i1 } %d, 0
  %f = atomicrmw umax ptr %p, i32 %e monotonic, align 4
  fence acq_rel
  %g = va_arg ptr %p, i32
  %h = load i16, ptr %p, align 1, !range !0
  %i = tail call signext i8 (ptr, i16, ...) @takes(ptr byval({ i32, i64 }) align 8 %a, i16 zeroext %h, i32 %g) nounwind
  ret i32 %f
}

define i32 @control(i32 %x) {
entry:
  callbr void asm sideeffect "", "!i"() to label %choose [label %loop]
choose:
  switch i32 %x, label %loop [ i32 -1, label %never ], !prof !1
loop:
  %n = phi i32 [ 0, %entry ], [ %x, %choose ], [ %next, %loop ]
  %next = add i32 %n, 1
  br label %loop
never:
  unreachable
}

define i32 @jumps(ptr %to, ptr %table) {
  store ptr blockaddress(@jumps, %last), ptr %table
  indirectbr ptr %to, [label %last, label %middle, label %first]
first:
  store ptr blockaddress(@jumps, %middle), ptr %table
  store ptr blockaddress(@jumps, %first), ptr %to
  ret i32 1
middle:
  ret i32 2
last:
  ret i32 3
}

!0 = !{i16 0, i16 100}
!1 = !{!"branch_weights", i32 1, i32 -1}
