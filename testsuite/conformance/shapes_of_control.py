"""Shapes of control flow that make optimizations go superlinear."""

from shapes import Lines, Shapes, noise


def counted_loop(i: int, before: str, body: str) -> str:
    """Return loop number `i`, which counts %i<i> up to %n and leaves at the block x<i>."""
    return (
        f"  br label %h{i}\nh{i}:\n  %i{i} = phi i32 [0, %{before}], [%n{i}, %h{i}]\n{body}\n"
        f"  %n{i} = add nuw nsw i32 %i{i}, 1\n  %c{i} = icmp eq i32 %n{i}, %n\n"
        f"  br i1 %c{i}, label %x{i}, label %h{i}\nx{i}:"
    )


def many_loops(n: int) -> Lines:
    """N loops in a row, each of which can be vectorized or unrolled."""
    yield "define void @f(ptr %p, ptr %q, i32 %n) {\nx0:"
    for i in range(1, n + 1):
        ty = ("i8", "i16", "i32")[i % 3]
        body = (
            f"  %p{i} = getelementptr inbounds {ty}, ptr %p, i32 %i{i}\n  %l{i} = load {ty}, ptr %p{i}\n"
            f"  %q{i} = getelementptr inbounds {ty}, ptr %q, i32 %i{i}\n  %s{i} = add {ty} %l{i}, {i % 100}\n"
            f"  store {ty} %s{i}, ptr %q{i}"
        )
        yield counted_loop(i, f"x{i - 1}", body)
    yield "  ret void\n}"


def long_loop(n: int) -> Lines:
    """One loop with N indexed loads and stores, and N invariant products."""
    yield "define void @f(ptr %p, i32 %n, i32 %k) {\nentry:"
    body = "\n".join(
        f"  %k{i} = mul i32 %k, {noise(i)}\n  %m{i} = mul i32 %i0, {i + 1}\n  %a{i} = add i32 %m{i}, %k{i}\n"
        f"  %p{i} = getelementptr i32, ptr %p, i32 %a{i}\n  %l{i} = load i32, ptr %p{i}\n"
        f"  %s{i} = xor i32 %l{i}, %k\n  store i32 %s{i}, ptr %p{i}"
        for i in range(n)
    )
    yield counted_loop(0, "entry", body)
    yield "  ret void\n}"


def rotating_phis(n: int) -> Lines:
    """One loop with N phis, each of which takes the value of the next."""
    yield "define i32 @f(i32 %n, i32 %k) {\nentry:"
    body = "\n".join(f"  %v{i} = phi i32 [{i}, %entry], [%v{(i + 1) % n}, %h0]" for i in range(n))
    yield counted_loop(0, "entry", body)
    yield "  ret i32 %v0\n}"


def many_exits(n: int) -> Lines:
    """One loop with N exits, every other one on an invariant condition."""
    yield "define i32 @f(ptr %p, i32 %k) {\nentry:\n  br label %b0"
    for i in range(n):
        yield f"b{i}:\n  %v{i} = load volatile i32, ptr %p"
        yield f"  %c{i} = icmp eq i32 {'%k' if i % 2 else f'%v{i}'}, {noise(i)}"
        yield f"  br i1 %c{i}, label %x{i}, label %b{(i + 1) % n}\nx{i}:\n  ret i32 %v{i}"
    yield "}"


def nested_ifs(n: int) -> Lines:
    """Branches nested N deep, whose joins can all become selects."""
    yield "define i32 @f(i32 %v0) {"
    for i in range(n):
        yield f"t{i}:\n  %v{i + 1} = xor i32 %v{i}, {noise(i)}\n  %c{i} = icmp ult i32 %v{i + 1}, {noise(i + n)}"
        yield f"  br i1 %c{i}, label %t{i + 1}, label %j{i}"
    yield f"t{n}:\n  br label %j{n}\nj{n}:\n  %r{n} = add i32 %v{n}, 1"
    for i in reversed(range(n)):
        yield f"  br label %j{i}\nj{i}:\n  %r{i} = phi i32 [%v{i}, %t{i}], [%r{i + 1}, %j{i + 1}]"
    yield "  ret i32 %r0\n}"


