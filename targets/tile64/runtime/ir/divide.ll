; Generated from c/divide.c by ../regenerate. Do not edit.
source_filename = "c/divide.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__tile_tangents = hidden local_unnamed_addr constant [128 x i32] [i32 -33422852, i32 -66190860, i32 -98434580, i32 -130219547, i32 -161545763, i32 -192413226, i32 -222821937, i32 -252706360, i32 -282263102, i32 -311295557, i32 -340000331, i32 -368246353, i32 -396099160, i32 -423558750, i32 -450625123, i32 -477298281, i32 -503643759, i32 -529596020, i32 -555220602, i32 -580451967, i32 -605421188, i32 -629997193, i32 -654245518, i32 -678231699, i32 -701890200, i32 -725221020, i32 -748224161, i32 -770965158, i32 -793378474, i32 -815595182, i32 -837484211, i32 -859045559, i32 -880410299, i32 -901447359, i32 -922287811, i32 -942866119, i32 -963182283, i32 -983236302, i32 -1003093714, i32 -1022688982, i32 -1042022105, i32 -1061158621, i32 -1080098528, i32 -1098776291, i32 -1117257447, i32 -1135541994, i32 -1153564397, i32 -1171390192, i32 -1189084915, i32 -1206517494, i32 -1223753465, i32 -1240858364, i32 -1257701119, i32 -1274412802, i32 -1290862341, i32 -1307246343, i32 -1323368202, i32 -1339358989, i32 -1355153167, i32 -1370816274, i32 -1386282772, i32 -1401552663, i32 -1416691481, i32 -1431699228, i32 -1446575902, i32 -1461255968, i32 -1475739427, i32 -1490157349, i32 -1504378663, i32 -1518468905, i32 -1532428076, i32 -1546256174, i32 -1559887664, i32 -1573453618, i32 -1586888500, i32 -1600126774, i32 -1613299512, i32 -1626275642, i32 -1639186236, i32 -1651965758, i32 -1664614208, i32 -1677131585, i32 -1689517891, i32 -1701838661, i32 -1714028359, i32 -1726086984, i32 -1738014538, i32 -1749876556, i32 -1761607502, i32 -1773207375, i32 -1784741713, i32 -1796144978, i32 -1807417172, i32 -1818623830, i32 -1829764951, i32 -1840775001, i32 -1851653978, i32 -1862467420, i32 -1873149789, i32 -1883832158, i32 -1894317920, i32 -1904738145, i32 -1915092835, i32 -1925381988, i32 -1935540069, i32 -1945632615, i32 -1955594088, i32 -1965555561, i32 -1975385963, i32 -1985085292, i32 -1994784621, i32 -2004352878, i32 -2013855599, i32 -2023292785, i32 -2032664434, i32 -2041905011, i32 -2051080052, i32 -2060255093, i32 -2069299062, i32 -2078277496, i32 -2087124857, i32 -2095972218, i32 -2104754043, i32 -2113470332, i32 -2122055549, i32 -2130640766, i32 -2139094911, i32 2147418240], align 4
@MULTIPLIERS = internal unnamed_addr constant [256 x i32] [i32 1431655766, i32 1431655766, i32 1431655766, i32 1431655766, i32 1, i32 -1717986918, i32 1431655766, i32 613566757, i32 1, i32 -954437176, i32 -1717986918, i32 1952257862, i32 1431655766, i32 991146300, i32 613566757, i32 286331154, i32 1, i32 -505290270, i32 -954437176, i32 -1356305461, i32 -1717986918, i32 -2045222521, i32 1952257862, i32 1680639377, i32 1431655766, i32 1202590843, i32 991146300, i32 795364315, i32 613566757, i32 444306962, i32 286331154, i32 138547333, i32 1, i32 -260301048, i32 -505290270, i32 -736280107, i32 -954437176, i32 -1160801971, i32 -1356305461, i32 -1541783131, i32 -1717986918, i32 -1885595398, i32 -2045222521, i32 2097542168, i32 1952257862, i32 1813430637, i32 1680639377, i32 1553498810, i32 1431655766, i32 1314785907, i32 1202590843, i32 1094795586, i32 991146300, i32 891408307, i32 795364315, i32 702812831, i32 613566757, i32 527452125, i32 444306962, i32 363980280, i32 286331154, i32 211227900, i32 138547333, i32 68174085, i32 1, i32 -132152839, i32 -260301048, i32 -384623936, i32 -505290270, i32 -622459028, i32 -736280107, i32 -846894959, i32 -954437176, i32 -1059033031, i32 -1160801971, i32 -1259857073, i32 -1356305461, i32 -1450248697, i32 -1541783131, i32 -1631000238, i32 -1717986918, i32 -1802825778, i32 -1885595398, i32 -1966370569, i32 -2045222521, i32 -2122219134, i32 2097542168, i32 2024065048, i32 1952257862, i32 1882064321, i32 1813430637, i32 1746305385, i32 1680639377, i32 1616385542, i32 1553498810, i32 1491936009, i32 1431655766, i32 1372618415, i32 1314785907, i32 1258121734, i32 1202590843, i32 1148159575, i32 1094795586, i32 1042467791, i32 991146300, i32 940802361, i32 891408307, i32 842937507, i32 795364315, i32 748664025, i32 702812831, i32 657787785, i32 613566757, i32 570128403, i32 527452125, i32 485518043, i32 444306962, i32 403800345, i32 363980280, i32 324829460, i32 286331154, i32 248469183, i32 211227900, i32 174592167, i32 138547333, i32 103079216, i32 68174085, i32 33818641, i32 1, i32 -66588640, i32 -132152839, i32 -196716059, i32 -260301048, i32 -322929871, i32 -384623936, i32 -445404015, i32 -505290270, i32 -564302272, i32 -622459028, i32 -679778996, i32 -736280107, i32 -791979785, i32 -846894959, i32 -901042090, i32 -954437176, i32 -1007095779, i32 -1059033031, i32 -1110263654, i32 -1160801971, i32 -1210661922, i32 -1259857073, i32 -1308400633, i32 -1356305461, i32 -1403584083, i32 -1450248697, i32 -1496311186, i32 -1541783131, i32 -1586675816, i32 -1631000238, i32 -1674767121, i32 -1717986918, i32 -1760669823, i32 -1802825778, i32 -1844464482, i32 -1885595398, i32 -1926227756, i32 -1966370569, i32 -2006032629, i32 -2045222521, i32 -2083948628, i32 -2122219134, i32 2134925265, i32 2097542168, i32 2060591247, i32 2024065048, i32 1987956292, i32 1952257862, i32 1916962805, i32 1882064321, i32 1847555765, i32 1813430637, i32 1779682582, i32 1746305385, i32 1713292966, i32 1680639377, i32 1648338801, i32 1616385542, i32 1584774030, i32 1553498810, i32 1522554545, i32 1491936009, i32 1461638086, i32 1431655766, i32 1401984144, i32 1372618415, i32 1343553873, i32 1314785907, i32 1286310003, i32 1258121734, i32 1230216764, i32 1202590843, i32 1175239808, i32 1148159575, i32 1121346142, i32 1094795586, i32 1068504060, i32 1042467791, i32 1016683080, i32 991146300, i32 965853890, i32 940802361, i32 915988286, i32 891408307, i32 867059126, i32 842937507, i32 819040276, i32 795364315, i32 771906565, i32 748664025, i32 725633745, i32 702812831, i32 680198441, i32 657787785, i32 635578121, i32 613566757, i32 591751050, i32 570128403, i32 548696263, i32 527452125, i32 506393524, i32 485518043, i32 464823301, i32 444306962, i32 423966729, i32 403800345, i32 383805589, i32 363980280, i32 344322273, i32 324829460, i32 305499766, i32 286331154, i32 267321616, i32 248469183, i32 229771913, i32 211227900, i32 192835267, i32 174592167, i32 156496785, i32 138547333, i32 120742053, i32 103079216, i32 85557118, i32 68174085, i32 50928466, i32 33818641, i32 16843010], align 4
@FOLDS = internal unnamed_addr constant [256 x i8] c"\01\01\01\01\00\01\04\02\00\07\06\09\04\03\02\01\00\01\10\05\10\10\14\09\10\0B\10\07\10\19\10\02\00\1F\12\10\10\09\18\10\10\12\10\04\14\10 \12\10\17$\01\10\1C\22\1F\10+6.\10\16\02\10\00\10@\0A47\10\03\107.=\18\09\10-\10\07\121\10\01\04\19@ \10\10 @\12Q@=Ha$X4\1C\10\10\1C4X\1BV.\10mdep\10.V\10K\16d@$\10\04\00\04\10$@d\0A=x2|C\10pJ*\10\8D\80yx}\88\02\184V~\10C|\1C`\09X\0Ad\1F\84H\10\85V+\04\8EpV@. \16\10\0E\10\16 .@Vp\8E\B0\17@m\9E\10H\84\C4A\88\0AX\AA4\8D\1C|\10w\10~\1C\914\B0X\02\887\C4x.\C5\80=\DE\A0d*\D8\A3p?\10\CE\A4|V2\10\E1\C4\A9\90ydQ@1$\19\10\09\04\01", align 1
@FRACTIONS = internal unnamed_addr constant [256 x i32] [i32 1431655766, i32 1431655766, i32 1431655766, i32 1431655766, i32 1073741824, i32 858993460, i32 715827883, i32 613566757, i32 536870912, i32 477218589, i32 429496730, i32 390451573, i32 357913942, i32 330382100, i32 306783379, i32 286331154, i32 268435456, i32 252645136, i32 238609295, i32 226050911, i32 214748365, i32 204522253, i32 195225787, i32 186737709, i32 178956971, i32 171798692, i32 165191050, i32 159072863, i32 153391690, i32 148102321, i32 143165577, i32 138547333, i32 134217728, i32 130150525, i32 126322568, i32 122713352, i32 119304648, i32 116080198, i32 113025456, i32 110127367, i32 107374183, i32 104755300, i32 102261127, i32 99882961, i32 97612894, i32 95443718, i32 93368855, i32 91382283, i32 89478486, i32 87652394, i32 85899346, i32 84215046, i32 82595525, i32 81037119, i32 79536432, i32 78090315, i32 76695845, i32 75350304, i32 74051161, i32 72796056, i32 71582789, i32 70409300, i32 69273667, i32 68174085, i32 67108864, i32 66076420, i32 65075263, i32 64103990, i32 63161284, i32 62245903, i32 61356676, i32 60492498, i32 59652324, i32 58835169, i32 58040099, i32 57266231, i32 56512728, i32 55778797, i32 55063684, i32 54366675, i32 53687092, i32 53024288, i32 52377650, i32 51746594, i32 51130564, i32 50529028, i32 49941481, i32 49367441, i32 48806447, i32 48258060, i32 47721859, i32 47197443, i32 46684428, i32 46182445, i32 45691142, i32 45210183, i32 44739243, i32 44278014, i32 43826197, i32 43383509, i32 42949673, i32 42524429, i32 42107523, i32 41698712, i32 41297763, i32 40904451, i32 40518560, i32 40139882, i32 39768216, i32 39403370, i32 39045158, i32 38693400, i32 38347923, i32 38008561, i32 37675152, i32 37347542, i32 37025581, i32 36709123, i32 36398028, i32 36092163, i32 35791395, i32 35495598, i32 35204650, i32 34918434, i32 34636834, i32 34359739, i32 34087043, i32 33818641, i32 33554432, i32 33294321, i32 33038210, i32 32786010, i32 32537632, i32 32292988, i32 32051995, i32 31814573, i32 31580642, i32 31350127, i32 31122952, i32 30899046, i32 30678338, i32 30460761, i32 30246249, i32 30034737, i32 29826162, i32 29620465, i32 29417585, i32 29217465, i32 29020050, i32 28825284, i32 28633116, i32 28443493, i32 28256364, i32 28071682, i32 27889399, i32 27709467, i32 27531842, i32 27356480, i32 27183338, i32 27012373, i32 26843546, i32 26676816, i32 26512144, i32 26349493, i32 26188825, i32 26030105, i32 25873297, i32 25718368, i32 25565282, i32 25414008, i32 25264514, i32 25116768, i32 24970741, i32 24826401, i32 24683721, i32 24542671, i32 24403224, i32 24265352, i32 24129030, i32 23994231, i32 23860930, i32 23729102, i32 23598722, i32 23469767, i32 23342214, i32 23216040, i32 23091223, i32 22967740, i32 22845571, i32 22724695, i32 22605092, i32 22486740, i32 22369622, i32 22253717, i32 22139007, i32 22025474, i32 21913099, i32 21801865, i32 21691755, i32 21582751, i32 21474837, i32 21367997, i32 21262215, i32 21157475, i32 21053762, i32 20951060, i32 20849356, i32 20748635, i32 20648882, i32 20550083, i32 20452226, i32 20355296, i32 20259280, i32 20164166, i32 20069941, i32 19976593, i32 19884108, i32 19792477, i32 19701685, i32 19611723, i32 19522579, i32 19434242, i32 19346700, i32 19259944, i32 19173962, i32 19088744, i32 19004281, i32 18920561, i32 18837576, i32 18755316, i32 18673771, i32 18592933, i32 18512791, i32 18433337, i32 18354562, i32 18276457, i32 18199014, i32 18122225, i32 18046082, i32 17970575, i32 17895698, i32 17821442, i32 17747799, i32 17674763, i32 17602325, i32 17530479, i32 17459217, i32 17388532, i32 17318417, i32 17248865, i32 17179870, i32 17111424, i32 17043522, i32 16976156, i32 16909321, i32 16843010], align 4

