// Writes the counters of -fprofile-generate when the program ends, each run to a new file that tile-cc merges.
#include "runtime.h"

enum { STANDARD_ERROR = 2, AT_FDCWD = -100, CREATE_NEW = 01 | 0100 | 0200, EEXIST = 17, LONGEST_PATH = 4096 };

#define OPTIONAL extern __attribute__((weak))
OPTIONAL const char __start___llvm_prf_data[], __stop___llvm_prf_data[];
OPTIONAL const char __start___llvm_prf_cnts[], __stop___llvm_prf_cnts[];
OPTIONAL const char __start___llvm_prf_names[], __stop___llvm_prf_names[];
OPTIONAL const u64 __llvm_profile_raw_version;
// The folder, and a file name of clang's that is not used.
OPTIONAL const char __llvm_profile_filename[];

// A reference to this brings the file into the program.
int __llvm_profile_runtime;

// clang 14 announces its sections, which the linker's bounds make needless.
void __llvm_profile_register_function(void *) {}
void __llvm_profile_register_names_function(void *, u64) {}

// How often each indirect call went to each function. When the table is crowded, new pairs are not counted.
enum { CALL_BITS = 12, MOST_PROBES = 16 };
typedef struct {
  u32 record, site, target, count;
} Call;
static Call calls[1 << CALL_BITS];

void __llvm_profile_instrument_target(u64 target, void *record, u32 site) {
  u32 start = (((u32)record + site) * 31 + (u32)target) * 0x9e3779b9 >> (32 - CALL_BITS);
  for (u32 probe = 0; probe < MOST_PROBES; probe++) {
    Call *call = &calls[(start + probe) % (1 << CALL_BITS)];
    if (!call->count) *call = (Call){(u32)record, site, target};
    if (call->record != (u32)record || call->site != site || call->target != (u32)target) continue;
    call->count += call->count != -1u;
    return;
  }
}

void __llvm_profile_instrument_memop(u64, void *, u32) {}

// Moves the entries that are used to the front, and returns how many there are.
static u32 gather_calls(void) {
  u32 count = 0;
  for (u32 index = 0; index < 1 << CALL_BITS; index++)
    if (calls[index].count) calls[count++] = calls[index];
  return count;
}

static long create(const char *path) {
  register long r0 asm("r0") = AT_FDCWD, r1 asm("r1") = (long)path, r2 asm("r2") = CREATE_NEW, r3 asm("r3") = 0666;
  register long r10 asm("r10") = SYS_OPENAT;
  asm volatile("swint1" : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3), "+r"(r10) :
               : "r4", "r5", "r6", "r7", "r8", "r9", "r11", "r12", "r13", "r14", "r15", "r16", "r17", "r18", "r19",
                 "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "memory");
  return r0;
}

static bool write_all(long file, const void *start, const void *end) {
  for (long written; start != end; start += written)
    if ((written = __tile_system_call(file, (long)start, end - start, SYS_WRITE)) <= 0) return false;
  return true;
}

// Makes the folder, and in it a file with a number that none has. Returns the file, or a negated error.
static long open_profile(char path[LONGEST_PATH]) {
  static const char NAME[] = "00000000.tileprof";
  char *name = path;
  for (size_t length = 0; length < LONGEST_PATH - sizeof NAME && __llvm_profile_filename[length]; length++) {
    if (__llvm_profile_filename[length] == '/') {
      path[length] = 0, name = path + length + 1;
      __tile_system_call(AT_FDCWD, (long)path, 0777, SYS_MKDIRAT);
    }
    path[length] = __llvm_profile_filename[length];
  }
  memcpy(name, NAME, sizeof NAME);
  long file = -EEXIST;
  for (u32 number = (u32)__tile_system_call(0, 0, 0, SYS_GETPID) << 10; file == -EEXIST; number++) {
    for (int digit = 0; digit < 8; digit++) name[digit] = "0123456789abcdef"[number >> (28 - 4 * digit) & 15];
    file = create(path);
  }
  return file;
}

// The priority makes it the last destructor.
__attribute__((destructor(101))) static void write_profile(void) {
  if (!&__llvm_profile_raw_version || !__llvm_profile_filename) return;
  u32 call_count = gather_calls();
  struct __attribute__((packed, aligned(4))) {
    char magic[8];
    u64 version;
    u32 records, records_size, counters, counters_size, names_size, calls_size;
  } header = {
      {'t', 'i', 'l', 'e', 'p', 'r', 'o', 'f'}, __llvm_profile_raw_version,
      (u32)__start___llvm_prf_data, __stop___llvm_prf_data - __start___llvm_prf_data,
      (u32)__start___llvm_prf_cnts, __stop___llvm_prf_cnts - __start___llvm_prf_cnts,
      __stop___llvm_prf_names - __start___llvm_prf_names, call_count * sizeof(Call),
  };
  char path[LONGEST_PATH];
  long file = open_profile(path);
  if (file >= 0 && write_all(file, &header, &header + 1) &&
      write_all(file, __start___llvm_prf_data, __stop___llvm_prf_data) &&
      write_all(file, __start___llvm_prf_cnts, __stop___llvm_prf_cnts) &&
      write_all(file, __start___llvm_prf_names, __stop___llvm_prf_names) &&
      write_all(file, calls, calls + call_count) && __tile_system_call(file, 0, 0, SYS_CLOSE) == 0)
    return;
  static const char BEFORE[] = "cannot write the profile '", AFTER[] = "'; tile-sim needs --dir for its folder\n";
  write_all(STANDARD_ERROR, BEFORE, BEFORE + sizeof BEFORE - 1);
  write_all(STANDARD_ERROR, path, path + strlen(path));
  write_all(STANDARD_ERROR, AFTER, AFTER + sizeof AFTER - 1);
}
