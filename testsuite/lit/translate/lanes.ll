; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; The intrinsics that LLVM's vectorizer leaves.
@mask = global <4 x i1> <i1 0, i1 1, i1 1, i1 0>
@bytes = global <4 x i8> <i8 10, i8 20, i8 30, i8 40>
declare i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1>, i1)
declare i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8>, <4 x i1>, i8)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
declare <4 x i8> @llvm.stepvector.v4i8()
declare <4 x i8> @llvm.vector.reverse.v4i8(<4 x i8>)
declare <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8>, <4 x i8>)
declare void @abort()

define void @expect(i1 %holds) {
  br i1 %holds, label %good, label %bad
good:
  ret void
bad:
  call void @abort()
  unreachable
}

define i32 @main() {
  %mask = load volatile <4 x i1>, ptr @mask
  %bytes = load volatile <4 x i8>, ptr @bytes
  %first = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %mask, i1 true)
  %a = icmp eq i64 %first, 1
  call void @expect(i1 %a)
  %none = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> zeroinitializer, i1 false)
  %b = icmp eq i64 %none, 4
  call void @expect(i1 %b)
  %last = call i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8> %bytes, <4 x i1> %mask, i8 0)
  %c = icmp eq i8 %last, 30
  call void @expect(i1 %c)
  %active = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 -3, i32 -1)
  %active.bits = bitcast <4 x i1> %active to i4
  %d = icmp eq i4 %active.bits, 3
  call void @expect(i1 %d)
  %steps = call <4 x i8> @llvm.stepvector.v4i8()
  %back = call <4 x i8> @llvm.vector.reverse.v4i8(<4 x i8> %steps)
  %back.bits = bitcast <4 x i8> %back to i32
  %e = icmp eq i32 %back.bits, u0x00010203
  call void @expect(i1 %e)
  %sums = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8> <i8 1, i8 2>, <4 x i8> %bytes)
  %sums.bits = bitcast <2 x i8> %sums to i16
  %f = icmp eq i16 %sums.bits, u0x3e29
  call void @expect(i1 %f)
  ret i32 0
}
