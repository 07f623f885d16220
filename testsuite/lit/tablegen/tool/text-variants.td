// RUN: tile-tblgen %s > %t
// RUN: sed 's/$/\r/' %s | tile-tblgen | cmp - %t
// RUN: (printf '\357\273\277'; tr ' ' '\t' < %s | head -c -1) | tile-tblgen | cmp - %t
// Line ends, a byte-order mark, tabs and a missing last newline change nothing.

#ifndef NOTHING
def a { string s = "é"; }
#endif
