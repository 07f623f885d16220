#include "rounding.h"

double floor(double value) { return round_to_integer(value, DOWN); }
