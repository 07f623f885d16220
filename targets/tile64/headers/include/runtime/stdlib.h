/* The part of <stdlib.h> that the built-in run-time library has.  */

#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), *aligned_alloc(size_t, size_t);
void free(void *);

__attribute__((__noreturn__)) void exit(int), _Exit(int), abort(void);
int atexit(void (*)(void));

int atoi(const char *), abs(int);
long atol(const char *), labs(long), strtol(const char *, char **, int);
long long llabs(long long), strtoll(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

#ifdef __cplusplus
}
#endif
