"""Writes random C loops of the kinds that the optimizer rewrites.

Each runs for many counts, on arrays that overlap in many ways, and the program prints a checksum for each.
Arithmetic is unsigned or too narrow to overflow, and every index is in bounds.
"""

import random
import re
from pathlib import Path

from suites import Request
from toolchain import Failure, host_output

KERNELS = 24
NARROW = ["unsigned char", "signed char", "unsigned short", "short"]
TYPES = [*NARROW, "unsigned", "unsigned long long"]
NUMBERS = [0, 1, 1, 2, 3, 7, 8, 15, 16, 100, 127, 128, 255, 256, 32767, 32768, 65535]

# Each runs at most `n + 1` times, with `i` from 0 to `n`. `k` is any word, so the counters wrap.
HEADERS = [
    "for (int i = 0; i < n; i++) {",
    "for (int i = 0; i < n; i++) {",
    "for (unsigned i = 0; i != n; i++) {",
    "for (int i = 0; i <= n; i += STEP) {",
    "for (int i = 0; i < n; i += STEP) {",
    "for (int i = n; i-- > 0;) {",
    "for (int i = n; i > 0; i -= STEP) {",
    "for (int i = 0; i < FIXED; i++) {",
    "for (int i = FIXED; i >= 0; i -= STEP) {",
    "for (unsigned j = k; j != k + n; j++) { int i = j - k;",
    "for (unsigned j = k; j < k + n && j >= k; j += STEP) { int i = j - k;",
    "for (unsigned j = k; j < k + n; j++) { int i = j - k;",
    "for (unsigned j = k + n; j > k; j--) { int i = j - k;",
    "for (unsigned j = k, i = 0; (int)j < (int)(k + n); j++, i++) {",
    "for (unsigned j = k, i = 0; j != k + n * 0x1001; j += 0x1001, i++) {",
    "for (unsigned j = 0, i = 0; j != 0x80000000u + 8 && i < n; j += 0x10000001, i++) {",
    "for (unsigned char j = k, i = 0; j != (unsigned char)(k + n); j++, i++) {",
    "for (long long i = 0; i < n; i++) {",
    "for (A *p = a; p < a + n; p++) { int i = p - a;",
    "for (int left = n, i = 0; left--; i++) {",
    "for (int i = 0; i < n && b[i]; i++) {",
    "for (int row = 0; row < 3; row++) for (int i = row; i < n; i++) {",
]
# Inputs are narrow, so `int` holds these.
IDIOMS = [
    "(X + Y)", "(X - Y)", "(X & Y)", "(X | Y)", "(X ^ Y)", "((X + Y + 1) >> 1)", "((X + Y) >> 1)", "abs(X - Y)",
    "abs(X)", "MIN(X, Y)", "MAX(X, Y)", "MIN(X + Y, LIMIT)", "MAX(X - Y, 0)", "(X >> SHIFT)", "(X * 4)",
    "MAX(MIN(X + Y, 127), -128)", "MIN(MAX(X - Y, -32768), 32767)", "MAX(MIN(X + Y, 32767), -32768)",
    "(X TEST Y ? X : Y + 1)", "(X TEST Y)", "(-(X TEST Y))", "((unsigned)X TEST (unsigned)Y ? Y : 5)", "(~X)",
]  # fmt: skip
SIMPLE = ["a[I] = E;", "a[I] = E;", "a[I] += E;", "c[I] = E;", "s += E;", "s += E;", "t OP= E;", "t = MAX(t, (A)E);"]
SIMPLE += ["g[I] = E;", "if (X TEST Y) a[I] = X;", "if (X TEST Y) c[I] = Y; else g[I] = X;"]
TANGLED = [
    "s = s * 31 + E;",
    "s += (unsigned)E * E;",
    "s += k * i + u; u = E;",
    "if (X TEST Y) g[fuel++ & 127] = X;",
    "if (X & 1) s += c[I];",
    "{ unsigned old = local[0] + E; local[0] = local[1]; local[1] = local[3]; local[3] = u; u = s; s = old; }",
    "{ unsigned old = s; s = u + E; u = old ^ k; }",
    "if (E TEST E) BODY",
    "if (E TEST E) BODY else BODY",
    "if (E TEST E && s & 4 || E TEST E) BODY",
    "if (k & 1) BODY else BODY",
    "if (i & 1) s += a[i + 1]; else u ^= a[i + 2];",
    "if ((E & 31) == 3) break;",
    "if (E & 1) continue;",
    "if ((E & 63) == 5) return s + i;",
    "s += total; a[I] = s;",
    "total += E;",
    "s += *b; a[I] = s;",
    "table[E & 7] += i; s += table[2];",
    "local[E & 3] = s; s += local[1];",
    "local[2] += E; ((unsigned char *)local)[9] ^= i;",
    "s += *(volatile B *)&b[I];",
    "*(volatile A *)&a[I] = E;",
    "s += touch(a, i);",
    "s += WORD(b + i) ^ WORD((char *)(b + i) + 4);",
    "s ^= BYTES((unsigned char *)(b + i));",
    "for (int x = 0; x < (E & 7); x++) s += a[i + x] ^ x;",
    "if (s & 1) goto mid_ID; top_ID: BODY mid_ID: BODY if (++fuel < 99) goto top_ID;",
    "{ static void *to[] = {&&x_ID, &&y_ID}; goto *to[E & 1]; x_ID: BODY y_ID: if (++fuel < 99) goto *to[s & 1]; }",
    '__asm__ volatile("" : "+r"(s) : : "memory");',
    "{ Record r[2]; r[k & 1].a = r[k & 1].b = u; r[i & 1].a = r[i & 1].b = s++; s += r[k & 1].a + r[k & 1].b; }",
    "{ _Alignas(4) unsigned char x[8]; if (fill(x, 8, s) * k * k) s += *(unsigned *)(x + 1) * k; else s ^= x[1]; }",
    "{ unsigned char area_ID[160]; fill(area_ID, 160, s); BODY s += area_ID[E & 127]; }",
    "{ unsigned short area_ID[20]; fill(area_ID, 40, u); area_ID[i & 15] += s; BODY s += area_ID[k & 15]; }",
    "SWITCH",
    "SWITCH",
]
PRELUDE = """\
int printf(const char *, ...), abs(int);
#define MIN(x, y) ({ int p_ = (x), q_ = (y); p_ < q_ ? p_ : q_; })
#define MAX(x, y) ({ int r_ = (x), s_ = (y); r_ > s_ ? r_ : s_; })
#define WORD(p) ({ unsigned w_; __builtin_memcpy(&w_, p, 4); w_; })
#define BYTES(p) ((p)[3] | (p)[2] << 8 | (p)[1] << 16 | (unsigned)(p)[0] << 24)
typedef unsigned Kernel(void *, void *, void *, int, unsigned);
static unsigned memory[768] __attribute__((aligned(8))), state = 1;
unsigned total, table[8];
static unsigned next(void) { state = state * 1664525 + 1013904223; return state ^ state >> 15; }
__attribute__((noinline)) unsigned touch(void *p, int i) { return ++((unsigned char *)p)[i & 3] + total++; }
typedef struct __attribute__((packed)) { char tag; unsigned a, b; } Record;
/* Says whether the second byte starts a word. */
__attribute__((noinline)) int fill(void *p, int n, unsigned x) {
  for (int i = 0; i < n; i++) ((unsigned char *)p)[i] = x + i;
  return ((__UINTPTR_TYPE__)p + 1) % 4 == 0;
}
static void run(int number, Kernel *kernel, int a, int b) {
  static const unsigned starts[] = {0, 1, -1, -9, -40, 0x7fffffff, 0x7ffffff0, 0x80000000, 250};
  unsigned sum = 0;
  for (int i = 0; i < 768; i++) memory[i] = next();
  for (int n = 0; n < 72; n += 1 + n / 16) {
    char *base = (char *)memory + 1024;
    int far = next() & 1 ? 0 : 640, i = next() % 8, j = next() % 24 - 8, l = next() % 24 - 8;
    sum += kernel(base + i * a, base + far + j * b, base - far + l * a, n, starts[next() % 9]);
    for (int i = 64; i < 640; i++) sum = (sum << 5 | sum >> 27) + memory[i], memory[i] += sum;
  }
  printf("%d %x\\n", number, sum + total + table[2]);
}
"""


