// cJSON: build a tree of values, print it and parse it again.
// with: ../cjson/cJSON.c
#include "../cjson/cJSON.h"
#include "../../workloads/workload.h"

static cJSON *make_value(int depth) {
  char text[40];
  make_text(text, 20 + next_random() % 20);
  if (depth == 0) return next_random() & 3 ? cJSON_CreateString(text) : cJSON_CreateBool(text[0] & 1);
  cJSON *value = depth & 1 ? cJSON_CreateObject() : cJSON_CreateArray();
  for (int left = 3 + next_random() % 4; left--; text[0]++) cJSON_AddItemToObject(value, text, make_value(depth - 1));
  return value;
}

int main(void) {
  cJSON *tree = make_value(4);
  for (int round = 0; round < 6; round++) {
    char *text = round & 1 ? cJSON_Print(tree) : cJSON_PrintUnformatted(tree);
    cJSON_Delete(tree);
    if (!(tree = cJSON_Parse(text))) return 1;
    note(strlen(text));
    free(text);
  }
  return report();
}
