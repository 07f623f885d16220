// http-parser: a state machine over requests.
// with: ../http-parser/http_parser.c
#include "../http-parser/http_parser.h"
#include "../../workloads/workload.h"

static char text[30000];

static int on_data(http_parser *parser, const char *at, size_t length) { return note(length + *at), 0; }

int main(void) {
  static const char *const REQUESTS[] = {
      "GET /tiles/17/stats?from=2048&to=4096#top HTTP/1.1\r\nHost: example.org\r\nAccept: text/html, */*;q=0.8\r\n\r\n",
      "POST /upload HTTP/1.1\r\nContent-Length: 11\r\nConnection: keep-alive\r\nX-Trace-Id: 0f3a\r\n\r\nhello world",
      "PUT /a/b.json HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n1a\r\nabcdefghijklmnopqrstuvwxyz\r\n0\r\n\r\n",
      "HEAD http://example.org:8080/ HTTP/1.1\r\nUser-Agent: Mozilla/5.0 (X11; Linux) Gecko\r\nCookie: a=1; b=2\r\n\r\n"};
  char *end = text;
  while (end < text + sizeof text - 200)
    for (const char *request = REQUESTS[next_random() & 3]; *request;) *end++ = *request++;
  http_parser_settings settings = {.on_url = on_data, .on_header_field = on_data, .on_header_value = on_data, .on_body = on_data};
  for (int round = 0; round < 8; round++) {
    http_parser parser;
    http_parser_init(&parser, HTTP_REQUEST);
    if (http_parser_execute(&parser, &settings, text, end - text) != (size_t)(end - text)) return 1;
  }
  return report();
}