define dso_local i32 @__udivsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i32 %0, 3
  %4 = icmp ult i32 %3, %1
  br i1 %4, label %5, label %25, !prof !1

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %96, label %7

7:
  %8 = lshr i32 %0, 2
  %9 = icmp ult i32 %8, %1
  %10 = shl i32 %1, 2
  %11 = select i1 %9, i32 0, i32 %10
  %12 = sub i32 %0, %11
  %13 = lshr i32 %12, 1
  %14 = icmp uge i32 %13, %1
  %15 = shl i32 %1, 1
  %16 = select i1 %14, i32 %15, i32 0
  %17 = sub i32 %12, %16
  %18 = select i1 %9, i32 0, i32 2
  %19 = zext i1 %14 to i32
  %20 = or disjoint i32 %18, %19
  %21 = icmp uge i32 %17, %1
  %22 = shl nuw nsw i32 %20, 1
  %23 = zext i1 %21 to i32
  %24 = or disjoint i32 %22, %23
  br label %96

25:
  %26 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %27 = icmp ult i32 %26, 2
  br i1 %27, label %28, label %34, !prof !1

28:
  %29 = icmp eq i32 %1, 0
  br i1 %29, label %30, label %31

30:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !2, !srcloc !5
  unreachable

31:
  %32 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %33 = lshr i32 %0, %32
  br label %96

34:
  %35 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %36 = icmp ult i32 %1, 256
  br i1 %36, label %37, label %50

