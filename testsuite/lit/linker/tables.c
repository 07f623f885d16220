// REQUIRES: clang-19, readelf, llvm-readelf-19
// Unwind tables lose the entries of dropped functions and get an index, and debug sections survive unless stripped.
// RUN: tile-cc -fasynchronous-unwind-tables -ffunction-sections -Wl,--gc-sections %s -o %t
// RUN: readelf -lW %t | grep GNU_EH_FRAME
// RUN: readelf -SW %t | grep debug_note
// RUN: tile-cc -fasynchronous-unwind-tables -ffunction-sections %s -Wl,-S -o %t.all
// RUN: readelf -SW %t.all | not grep debug_note
// RUN: entries() { llvm-readelf-19 -x .eh_frame_hdr $1 | awk '/^0x/ { print $4; exit }'; }
// RUN: test "$(entries %t) $(entries %t.all)" = '01000000 02000000'

int unused(void) { return 1; }
int main(void) { return 0; }
__asm__(".pushsection .debug_note\n.word main, unused\n.popsection");
