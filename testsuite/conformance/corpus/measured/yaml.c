// libyaml: scan and parse nested mappings and sequences.
// with: ../libyaml/src/reader.c ../libyaml/src/scanner.c ../libyaml/src/parser.c
#define YAML_VERSION_STRING ""
#define YAML_VERSION_MAJOR 0
#define YAML_VERSION_MINOR 0
#define YAML_VERSION_PATCH 0
#include "../libyaml/src/api.c"
#include "../../workloads/workload.h"

static char text[40000];

int main(void) {
  static const char *const ROWS[] = {
      "- name: edge router\n  ports: [80, 443, {range: 1024-2048}]\n", "- \"a quoted \\u00e9 string\\n\" # and a comment\n",
      "- frame:\n    width: 1920\n    notes: |\n      two lines\n      of text\n", "- - nested\n  - 'it''s a list'\n"};
  for (char *end = text; end < text + sizeof text - 100;)
    for (const char *row = ROWS[next_random() & 3]; *row;) *end++ = *row++;
  yaml_parser_t parser;
  yaml_event_t event;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (unsigned char *)text, strlen(text));
  for (; yaml_parser_parse(&parser, &event) && event.type != YAML_STREAM_END_EVENT; yaml_event_delete(&event))
    note(event.type + event.end_mark.index);
  return parser.error || report();
}
