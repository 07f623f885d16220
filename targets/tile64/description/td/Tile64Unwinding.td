// The instructions from which unwind tables and the places of variables are derived.

def : Sum<[MOVE, MOVEI, MOVELI], [1]>;
def : Sum<[ADD, ADDI, ADDLI], [1, 1]>;
def : Sum<[SUB], [1, -1]>;
def : Sum<[AULI], [1, 0x10000]>;

def : Transfer<[LW, LWADD, SW, SWADD]>;
