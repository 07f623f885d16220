#include "rounding.h"

double ceil(double value) { return round_to_integer(value, UP); }
