# RUN: tile-sim %s
# The packed, saturating and multiplying instructions give the values of the manual, sign cases included.
# A wrong one traps under a label that bears its name.

	.macro constant register, value
	moveli \register, lo16(\value)
	auli \register, \register, ha16(\value)
	.endm

	.macro expect value
	constant r4, \value
	seq r4, r4, r1
	bnzt r4, 1f
	ill
1:
	.endm

	.macro one instruction, a, b, value
	constant r1, 0x12345678
	constant r2, \a
	constant r3, \b
	\instruction r1, r2, r3
	expect \value
	.endm

	.macro check instruction, first, second, third
wrong_\instruction:
	one \instruction, 0x80fe8f01, 0xf70190fb, \first
	one \instruction, 0x00007f83, 0x7f00fe12, \second
	one \instruction, 0x90027fff, 0x7f027fff, \third
	.endm

	.macro immediate instruction, operand, value
wrong_\instruction:
	constant r2, 0xfffe7f81
	\instruction r1, r2, \operand
	expect \value
	.endm

	.global _start
_start:
	check addb,        0x77ff1ffc, 0x7f007d95, 0x0f04fefe
	check addbs_u,     0xfffffffc, 0x7f00ff95, 0xff04feff
	check addh,        0x77ff1ffc, 0x7f007d95, 0x0f04fffe
	check addhs,       0x80008000, 0x7f007d95, 0x0f047fff
	check adds,        0x80000000, 0x7f017d95, 0x0f04fffe
	check adiffb_u,    0x77fd01fa, 0x7f007f71, 0x11000000
	check adiffh,      0x760301fa, 0x7f008171, 0xef000000
	check avgb_u,      0xbc80907e, 0x4000bf4b, 0x88027fff
	check avgh,        0xbc008ffe, 0x3f803ecb, 0x07827fff
	check crc32_32,    0xa3e40b63, 0x25b19bdb, 0x30b5ffe9
	check crc32_8,     0x5de8e58d, 0x8708a3ad, 0x0090027f
	check dword_align, 0xfe8f0112, 0x7f831234, 0x027fff12
	check inthb,       0x80f7fe01, 0x007f0000, 0x907f0202
	check inthh,       0x80fef701, 0x00007f00, 0x90027f02
	check intlb,       0x8f9001fb, 0x7ffe8312, 0x7f7fffff
	check intlh,       0x8f0190fb, 0x7f83fe12, 0x7fff7fff
	check maxb_u,      0xf7fe90fb, 0x7f00fe83, 0x90027fff
	check maxh,        0xf70190fb, 0x7f007f83, 0x7f027fff
	check minb_u,      0x80018f01, 0x00007f12, 0x7f027fff
	check minh,        0x80fe8f01, 0x0000fe12, 0x90027fff
	check mnzb,        0xf70190fb, 0x0000fe12, 0x7f027fff
	check mnzh,        0xf70190fb, 0x0000fe12, 0x7f027fff
	check mulhh_ss,    0x047692fe, 0x00000000, 0xc8701e04
	check mulhh_su,    0x857492fe, 0x00000000, 0xc8701e04
	check mulhh_uu,    0x7c7592fe, 0x00000000, 0x47721e04
	check mulhha_ss,   0x16aae976, 0x12345678, 0xdaa4747c
	check mulhha_su,   0x97a8e976, 0x12345678, 0xdaa4747c
	check mulhha_uu,   0x8ea9e976, 0x12345678, 0x59a6747c
	check mulhhsa_uu,  0xa5325678, 0x12345678, 0x30385678
	check mulhl_ss,    0x3714590a, 0x00000000, 0xc8016ffe
	check mulhl_su,    0xb812590a, 0x00000000, 0xc8016ffe
	check mulhl_us,    0xc80f590a, 0x00000000, 0x48006ffe
	check mulhl_uu,    0x490d590a, 0x00000000, 0x48006ffe
	check mulhla_ss,   0x4948af82, 0x12345678, 0xda35c676
	check mulhla_su,   0xca46af82, 0x12345678, 0xda35c676
	check mulhla_us,   0xda43af82, 0x12345678, 0x5a34c676
	check mulhla_uu,   0x5b41af82, 0x12345678, 0x5a34c676
	check mulhlsa_uu,  0x6b3e5678, 0x12345678, 0x82325678
	check mulll_ss,    0x3100c5fb, 0xff09f136, 0x3fff0001
	check mulll_su,    0xc001c5fb, 0x7e8cf136, 0x3fff0001
	check mulll_uu,    0x50fcc5fb, 0x7e8cf136, 0x3fff0001
	check mullla_ss,   0x43351c73, 0x113e47ae, 0x52335679
	check mullla_su,   0xd2361c73, 0x90c147ae, 0x52335679
	check mullla_uu,   0x63311c73, 0x90c147ae, 0x52335679
	check mulllsa_uu,  0xd82f5678, 0x036a5678, 0x12355678
	check mzb,         0x00000000, 0x7f000000, 0x00000000
	check mzh,         0x00000000, 0x7f000000, 0x00000000
	check packhb,      0x808ff790, 0x007f7ffe, 0x907f7f7f
	check packhs,      0x80008000, 0x7f837fff, 0x80007fff
	check packlb,      0xfe0101fb, 0x00830012, 0x02ff02ff
	check sadab_u,     0x123458e7, 0x123457e7, 0x12345689
	check sadah,       0x1234ce75, 0x123556e9, 0x12354578
	check sadah_u,     0x1234ce75, 0x12355407, 0x12346778
	check sadb_u,      0x0000026f, 0x0000016f, 0x00000011
	check sadh,        0x000077fd, 0x00010071, 0x0000ef00
	check sadh_u,      0x000077fd, 0x0000fd8f, 0x00001100
	check seqb,        0x00000000, 0x00010000, 0x00010101
	check seqh,        0x00000000, 0x00000000, 0x00000001
	check shlb,        0x00f07808, 0x0000fc0c, 0x00008080
	check shlh,        0xf0000800, 0x0000fe0c, 0x00008000
	check shrb,        0x101f1100, 0x00001f20, 0x01000001
	check shrh,        0x00100011, 0x00001fe0, 0x00010000
	check sltb,        0x01010100, 0x01000001, 0x01000000
	check sltb_u,      0x01000101, 0x01000100, 0x00000000
	check slteb,       0x01010100, 0x01010001, 0x01010101
	check slteb_u,     0x01000101, 0x01010100, 0x00010101
	check slteh,       0x00010001, 0x00010000, 0x00010001
	check slteh_u,     0x00010001, 0x00010001, 0x00000001
	check slth,        0x00010001, 0x00010000, 0x00010000
	check slth_u,      0x00010001, 0x00010001, 0x00000000
	check sneb,        0x01010101, 0x01000101, 0x01000000
	check sneh,        0x00010001, 0x00010001, 0x00010000
	check srab,        0xf0fff100, 0x00001fe0, 0xff0000ff
	check srah,        0xfff0fff1, 0x00001fe0, 0xffff0000
	check subb,        0x89fdff06, 0x81008171, 0x11000000
	check subbs_u,     0x00fd0000, 0x00000071, 0x11000000
	check subh,        0x89fdfe06, 0x81008171, 0x11000000
	check subhs,       0x89fdfe06, 0x81007fff, 0x80000000
	check subs,        0x89fcfe06, 0x80ff8171, 0x80000000

	immediate addib,    -2, 0xfdfc7d7f
	immediate addih,    -2, 0xfffc7f7f
	immediate seqib,    -2, 0x00010000
	immediate seqih,    -2, 0x00010000
	immediate sltib,    -2, 0x00000001
	immediate sltih,    -2, 0x00000000
	immediate sltib_u,  -2, 0x00000101
	immediate sltih_u,  -2, 0x00000001
	immediate minib_u,  -2, 0xfefe7f81
	immediate minih,    -2, 0xfffefffe
	immediate maxib_u,  -2, 0xfffefefe
	immediate maxih,    -2, 0xfffe7f81
	immediate shlib,    11, 0xf8f0f808
	immediate shlih,    11, 0xf0000800
	immediate shrib,    11, 0x1f1f0f10
	immediate shrih,    11, 0x001f000f
	immediate sraib,    11, 0xffff0ff0
	immediate sraih,    11, 0xffff000f

	one packbs_u, 0x010000fe, 0x00037fff, 0xfffe03ff
	{ movei r0, 0 ; movei r10, 94 }
	swint1
