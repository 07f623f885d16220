// MuJS: a stack machine for JavaScript, with properties in trees and numbers as doubles.
#include "../mujs/one.c"
#include "../../workloads/workload.h"

static const char SCRIPT[] =
    "var words = text.split(/\\s+/), counts = {}, total = 0;\n"
    "words.forEach(function (w) { counts[w] = (counts[w] || 0) + 1; });\n"
    "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
    "for (var i = 0; i < 500; i++) total = (total * 31 + text.charCodeAt(i % 200)) & 0xffffff;\n"
    "total + fib(12) + JSON.stringify(counts).length + JSON.parse(JSON.stringify(words)).length;\n";
static char text[1500];

int main(void) {
  make_text(text, sizeof text);
  js_State *js = js_newstate(NULL, NULL, 0);
  js_pushstring(js, text);
  js_setglobal(js, "text");
  if (js_ploadstring(js, "script", SCRIPT)) return 1;
  js_pushundefined(js);
  if (js_pcall(js, 0)) return 1;
  note(js_touint32(js, -1));
  return report();
}
