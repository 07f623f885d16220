struct point { int x, y; };
enum colour { RED, GREEN = 5, BLUE = -1 };
struct shape {
    const char *name;
    struct point corners[2];
    enum colour colour;
    unsigned filled : 1, layer : 4;
    union { float weight; long long id; };
    struct shape *next;
};

struct shape square = {"square", {{1, 2}, {4, 6}}, GREEN, 1, 9, {.weight = 1.5f}, 0};
volatile int seen;

__attribute__((noinline)) void observe(int value) {
    seen = value;
}

static inline __attribute__((always_inline)) int side(int from, int to) {
    int length = to - from;
    observe(length);
    return length * from;
}

__attribute__((noinline)) int area(struct shape *shape, int scale, long long bias, double ratio) {
    static int calls = 40;
    int width = side(shape->corners[0].x, shape->corners[1].x);
    struct point size = {width, shape->corners[1].y - shape->corners[0].y};
    int total = 0;
    calls++;
    for (int turn = 0; turn < scale; turn++) {
        int part = size.x * size.y + turn;
        observe(part);
        total += part;
    }
    observe(total);
    return total + bias + calls + (int)ratio + scale + shape->filled;
}

__attribute__((noinline)) int awkward(int count, struct point by_value) {
    _Alignas(64) int aligned[2] = {7, count};
    int growing[count];
    for (int index = 0; index < count; index++)
        growing[index] = index * 3;
    __asm__ volatile("" : : "r"(aligned), "r"(growing) : "memory");
    observe(by_value.y);
    return growing[count - 1] + aligned[0];
}

int main(void) {
    int result = area(&square, 3, 1LL << 32, 2.5);
    result += awkward(4, square.corners[1]);
    return result != 102;
}
