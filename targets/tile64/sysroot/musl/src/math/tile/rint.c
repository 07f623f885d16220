#include "rounding.h"

double rint(double value) { return round_to_integer(value, TIES_TO_EVEN); }
