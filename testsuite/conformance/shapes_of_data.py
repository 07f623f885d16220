"""Shapes of straight-line code, types and symbols that make back ends go superlinear."""

from shapes import Lines, Shapes, noise


def many_arguments(n: int) -> Lines:
    """A function of N arguments, which calls itself with them reversed."""
    yield f"define i32 @f({', '.join(f'i32 %a{i}' for i in range(n))}) {{"
    yield f"  %r = tail call i32 @f({', '.join(f'i32 %a{i}' for i in reversed(range(n)))})\n  ret i32 %r\n}}"


def many_variables(n: int) -> Lines:
    """One block that adds up N global variables, some of them through the GOT."""
    yield from (f"@g{i} = {'internal ' if i % 3 else ''}global i32 {i}" for i in range(n))
    yield "define i32 @f(i32 %v0) {"
    for i in range(n):
        yield f"  %l{i} = load i32, ptr @g{i}\n  %v{i + 1} = add i32 %v{i}, %l{i}\n  store i32 %v{i + 1}, ptr @g{i}"
    yield f"  ret i32 %v{n}\n}}"


def byte_loads(n: int) -> Lines:
    """N neighbouring byte loads, and no store between them."""
    yield "define i32 @f(ptr align 4 %p, i32 %v0) {"
    for i in range(n):
        yield f"  %p{i} = getelementptr i8, ptr %p, i32 {i}\n  %l{i} = load i8, ptr %p{i}"
        yield f"  %z{i} = zext i8 %l{i} to i32\n  %s{i} = shl i32 %z{i}, {i % 4 * 8}"
        yield f"  %v{i + 1} = {'or' if i % 4 else 'add'} i32 %v{i}, %s{i}"
    yield f"  ret i32 %v{n}\n}}"


def folding_chain(n: int) -> Lines:
    """N pointer increments that all fold into one another, each with a store."""
    yield "define void @f(ptr %p0) {"
    for i in range(n):
        yield f"  %p{i + 1} = getelementptr i32, ptr %p{i}, i32 1\n  store i32 {i % 5}, ptr %p{i + 1}"
    yield "  ret void\n}"


def one_value_many_uses(n: int) -> Lines:
    """N independent products of one value, which are then added up."""
    yield "define i32 @f(i32 %x, i32 %v0) {"
    yield from (f"  %m{i} = mul i32 %x, {noise(i)}" for i in range(n))
    yield from (f"  %v{i + 1} = add i32 %v{i}, %m{i}" for i in range(n))
    yield f"  ret i32 %v{n}\n}}"


def many_calls(n: int) -> Lines:
    """N calls with string arguments, while twenty values are live."""
    yield from (f'@s{i} = private unnamed_addr constant [9 x i8] c"{noise(i):08x}\\00"' for i in range(n))
    yield "declare void @g(ptr, i32, ...)\ndefine void @f(ptr %p) {"
    yield from (f"  %v{i} = load volatile i32, ptr %p" for i in range(20))
    yield from (f"  call void (ptr, i32, ...) @g(ptr @s{i}, i32 %v{i % 20}, i64 {i})" for i in range(n))
    yield "  ret void\n}"


def soft_float_chain(n: int) -> Lines:
    """N double operations, each a library call on two earlier results."""
    yield "define double @f(double %v0, double %v1) {"
    for i in range(n):
        yield f"  %v{i + 2} = {('fadd', 'fmul', 'fsub')[i % 3]} double %v{i + 1}, %v{i // 2}"
    yield f"  ret double %v{n + 1}\n}}"


def vector_chain(n: int) -> Lines:
    """N insertions into and sums of a vector."""
    yield "define <16 x i8> @f(<16 x i8> %v0, i8 %x) {"
    for i in range(n):
        yield f"  %w{i} = insertelement <16 x i8> %v{i}, i8 %x, i32 {noise(i) % 16}"
        yield f"  %v{i + 1} = add <16 x i8> %w{i}, %v{i}"
    yield f"  ret <16 x i8> %v{n}\n}}"


def wide_struct(n: int) -> Lines:
    """A struct of N fields, each of which is addressed and extracted."""
    yield f"%s = type {{ {', '.join(('i8', 'i32', 'i16')[i % 3] for i in range(n))} }}"
    yield "define void @f(ptr %p, ptr %q) {\n  %whole = load %s, ptr %p"
    for i in range(n):
        yield f"  %v{i} = extractvalue %s %whole, {i}\n  %q{i} = getelementptr %s, ptr %q, i32 0, i32 {i}"
        yield f"  store {('i8', 'i32', 'i16')[i % 3]} %v{i}, ptr %q{i}"
    yield "  ret void\n}"


def many_types(n: int) -> Lines:
    """N struct types with their alias metadata, each accessed once."""
    yield from (f"%t{i} = type {{ i32, [{i + 1} x i8] }}" for i in range(n))
    yield "define void @f(ptr %p) {"
    for i in range(n):
        yield f"  %p{i} = getelementptr %t{i}, ptr %p, i32 1\n  store i32 {i}, ptr %p{i}, !tbaa !{2 * i + 2}"
    yield '  ret void\n}\n!0 = !{!"root"}'
    for i in range(n):
        yield f'!{2 * i + 1} = !{{!"t{i}", !{max(2 * i - 1, 0)}, i64 0}}'
        yield f"!{2 * i + 2} = !{{!{2 * i + 1}, !{2 * i + 1}, i64 0}}"


def many_sections(n: int) -> Lines:
    """N constructors in sections and groups of their own, each with an alias of the alias before."""
    for i in range(n):
        yield f'$f{i} = comdat any\ndefine linkonce_odr void @f{i}() section ".text.{i}" comdat {{\n  ret void\n}}'
        yield f"@a{i + 1} = alias i32, ptr @a{i}"
    entries = ", ".join(f"{{ i32, ptr, ptr }} {{ i32 {i % 9}, ptr @f{i}, ptr null }}" for i in range(n))
    yield f"@a0 = global i32 0\n@llvm.global_ctors = appending global [{n} x {{ i32, ptr, ptr }}] [{entries}]"


def many_copies(n: int) -> Lines:
    """N small block copies between N stack objects, and N statements of assembly."""
    yield "declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)\ndefine void @f(ptr %a0) {"
    yield from (f"  %a{i + 1} = alloca [24 x i8], align 4" for i in range(n))
    for i in range(n):
        yield f"  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %a{i + 1}, ptr align 4 %a{i}, i32 24, i1 false)"
        yield f'  call void asm sideeffect "nop", "r"(ptr %a{i // 2})'
    yield "  ret void\n}"


SHAPES: Shapes = {
    "many-arguments": (many_arguments, 3000),
    "many-variables": (many_variables, 3000),
    "byte-loads": (byte_loads, 3000),
    "folding-chain": (folding_chain, 5000),
    "one-value-many-uses": (one_value_many_uses, 3000),
    "many-calls": (many_calls, 3000),
    "soft-float-chain": (soft_float_chain, 3000),
    "vector-chain": (vector_chain, 2000),
    "wide-struct": (wide_struct, 3000),
    "many-types": (many_types, 3000),
    "many-sections": (many_sections, 3000),
    "many-copies": (many_copies, 1000),
}