class Writer:
    """Fills in the templates for one kernel."""

    def __init__(self, chance: random.Random) -> None:
        self.chance, self.labels = chance, 0
        self.is_tangled = chance.random() < 0.5

    def fill(self, template: str, depth: int) -> str:
        """Replace each word in capitals that names a choice."""
        self.labels += 1
        text = template.replace("_ID", f"_{self.labels}")
        return re.sub(r"\b[A-Z]+\b", lambda word: self.choice(word[0], depth), text)

    def choice(self, word: str, depth: int) -> str:
        """Return the text for one word of a template."""
        pick = self.chance.choice
        match word:
            case "E" | "X" | "Y" if depth < 3 and self.chance.random() < (0.8 if word == "E" else 0.2):
                return self.fill(pick(IDIOMS), depth + 1)
            case "E" | "X" | "Y":
                leaves = ["NARROW_A(a[I])", "NARROW_B(b[I])", "NARROW_B(b[I])", "NARROW_A(c[I])", "NARROW_A(g[I])"]
                return self.fill(pick([*leaves, "NARROW_A(k)", str(pick(NUMBERS))]), depth)
            case "BODY":
                statements = TANGLED if self.is_tangled and depth < 2 and self.chance.random() < 0.6 else SIMPLE
                return "{ " + self.fill(pick(statements), depth + 1) + " }"
            case "SWITCH":
                return self.switch(depth)
        options = {
            "I": ["i"] * 6 + ["i + 1", "i + 4", "i - 1", "i - 3", "i + 8"] + ["2 * i", "72 - i"] * self.is_tangled,
            "STEP": ["1", "2", "3", "4"],
            "FIXED": ["5", "8", "17", "24", "33", "50", "63"],
            "LIMIT": ["255", "255", "65535", "127", "256"],
            "SHIFT": ["1", "3", "7", "8", "15"],
            "TEST": ["<", "<=", ">", ">=", "==", "!="],
            "OP": ["+", "^", "|", "&"],
        }
        return pick(options.get(word, [word]))

    def switch(self, depth: int) -> str:
        """Return a switch whose cases are dense or sparse, and near any boundary."""
        pick, chance = self.chance.choice, self.chance
        ty = pick(["int", "unsigned", "signed char", "unsigned char", "long long"])
        start, spread = pick([0, 1, -8, 100, 0x7FFFFFF0, -0x80000000]), pick([8, 16, 32, 64, 256])
        keys = chance.sample(range(spread), chance.randint(2, min(spread, 24)))
        groups, gives_numbers = pick([1, 2, 3, 24]), chance.random() < 0.4
        text = f"switch (({ty})({start}ll + ((s + i) & {spread - 1}))) {{"
        for group in range(min(groups, len(keys))):
            text += "".join(f" case ({ty})({start}ll + {key}):" for key in keys[group::groups])
            action = f"u = {pick(NUMBERS) - 2}; break;" if gives_numbers else "BODY" + pick([" break;", " break;", ""])
            text += " " + self.fill(action, depth + 1)
        return text + pick([" }", " default: u = 9; }"]) + " s += u;"


