; `GIEraseRoot` drops a store, but only if the load that it matched is safe to fold.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def store_back : GICombineRule<(defs root:$store),
; td   (match (G_LOAD $value, $p), (G_STORE $value, $p):$store, (equal (access_size $store), (access_size $value))),
; td   (apply (GIEraseRoot))>;

; CHECK-LABEL: function @unchanged
; CHECK-NOT: G_STORE
define void @unchanged(ptr %p) {
  %value = load i32, ptr %p
  store i32 %value, ptr %p
  ret void
}

; CHECK-LABEL: function @written_between
; CHECK-COUNT-2: G_STORE
define void @written_between(ptr %p, ptr %q) {
  %value = load i32, ptr %p
  store i32 0, ptr %q
  store i32 %value, ptr %p
  ret void
}

; CHECK-LABEL: function @volatile
; CHECK: G_STORE
define void @volatile(ptr %p) {
  %value = load i32, ptr %p
  store volatile i32 %value, ptr %p
  ret void
}
