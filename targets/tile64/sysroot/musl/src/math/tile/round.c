#include "rounding.h"

double round(double value) { return round_to_integer(value, TIES_AWAY); }
