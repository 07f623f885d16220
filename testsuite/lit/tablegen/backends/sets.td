// RUN: tile-tblgen %s --print-sets | FileCheck %s
// Each set operator, with sets that name other sets.

class Set<dag elements> { dag Elements = elements; }
foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave", "sequence"] in
  def name;
foreach n = 0...4 in def R#n;

def S1 : Set<(sequence "R%u", 0, 4)>;
// CHECK: S1 = [ R0 R1 R2 R3 R4 ]
def S2 : Set<(add R3, (sub S1, R0, R1))>;
// CHECK-NEXT: S2 = [ R3 R2 R4 ]
def S3 : Set<(and S1, (shl (trunc S1, 3), 1))>;
// CHECK-NEXT: S3 = [ R1 R2 ]
def S4 : Set<(rotr (rotl S1, 3), 1)>;
// CHECK-NEXT: S4 = [ R2 R3 R4 R0 R1 ]
def S10 : Set<(interleave (decimate S1, 4), (sequence "R%u", 3, 1, 2))>;
// CHECK-NEXT: S10 = [ R0 R3 R4 R1 ]