37:
  %38 = zext i32 %0 to i64
  %39 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %40 = load i32, ptr %39, align 4, !noalias !2
  %41 = zext i32 %40 to i64
  %42 = mul nuw i64 %41, %38
  %43 = lshr i64 %42, 32
  %44 = trunc nuw i64 %43 to i32
  %45 = sub i32 %0, %44
  %46 = lshr i32 %45, 1
  %47 = add i32 %46, %44
  %48 = xor i32 %35, 31
  %49 = lshr i32 %47, %48
  br label %96

50:
  %51 = shl i32 %1, %35
  %52 = lshr i32 %51, 24
  %53 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %52
  %54 = load i32, ptr %53, align 4, !noalias !2
  %55 = and i32 %54, 65535
  %56 = xor i32 %51, -1
  %57 = lshr i32 %56, 8
  %58 = and i32 %57, 65535
  %59 = mul nuw i32 %55, %58
  %60 = add i32 %59, %54
  %61 = lshr i32 %0, 13
  %62 = icmp ult i32 %61, %1
  %63 = lshr i32 %0, 16
  %64 = lshr i32 %60, 16
  %65 = mul nuw i32 %64, %63
  %66 = and i32 %0, 65535
  %67 = mul nuw i32 %64, %66
  %68 = lshr i32 %67, 16
  %69 = add nuw i32 %68, %65
  %70 = xor i32 %35, 31
  %71 = lshr i32 %69, %70
  br i1 %62, label %72, label %79, !prof !6

72:
  %73 = and i32 %71, 65535
  %74 = mul i32 %73, %1
  %75 = sub i32 %0, %74
  %76 = icmp uge i32 %75, %1
  %77 = zext i1 %76 to i32
  %78 = add nuw nsw i32 %73, %77
  br label %96

79:
  %80 = mul i32 %71, %1
  %81 = sub i32 %0, %80
  %82 = lshr i32 %81, 16
  %83 = mul nuw i32 %82, %64
  %84 = and i32 %81, 65535
  %85 = mul nuw i32 %84, %64
  %86 = lshr i32 %85, 16
  %87 = add nuw i32 %86, %83
  %88 = lshr i32 %87, %70
  %89 = and i32 %88, 65535
  %90 = mul i32 %89, %1
  %91 = sub i32 %81, %90
  %92 = icmp uge i32 %91, %1
  %93 = add nuw i32 %89, %71
  %94 = zext i1 %92 to i32
  %95 = add nuw i32 %93, %94
  br label %96

96:
  %97 = phi i32 [ %33, %31 ], [ %49, %37 ], [ %78, %72 ], [ %95, %79 ], [ 0, %5 ], [ %24, %7 ]
  ret i32 %97
}

define dso_local i32 @__umodsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i32 %0, 3
  %4 = icmp ult i32 %3, %1
  br i1 %4, label %5, label %21, !prof !1

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %93, label %7

7:
  %8 = lshr i32 %0, 2
  %9 = icmp ult i32 %8, %1
  %10 = shl i32 %1, 2
  %11 = select i1 %9, i32 0, i32 %10
  %12 = sub i32 %0, %11
  %13 = lshr i32 %12, 1
  %14 = icmp ult i32 %13, %1
  %15 = shl i32 %1, 1
  %16 = select i1 %14, i32 0, i32 %15
  %17 = sub i32 %12, %16
  %18 = icmp ult i32 %17, %1
  %19 = select i1 %18, i32 0, i32 %1
  %20 = sub i32 %17, %19
  br label %93

21:
  %22 = add nsw i32 %1, -1
  %23 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %24 = icmp ult i32 %23, 2
  br i1 %24, label %25, label %30, !prof !1

25:
  %26 = icmp eq i32 %1, 0
  br i1 %26, label %27, label %28

27:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !7, !srcloc !5
  unreachable

28:
  %29 = and i32 %22, %0
  br label %93

30:
  %31 = icmp ult i32 %1, 256
  br i1 %31, label %32, label %47

32:
  %33 = lshr i32 %0, 16
  %34 = getelementptr inbounds [256 x i8], ptr @FOLDS, i32 0, i32 %1
  %35 = load i8, ptr %34, align 1, !noalias !7
  %36 = zext i8 %35 to i32
  %37 = mul nuw nsw i32 %33, %36
  %38 = and i32 %0, 65535
  %39 = add nuw nsw i32 %37, %38
  %40 = getelementptr inbounds [256 x i32], ptr @FRACTIONS, i32 0, i32 %1
  %41 = load i32, ptr %40, align 4, !noalias !7
  %42 = mul i32 %39, %41
  %43 = add i32 %42, 65536
  %44 = lshr i32 %43, 16
  %45 = mul nuw nsw i32 %44, %1
  %46 = lshr i32 %45, 16
  br label %93

47:
  %48 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %49 = shl i32 %1, %48
  %50 = lshr i32 %49, 24
  %51 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %50
  %52 = load i32, ptr %51, align 4, !noalias !7
  %53 = and i32 %52, 65535
  %54 = xor i32 %49, -1
  %55 = lshr i32 %54, 8
  %56 = and i32 %55, 65535
  %57 = mul nuw i32 %53, %56
  %58 = add i32 %57, %52
  %59 = lshr i32 %0, 13
  %60 = icmp ult i32 %59, %1
  %61 = lshr i32 %0, 16
  %62 = lshr i32 %58, 16
  %63 = mul nuw i32 %62, %61
  %64 = and i32 %0, 65535
  %65 = mul nuw i32 %62, %64
  %66 = lshr i32 %65, 16
  %67 = add nuw i32 %66, %63
  %68 = xor i32 %48, 31
  %69 = lshr i32 %67, %68
  br i1 %60, label %70, label %77, !prof !6

70:
  %71 = and i32 %69, 65535
  %72 = mul i32 %71, %1
  %73 = sub i32 %0, %72
  %74 = icmp ult i32 %73, %1
  %75 = select i1 %74, i32 0, i32 %1
  %76 = sub i32 %73, %75
  br label %93

77:
  %78 = mul i32 %69, %1
  %79 = sub i32 %0, %78
  %80 = lshr i32 %79, 16
  %81 = mul nuw i32 %80, %62
  %82 = and i32 %79, 65535
  %83 = mul nuw i32 %82, %62
  %84 = lshr i32 %83, 16
  %85 = add nuw i32 %84, %81
  %86 = lshr i32 %85, %68
  %87 = and i32 %86, 65535
  %88 = mul i32 %87, %1
  %89 = sub i32 %79, %88
  %90 = icmp ult i32 %89, %1
  %91 = select i1 %90, i32 0, i32 %1
  %92 = sub i32 %89, %91
  br label %93

93:
  %94 = phi i32 [ %29, %28 ], [ %46, %32 ], [ %76, %70 ], [ %92, %77 ], [ %0, %5 ], [ %20, %7 ]
  ret i32 %94
}

define dso_local i32 @__divsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = or i32 %1, %0
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %99, !prof !6

5:
  %6 = lshr i32 %0, 3
  %7 = icmp ult i32 %6, %1
  br i1 %7, label %8, label %28, !prof !1

8:
  %9 = icmp ult i32 %0, %1
  br i1 %9, label %201, label %10

10:
  %11 = lshr i32 %0, 2
  %12 = icmp ult i32 %11, %1
  %13 = shl i32 %1, 2
  %14 = select i1 %12, i32 0, i32 %13
  %15 = sub i32 %0, %14
  %16 = lshr i32 %15, 1
  %17 = icmp uge i32 %16, %1
  %18 = shl i32 %1, 1
  %19 = select i1 %17, i32 %18, i32 0
  %20 = sub i32 %15, %19
  %21 = select i1 %12, i32 0, i32 2
  %22 = zext i1 %17 to i32
  %23 = or disjoint i32 %21, %22
  %24 = icmp uge i32 %20, %1
  %25 = shl nuw nsw i32 %23, 1
  %26 = zext i1 %24 to i32
  %27 = or disjoint i32 %25, %26
  br label %201

