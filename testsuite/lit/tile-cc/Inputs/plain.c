struct Pair { int first, second; };
struct Pair from_c(int first) { return (struct Pair){first, first + 1}; }
