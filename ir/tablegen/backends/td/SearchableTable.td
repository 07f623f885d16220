// Tables of records that a program can search by key: `--gen-searchable-tables`.
#ifndef SEARCHABLE_TABLE_TD
#define SEARCHABLE_TABLE_TD

// A type with the name of this record, and a constant for each def of `FilterClass`.
class GenericEnum {
  string FilterClass;
  // The field that names a constant. Without it, the def's name does.
  string NameField;
  // The field that numbers a constant. Without it, they count from 0 in the order of their names.
  string ValueField;
}

// An array with the name of this record, and a row for each def of `FilterClass`.
//
// A column of defs of a `GenericEnum` needs `string TypeOf_<column> = "<the enum>";` in this record.
// A column of code needs `string RustTypeOf_<column> = "<its type>";`, and is otherwise kept as text.
class GenericTable {
  string FilterClass;
  // A bit of each def. Where it is clear, the def gets no row.
  string FilterClassField;
  // The name of the generated type of a row. The field is spelled as in LLVM.
  string CppTypeName = FilterClass;
  // The columns.
  list<string> Fields;
  // The columns that the rows are sorted by, and the function that searches them.
  list<string> PrimaryKey;
  string PrimaryKeyName;
  // Compare with the first and the last row before searching.
  bit PrimaryKeyEarlyOut = 0;
  // Several rows may have one key, and the function returns them all.
  bit PrimaryKeyReturnRange = 0;
}

// A function with the name of this record, which finds the first row with a key.
class SearchIndex {
  GenericTable Table;
  list<string> Key;
  bit EarlyOut = 0;
}

#endif