28:
  %29 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %30 = icmp ult i32 %29, 2
  br i1 %30, label %31, label %37, !prof !1

31:
  %32 = icmp eq i32 %1, 0
  br i1 %32, label %33, label %34

33:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !10, !srcloc !5
  unreachable

34:
  %35 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %36 = lshr i32 %0, %35
  br label %201

37:
  %38 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %39 = icmp ult i32 %1, 256
  br i1 %39, label %40, label %53

40:
  %41 = zext i32 %0 to i64
  %42 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %43 = load i32, ptr %42, align 4, !noalias !10
  %44 = zext i32 %43 to i64
  %45 = mul nuw i64 %44, %41
  %46 = lshr i64 %45, 32
  %47 = trunc nuw i64 %46 to i32
  %48 = sub i32 %0, %47
  %49 = lshr i32 %48, 1
  %50 = add i32 %49, %47
  %51 = xor i32 %38, 31
  %52 = lshr i32 %50, %51
  br label %201

53:
  %54 = shl i32 %1, %38
  %55 = lshr i32 %54, 24
  %56 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %55
  %57 = load i32, ptr %56, align 4, !noalias !10
  %58 = and i32 %57, 65535
  %59 = xor i32 %54, -1
  %60 = lshr i32 %59, 8
  %61 = and i32 %60, 65535
  %62 = mul nuw i32 %58, %61
  %63 = add i32 %62, %57
  %64 = lshr i32 %0, 13
  %65 = icmp ult i32 %64, %1
  %66 = lshr i32 %0, 16
  %67 = lshr i32 %63, 16
  %68 = mul nuw i32 %67, %66
  %69 = and i32 %0, 65535
  %70 = mul nuw i32 %67, %69
  %71 = lshr i32 %70, 16
  %72 = add nuw i32 %71, %68
  %73 = xor i32 %38, 31
  %74 = lshr i32 %72, %73
  br i1 %65, label %75, label %82, !prof !6

75:
  %76 = and i32 %74, 65535
  %77 = mul i32 %76, %1
  %78 = sub i32 %0, %77
  %79 = icmp uge i32 %78, %1
  %80 = zext i1 %79 to i32
  %81 = add nuw nsw i32 %76, %80
  br label %201

82:
  %83 = mul i32 %74, %1
  %84 = sub i32 %0, %83
  %85 = lshr i32 %84, 16
  %86 = mul nuw i32 %85, %67
  %87 = and i32 %84, 65535
  %88 = mul nuw i32 %87, %67
  %89 = lshr i32 %88, 16
  %90 = add nuw i32 %89, %86
  %91 = lshr i32 %90, %73
  %92 = and i32 %91, 65535
  %93 = mul i32 %92, %1
  %94 = sub i32 %84, %93
  %95 = icmp uge i32 %94, %1
  %96 = add nuw i32 %92, %74
  %97 = zext i1 %95 to i32
  %98 = add nuw i32 %96, %97
  br label %201

99:
  %100 = icmp sgt i32 %1, -1
  br i1 %100, label %101, label %199, !prof !6

101:
  %102 = sub i32 0, %0
  %103 = lshr i32 %102, 3
  %104 = icmp ult i32 %103, %1
  br i1 %104, label %105, label %125, !prof !1

105:
  %106 = icmp ult i32 %102, %1
  br i1 %106, label %196, label %107

107:
  %108 = lshr i32 %102, 2
  %109 = icmp ult i32 %108, %1
  %110 = shl i32 %1, 2
  %111 = select i1 %109, i32 0, i32 %110
  %112 = sub i32 %102, %111
  %113 = lshr i32 %112, 1
  %114 = icmp uge i32 %113, %1
  %115 = shl nuw i32 %1, 1
  %116 = select i1 %114, i32 %115, i32 0
  %117 = sub i32 %112, %116
  %118 = select i1 %109, i32 0, i32 2
  %119 = zext i1 %114 to i32
  %120 = or disjoint i32 %118, %119
  %121 = icmp uge i32 %117, %1
  %122 = shl nuw nsw i32 %120, 1
  %123 = zext i1 %121 to i32
  %124 = or disjoint i32 %122, %123
  br label %196

125:
  %126 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %127 = icmp ult i32 %126, 2
  br i1 %127, label %128, label %134, !prof !1

128:
  %129 = icmp eq i32 %1, 0
  br i1 %129, label %130, label %131

130:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !13, !srcloc !5
  unreachable

131:
  %132 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %133 = lshr i32 %102, %132
  br label %196

134:
  %135 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %136 = icmp ult i32 %1, 256
  br i1 %136, label %137, label %150

137:
  %138 = zext i32 %102 to i64
  %139 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %140 = load i32, ptr %139, align 4, !noalias !13
  %141 = zext i32 %140 to i64
  %142 = mul nuw i64 %141, %138
  %143 = lshr i64 %142, 32
  %144 = trunc nuw i64 %143 to i32
  %145 = sub i32 %102, %144
  %146 = lshr i32 %145, 1
  %147 = add i32 %146, %144
  %148 = xor i32 %135, 31
  %149 = lshr i32 %147, %148
  br label %196

150:
  %151 = shl i32 %1, %135
  %152 = lshr i32 %151, 24
  %153 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %152
  %154 = load i32, ptr %153, align 4, !noalias !13
  %155 = and i32 %154, 65535
  %156 = xor i32 %151, -1
  %157 = lshr i32 %156, 8
  %158 = and i32 %157, 65535
  %159 = mul nuw i32 %155, %158
  %160 = add i32 %159, %154
  %161 = lshr i32 %102, 13
  %162 = icmp ult i32 %161, %1
  %163 = lshr i32 %102, 16
  %164 = lshr i32 %160, 16
  %165 = mul nuw i32 %164, %163
  %166 = and i32 %102, 65535
  %167 = mul nuw i32 %164, %166
  %168 = lshr i32 %167, 16
  %169 = add nuw i32 %168, %165
  %170 = xor i32 %135, 31
  %171 = lshr i32 %169, %170
  br i1 %162, label %172, label %179, !prof !6

172:
  %173 = and i32 %171, 65535
  %174 = mul i32 %173, %1
  %175 = sub i32 %102, %174
  %176 = icmp uge i32 %175, %1
  %177 = zext i1 %176 to i32
  %178 = add nuw nsw i32 %173, %177
  br label %196

179:
  %180 = mul i32 %171, %1
  %181 = sub i32 %102, %180
  %182 = lshr i32 %181, 16
  %183 = mul nuw i32 %182, %164
  %184 = and i32 %181, 65535
  %185 = mul nuw i32 %184, %164
  %186 = lshr i32 %185, 16
  %187 = add nuw i32 %186, %183
  %188 = lshr i32 %187, %170
  %189 = and i32 %188, 65535
  %190 = mul i32 %189, %1
  %191 = sub i32 %181, %190
  %192 = icmp uge i32 %191, %1
  %193 = add nuw i32 %189, %171
  %194 = zext i1 %192 to i32
  %195 = add nuw i32 %193, %194
  br label %196

196:
  %197 = phi i32 [ %133, %131 ], [ %149, %137 ], [ %178, %172 ], [ %195, %179 ], [ 0, %105 ], [ %124, %107 ]
  %198 = sub i32 0, %197
  br label %201

199:
  %200 = tail call fastcc i32 @quotient_by_negative(i32 noundef %0, i32 noundef %1) #5
  br label %201

