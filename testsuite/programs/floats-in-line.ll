; Arithmetic on floats gives the same bits in a hot loop, where it is done in line, as the helpers give.

@state = internal global i32 2463534242

define internal i32 @random() noinline {
  %old = load i32, ptr @state
  %left = shl i32 %old, 13
  %first = xor i32 %old, %left
  %right = lshr i32 %first, 17
  %second = xor i32 %first, %right
  %last = shl i32 %second, 5
  %new = xor i32 %second, %last
  store i32 %new, ptr @state
  ret i32 %new
}

; Of each sixteen, most are close to 1, and the others are zero, at either end of the usual range, or anything.
@least = internal constant [16 x i32] [i32 127, i32 127, i32 126, i32 126, i32 124, i32 124, i32 120, i32 120,
                                       i32 112, i32 112, i32 96, i32 62, i32 190, i32 94, i32 0, i32 0]
@spread = internal constant [16 x i32] [i32 0, i32 0, i32 1, i32 1, i32 7, i32 7, i32 15, i32 15,
                                        i32 31, i32 31, i32 63, i32 3, i32 3, i32 3, i32 0, i32 255]

; Runs of zeros or ones at the end of a fraction make ties, carries and exact results common.
define internal float @number() noinline {
  %bits = call i32 @random()
  %choice = call i32 @random()
  %kind = and i32 %choice, 15
  %least.at = getelementptr i32, ptr @least, i32 %kind
  %least = load i32, ptr %least.at
  %spread.at = getelementptr i32, ptr @spread, i32 %kind
  %spread = load i32, ptr %spread.at
  %high = lshr i32 %choice, 24
  %above = and i32 %high, %spread
  %exponent = add i32 %least, %above
  %field = shl i32 %exponent, 23
  %middle = lshr i32 %choice, 4
  %length = and i32 %middle, 31
  %kept = shl i32 -1, %length
  %run = xor i32 %kept, -1
  %with.zeros = and i32 %bits, %kept
  %with.ones = or i32 %bits, %run
  %way = and i32 %choice, 512
  %wants.ones = icmp ne i32 %way, 0
  %filled = select i1 %wants.ones, i32 %with.ones, i32 %with.zeros
  %rest = and i32 %filled, 2155872255
  %whole = or i32 %rest, %field
  %float = bitcast i32 %whole to float
  ret float %float
}

define internal float @sum(float %a, float %b) noinline {
  %result = fadd float %a, %b
  ret float %result
}

define internal float @product(float %a, float %b) noinline {
  %result = fmul float %a, %b
  ret float %result
}

define internal void @expect(float %got, float %wanted) noinline {
  %a = bitcast float %got to i32
  %b = bitcast float %wanted to i32
  %is.same = icmp eq i32 %a, %b
  %got.nan = fcmp uno float %got, 0.0
  %wanted.nan = fcmp uno float %wanted, 0.0
  %both.nan = and i1 %got.nan, %wanted.nan
  %agrees = or i1 %is.same, %both.nan
  br i1 %agrees, label %right, label %wrong
right:
  ret void
wrong:
  call void @abort()
  unreachable
}

declare void @abort()

define i32 @main() {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = call float @number()
  %b = call float @number()
  %c = call float @number()

  %added = fadd float %a, %b
  %added.wanted = call float @sum(float %a, float %b)
  call void @expect(float %added, float %added.wanted)

  %multiplied = fmul float %a, %b
  %multiplied.wanted = call float @product(float %a, float %b)
  call void @expect(float %multiplied, float %multiplied.wanted)

  ; -(b - c) * (a * c) + (b - c), whose parts are never packed.
  %difference = fsub float %b, %c
  %negated = fneg float %difference
  %factor = fmul float %a, %c
  %term = fmul float %negated, %factor
  %total = fadd float %term, %difference
  %minus.c = fneg float %c
  %difference.wanted = call float @sum(float %b, float %minus.c)
  %negated.wanted = fneg float %difference.wanted
  %factor.wanted = call float @product(float %a, float %c)
  %term.wanted = call float @product(float %negated.wanted, float %factor.wanted)
  %total.wanted = call float @sum(float %term.wanted, float %difference.wanted)
  call void @expect(float %total, float %total.wanted)

  %next = add i32 %turn, 1
  %again = icmp ult i32 %next, 4000
  br i1 %again, label %loop, label %done, !prof !0
done:
  ret i32 0
}

!0 = !{!"branch_weights", i32 4000, i32 1}
