// No bit is in both terms, so the sum never carries.
def shared_plus_unshared : GICombineRule<
  (defs root:$dst),
  (match (G_AND $both, $a, $b), (G_XOR $one, $a, $b), (G_ADD $dst, $both, $one)),
  (apply (G_OR $dst, $a, $b))>;
