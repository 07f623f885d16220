static volatile int own = 6;

int step(int index) { return index % 10 ? 1 : own; }