def select_diamonds(n: int) -> Lines:
    """A chain of N diamonds that all become selects."""
    yield "define i32 @f(i32 %v0, i32 %k) {\nj0:"
    for i in range(n):
        yield f"  %c{i} = icmp ult i32 %v{i}, {noise(i)}\n  br i1 %c{i}, label %t{i}, label %j{i + 1}"
        yield f"t{i}:\n  %a{i} = add i32 %v{i}, %k\n  br label %j{i + 1}"
        yield f"j{i + 1}:\n  %v{i + 1} = phi i32 [%a{i}, %t{i}], [%v{i}, %j{i}]"
    yield f"  ret i32 %v{n}\n}}"


def decided_branches(n: int) -> Lines:
    """N branches, each decided by the edge that leads to it, behind empty blocks."""
    yield "define i32 @f(ptr %p, i1 %c0) {\nj0:"
    for i in range(n):
        yield f"  br i1 %c{i}, label %t{i}, label %e{i}\nt{i}:\n  br label %j{i + 1}\ne{i}:\n  br label %j{i + 1}"
        yield f"j{i + 1}:\n  %c{i + 1} = phi i1 [false, %t{i}], [true, %e{i}]"
    yield f"  %r = zext i1 %c{n} to i32\n  ret i32 %r\n}}"


def tangled_blocks(n: int) -> Lines:
    """N blocks that branch to each other at random, so that no loop has one entry."""
    yield "define i32 @f(ptr %p, i32 %k) {\n  br label %b0"
    for i in range(n):
        yield f"b{i}:\n  %v{i} = load volatile i32, ptr %p\n  %c{i} = icmp ult i32 %v{i}, %k"
        yield f"  br i1 %c{i}, label %b{noise(i) % n}, label %b{i + 1}"
    yield f"b{n}:\n  ret i32 %k\n}}"


def interpreter(n: int) -> Lines:
    """A loop around a switch of N cases, which carry eight variables."""
    yield "define i32 @f(ptr %p) {\nentry:\n  br label %top\ntop:"
    for v in range(8):
        edges = "".join(f", [{f'%r{i}' if i % 8 == v else f'%v{v}'}, %c{i}]" for i in range(n))
        yield f"  %v{v} = phi i32 [0, %entry]{edges}"
    yield "  %op = load volatile i32, ptr %p\n  switch i32 %op, label %done ["
    yield from (f"    i32 {i}, label %c{i}" for i in range(n))
    yield "  ]"
    for i in range(n):
        yield f"c{i}:\n  %s{i} = add i32 %v{(i + 3) % 8}, {noise(i)}\n  %r{i} = xor i32 %s{i}, %v{i % 8}"
        yield "  br label %top"
    yield "done:\n  ret i32 %v0\n}"


def computed_goto(n: int) -> Lines:
    """One indirect branch to N labels, with a table of their addresses."""
    yield f"@labels = constant [{n} x ptr] [{', '.join(f'ptr blockaddress(@f, %c{i})' for i in range(n))}]"
    yield "define void @f(ptr %p) {\nentry:\n  br label %top\ntop:"
    yield f"  %v = phi i32 [0, %entry]{''.join(f', [%r{i}, %c{i}]' for i in range(n))}"
    yield "  store volatile i32 %v, ptr %p\n  %to = load volatile ptr, ptr %p"
    yield f"  indirectbr ptr %to, [{', '.join(f'label %c{i}' for i in range(n))}]"
    for i in range(n):
        yield f"c{i}:\n  %r{i} = add i32 %v, {noise(i)}\n  br label %top"
    yield "}"


def live_through_blocks(n: int) -> Lines:
    """N values that are all live through N branches."""
    yield "define void @f(ptr %p) {"
    yield from (f"  %v{i} = load volatile i32, ptr %p" for i in range(n))
    for i in range(n):
        yield f"  %c{i} = load volatile i1, ptr %p\n  br i1 %c{i}, label %t{i}, label %j{i}"
        yield f"t{i}:\n  store volatile i32 {i}, ptr %p\n  br label %j{i}\nj{i}:"
    yield from (f"  store volatile i32 %v{i}, ptr %p" for i in range(n))
    yield "  ret void\n}"


def variables_in_branches(n: int) -> Lines:
    """N stack variables, each set in a branch of its own and read at the end."""
    yield "define void @f(ptr %p) {"
    yield from (f"  %a{i} = alloca i32\n  store i32 0, ptr %a{i}" for i in range(n))
    for i in range(n):
        yield f"  %c{i} = load volatile i1, ptr %p\n  br i1 %c{i}, label %t{i}, label %j{i}"
        yield f"t{i}:\n  %l{i} = load volatile i32, ptr %p\n  store i32 %l{i}, ptr %a{i}\n  br label %j{i}\nj{i}:"
    yield from (f"  %v{i} = load i32, ptr %a{i}\n  store volatile i32 %v{i}, ptr %p" for i in range(n))
    yield "  ret void\n}"


