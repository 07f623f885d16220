// TinyScheme: an interpreter of lists, with a marking collector.
#define STANDALONE 0
#define USE_DL 0
#define USE_MATH 0
#include <string.h>
#define strlwr scheme_strlwr
#include "../tinyscheme/scheme.c"
#include "../../workloads/workload.h"

static const char SCRIPT[] =
    "(define (insert x sorted) (cond ((null? sorted) (cons x '())) ((< x (car sorted)) (cons x sorted))"
    "  (else (cons (car sorted) (insert x (cdr sorted))))))"
    "(define (numbers n x) (if (= n 0) '() (insert x (numbers (- n 1) (remainder (+ (* x 75) 74) 65537)))))"
    "(define (fold all sum) (if (null? all) sum (fold (cdr all) (remainder (+ (* sum 3) (car all)) 100003))))"
    "(define (run seed) (fold (numbers 40 seed) 0))";

int main(void) {
  scheme *lisp = scheme_init_new();
  scheme_load_string(lisp, SCRIPT);
  pointer seed = cons(lisp, mk_integer(lisp, next_random() >> 16), lisp->NIL);
  pointer result = scheme_call(lisp, scheme_eval(lisp, mk_symbol(lisp, "run")), seed);
  if (lisp->retcode || !is_integer(result)) return 1;
  note(ivalue(result));
  return report();
}
