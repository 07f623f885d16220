// RUN: for case in CLASS FIELD EMPTY KEYLESS KEY LIST TREE TWICE ROWLESS MIXED SHAPE ENUM MEMBER; do \
// RUN:   not tile-tblgen %s --gen-searchable-tables -D$case 2>&1 | FileCheck %s --check-prefix=$case || exit; done
// A table that could not be searched or typed is refused.

include "SearchableTable.td"
class Row<int n> { int Number = n; list<int> List = [n]; dag Tree = (?); string Label = "x"; }
def one : Row<1>;
def other : Row<1>;
class Table<list<string> fields, list<string> key> : GenericTable {
  let FilterClass = "Row";
  let Fields = fields;
  let PrimaryKey = key;
  let PrimaryKeyName = "find";
}

#ifdef CLASS
let FilterClass = "Raw" in def T : Table<["Number"], []>;
// CLASS: error: 'FilterClass' names no class: 'Raw'
#endif

#ifdef FIELD
def T : Table<["Size"], []>;
// FIELD: error: 'one' has no field 'Size'
#endif

#ifdef EMPTY
def T : Table<[], []>;
// EMPTY: error: a table needs at least one column
#endif

#ifdef KEYLESS
def T : Table<["Number"], []>;
// KEYLESS: error: a key needs at least one column
#endif

#ifdef KEY
def T : Table<["List"], ["Number"]>;
// KEY: error: 'Number' is not among the 'Fields' of 'T'
#endif

#ifdef LIST
def T : Table<["List"], ["List"]>;
// LIST: error: the column 'List' cannot be part of a key
#endif

#ifdef TREE
def T : Table<["Tree"], []>;
// TREE: error: the column 'Tree' of 'T' cannot hold (?)
#endif

#ifdef TWICE
def T : Table<["Number"], ["Number"]>;
// TWICE: error: two rows of 'T' have the same primary key
#endif

#ifdef ROWLESS
class None;
let FilterClass = "None" in def T : Table<["Number"], []>;
// ROWLESS: error: no row shows the type of the column 'Number'
#endif

#ifdef MIXED
class Tag;
def c : Tag { int X = 1; }
def d : Tag { bit X = 1; }
let FilterClass = "Tag" in def T : Table<["X"], []>;
// MIXED: error: the column 'X' of 'T' holds i64, not bool
#endif

#ifdef SHAPE
let PrimaryKeyReturnRange = 1 in def T : Table<["Number"], ["Number"]>;
def U : Table<["Label"], ["Label"]>;
// SHAPE: error: another table has other columns in 'Row'
#endif

#ifdef ENUM
class Link { Row To = one; }
def link : Link;
let FilterClass = "Link" in def T : Table<["To"], []> { string TypeOf_To = "Rows"; }
// ENUM: error: 'Rows' is no 'GenericEnum'
#endif

#ifdef MEMBER
def E : GenericEnum { let FilterClass = "Row"; let NameField = "Label"; }
// MEMBER: error: 'E' already has a member 'x'
#endif
