// RUN: tile-tblgen %s | FileCheck %s
// Each kind of literal has its value, and a field with none is unset.

// CHECK-LABEL: def Values {
def Values {
  bit unset;
  // CHECK-NEXT: unset = ?;
  bit yes = true;
  // CHECK-NEXT: yes = 1;
  int binary = 0b1100;
  // CHECK-NEXT: binary = 12;
  int decimal = 0377;
  // CHECK-NEXT: decimal = 377;
  int hexadecimal = 0xface;
  // CHECK-NEXT: hexadecimal = 64206;
  int wrapped = 0xffffffffffffffff;
  // CHECK-NEXT: wrapped = -1;
  bits<3> narrow = -2;
  // CHECK-NEXT: narrow = { 1, 1, 0 };
  bits<6> joined = { 1, 0b01, narrow };
  // CHECK-NEXT: joined = { 1, 0, 1, 1, 1, 0 };
  string adjacent = "a\"" "b";
  // CHECK-NEXT: adjacent = "a"b";
  code block = [{ f("x"); }];
  // CHECK-NEXT: block = [{ f("x"); }];
  string from_code = block;
  // CHECK-NEXT: from_code = [{ f("x"); }];
  list<string> typed = ["x", "y",]<string>;
  // CHECK-NEXT: typed = ["x", "y"];
  int 8bit = /* a /* nested */ comment */ 8;
  // CHECK-NEXT: 8bit = 8;
}
