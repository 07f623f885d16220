// stb_c_lexer: split C into tokens.
#include "../../workloads/workload.h"
#define STB_C_LEXER_IMPLEMENTATION
#include <stb/stb_c_lexer.h>

static char text[40000], names[256];

int main(void) {
  static const char *const LINES[] = {
      "static int count_tiles(const struct mesh *mesh) {\n", "  for (i = 0; i <= 0x7f; ++i) total += mesh->rows[i] << 2;\n",
      "  /* a comment of some length */ puts(\"text\\n\"); // and another\n", "  if (a != 'x' && b >= 1024) return -1; }\n"};
  char *end = text;
  while (end < text + sizeof text - 100)
    for (const char *line = LINES[next_random() & 3]; *line;) *end++ = *line++;
  for (int round = 0; round < 4; round++) {
    stb_lexer lexer;
    stb_c_lexer_init(&lexer, text, end, names, sizeof names);
    while (stb_c_lexer_get_token(&lexer)) note(lexer.token);
  }
  return report();
}
