// RUN: tile-tblgen %s | FileCheck %s
// Classes take default and named arguments, see `NAME`, and combine by multiple inheritance.

class Named { string name = NAME; }
class Sized<int width, int lanes = !div(32, width), string unit = "bit"> {
  string size = lanes # "x" # width # unit;
}
class Both<int width> : Named, Sized<width>;
def half : Both<16>;
def octet : Sized<unit = "B", width = 8>;

// CHECK: class Both<int Both:width = ?> { // Named Sized
// CHECK-NEXT: string name = Both:NAME;
// CHECK-LABEL: def half { // Named Sized Both
// CHECK-NEXT: string name = "half";
// CHECK-NEXT: string size = "2x16bit";
// CHECK-LABEL: def octet { // Sized
// CHECK-NEXT: string size = "4x8B";
