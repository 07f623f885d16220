// A plugin for QEMU 7, which reports a program's instructions as `tile-sim --stats` reports its cycles.
// Debian has no header for the interface, so the few functions used are declared here.
#include <stdio.h>

typedef unsigned long long Number;
void qemu_plugin_register_vcpu_tb_trans_cb(Number plugin, void on_translation(Number, void *));
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int add, Number *to, Number amount);
void qemu_plugin_register_atexit_cb(Number plugin, void on_exit(Number, void *), void *context);
size_t qemu_plugin_tb_n_insns(void *block);

int qemu_plugin_version = 1;
static Number instructions;

static void count_runs_of(Number plugin, void *block) {
  qemu_plugin_register_vcpu_tb_exec_inline(block, 0, &instructions, qemu_plugin_tb_n_insns(block));
}

static void report(Number plugin, void *context) { fprintf(stderr, "cycles %llu\n", instructions); }

int qemu_plugin_install(Number plugin, const void *info, int count, char **arguments) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, count_runs_of);
  qemu_plugin_register_atexit_cb(plugin, report, NULL);
  return 0;
}
