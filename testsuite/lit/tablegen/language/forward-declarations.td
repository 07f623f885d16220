// RUN: tile-tblgen %s | FileCheck %s
// A class can be used before it is complete, and in its own parameters.

class Part;
def early : Part;
class Part<list<Part> parts = []> { list<Part> Parts = parts; }
def leaf : Part;
def whole : Part<[leaf]> { Part self = whole; }

// CHECK-LABEL: def early { // Part
// CHECK-NEXT: }
// CHECK-LABEL: def whole { // Part
// CHECK-NEXT: list<Part> Parts = [leaf];
// CHECK-NEXT: Part self = whole;
