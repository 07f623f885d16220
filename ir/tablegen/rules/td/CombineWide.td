// Instructions with several results, or with any number of operands.

let Groups = [overflows], InOrder = 1, Passes = [PreCombine] in
  foreach each = [[G_UMULO, G_UADDO], [G_SMULO, G_SADDO]] in {
    defvar multiply = each[0];
    defvar add = each[1];
    def Named<multiply>.Name#_by_two : GICombineRule<
      (defs root:$dst),
      (match (multiply $dst, s1:$overflow, whole_bytes:$x, 2)),
      (apply (add $dst, $overflow, $x, $x))>;
  }

let Groups = [pieces], InOrder = 1, Passes = [PreCombine] in {
  def unmerge_of_merge : GICombineRule<
    (defs root:$low),
    (match (G_MERGE_VALUES $whole, $a, $b), (G_UNMERGE_VALUES $low, $high, $whole)),
    (apply (GIReplaceReg $low, $a), (GIReplaceReg $high, $b))>;
  def unmerge_of_merge_4 : GICombineRule<
    (defs root:$p),
    (match (G_MERGE_VALUES $whole, $a, $b, $c, $d), (G_UNMERGE_VALUES $p, $q, $r, $s, $whole)),
    (apply (GIReplaceReg $p, $a), (GIReplaceReg $q, $b), (GIReplaceReg $r, $c), (GIReplaceReg $s, $d))>;
  def merge_of_unmerge : GICombineRule<
    (defs root:$dst),
    (match (G_UNMERGE_VALUES $low, $high, $x), (G_MERGE_VALUES $dst, $low, $high)),
    (apply (GIReplaceReg $dst, $x))>;

  def extract_of_insert : Identity<(G_EXTRACT_VECTOR_ELT (G_INSERT_VECTOR_ELT $vector, $x, $lane), $lane), (value $x)>;
  def insert_of_extract : Identity<(G_INSERT_VECTOR_ELT $vector, (G_EXTRACT_VECTOR_ELT $vector, $lane), $lane), (value $vector)>;
}