201:
  %202 = phi i32 [ %198, %196 ], [ %200, %199 ], [ %36, %34 ], [ %52, %40 ], [ %81, %75 ], [ %98, %82 ], [ 0, %8 ], [ %27, %10 ]
  ret i32 %202
}

define internal fastcc i32 @quotient_by_negative(i32 noundef %0, i32 noundef %1) unnamed_addr #0 {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = sub i32 0, %1
  %5 = tail call i32 @__udivsi3(i32 noundef %3, i32 noundef %4) #5
  %6 = sub i32 0, %5
  %7 = icmp slt i32 %0, 0
  %8 = select i1 %7, i32 %5, i32 %6
  ret i32 %8
}

define dso_local i32 @__modsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = or i32 %1, %0
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %96, !prof !6

5:
  %6 = lshr i32 %0, 3
  %7 = icmp ult i32 %6, %1
  br i1 %7, label %8, label %24, !prof !1

8:
  %9 = icmp ult i32 %0, %1
  br i1 %9, label %195, label %10

10:
  %11 = lshr i32 %0, 2
  %12 = icmp ult i32 %11, %1
  %13 = shl i32 %1, 2
  %14 = select i1 %12, i32 0, i32 %13
  %15 = sub i32 %0, %14
  %16 = lshr i32 %15, 1
  %17 = icmp ult i32 %16, %1
  %18 = shl i32 %1, 1
  %19 = select i1 %17, i32 0, i32 %18
  %20 = sub i32 %15, %19
  %21 = icmp ult i32 %20, %1
  %22 = select i1 %21, i32 0, i32 %1
  %23 = sub i32 %20, %22
  br label %195

24:
  %25 = add nsw i32 %1, -1
  %26 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %27 = icmp ult i32 %26, 2
  br i1 %27, label %28, label %33, !prof !1

28:
  %29 = icmp eq i32 %1, 0
  br i1 %29, label %30, label %31

30:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !16, !srcloc !5
  unreachable

31:
  %32 = and i32 %25, %0
  br label %195

33:
  %34 = icmp ult i32 %1, 256
  br i1 %34, label %35, label %50

35:
  %36 = lshr i32 %0, 16
  %37 = getelementptr inbounds [256 x i8], ptr @FOLDS, i32 0, i32 %1
  %38 = load i8, ptr %37, align 1, !noalias !16
  %39 = zext i8 %38 to i32
  %40 = mul nuw nsw i32 %36, %39
  %41 = and i32 %0, 65535
  %42 = add nuw nsw i32 %40, %41
  %43 = getelementptr inbounds [256 x i32], ptr @FRACTIONS, i32 0, i32 %1
  %44 = load i32, ptr %43, align 4, !noalias !16
  %45 = mul i32 %42, %44
  %46 = add i32 %45, 65536
  %47 = lshr i32 %46, 16
  %48 = mul nuw nsw i32 %47, %1
  %49 = lshr i32 %48, 16
  br label %195

50:
  %51 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %52 = shl i32 %1, %51
  %53 = lshr i32 %52, 24
  %54 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %53
  %55 = load i32, ptr %54, align 4, !noalias !16
  %56 = and i32 %55, 65535
  %57 = xor i32 %52, -1
  %58 = lshr i32 %57, 8
  %59 = and i32 %58, 65535
  %60 = mul nuw i32 %56, %59
  %61 = add i32 %60, %55
  %62 = lshr i32 %0, 13
  %63 = icmp ult i32 %62, %1
  %64 = lshr i32 %0, 16
  %65 = lshr i32 %61, 16
  %66 = mul nuw i32 %65, %64
  %67 = and i32 %0, 65535
  %68 = mul nuw i32 %65, %67
  %69 = lshr i32 %68, 16
  %70 = add nuw i32 %69, %66
  %71 = xor i32 %51, 31
  %72 = lshr i32 %70, %71
  br i1 %63, label %73, label %80, !prof !6

73:
  %74 = and i32 %72, 65535
  %75 = mul i32 %74, %1
  %76 = sub i32 %0, %75
  %77 = icmp ult i32 %76, %1
  %78 = select i1 %77, i32 0, i32 %1
  %79 = sub i32 %76, %78
  br label %195

80:
  %81 = mul i32 %72, %1
  %82 = sub i32 %0, %81
  %83 = lshr i32 %82, 16
  %84 = mul nuw i32 %83, %65
  %85 = and i32 %82, 65535
  %86 = mul nuw i32 %85, %65
  %87 = lshr i32 %86, 16
  %88 = add nuw i32 %87, %84
  %89 = lshr i32 %88, %71
  %90 = and i32 %89, 65535
  %91 = mul i32 %90, %1
  %92 = sub i32 %82, %91
  %93 = icmp ult i32 %92, %1
  %94 = select i1 %93, i32 0, i32 %1
  %95 = sub i32 %92, %94
  br label %195

96:
  %97 = icmp sgt i32 %1, -1
  br i1 %97, label %98, label %193, !prof !6

98:
  %99 = sub i32 0, %0
  %100 = lshr i32 %99, 3
  %101 = icmp ult i32 %100, %1
  br i1 %101, label %102, label %118, !prof !1

102:
  %103 = icmp ult i32 %99, %1
  br i1 %103, label %190, label %104

104:
  %105 = lshr i32 %99, 2
  %106 = icmp ult i32 %105, %1
  %107 = shl i32 %1, 2
  %108 = select i1 %106, i32 0, i32 %107
  %109 = sub i32 %99, %108
  %110 = lshr i32 %109, 1
  %111 = icmp ult i32 %110, %1
  %112 = shl nuw i32 %1, 1
  %113 = select i1 %111, i32 0, i32 %112
  %114 = sub i32 %109, %113
  %115 = icmp ult i32 %114, %1
  %116 = select i1 %115, i32 0, i32 %1
  %117 = sub i32 %114, %116
  br label %190

118:
  %119 = add nsw i32 %1, -1
  %120 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %121 = icmp ult i32 %120, 2
  br i1 %121, label %122, label %127, !prof !1

122:
  %123 = icmp eq i32 %1, 0
  br i1 %123, label %124, label %125

124:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !19, !srcloc !5
  unreachable

125:
  %126 = and i32 %119, %99
  br label %190

127:
  %128 = icmp ult i32 %1, 256
  br i1 %128, label %129, label %144

129:
  %130 = lshr i32 %99, 16
  %131 = getelementptr inbounds [256 x i8], ptr @FOLDS, i32 0, i32 %1
  %132 = load i8, ptr %131, align 1, !noalias !19
  %133 = zext i8 %132 to i32
  %134 = mul nuw nsw i32 %130, %133
  %135 = and i32 %99, 65535
  %136 = add nuw nsw i32 %134, %135
  %137 = getelementptr inbounds [256 x i32], ptr @FRACTIONS, i32 0, i32 %1
  %138 = load i32, ptr %137, align 4, !noalias !19
  %139 = mul i32 %136, %138
  %140 = add i32 %139, 65536
  %141 = lshr i32 %140, 16
  %142 = mul nuw nsw i32 %141, %1
  %143 = lshr i32 %142, 16
  br label %190

144:
  %145 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %146 = shl i32 %1, %145
  %147 = lshr i32 %146, 24
  %148 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %147
  %149 = load i32, ptr %148, align 4, !noalias !19
  %150 = and i32 %149, 65535
  %151 = xor i32 %146, -1
  %152 = lshr i32 %151, 8
  %153 = and i32 %152, 65535
  %154 = mul nuw i32 %150, %153
  %155 = add i32 %154, %149
  %156 = lshr i32 %99, 13
  %157 = icmp ult i32 %156, %1
  %158 = lshr i32 %99, 16
  %159 = lshr i32 %155, 16
  %160 = mul nuw i32 %159, %158
  %161 = and i32 %99, 65535
  %162 = mul nuw i32 %159, %161
  %163 = lshr i32 %162, 16
  %164 = add nuw i32 %163, %160
  %165 = xor i32 %145, 31
  %166 = lshr i32 %164, %165
  br i1 %157, label %167, label %174, !prof !6

