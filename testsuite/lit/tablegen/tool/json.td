// RUN: tile-tblgen %s --dump-json | FileCheck %s
// The JSON form has the classes, the places and each kind of value.

class C;
def op;
multiclass M { def X : C { bits<1> b; field bits<2> f = {b, 1}; dag d = (op "\t":$n); } }
defm m : M;

// CHECK: {"!instanceof":{"C":["mX"]},"!tablegen_json_version":1,
// CHECK-SAME: "mX":{"!anonymous":false,"!fields":["f"],"!locs":["json.td:6","json.td:7"],"!name":"mX","!superclasses":["C"],
// CHECK-SAME{LITERAL}: "b":[null],"d":{"args":[["\t","n"]],"kind":"dag","operator":{"def":"op","kind":"def","printable":"op"},
// CHECK-SAME: "f":[1,{"index":0,"kind":"varbit","printable":"b{0}","var":"b"}]
