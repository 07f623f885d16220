// RUN: tile-tblgen %s --gen-searchable-tables -o %t.rs
// RUN: (cat %t.rs; sed -n 's|^// [R]UST:||p' %s) | rustc --edition 2024 -A unused -o %t - && %t
// REQUIRES: rustc
// The generated searches compile, and find rows by primary and secondary keys.

include "SearchableTable.td"

class Unit;
def Memory : Unit;
def Alu : Unit;
def Units : GenericEnum { let FilterClass = "Unit"; }

class Operation<bits<8> number, Unit unit, bit listed = 1> {
  string Name = NAME;
  bits<8> Number = number;
  Unit Type = unit;
  bit Listed = listed;
  code Cost = [{ 2 + 3 }];
}
def store : Operation<9, Memory>;
def add : Operation<4, Alu>;
def load : Operation<7, Memory>;
def hidden : Operation<5, Alu, 0>;

class Table<string key> : GenericTable {
  let FilterClass = "Operation";
  let FilterClassField = "Listed";
  let Fields = ["Name", "Number", "Type", "Cost"];
  string TypeOf_Type = "Units";
  string RustTypeOf_Cost = "u8";
  let PrimaryKey = [key];
  let PrimaryKeyName = "by" # key;
}
let PrimaryKeyEarlyOut = 1 in def Operations : Table<"Number">;
let PrimaryKeyReturnRange = 1 in def OperationsOfUnits : Table<"Type">;
def byUnitAndName : SearchIndex { let Table = Operations; let Key = ["Type", "Name"]; }

// RUST: fn main() {
// RUST:   assert_eq!((Units::Alu, Units::Memory), (Units(0), Units(1)));
// RUST:   assert_eq!(by_number(7).map(|row| (row.name, row.cost)), Some(("load", 5)));
// RUST:   assert!([3, 5, 10].iter().all(|&number| by_number(number).is_none()));
// RUST:   assert_eq!((by_type(Units::Alu).len(), by_type(Units::Memory).len()), (1, 2));
// RUST:   assert_eq!(by_unit_and_name(Units::Memory, &String::from("store")).unwrap().number, 9);
// RUST:   assert!(by_unit_and_name(Units::Alu, "store").is_none());
// RUST: }
