// libiberty: a backtracking matcher of regular expressions.
#define REGEX_MALLOC
#define HAVE_UINTPTR_T
#include <stdint.h>
#include "libiberty/regex.c"
#include "../../workloads/workload.h"

static char text[6000];

int main(void) {
  static const char *const PATTERNS[] = {"(cache|stream) +[a-z]+er", "[0-9]{2,4} (the|of)", "^[a-p]+ .*e$", "(t[a-z]*e ){2}"};
  make_text(text, sizeof text);
  for (int index = 0; index < 4; index++) {
    regex_t pattern;
    regmatch_t match;
    if (regcomp(&pattern, PATTERNS[index], REG_EXTENDED | REG_NEWLINE)) return 1;
    for (char *at = text; regexec(&pattern, at, 1, &match, REG_NOTBOL) == 0; at += match.rm_eo) note(match.rm_eo);
    regfree(&pattern);
  }
  return report();
}
