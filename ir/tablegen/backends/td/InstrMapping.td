// Relations between instructions: `--gen-instr-mappings`.
#ifndef INSTR_MAPPING_TD
#define INSTR_MAPPING_TD

// A function with the name of this record, from an instruction to its relatives.
//
// Picture the instructions of `FilterClass` in a grid. Those in one row agree in their `RowFields`,
// and their `ColFields` pick the column. The function leads from the column `KeyCol` to each of
// `ValueCols`, which give the fields' values as text.
class InstrMapping {
  string FilterClass;
  list<string> RowFields = [];
  list<string> ColFields = [];
  list<string> KeyCol = [];
  list<list<string>> ValueCols = [];
}

#endif
