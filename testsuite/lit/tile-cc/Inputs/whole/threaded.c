#include <stdio.h>

static void *const *labels;
void *code[4];

__attribute__((noinline)) int interpret(void **next) {
  static void *const table[] = {&&add, &&twice, &&end};
  int value = 1;
  if (!next) return labels = table, 0;
  goto **next++;
add:
  value += 3;
  goto **next++;
twice:
  value *= 2;
  goto **next++;
end:
  return value;
}

int main(void) {
  interpret(0);
  code[0] = labels[0], code[1] = labels[1], code[2] = labels[0], code[3] = labels[2];
  printf("%d\n", interpret(code));
}
