// printf and the standard streams. Each call writes before it returns, so nothing needs flushing.
#include "format.h"

typedef const int FILE;
static FILE FILES[] = {0, 1, 2};
FILE *stdin = &FILES[0], *stdout = &FILES[1], *stderr = &FILES[2];

// The ABI's va_list: the saved registers end at `gap`, and the stack arguments start two words later.
typedef struct {
  char *next, *gap;
} Arguments;

#define ARGUMENTS_AFTER(last)                          \
  ({                                                   \
    __builtin_va_list first;                           \
    __builtin_va_start(first, last);                   \
    (Arguments){(char *)first, __builtin_dwarf_cfa()}; \
  })

static u64 next_argument(Arguments *arguments, size_t size) {
  char *at = arguments->next + ((size_t)arguments->next & (size - 1));
  if ((size_t)(arguments->gap - at) < size) at = arguments->gap + 8;
  arguments->next = at + size;
  return size == 8 ? *(u64 *)at : *(u32 *)at;
}

static bool write_all(int file, const char *text, long length) {
  for (long written; length > 0; text += written, length -= written)
    if ((written = __tile_system_call(file, (long)text, length, SYS_WRITE)) <= 0) return false;
  return true;
}

__attribute__((noinline)) void __tile_put(Sink *sink, const char *text, int length) {
  for (; length > 0; length--, sink->total++) {
    if (sink->used == sink->capacity && sink->file >= 0)
      write_all(sink->file, sink->buffer, sink->used), sink->used = 0;
    if (sink->used < sink->capacity) sink->buffer[sink->used++] = *text++;
  }
}

__attribute__((noinline)) void __tile_repeat(Sink *sink, char character, int count) {
  while (count-- > 0) __tile_put(sink, &character, 1);
}

__attribute__((noinline))
int __tile_open_field(Sink *sink, const Conversion *conversion, const char *prefix, int body_length) {
  int padding = conversion->width - body_length - (int)strlen(prefix);
  if (!conversion->left && !conversion->zeros) __tile_repeat(sink, ' ', padding);
  __tile_put(sink, prefix, strlen(prefix));
  if (!conversion->left && conversion->zeros) __tile_repeat(sink, '0', padding);
  return conversion->left ? padding : 0;
}

static void format_text(Sink *sink, Conversion *conversion, const char *text, int length) {
  conversion->zeros = false;
  int spaces = __tile_open_field(sink, conversion, "", length);
  __tile_put(sink, text, length);
  __tile_repeat(sink, ' ', spaces);
}

static void format_integer(Sink *sink, Conversion *conversion, u64 value, int size) {
  char letter = conversion->letter, prefix[3] = {}, digits[22], *end = digits + sizeof digits, *first = end;
  bool is_signed = letter == 'd' || letter == 'i';
  u32 base = letter == 'o' ? 8 : is_signed || letter == 'u' ? 10 : 16;
  int unused = 64 - 8 * size;
  value = is_signed ? (u64)((i64)(value << unused) >> unused) : value << unused >> unused;
  if (is_signed) prefix[0] = (i64)value < 0 ? (value = -value, '-') : conversion->sign;
  if (letter == 'p' || (base == 16 && conversion->alternate && value))
    prefix[0] = '0', prefix[1] = letter == 'X' ? 'X' : 'x';
  for (; value; value /= base) *--first = "0123456789abcdef0123456789ABCDEF"[value % base + 16 * (letter == 'X')];

  int length = end - first, least = conversion->precision < 0 ? 1 : conversion->precision;
  if (base == 8 && conversion->alternate && least <= length) least = length + 1;
  conversion->zeros &= conversion->precision < 0;
  int spaces = __tile_open_field(sink, conversion, prefix, least > length ? least : length);
  __tile_repeat(sink, '0', least - length);
  __tile_put(sink, first, length);
  __tile_repeat(sink, ' ', spaces);
}

static int read_count(const char **format, Arguments *arguments) {
  if (**format == '*') return ++*format, next_argument(arguments, 4);
  int count = 0;
  while (**format >= '0' && **format <= '9') count = 10 * count + *(*format)++ - '0';
  return count;
}

