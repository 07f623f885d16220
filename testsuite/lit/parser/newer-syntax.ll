; RUN: tilec --stop-after=parse %s -o - | FileCheck %s
; What clang 19 to 22 add is kept or dropped, and so are attributes and metadata that nobody knows yet.

; CHECK: declare void @quiet(ptr %v0) readnone
; CHECK: declare void @reader() readonly
; CHECK: declare void @writer() uwtable "probe-stack"="inline-asm"{{$}}
declare !future !0 void @quiet(ptr captures(address, read_provenance) dead_on_return initializes((0, 4), (8, 12))) memory(none)
declare void @reader() novel(a(b), "c)") memory(argmem: read, errnomem: none)
declare void @writer() #7

; CHECK-LABEL: define zeroext i8 @f(ptr noalias align 4 %v0, i32 %v1, <2 x i32> %v2) cold
; CHECK:      or disjoint i32 %v1, 1
; CHECK-NEXT: zext nneg i32
; CHECK-NEXT: trunc nuw nsw i64
; CHECK-NEXT: getelementptr inbounds nuw i8
; CHECK-NEXT: icmp samesign ult
; CHECK-NEXT: add <2 x i32> %v2, splat (i32 -1)
; CHECK-NEXT: fadd nnan ninf contract float 0x3FF0000000000000, 0x7FF0000000000000
; CHECK-NEXT: call void @quiet(ptr %v0){{$}}
; CHECK-NEXT: load i8, ptr %v0, align 1, !range !1{{$}}
define fastcc range(i8 0, 2) zeroext i8 @f(ptr noalias shiny align 4 %p, i32 "key"="value" %x, <2 x i32> %v) cold {
    #dbg_value(!DIArgList(i32 %x, i32 %x), !0, !DIExpression(DW_OP_LLVM_arg, 0), !0)
  %a = or disjoint i32 %x, 1
  %b = zext nneg i32 %a to i64
  %c = trunc nuw nsw i64 %b to i8
  %d = getelementptr inbounds nuw i8, ptr %p, i32 4
  %e = icmp samesign ult i32 %x, 9
  %f = add <2 x i32> %v, splat (i32 -1)
  %g = fadd nnan ninf contract float f0x3F800000, +inf
  notail call void @quiet(ptr unheard_of(1) %p) tomorrow [ "bundle"(i32 1) ], !unknown !{!"}"}
  %h = load i8, ptr %p, !range !1, !noundef !{}
  ret i8 %h
}

attributes #7 = { alignstack=8 memory(readwrite, target_mem0: none) uwtable(sync) "probe-stack"="inline-asm" }
!named = !{!0}
!0 = !DIFuture(field: "text with ) and ;",
               next: !1)
!1 = !{i8 0, i8 2}
^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
