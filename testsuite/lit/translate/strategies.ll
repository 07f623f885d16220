; RUN: tilec --stop-after=translate --aggregates=split %s -o - | FileCheck %s --check-prefixes=CHECK,SPLIT,APART
; RUN: tilec --stop-after=translate --aggregates=packed %s -o - | FileCheck %s --check-prefixes=CHECK,PACKED
; RUN: tilec --stop-after=translate --aggregates=hybrid %s -o - | FileCheck %s --check-prefixes=CHECK,HYBRID,APART
; Each strategy cuts a value in its own way, and the signature gives the same layout for all.

; CHECK-LABEL: function @computed
; APART-COUNT-2: G_STORE {{.*}} access 2
; PACKED:        s32 = G_INSERT {{.*}}, #0
; PACKED:        s32 = G_INSERT {{.*}}, #16
; PACKED:        G_STORE {{.*}} access 4
define void @computed(i16 signext %a, i16 signext %b, ptr %to) {
  %half = insertvalue { i16, i16 } undef, i16 %a, 0
  %whole = insertvalue { i16, i16 } %half, i16 %b, 1
  store { i16, i16 } %whole, ptr %to, align 4
  ret void
}

; CHECK-LABEL: function @mostly_copied
; SPLIT-NEXT:  returns direct 12 align 4 [0, 1, 2, 4, 6, 8]
; PACKED-NEXT: returns direct 12 align 4 [0]
; HYBRID-NEXT: returns direct 12 align 4 [0, 4, 6, 8]
define { i8, i8, i16, i16, i16, i32 } @mostly_copied(ptr %from, i16 %x) {
  %old = load { i8, i8, i16, i16, i16, i32 }, ptr %from
  %new = insertvalue { i8, i8, i16, i16, i16, i32 } %old, i16 %x, 4
  %newer = insertvalue { i8, i8, i16, i16, i16, i32 } %new, i16 %x, 3
  %newest = insertvalue { i8, i8, i16, i16, i16, i32 } %newer, i8 0, 0
  ret { i8, i8, i16, i16, i16, i32 } %newest
}