// Reads what follows a percent sign, and returns the size of an integer argument.
static int read_conversion(const char **format, Arguments *arguments, Conversion *conversion) {
  for (;; ++*format) {
    char flag = **format;
    if (flag == '-') conversion->left = true;
    else if (flag == '0') conversion->zeros = true;
    else if (flag == '#') conversion->alternate = true;
    else if (flag == '+' || flag == ' ') conversion->sign = conversion->sign == '+' ? '+' : flag;
    else break;
  }
  conversion->width = read_count(format, arguments);
  if (conversion->width < 0) conversion->width = -conversion->width, conversion->left = true;
  conversion->precision = **format == '.' ? (++*format, read_count(format, arguments)) : -1;
  for (int size = 4, longs = 0;; ++*format) {
    char letter = conversion->letter = **format;
    if (letter == 'h') size = size > 2 ? 2 : 1;
    else if (letter == 'j' || (letter == 'l' && longs++)) size = 8;
    else if (letter != 'l' && letter != 'z' && letter != 't' && letter != 'L') return *format += letter != 0, size;
  }
}

static void format_all(Sink *sink, const char *format, Arguments *arguments) {
  while (*format) {
    if (*format++ != '%') {
      __tile_put(sink, format - 1, 1);
      continue;
    }
    Conversion conversion = {};
    int size = read_conversion(&format, arguments, &conversion);
    switch (conversion.letter) {
      case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'p':
        format_integer(sink, &conversion, next_argument(arguments, size == 8 ? 8 : 4), size);
        break;
      case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        __tile_format_double(sink, &conversion, (union { u64 bits; double value; }){next_argument(arguments, 8)}.value);
        break;
      case 'c':
        format_text(sink, &conversion, &(char){next_argument(arguments, 4)}, 1);
        break;
      case 's': {
        const char *text = (const char *)(size_t)next_argument(arguments, 4) ?: "(null)";
        format_text(sink, &conversion, text, strnlen(text, conversion.precision < 0 ? -1 : conversion.precision));
        break;
      }
      default:
        __tile_put(sink, &conversion.letter, conversion.letter != 0);
    }
  }
}

__attribute__((noinline)) int vfprintf(FILE *file, const char *format, Arguments arguments) {
  char buffer[256];
  Sink sink = {.buffer = buffer, .capacity = sizeof buffer, .file = *file};
  format_all(&sink, format, &arguments);
  return write_all(*file, buffer, sink.used) ? sink.total : -1;
}

__attribute__((noinline)) int vsnprintf(char *text, size_t size, const char *format, Arguments arguments) {
  Sink sink = {.buffer = text, .capacity = size ? size - 1 : 0, .file = -1};
  format_all(&sink, format, &arguments);
  if (size) text[sink.used] = 0;
  return sink.total;
}

int vprintf(const char *format, Arguments arguments) { return vfprintf(stdout, format, arguments); }
int vsprintf(char *text, const char *format, Arguments arguments) { return vsnprintf(text, -1, format, arguments); }
int printf(const char *format, ...) { return vfprintf(stdout, format, ARGUMENTS_AFTER(format)); }
int fprintf(FILE *file, const char *format, ...) { return vfprintf(file, format, ARGUMENTS_AFTER(format)); }
int sprintf(char *text, const char *format, ...) { return vsnprintf(text, -1, format, ARGUMENTS_AFTER(format)); }

int snprintf(char *text, size_t size, const char *format, ...) {
  return vsnprintf(text, size, format, ARGUMENTS_AFTER(format));
}

int fputc(int character, FILE *file) { return write_all(*file, &(char){character}, 1) ? (u8)character : -1; }
int putc(int character, FILE *file) __attribute__((alias("fputc")));
int putchar(int character) { return fputc(character, stdout); }
int fputs(const char *text, FILE *file) { return write_all(*file, text, strlen(text)) ? 0 : -1; }
int puts(const char *text) { return fputs(text, stdout) < 0 ? -1 : putchar('\n'); }
int fflush(FILE *) { return 0; }

size_t fwrite(const void *items, size_t size, size_t count, FILE *file) {
  return size && write_all(*file, items, size * count) ? count : 0;
}

int getchar(void) {
  u8 character;
  return __tile_system_call(*stdin, (long)&character, 1, SYS_READ) == 1 ? character : -1;
}

[[noreturn]] void __assert_func(const char *file, int line, const char *function, const char *condition) {
  fprintf(stderr, "%s:%d: in %s: assertion failed: %s\n", file, line, function, condition);
  abort();
}