167:
  %168 = and i32 %166, 65535
  %169 = mul i32 %168, %1
  %170 = sub i32 %99, %169
  %171 = icmp ult i32 %170, %1
  %172 = select i1 %171, i32 0, i32 %1
  %173 = sub i32 %170, %172
  br label %190

174:
  %175 = mul i32 %166, %1
  %176 = sub i32 %99, %175
  %177 = lshr i32 %176, 16
  %178 = mul nuw i32 %177, %159
  %179 = and i32 %176, 65535
  %180 = mul nuw i32 %179, %159
  %181 = lshr i32 %180, 16
  %182 = add nuw i32 %181, %178
  %183 = lshr i32 %182, %165
  %184 = and i32 %183, 65535
  %185 = mul i32 %184, %1
  %186 = sub i32 %176, %185
  %187 = icmp ult i32 %186, %1
  %188 = select i1 %187, i32 0, i32 %1
  %189 = sub i32 %186, %188
  br label %190

190:
  %191 = phi i32 [ %126, %125 ], [ %143, %129 ], [ %173, %167 ], [ %189, %174 ], [ %99, %102 ], [ %117, %104 ]
  %192 = sub i32 0, %191
  br label %195

193:
  %194 = tail call fastcc i32 @remainder_by_negative(i32 noundef %0, i32 noundef %1) #5
  br label %195

195:
  %196 = phi i32 [ %192, %190 ], [ %194, %193 ], [ %32, %31 ], [ %49, %35 ], [ %79, %73 ], [ %95, %80 ], [ %0, %8 ], [ %23, %10 ]
  ret i32 %196
}

define internal fastcc i32 @remainder_by_negative(i32 noundef %0, i32 noundef %1) unnamed_addr #0 {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = sub i32 0, %1
  %5 = tail call i32 @__umodsi3(i32 noundef %3, i32 noundef %4) #5
  %6 = ashr i32 %0, 31
  %7 = xor i32 %5, %6
  %8 = sub i32 %7, %6
  ret i32 %8
}

define dso_local i64 @__udivdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %178, label %4

4:
  %5 = icmp ult i64 %0, 4294967296
  br i1 %5, label %6, label %104

6:
  %7 = trunc nuw i64 %0 to i32
  %8 = trunc i64 %1 to i32
  %9 = lshr i32 %7, 3
  %10 = icmp ult i32 %9, %8
  br i1 %10, label %11, label %31, !prof !1

11:
  %12 = icmp ult i32 %7, %8
  br i1 %12, label %101, label %13

13:
  %14 = lshr i32 %7, 2
  %15 = icmp ult i32 %14, %8
  %16 = shl i32 %8, 2
  %17 = select i1 %15, i32 0, i32 %16
  %18 = sub i32 %7, %17
  %19 = lshr i32 %18, 1
  %20 = icmp uge i32 %19, %8
  %21 = shl i32 %8, 1
  %22 = select i1 %20, i32 %21, i32 0
  %23 = sub i32 %18, %22
  %24 = select i1 %15, i32 0, i32 2
  %25 = zext i1 %20 to i32
  %26 = or disjoint i32 %24, %25
  %27 = icmp uge i32 %23, %8
  %28 = shl nuw nsw i32 %26, 1
  %29 = zext i1 %27 to i32
  %30 = or disjoint i32 %28, %29
  br label %101

31:
  %32 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %8)
  %33 = icmp ult i32 %32, 2
  br i1 %33, label %34, label %40, !prof !1

34:
  %35 = icmp eq i32 %8, 0
  br i1 %35, label %36, label %37

36:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !22, !srcloc !5
  unreachable

37:
  %38 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %8, i1 true)
  %39 = lshr i32 %7, %38
  br label %101

40:
  %41 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %42 = icmp ult i32 %8, 256
  br i1 %42, label %43, label %55

43:
  %44 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %8
  %45 = load i32, ptr %44, align 4, !noalias !22
  %46 = zext i32 %45 to i64
  %47 = mul nuw i64 %46, %0
  %48 = lshr i64 %47, 32
  %49 = trunc nuw i64 %48 to i32
  %50 = sub i32 %7, %49
  %51 = lshr i32 %50, 1
  %52 = add i32 %51, %49
  %53 = xor i32 %41, 31
  %54 = lshr i32 %52, %53
  br label %101

55:
  %56 = shl i32 %8, %41
  %57 = lshr i32 %56, 24
  %58 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %57
  %59 = load i32, ptr %58, align 4, !noalias !22
  %60 = and i32 %59, 65535
  %61 = xor i32 %56, -1
  %62 = lshr i32 %61, 8
  %63 = and i32 %62, 65535
  %64 = mul nuw i32 %60, %63
  %65 = add i32 %64, %59
  %66 = lshr i32 %7, 13
  %67 = icmp ult i32 %66, %8
  %68 = lshr i32 %7, 16
  %69 = lshr i32 %65, 16
  %70 = mul nuw i32 %69, %68
  %71 = and i32 %7, 65535
  %72 = mul nuw i32 %69, %71
  %73 = lshr i32 %72, 16
  %74 = add nuw i32 %73, %70
  %75 = xor i32 %41, 31
  %76 = lshr i32 %74, %75
  br i1 %67, label %77, label %84, !prof !6

77:
  %78 = and i32 %76, 65535
  %79 = mul i32 %78, %8
  %80 = sub i32 %7, %79
  %81 = icmp uge i32 %80, %8
  %82 = zext i1 %81 to i32
  %83 = add nuw nsw i32 %78, %82
  br label %101

84:
  %85 = mul i32 %76, %8
  %86 = sub i32 %7, %85
  %87 = lshr i32 %86, 16
  %88 = mul nuw i32 %87, %69
  %89 = and i32 %86, 65535
  %90 = mul nuw i32 %89, %69
  %91 = lshr i32 %90, 16
  %92 = add nuw i32 %91, %88
  %93 = lshr i32 %92, %75
  %94 = and i32 %93, 65535
  %95 = mul i32 %94, %8
  %96 = sub i32 %86, %95
  %97 = icmp uge i32 %96, %8
  %98 = add nuw i32 %94, %76
  %99 = zext i1 %97 to i32
  %100 = add nuw i32 %98, %99
  br label %101

101:
  %102 = phi i32 [ %39, %37 ], [ %54, %43 ], [ %83, %77 ], [ %100, %84 ], [ 0, %11 ], [ %30, %13 ]
  %103 = zext i32 %102 to i64
  br label %178

104:
  %105 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %1)
  %106 = icmp ult i64 %105, 2
  br i1 %106, label %107, label %113, !prof !1

107:
  %108 = icmp eq i64 %1, 0
  br i1 %108, label %109, label %110

109:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !27, !srcloc !5
  unreachable

110:
  %111 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %1, i1 true)
  %112 = lshr i64 %0, %111
  br label %178