def generate(seed: int) -> str:
    """Return a C program, which needs -fno-strict-aliasing."""
    chance, lines, calls = random.Random(seed), [PRELUDE], []
    for number in range(KERNELS):
        writer, a = Writer(chance), chance.choice(NARROW + TYPES)
        b = a if chance.random() < 0.7 else chance.choice(TYPES)
        header = writer.fill(chance.choice(HEADERS[: chance.choice([3, len(HEADERS)])]), 0)
        body = "\n    ".join(writer.fill("BODY", 0) for _ in range(chance.choice([1, 1, 2, 3])))
        text = f"""
__attribute__((noinline)) unsigned kernel{number}(void *first, void *second, void *third, int n, unsigned k) {{
  typedef {a} A; typedef {b} B;
  static A own[160];
  A *a = first, *c = third, *g = own + 4, t = k; B *b = second;
  unsigned s = k, u = 0, fuel = 0, local[4] = {{1, 2, 3, k}};
  {header}
    {body}
  }}
  for (int i = 0; i < 160; i++) total = total * 3 + own[i], own[i] += total >> 9;
  return s + t * 3 + u * 5 + local[2];
}}"""
        for name, ty in ("NARROW_A", a), ("NARROW_B", b):
            text = text.replace(name, f"({ty if ty in NARROW else 'short'})")
        lines.append(text)
        calls.append(f"  run({number}, kernel{number}, sizeof({a}), sizeof({b}));")
    return "\n".join([*lines, "int main(void) {", *calls, "}", ""])


def loops(request: Request) -> bool:
    """Random C loops on overlapping arrays, whose checksums must be those of the host's compiler."""
    flags, tools = ["-fno-strict-aliasing"], request.tools

    def test(seed: str, folder: Path) -> None:
        source = folder / "loops.c"
        source.write_text(generate(int(seed)))
        if tools.execute(folder, [(tools.by_tilec, source)], flags)[0] != host_output(
            [source], flags, model=tools.host_model
        ):
            raise Failure("wrong checksum")

    return request.run_all(request.seeds, test)
