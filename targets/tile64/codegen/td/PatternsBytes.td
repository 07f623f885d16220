// Selects the instructions that put bytes and halves side by side.

defvar AreBytes = (when (fits_unsigned $b1, 8), (fits_unsigned $b0, 8));

// Byte `from` of `word`, alone in byte `to`, as the legalizer and the combiners leave it.
class Moved<dag word, int from, int to> {
  defvar down = !if(from, (G_LSHR word, !mul(from, 8)), word);
  defvar alone = !if(!or(!eq(from, 3), !eq(to, 3)), down, (G_AND down, 255));
  dag Pattern = !cond(!eq(to, 0): alone, !eq(!add(from, to), 6): (G_AND word, 0xff000000),
                      true: (G_SHL alone, !mul(to, 8)));
}

// A shuffle of two words. Their bytes are numbered from 0 in `$a` and from 4 in `$b`.
class Shuffle<list<int> lanes, dag to> : Pat<!foldl((value 0), !range(4), below, lane,
    !if(lane, (G_OR Moved<!if(!lt(lanes[lane], 4), (s32 $a), (s32 $b)), !and(lanes[lane], 3), lane>.Pattern, below),
              Moved<(s32 $a), lanes[0], 0>.Pattern)), to>;

let InOrder = 1 in {

foreach join = [G_OR, G_ADD] in {
  def : Pat<(join (G_SHL $b1, 8), $b0), (INTLB $b1, $b0), AreBytes>;
  def : Pat<(join (G_SHL $a, 16), $b), (INTLH $a, $b), (when (fits_unsigned $b, 16))>;
}
def : Pat<(G_OR (G_AND $a, 0xffff0000), (G_LSHR $b, 16)), (INTHH $a, $b)>;

// Four bytes that are joined one at a time, from either end.
defvar FourBytes = (INTLB (INTLB $b3, $b1), (INTLB $b2, $b0));
foreach word = [(G_OR (G_SHL $b3, 24), (once (G_OR (G_SHL $b2, 16), (once (G_OR (G_SHL $b1, 8), $b0))))),
                (G_OR (once (G_OR (once (G_OR (G_SHL $b3, 24), (G_SHL $b2, 16))), (G_SHL $b1, 8))), $b0)] in
  def : Pat<word, FourBytes, !con(AreBytes, (when (fits_unsigned $b2, 8)))>;

def interleave_low : Shuffle<[0, 4, 1, 5], (INTLB $b, $a)>;
def interleave_high : Shuffle<[2, 6, 3, 7], (INTHB $b, $a)>;
def pack_low : Shuffle<[0, 2, 4, 6], (PACKLB $b, $a)>;
def pack_high : Shuffle<[1, 3, 5, 7], (PACKHB $b, $a)>;
def reverse_lanes : Shuffle<[3, 2, 1, 0], (BYTEX $a)>;

// Two bytes, each widened to a half.
def widen_low : Pat<(G_OR Moved<(s32 $a), 1, 2>.Pattern, Moved<(s32 $a), 0, 0>.Pattern), (INTLB 0, $a)>;
def widen_high : Pat<(G_OR Moved<(s32 $a), 3, 2>.Pattern, Moved<(s32 $a), 2, 0>.Pattern), (INTHB 0, $a)>;

// Bytes that are joined and then swapped can be joined the other way round.
defvar LowPair = (G_OR (G_SHL $b1, 8), $b0);
def : Pat<(G_LSHR (once (G_BSWAP (once LowPair))), 16), (INTLB $b0, $b1), AreBytes>;
def : Pat<(G_BSWAP (once (G_OR (G_SHL (once (G_OR (G_SHL $b3, 8), $b2)), 16), (once LowPair)))),
          (INTLB (INTLB $b0, $b2), (INTLB $b1, $b3)), !con(AreBytes, (when (fits_unsigned $b2, 8)))>;

}
