/* Tile has no floating-point exceptions, so a result that is only there to raise one need not be worked out.  */
#define fp_force_evalf(x) ((void)(x))
#define fp_force_eval(x) ((void)(x))
#define fp_force_evall(x) ((void)(x))
