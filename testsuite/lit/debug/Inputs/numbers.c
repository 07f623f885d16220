volatile unsigned sink;

__attribute__((noinline)) unsigned use(unsigned value) {
    sink += value;
    return value * 2654435761u >> 7;
}

__attribute__((noinline)) int mix(int turns, unsigned char byte, long long wide, short half) {
    unsigned first = use(turns);
    unsigned low = first & 0xff;
    use(low & 3);
    signed char narrow = byte + first;
    // The high word is computed beside the call that destroys it.
    long long product = wide * first;
    use(product >> 32);
    _Bool is_large = first > 1000;
    use(is_large);
    int total = 0;
    for (int turn = 0; turn < turns; turn++) {
        unsigned sum = use(turn) + first;
        unsigned folded = sum ^ sum >> 3;
        if (folded & 1) {
            int constant = 5;
            use(folded);
            use(constant);
        } else {
            int constant = 6;
            use(sum);
            use(constant + folded);
        }
        total += folded;
        use(sum + folded);
    }
    // Only its low byte is ever computed.
    unsigned joined = first << 8 | byte;
    use((unsigned char)joined);
    short scaled = half * first;
    use(scaled);
    use(narrow);
    return total + low + product + scaled;
}

int main(void) {
    for (int round = 0; round < 12; round++)
        mix(round, 200 + round, 0x123456789LL * round, -round * 999);
    return 0;
}