def many_tail_calls(n: int) -> Lines:
    """N tail calls that share one return."""
    yield "declare i32 @g(i32)\ndefine i32 @f(i32 %x) {"
    for i in range(n):
        yield f"b{i}:\n  %c{i} = icmp ult i32 %x, {noise(i)}\n  br i1 %c{i}, label %t{i}, label %b{i + 1}"
        yield f"t{i}:\n  %v{i} = tail call i32 @g(i32 {i % 7})\n  br label %join"
    yield f"b{n}:\n  br label %join\njoin:"
    yield f"  %r = phi i32 {''.join(f'[%v{i}, %t{i}], ' for i in range(n))}[0, %b{n}]\n  ret i32 %r\n}}"


def deep_indexed_loops(n: int) -> Lines:
    """Loops nested N deep, each with an invariant product and an indexed store."""
    yield "define void @f(ptr %p, i32 %n) {\nh0:\n  %i0 = add i32 %n, 1\n  br label %h1"
    for i in range(1, n + 1):
        yield f"h{i}:\n  %i{i} = phi i32 [0, %h{i - 1}], [%n{i}, %l{i}]\n  %k{i} = mul i32 %n, {noise(i)}"
        yield f"  %a{i} = add i32 %i{i}, %i{i - 1}\n  %p{i} = getelementptr i32, ptr %p, i32 %a{i}"
        yield f"  store i32 %k{i}, ptr %p{i}\n  br label %h{i + 1}"
    yield f"h{n + 1}:\n  br label %l{n}"
    for i in range(n, 0, -1):
        yield f"l{i}:\n  %n{i} = add nsw i32 %i{i}, 1\n  %c{i} = icmp slt i32 %n{i}, %n"
        yield f"  br i1 %c{i}, label %h{i}, label %l{i - 1}"
    yield "l0:\n  ret void\n}"


def two_way_ladder(n: int) -> Lines:
    """N blocks that each lead to both neighbours, entered at both ends."""
    yield f"define void @f(ptr %p, i1 %c) {{\n  br i1 %c, label %b0, label %b{n - 1}"
    for i in range(n):
        yield f"b{i}:\n  %c{i} = load volatile i1, ptr %p\n  br i1 %c{i}, label %b{i + 1}, label %b{i - 1 if i else n}"
    yield f"b{n}:\n  ret void\n}}"


def threaded_values(n: int) -> Lines:
    """N blocks that an edge can skip through, each with a value that the last block reads."""
    yield "define void @f(ptr %p, i1 %c) {\n  br i1 %c, label %t0, label %f0"
    for i in range(n):
        yield f"t{i}:\n  store volatile i32 1, ptr %p\n  br label %j{i}"
        yield f"f{i}:\n  %l{i} = load volatile i1, ptr %p\n  br label %j{i}"
        yield f"j{i}:\n  %c{i} = phi i1 [true, %t{i}], [%l{i}, %f{i}]\n  %v{i} = load volatile i32, ptr %p"
        yield f"  br i1 %c{i}, label %t{i + 1}, label %f{i + 1}"
    yield f"t{n}:\n  ret void\nf{n}:"
    yield from (f"  store volatile i32 %v{i}, ptr %p" for i in range(n))
    yield "  ret void\n}"


SHAPES: Shapes = {
    "many-loops": (many_loops, 300),
    "long-loop": (long_loop, 1000),
    "rotating-phis": (rotating_phis, 3000),
    "many-exits": (many_exits, 2000),
    "nested-ifs": (nested_ifs, 2000),
    "select-diamonds": (select_diamonds, 2000),
    "decided-branches": (decided_branches, 2000),
    "tangled-blocks": (tangled_blocks, 2000),
    "interpreter": (interpreter, 2000),
    "computed-goto": (computed_goto, 2000),
    "live-through-blocks": (live_through_blocks, 1500),
    "variables-in-branches": (variables_in_branches, 1500),
    "many-tail-calls": (many_tail_calls, 2000),
    "deep-indexed-loops": (deep_indexed_loops, 300),
    "two-way-ladder": (two_way_ladder, 2000),
    "threaded-values": (threaded_values, 2000),
}
