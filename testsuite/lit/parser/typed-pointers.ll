; RUN: tilec --stop-after=parse %s -o - | FileCheck %s
; RUN: tile-sim %s
; The IR of clang 14 reads as if it had opaque pointers, and runs.

; CHECK-DAG: %node = type { ptr, ptr, ptr, %leaf }
%node = type { %node*, [2 x %node]*, void (%node)*, %leaf }
%leaf = type { i8, i32 }

; CHECK-DAG: @tail = global ptr getelementptr (i8, ptr @root, i32 16)
@tail = global i8* bitcast (i32* getelementptr inbounds (%node, %node* @root, i32 0, i32 3, i32 1) to i8*)
@root = global %node { %node* @root, [2 x %node]* null, void (%node)* null, %leaf { i8 1, i32 42 } }
@other = alias i32, getelementptr inbounds (%node, %node* @root, i32 0, i32 3, i32 1)
@missing = extern_weak global i32

declare void @llvm.dbg.value(metadata, metadata, metadata) #0
declare void @llvm.memcpy.p0i8.p0i8.i32(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i32, i1 immarg)

; CHECK-LABEL: define ptr @handler()
; CHECK: ret ptr null
define void (i32)* @handler() {
  ret void (i32)* null
}

; CHECK-LABEL: define i32 @main()
; CHECK: br i1 icmp eq (ptr @missing, ptr null), label
define i32 @main() #0 !dbg !0 {
  %1 = alloca i32, align 4
  %2 = bitcast i32* %1 to i8*
  %3 = load i8*, i8** @tail
  call void @llvm.dbg.value(metadata !DIArgList(i8* %3, i32 7), metadata !0, metadata !DIExpression(DW_OP_LLVM_arg, 0)), !dbg !0
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* align 4 %2, i8* align 4 %3, i32 4, i1 false)
  br i1 icmp eq (i32* @missing, i32* null), label %4, label %8

4:                                                ; preds = %0
  %5 = load i32, i32* %1
  %6 = load i32, i32* @other
  %7 = sub i32 %5, %6
  br label %8

8:
  %9 = phi i32 [ %7, %4 ], [ select (i1 icmp ne (i32* @missing, i32* null), i32 2, i32 3), %0 ]
  ret i32 %9
}

attributes #0 = { argmemonly nofree nosync nounwind willreturn "frame-pointer"="none" }
!0 = distinct !DISubprogram(name: "main", flags: DIFlagPrototyped | DIFlagAllCallsDescribed)