113:
  %114 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %115 = trunc nuw nsw i64 %114 to i32
  %116 = shl i64 %1, %114
  %117 = lshr i64 %116, 32
  %118 = trunc nuw i64 %117 to i32
  %119 = lshr i32 %118, 24
  %120 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %119
  %121 = load i32, ptr %120, align 4, !noalias !27
  %122 = and i32 %121, 65535
  %123 = xor i32 %118, -1
  %124 = lshr i32 %123, 8
  %125 = and i32 %124, 65535
  %126 = mul nuw i32 %122, %125
  %127 = add i32 %126, %121
  %128 = lshr i32 %127, 16
  %129 = or i64 %0, %1
  %130 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %129, i1 true)
  %131 = trunc nuw nsw i64 %130 to i32
  %132 = sub nsw i32 %115, %131
  %133 = shl i64 %0, %130
  %134 = lshr i64 %133, 48
  %135 = trunc nuw nsw i64 %134 to i32
  %136 = mul nuw i32 %128, %135
  %137 = icmp sgt i32 %132, 11
  br i1 %137, label %152, label %138

138:
  %139 = phi i64 [ 0, %113 ], [ %168, %152 ]
  %140 = phi i64 [ %0, %113 ], [ %166, %152 ]
  %141 = phi i32 [ %132, %113 ], [ %172, %152 ]
  %142 = phi i32 [ %136, %113 ], [ %176, %152 ]
  %143 = sub nsw i32 31, %141
  %144 = lshr i32 %142, %143
  %145 = zext nneg i32 %144 to i64
  %146 = mul i64 %145, %1
  %147 = sub i64 %140, %146
  %148 = icmp uge i64 %147, %1
  %149 = add i64 %139, %145
  %150 = zext i1 %148 to i64
  %151 = add i64 %149, %150
  br label %178

152:
  %153 = phi i32 [ %176, %152 ], [ %136, %113 ]
  %154 = phi i32 [ %172, %152 ], [ %132, %113 ]
  %155 = phi i64 [ %166, %152 ], [ %0, %113 ]
  %156 = phi i64 [ %168, %152 ], [ 0, %113 ]
  %157 = tail call i32 @llvm.usub.sat.i32(i32 %154, i32 15)
  %158 = sub nsw i32 %157, %154
  %159 = add i32 %158, 31
  %160 = lshr i32 %153, %159
  %161 = and i32 %160, 65535
  %162 = zext nneg i32 %161 to i64
  %163 = zext nneg i32 %157 to i64
  %164 = shl i64 %1, %163
  %165 = mul i64 %164, %162
  %166 = sub i64 %155, %165
  %167 = shl i64 %162, %163
  %168 = add i64 %167, %156
  %169 = or i64 %166, %1
  %170 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %169, i1 true)
  %171 = trunc nuw nsw i64 %170 to i32
  %172 = sub nsw i32 %115, %171
  %173 = shl i64 %166, %170
  %174 = lshr i64 %173, 48
  %175 = trunc nuw nsw i64 %174 to i32
  %176 = mul nuw i32 %128, %175
  %177 = icmp sgt i32 %172, 11
  br i1 %177, label %152, label %138, !llvm.loop !28

178:
  %179 = phi i64 [ %103, %101 ], [ %112, %110 ], [ 0, %2 ], [ %151, %138 ]
  ret i64 %179
}

define dso_local i64 @__umoddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %171, label %4

4:
  %5 = icmp ult i64 %0, 4294967296
  br i1 %5, label %6, label %102

6:
  %7 = trunc nuw i64 %0 to i32
  %8 = trunc i64 %1 to i32
  %9 = lshr i32 %7, 3
  %10 = icmp ult i32 %9, %8
  br i1 %10, label %11, label %27, !prof !1

11:
  %12 = icmp ult i32 %7, %8
  br i1 %12, label %99, label %13

13:
  %14 = lshr i32 %7, 2
  %15 = icmp ult i32 %14, %8
  %16 = shl i32 %8, 2
  %17 = select i1 %15, i32 0, i32 %16
  %18 = sub i32 %7, %17
  %19 = lshr i32 %18, 1
  %20 = icmp ult i32 %19, %8
  %21 = shl i32 %8, 1
  %22 = select i1 %20, i32 0, i32 %21
  %23 = sub i32 %18, %22
  %24 = icmp ult i32 %23, %8
  %25 = select i1 %24, i32 0, i32 %8
  %26 = sub i32 %23, %25
  br label %99

27:
  %28 = add nsw i32 %8, -1
  %29 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %8)
  %30 = icmp ult i32 %29, 2
  br i1 %30, label %31, label %36, !prof !1

31:
  %32 = icmp eq i32 %8, 0
  br i1 %32, label %33, label %34

33:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !30, !srcloc !5
  unreachable

34:
  %35 = and i32 %28, %7
  br label %99

36:
  %37 = icmp ult i32 %8, 256
  br i1 %37, label %38, label %53

38:
  %39 = lshr i32 %7, 16
  %40 = getelementptr inbounds [256 x i8], ptr @FOLDS, i32 0, i32 %8
  %41 = load i8, ptr %40, align 1, !noalias !30
  %42 = zext i8 %41 to i32
  %43 = mul nuw nsw i32 %39, %42
  %44 = and i32 %7, 65535
  %45 = add nuw nsw i32 %43, %44
  %46 = getelementptr inbounds [256 x i32], ptr @FRACTIONS, i32 0, i32 %8
  %47 = load i32, ptr %46, align 4, !noalias !30
  %48 = mul i32 %45, %47
  %49 = add i32 %48, 65536
  %50 = lshr i32 %49, 16
  %51 = mul nuw nsw i32 %50, %8
  %52 = lshr i32 %51, 16
  br label %99

53:
  %54 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %55 = shl i32 %8, %54
  %56 = lshr i32 %55, 24
  %57 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %56
  %58 = load i32, ptr %57, align 4, !noalias !30
  %59 = and i32 %58, 65535
  %60 = xor i32 %55, -1
  %61 = lshr i32 %60, 8
  %62 = and i32 %61, 65535
  %63 = mul nuw i32 %59, %62
  %64 = add i32 %63, %58
  %65 = lshr i32 %7, 13
  %66 = icmp ult i32 %65, %8
  %67 = lshr i32 %7, 16
  %68 = lshr i32 %64, 16
  %69 = mul nuw i32 %68, %67
  %70 = and i32 %7, 65535
  %71 = mul nuw i32 %68, %70
  %72 = lshr i32 %71, 16
  %73 = add nuw i32 %72, %69
  %74 = xor i32 %54, 31
  %75 = lshr i32 %73, %74
  br i1 %66, label %76, label %83, !prof !6

76:
  %77 = and i32 %75, 65535
  %78 = mul i32 %77, %8
  %79 = sub i32 %7, %78
  %80 = icmp ult i32 %79, %8
  %81 = select i1 %80, i32 0, i32 %8
  %82 = sub i32 %79, %81
  br label %99

83:
  %84 = mul i32 %75, %8
  %85 = sub i32 %7, %84
  %86 = lshr i32 %85, 16
  %87 = mul nuw i32 %86, %68
  %88 = and i32 %85, 65535
  %89 = mul nuw i32 %88, %68
  %90 = lshr i32 %89, 16
  %91 = add nuw i32 %90, %87
  %92 = lshr i32 %91, %74
  %93 = and i32 %92, 65535
  %94 = mul i32 %93, %8
  %95 = sub i32 %85, %94
  %96 = icmp ult i32 %95, %8
  %97 = select i1 %96, i32 0, i32 %8
  %98 = sub i32 %95, %97
  br label %99

99:
  %100 = phi i32 [ %35, %34 ], [ %52, %38 ], [ %82, %76 ], [ %98, %83 ], [ %7, %11 ], [ %26, %13 ]
  %101 = zext i32 %100 to i64
  br label %171

102:
  %103 = add i64 %1, -1
  %104 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %1)
  %105 = icmp ult i64 %104, 2
  br i1 %105, label %106, label %111, !prof !1

106:
  %107 = icmp eq i64 %1, 0
  br i1 %107, label %108, label %109

108:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !35, !srcloc !5
  unreachable

109:
  %110 = and i64 %103, %0
  br label %171

111:
  %112 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %113 = trunc nuw nsw i64 %112 to i32
  %114 = shl i64 %1, %112
  %115 = lshr i64 %114, 32
  %116 = trunc nuw i64 %115 to i32
  %117 = lshr i32 %116, 24
  %118 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %117
  %119 = load i32, ptr %118, align 4, !noalias !35
  %120 = and i32 %119, 65535
  %121 = xor i32 %116, -1
  %122 = lshr i32 %121, 8
  %123 = and i32 %122, 65535
  %124 = mul nuw i32 %120, %123
  %125 = add i32 %124, %119
  %126 = lshr i32 %125, 16
  %127 = or i64 %0, %1
  %128 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %127, i1 true)
  %129 = trunc nuw nsw i64 %128 to i32
  %130 = sub nsw i32 %113, %129
  %131 = shl i64 %0, %128
  %132 = lshr i64 %131, 48
  %133 = trunc nuw nsw i64 %132 to i32
  %134 = mul nuw i32 %126, %133
  %135 = icmp sgt i32 %130, 11
  br i1 %135, label %148, label %136

136:
  %137 = phi i64 [ %0, %111 ], [ %161, %148 ]
  %138 = phi i32 [ %130, %111 ], [ %165, %148 ]
  %139 = phi i32 [ %134, %111 ], [ %169, %148 ]
  %140 = sub nsw i32 31, %138
  %141 = lshr i32 %139, %140
  %142 = zext nneg i32 %141 to i64
  %143 = mul i64 %142, %1
  %144 = sub i64 %137, %143
  %145 = icmp ult i64 %144, %1
  %146 = select i1 %145, i64 0, i64 %1
  %147 = sub i64 %144, %146
  br label %171

148:
  %149 = phi i32 [ %169, %148 ], [ %134, %111 ]
  %150 = phi i32 [ %165, %148 ], [ %130, %111 ]
  %151 = phi i64 [ %161, %148 ], [ %0, %111 ]
  %152 = tail call i32 @llvm.usub.sat.i32(i32 %150, i32 15)
  %153 = sub nsw i32 %152, %150
  %154 = add i32 %153, 31
  %155 = lshr i32 %149, %154
  %156 = and i32 %155, 65535
  %157 = zext nneg i32 %156 to i64
  %158 = zext nneg i32 %152 to i64
  %159 = shl i64 %1, %158
  %160 = mul i64 %159, %157
  %161 = sub i64 %151, %160
  %162 = or i64 %161, %1
  %163 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %162, i1 true)
  %164 = trunc nuw nsw i64 %163 to i32
  %165 = sub nsw i32 %113, %164
  %166 = shl i64 %161, %163
  %167 = lshr i64 %166, 48
  %168 = trunc nuw nsw i64 %167 to i32
  %169 = mul nuw i32 %126, %168
  %170 = icmp sgt i32 %165, 11
  br i1 %170, label %148, label %136, !llvm.loop !28

171:
  %172 = phi i64 [ %101, %99 ], [ %110, %109 ], [ %0, %2 ], [ %147, %136 ]
  ret i64 %172
}

define dso_local i64 @__divdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = or i64 %1, %0
  %4 = icmp sgt i64 %3, -1
  br i1 %4, label %5, label %7, !prof !6

5:
  %6 = tail call i64 @__udivdi3(i64 noundef %0, i64 noundef %1) #5
  br label %15

7:
  %8 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %9 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %10 = tail call i64 @__udivdi3(i64 noundef %8, i64 noundef %9) #5
  %11 = xor i64 %1, %0
  %12 = ashr i64 %11, 63
  %13 = xor i64 %10, %12
  %14 = sub i64 %13, %12
  br label %15

15:
  %16 = phi i64 [ %6, %5 ], [ %14, %7 ]
  ret i64 %16
}

define dso_local i64 @__moddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = or i64 %1, %0
  %4 = icmp sgt i64 %3, -1
  br i1 %4, label %5, label %7, !prof !6

5:
  %6 = tail call i64 @__umoddi3(i64 noundef %0, i64 noundef %1) #5
  br label %14

7:
  %8 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %9 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %10 = tail call i64 @__umoddi3(i64 noundef %8, i64 noundef %9) #5
  %11 = ashr i64 %0, 63
  %12 = xor i64 %10, %11
  %13 = sub i64 %12, %11
  br label %14

14:
  %15 = phi i64 [ %6, %5 ], [ %13, %7 ]
  ret i64 %15
}

define dso_local i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef writeonly %2) local_unnamed_addr #1 {
  %4 = tail call i64 @__udivdi3(i64 noundef %0, i64 noundef %1) #5
  %5 = icmp eq ptr %2, null
  br i1 %5, label %9, label %6

6:
  %7 = mul i64 %4, %1
  %8 = sub i64 %0, %7
  store i64 %8, ptr %2, align 8
  br label %9

9:
  ret i64 %4
}

define dso_local i64 @__divmoddi4(i64 noundef %0, i64 noundef %1, ptr nocapture noundef writeonly %2) local_unnamed_addr #1 {
  %4 = or i64 %1, %0
  %5 = icmp sgt i64 %4, -1
  br i1 %5, label %6, label %8, !prof !6

6:
  %7 = tail call i64 @__udivdi3(i64 noundef %0, i64 noundef %1) #5
  br label %16

8:
  %9 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %10 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %11 = tail call i64 @__udivdi3(i64 noundef %9, i64 noundef %10) #5
  %12 = xor i64 %1, %0
  %13 = ashr i64 %12, 63
  %14 = xor i64 %11, %13
  %15 = sub i64 %14, %13
  br label %16

16:
  %17 = phi i64 [ %7, %6 ], [ %15, %8 ]
  %18 = mul i64 %17, %1
  %19 = sub i64 %0, %18
  store i64 %19, ptr %2, align 8
  ret i64 %17
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i32 @llvm.ctpop.i32(i32) #3

declare i32 @llvm.abs.i32(i32, i1 immarg) #3

declare i64 @llvm.ctpop.i64(i64) #3

declare i32 @llvm.usub.sat.i32(i32, i32) #3

declare i64 @llvm.abs.i64(i64, i1 immarg) #3

attributes #0 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!2 = !{!3}
!3 = distinct !{!3, !4, !"divide_words: argument 0"}
!4 = distinct !{!4, !"divide_words"}
!5 = !{i64 25909}
!6 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!7 = !{!8}
!8 = distinct !{!8, !9, !"divide_words: argument 0"}
!9 = distinct !{!9, !"divide_words"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"divide_words: argument 0"}
!12 = distinct !{!12, !"divide_words"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"divide_words: argument 0"}
!15 = distinct !{!15, !"divide_words"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"divide_words: argument 0"}
!18 = distinct !{!18, !"divide_words"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"divide_words: argument 0"}
!21 = distinct !{!21, !"divide_words"}
!22 = !{!23, !25}
!23 = distinct !{!23, !24, !"divide_words: argument 0"}
!24 = distinct !{!24, !"divide_words"}
!25 = distinct !{!25, !26, !"divide_pairs: argument 0"}
!26 = distinct !{!26, !"divide_pairs"}
!27 = !{!25}
!28 = distinct !{!28, !29}
!29 = !{!"llvm.loop.unroll.disable"}
!30 = !{!31, !33}
!31 = distinct !{!31, !32, !"divide_words: argument 0"}
!32 = distinct !{!32, !"divide_words"}
!33 = distinct !{!33, !34, !"divide_pairs: argument 0"}
!34 = distinct !{!34, !"divide_pairs"}
!35 = !{!33}
