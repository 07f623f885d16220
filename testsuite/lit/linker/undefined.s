# RUN: not tile-sim %s 2>&1 | FileCheck %s
# Every undefined symbol is named, with a function that needs it.
# CHECK: error: undefined symbol `first`, needed by `_start` in {{.*}}undefined.s
# CHECK: error: undefined symbol `second`, needed by `helper` in {{.*}}undefined.s

	.global _start
_start:
	jal first
helper:
	j second
