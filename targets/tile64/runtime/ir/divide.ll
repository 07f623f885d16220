; Generated from c/divide.c by ../regenerate. Do not edit.
source_filename = "c/divide.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__tile_tangents = hidden local_unnamed_addr constant [128 x i32] [i32 -33422852, i32 -66190860, i32 -98434580, i32 -130219547, i32 -161545763, i32 -192413226, i32 -222821937, i32 -252706360, i32 -282263102, i32 -311295557, i32 -340000331, i32 -368246353, i32 -396099160, i32 -423558750, i32 -450625123, i32 -477298281, i32 -503643759, i32 -529596020, i32 -555220602, i32 -580451967, i32 -605421188, i32 -629997193, i32 -654245518, i32 -678231699, i32 -701890200, i32 -725221020, i32 -748224161, i32 -770965158, i32 -793378474, i32 -815595182, i32 -837484211, i32 -859045559, i32 -880410299, i32 -901447359, i32 -922287811, i32 -942866119, i32 -963182283, i32 -983236302, i32 -1003093714, i32 -1022688982, i32 -1042022105, i32 -1061158621, i32 -1080098528, i32 -1098776291, i32 -1117257447, i32 -1135541994, i32 -1153564397, i32 -1171390192, i32 -1189084915, i32 -1206517494, i32 -1223753465, i32 -1240858364, i32 -1257701119, i32 -1274412802, i32 -1290862341, i32 -1307246343, i32 -1323368202, i32 -1339358989, i32 -1355153167, i32 -1370816274, i32 -1386282772, i32 -1401552663, i32 -1416691481, i32 -1431699228, i32 -1446575902, i32 -1461255968, i32 -1475739427, i32 -1490157349, i32 -1504378663, i32 -1518468905, i32 -1532428076, i32 -1546256174, i32 -1559887664, i32 -1573453618, i32 -1586888500, i32 -1600126774, i32 -1613299512, i32 -1626275642, i32 -1639186236, i32 -1651965758, i32 -1664614208, i32 -1677131585, i32 -1689517891, i32 -1701838661, i32 -1714028359, i32 -1726086984, i32 -1738014538, i32 -1749876556, i32 -1761607502, i32 -1773207375, i32 -1784741713, i32 -1796144978, i32 -1807417172, i32 -1818623830, i32 -1829764951, i32 -1840775001, i32 -1851653978, i32 -1862467420, i32 -1873149789, i32 -1883832158, i32 -1894317920, i32 -1904738145, i32 -1915092835, i32 -1925381988, i32 -1935540069, i32 -1945632615, i32 -1955594088, i32 -1965555561, i32 -1975385963, i32 -1985085292, i32 -1994784621, i32 -2004352878, i32 -2013855599, i32 -2023292785, i32 -2032664434, i32 -2041905011, i32 -2051080052, i32 -2060255093, i32 -2069299062, i32 -2078277496, i32 -2087124857, i32 -2095972218, i32 -2104754043, i32 -2113470332, i32 -2122055549, i32 -2130640766, i32 -2139094911, i32 2147418240], align 4
@MULTIPLIERS = internal unnamed_addr constant [256 x i32] [i32 0, i32 0, i32 0, i32 1431655766, i32 1, i32 -1717986918, i32 1431655766, i32 613566757, i32 1, i32 -954437176, i32 -1717986918, i32 1952257862, i32 1431655766, i32 991146300, i32 613566757, i32 286331154, i32 1, i32 -505290270, i32 -954437176, i32 -1356305461, i32 -1717986918, i32 -2045222521, i32 1952257862, i32 1680639377, i32 1431655766, i32 1202590843, i32 991146300, i32 795364315, i32 613566757, i32 444306962, i32 286331154, i32 138547333, i32 1, i32 -260301048, i32 -505290270, i32 -736280107, i32 -954437176, i32 -1160801971, i32 -1356305461, i32 -1541783131, i32 -1717986918, i32 -1885595398, i32 -2045222521, i32 2097542168, i32 1952257862, i32 1813430637, i32 1680639377, i32 1553498810, i32 1431655766, i32 1314785907, i32 1202590843, i32 1094795586, i32 991146300, i32 891408307, i32 795364315, i32 702812831, i32 613566757, i32 527452125, i32 444306962, i32 363980280, i32 286331154, i32 211227900, i32 138547333, i32 68174085, i32 1, i32 -132152839, i32 -260301048, i32 -384623936, i32 -505290270, i32 -622459028, i32 -736280107, i32 -846894959, i32 -954437176, i32 -1059033031, i32 -1160801971, i32 -1259857073, i32 -1356305461, i32 -1450248697, i32 -1541783131, i32 -1631000238, i32 -1717986918, i32 -1802825778, i32 -1885595398, i32 -1966370569, i32 -2045222521, i32 -2122219134, i32 2097542168, i32 2024065048, i32 1952257862, i32 1882064321, i32 1813430637, i32 1746305385, i32 1680639377, i32 1616385542, i32 1553498810, i32 1491936009, i32 1431655766, i32 1372618415, i32 1314785907, i32 1258121734, i32 1202590843, i32 1148159575, i32 1094795586, i32 1042467791, i32 991146300, i32 940802361, i32 891408307, i32 842937507, i32 795364315, i32 748664025, i32 702812831, i32 657787785, i32 613566757, i32 570128403, i32 527452125, i32 485518043, i32 444306962, i32 403800345, i32 363980280, i32 324829460, i32 286331154, i32 248469183, i32 211227900, i32 174592167, i32 138547333, i32 103079216, i32 68174085, i32 33818641, i32 1, i32 -66588640, i32 -132152839, i32 -196716059, i32 -260301048, i32 -322929871, i32 -384623936, i32 -445404015, i32 -505290270, i32 -564302272, i32 -622459028, i32 -679778996, i32 -736280107, i32 -791979785, i32 -846894959, i32 -901042090, i32 -954437176, i32 -1007095779, i32 -1059033031, i32 -1110263654, i32 -1160801971, i32 -1210661922, i32 -1259857073, i32 -1308400633, i32 -1356305461, i32 -1403584083, i32 -1450248697, i32 -1496311186, i32 -1541783131, i32 -1586675816, i32 -1631000238, i32 -1674767121, i32 -1717986918, i32 -1760669823, i32 -1802825778, i32 -1844464482, i32 -1885595398, i32 -1926227756, i32 -1966370569, i32 -2006032629, i32 -2045222521, i32 -2083948628, i32 -2122219134, i32 2134925265, i32 2097542168, i32 2060591247, i32 2024065048, i32 1987956292, i32 1952257862, i32 1916962805, i32 1882064321, i32 1847555765, i32 1813430637, i32 1779682582, i32 1746305385, i32 1713292966, i32 1680639377, i32 1648338801, i32 1616385542, i32 1584774030, i32 1553498810, i32 1522554545, i32 1491936009, i32 1461638086, i32 1431655766, i32 1401984144, i32 1372618415, i32 1343553873, i32 1314785907, i32 1286310003, i32 1258121734, i32 1230216764, i32 1202590843, i32 1175239808, i32 1148159575, i32 1121346142, i32 1094795586, i32 1068504060, i32 1042467791, i32 1016683080, i32 991146300, i32 965853890, i32 940802361, i32 915988286, i32 891408307, i32 867059126, i32 842937507, i32 819040276, i32 795364315, i32 771906565, i32 748664025, i32 725633745, i32 702812831, i32 680198441, i32 657787785, i32 635578121, i32 613566757, i32 591751050, i32 570128403, i32 548696263, i32 527452125, i32 506393524, i32 485518043, i32 464823301, i32 444306962, i32 423966729, i32 403800345, i32 383805589, i32 363980280, i32 344322273, i32 324829460, i32 305499766, i32 286331154, i32 267321616, i32 248469183, i32 229771913, i32 211227900, i32 192835267, i32 174592167, i32 156496785, i32 138547333, i32 120742053, i32 103079216, i32 85557118, i32 68174085, i32 50928466, i32 33818641, i32 16843010], align 4

define dso_local i32 @__udivsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %77, label %4, !prof !1

4:
  %5 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp ult i32 %5, 2
  br i1 %6, label %7, label %13, !prof !1

7:
  %8 = icmp eq i32 %1, 0
  br i1 %8, label %9, label %10

9:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !2, !srcloc !5
  unreachable

10:
  %11 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %12 = lshr i32 %0, %11
  br label %77

13:
  %14 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %15 = icmp ult i32 %1, 256
  br i1 %15, label %16, label %29

16:
  %17 = zext i32 %0 to i64
  %18 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %19 = load i32, ptr %18, align 4, !noalias !2
  %20 = zext i32 %19 to i64
  %21 = mul nuw i64 %20, %17
  %22 = lshr i64 %21, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = sub i32 %0, %23
  %25 = lshr i32 %24, 1
  %26 = add i32 %25, %23
  %27 = xor i32 %14, 31
  %28 = lshr i32 %26, %27
  br label %77

29:
  %30 = shl i32 %1, %14
  %31 = lshr i32 %30, 24
  %32 = add nsw i32 %31, -128
  %33 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %32
  %34 = load i32, ptr %33, align 4, !noalias !2
  %35 = and i32 %34, 65535
  %36 = xor i32 %30, -1
  %37 = lshr i32 %36, 8
  %38 = and i32 %37, 65535
  %39 = mul nuw i32 %35, %38
  %40 = add i32 %39, %34
  %41 = lshr i32 %0, 13
  %42 = icmp ult i32 %41, %1
  br i1 %42, label %43, label %46, !prof !6

43:
  %44 = lshr i32 %40, 16
  %45 = xor i32 %14, 31
  br label %58

46:
  %47 = lshr i32 %0, 16
  %48 = lshr i32 %40, 16
  %49 = mul nuw i32 %48, %47
  %50 = and i32 %0, 65535
  %51 = mul nuw i32 %48, %50
  %52 = lshr i32 %51, 16
  %53 = add nuw i32 %52, %49
  %54 = xor i32 %14, 31
  %55 = lshr i32 %53, %54
  %56 = mul i32 %55, %1
  %57 = sub i32 %0, %56
  br label %58

58:
  %59 = phi i32 [ %45, %43 ], [ %54, %46 ]
  %60 = phi i32 [ %44, %43 ], [ %48, %46 ]
  %61 = phi i32 [ 0, %43 ], [ %55, %46 ]
  %62 = phi i32 [ %0, %43 ], [ %57, %46 ]
  %63 = lshr i32 %62, 16
  %64 = mul nuw i32 %63, %60
  %65 = and i32 %62, 65535
  %66 = mul nuw i32 %65, %60
  %67 = lshr i32 %66, 16
  %68 = add nuw i32 %67, %64
  %69 = lshr i32 %68, %59
  %70 = and i32 %69, 65535
  %71 = mul i32 %70, %1
  %72 = sub i32 %62, %71
  %73 = icmp uge i32 %72, %1
  %74 = add nuw i32 %70, %61
  %75 = zext i1 %73 to i32
  %76 = add nuw i32 %74, %75
  br label %77

77:
  %78 = phi i32 [ %12, %10 ], [ %28, %16 ], [ %76, %58 ], [ 0, %2 ]
  ret i32 %78
}

define dso_local i32 @__umodsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %77, label %4, !prof !1

4:
  %5 = add i32 %1, -1
  %6 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %7 = icmp ult i32 %6, 2
  br i1 %7, label %8, label %13, !prof !1

8:
  %9 = icmp eq i32 %1, 0
  br i1 %9, label %10, label %11

10:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !7, !srcloc !5
  unreachable

11:
  %12 = and i32 %5, %0
  br label %77

13:
  %14 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %15 = icmp ult i32 %1, 256
  br i1 %15, label %16, label %31

16:
  %17 = zext i32 %0 to i64
  %18 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %19 = load i32, ptr %18, align 4, !noalias !7
  %20 = zext i32 %19 to i64
  %21 = mul nuw i64 %20, %17
  %22 = lshr i64 %21, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = sub i32 %0, %23
  %25 = lshr i32 %24, 1
  %26 = add i32 %25, %23
  %27 = xor i32 %14, 31
  %28 = lshr i32 %26, %27
  %29 = mul i32 %28, %1
  %30 = sub i32 %0, %29
  br label %77

31:
  %32 = shl i32 %1, %14
  %33 = lshr i32 %32, 24
  %34 = add nsw i32 %33, -128
  %35 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %34
  %36 = load i32, ptr %35, align 4, !noalias !7
  %37 = and i32 %36, 65535
  %38 = xor i32 %32, -1
  %39 = lshr i32 %38, 8
  %40 = and i32 %39, 65535
  %41 = mul nuw i32 %37, %40
  %42 = add i32 %41, %36
  %43 = lshr i32 %0, 13
  %44 = icmp ult i32 %43, %1
  br i1 %44, label %45, label %48, !prof !6

45:
  %46 = lshr i32 %42, 16
  %47 = xor i32 %14, 31
  br label %60

48:
  %49 = lshr i32 %0, 16
  %50 = lshr i32 %42, 16
  %51 = mul nuw i32 %50, %49
  %52 = and i32 %0, 65535
  %53 = mul nuw i32 %50, %52
  %54 = lshr i32 %53, 16
  %55 = add nuw i32 %54, %51
  %56 = xor i32 %14, 31
  %57 = lshr i32 %55, %56
  %58 = mul i32 %57, %1
  %59 = sub i32 %0, %58
  br label %60

60:
  %61 = phi i32 [ %47, %45 ], [ %56, %48 ]
  %62 = phi i32 [ %46, %45 ], [ %50, %48 ]
  %63 = phi i32 [ %0, %45 ], [ %59, %48 ]
  %64 = lshr i32 %63, 16
  %65 = mul nuw i32 %64, %62
  %66 = and i32 %63, 65535
  %67 = mul nuw i32 %66, %62
  %68 = lshr i32 %67, 16
  %69 = add nuw i32 %68, %65
  %70 = lshr i32 %69, %61
  %71 = and i32 %70, 65535
  %72 = mul i32 %71, %1
  %73 = sub i32 %63, %72
  %74 = icmp ult i32 %73, %1
  %75 = select i1 %74, i32 0, i32 %1
  %76 = sub i32 %73, %75
  br label %77

77:
  %78 = phi i32 [ %12, %11 ], [ %30, %16 ], [ %76, %60 ], [ %0, %2 ]
  ret i32 %78
}

define dso_local i32 @__divsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = or i32 %1, %0
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %80, !prof !6

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %163, label %7, !prof !1

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %9 = icmp ult i32 %8, 2
  br i1 %9, label %10, label %16, !prof !1

10:
  %11 = icmp eq i32 %1, 0
  br i1 %11, label %12, label %13

12:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !10, !srcloc !5
  unreachable

13:
  %14 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %15 = lshr i32 %0, %14
  br label %163

16:
  %17 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %18 = icmp ult i32 %1, 256
  br i1 %18, label %19, label %32

19:
  %20 = zext i32 %0 to i64
  %21 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %22 = load i32, ptr %21, align 4, !noalias !10
  %23 = zext i32 %22 to i64
  %24 = mul nuw i64 %23, %20
  %25 = lshr i64 %24, 32
  %26 = trunc nuw i64 %25 to i32
  %27 = sub i32 %0, %26
  %28 = lshr i32 %27, 1
  %29 = add i32 %28, %26
  %30 = xor i32 %17, 31
  %31 = lshr i32 %29, %30
  br label %163

32:
  %33 = shl i32 %1, %17
  %34 = lshr i32 %33, 24
  %35 = add nsw i32 %34, -128
  %36 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %35
  %37 = load i32, ptr %36, align 4, !noalias !10
  %38 = and i32 %37, 65535
  %39 = xor i32 %33, -1
  %40 = lshr i32 %39, 8
  %41 = and i32 %40, 65535
  %42 = mul nuw i32 %38, %41
  %43 = add i32 %42, %37
  %44 = lshr i32 %0, 13
  %45 = icmp ult i32 %44, %1
  br i1 %45, label %46, label %49, !prof !6

46:
  %47 = lshr i32 %43, 16
  %48 = xor i32 %17, 31
  br label %61

49:
  %50 = lshr i32 %0, 16
  %51 = lshr i32 %43, 16
  %52 = mul nuw i32 %51, %50
  %53 = and i32 %0, 65535
  %54 = mul nuw i32 %51, %53
  %55 = lshr i32 %54, 16
  %56 = add nuw i32 %55, %52
  %57 = xor i32 %17, 31
  %58 = lshr i32 %56, %57
  %59 = mul i32 %58, %1
  %60 = sub i32 %0, %59
  br label %61

61:
  %62 = phi i32 [ %48, %46 ], [ %57, %49 ]
  %63 = phi i32 [ %47, %46 ], [ %51, %49 ]
  %64 = phi i32 [ 0, %46 ], [ %58, %49 ]
  %65 = phi i32 [ %0, %46 ], [ %60, %49 ]
  %66 = lshr i32 %65, 16
  %67 = mul nuw i32 %66, %63
  %68 = and i32 %65, 65535
  %69 = mul nuw i32 %68, %63
  %70 = lshr i32 %69, 16
  %71 = add nuw i32 %70, %67
  %72 = lshr i32 %71, %62
  %73 = and i32 %72, 65535
  %74 = mul i32 %73, %1
  %75 = sub i32 %65, %74
  %76 = icmp uge i32 %75, %1
  %77 = add nuw i32 %73, %64
  %78 = zext i1 %76 to i32
  %79 = add nuw i32 %77, %78
  br label %163

80:
  %81 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %82 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %83 = icmp ult i32 %81, %82
  br i1 %83, label %157, label %84, !prof !1

84:
  %85 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %82)
  %86 = icmp ult i32 %85, 2
  br i1 %86, label %87, label %93, !prof !1

87:
  %88 = icmp eq i32 %1, 0
  br i1 %88, label %89, label %90

89:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !13, !srcloc !5
  unreachable

90:
  %91 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %1, i1 true)
  %92 = lshr i32 %81, %91
  br label %157

93:
  %94 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %82, i1 true)
  %95 = icmp ult i32 %82, 256
  br i1 %95, label %96, label %109

96:
  %97 = zext i32 %81 to i64
  %98 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %82
  %99 = load i32, ptr %98, align 4, !noalias !13
  %100 = zext i32 %99 to i64
  %101 = mul nuw nsw i64 %100, %97
  %102 = lshr i64 %101, 32
  %103 = trunc nuw nsw i64 %102 to i32
  %104 = sub i32 %81, %103
  %105 = lshr i32 %104, 1
  %106 = add nuw i32 %105, %103
  %107 = xor i32 %94, 31
  %108 = lshr i32 %106, %107
  br label %157

109:
  %110 = shl i32 %82, %94
  %111 = lshr i32 %110, 24
  %112 = add nsw i32 %111, -128
  %113 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %112
  %114 = load i32, ptr %113, align 4, !noalias !13
  %115 = and i32 %114, 65535
  %116 = xor i32 %110, -1
  %117 = lshr i32 %116, 8
  %118 = and i32 %117, 65535
  %119 = mul nuw i32 %115, %118
  %120 = add i32 %119, %114
  %121 = lshr i32 %81, 13
  %122 = icmp ult i32 %121, %82
  br i1 %122, label %123, label %126, !prof !6

123:
  %124 = lshr i32 %120, 16
  %125 = xor i32 %94, 31
  br label %138

126:
  %127 = lshr i32 %81, 16
  %128 = lshr i32 %120, 16
  %129 = mul nuw nsw i32 %128, %127
  %130 = and i32 %81, 65535
  %131 = mul nuw i32 %128, %130
  %132 = lshr i32 %131, 16
  %133 = add nuw i32 %132, %129
  %134 = xor i32 %94, 31
  %135 = lshr i32 %133, %134
  %136 = mul i32 %135, %82
  %137 = sub i32 %81, %136
  br label %138

138:
  %139 = phi i32 [ %125, %123 ], [ %134, %126 ]
  %140 = phi i32 [ %124, %123 ], [ %128, %126 ]
  %141 = phi i32 [ 0, %123 ], [ %135, %126 ]
  %142 = phi i32 [ %81, %123 ], [ %137, %126 ]
  %143 = lshr i32 %142, 16
  %144 = mul nuw i32 %143, %140
  %145 = and i32 %142, 65535
  %146 = mul nuw i32 %145, %140
  %147 = lshr i32 %146, 16
  %148 = add nuw i32 %147, %144
  %149 = lshr i32 %148, %139
  %150 = and i32 %149, 65535
  %151 = mul i32 %150, %82
  %152 = sub i32 %142, %151
  %153 = icmp uge i32 %152, %82
  %154 = add nuw i32 %150, %141
  %155 = zext i1 %153 to i32
  %156 = add nuw i32 %154, %155
  br label %157

157:
  %158 = phi i32 [ %92, %90 ], [ %108, %96 ], [ %156, %138 ], [ 0, %80 ]
  %159 = xor i32 %1, %0
  %160 = ashr i32 %159, 31
  %161 = xor i32 %158, %160
  %162 = sub i32 %161, %160
  br label %163

163:
  %164 = phi i32 [ %162, %157 ], [ %15, %13 ], [ %31, %19 ], [ %79, %61 ], [ 0, %5 ]
  ret i32 %164
}

define dso_local i32 @__modsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = or i32 %1, %0
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %80, !prof !6

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %162, label %7, !prof !1

7:
  %8 = add i32 %1, -1
  %9 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %1)
  %10 = icmp ult i32 %9, 2
  br i1 %10, label %11, label %16, !prof !1

11:
  %12 = icmp eq i32 %1, 0
  br i1 %12, label %13, label %14

13:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !16, !srcloc !5
  unreachable

14:
  %15 = and i32 %8, %0
  br label %162

16:
  %17 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %18 = icmp ult i32 %1, 256
  br i1 %18, label %19, label %34

19:
  %20 = zext i32 %0 to i64
  %21 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %1
  %22 = load i32, ptr %21, align 4, !noalias !16
  %23 = zext i32 %22 to i64
  %24 = mul nuw i64 %23, %20
  %25 = lshr i64 %24, 32
  %26 = trunc nuw i64 %25 to i32
  %27 = sub i32 %0, %26
  %28 = lshr i32 %27, 1
  %29 = add i32 %28, %26
  %30 = xor i32 %17, 31
  %31 = lshr i32 %29, %30
  %32 = mul i32 %31, %1
  %33 = sub i32 %0, %32
  br label %162

34:
  %35 = shl i32 %1, %17
  %36 = lshr i32 %35, 24
  %37 = add nsw i32 %36, -128
  %38 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %37
  %39 = load i32, ptr %38, align 4, !noalias !16
  %40 = and i32 %39, 65535
  %41 = xor i32 %35, -1
  %42 = lshr i32 %41, 8
  %43 = and i32 %42, 65535
  %44 = mul nuw i32 %40, %43
  %45 = add i32 %44, %39
  %46 = lshr i32 %0, 13
  %47 = icmp ult i32 %46, %1
  br i1 %47, label %48, label %51, !prof !6

48:
  %49 = lshr i32 %45, 16
  %50 = xor i32 %17, 31
  br label %63

51:
  %52 = lshr i32 %0, 16
  %53 = lshr i32 %45, 16
  %54 = mul nuw i32 %53, %52
  %55 = and i32 %0, 65535
  %56 = mul nuw i32 %53, %55
  %57 = lshr i32 %56, 16
  %58 = add nuw i32 %57, %54
  %59 = xor i32 %17, 31
  %60 = lshr i32 %58, %59
  %61 = mul i32 %60, %1
  %62 = sub i32 %0, %61
  br label %63

63:
  %64 = phi i32 [ %50, %48 ], [ %59, %51 ]
  %65 = phi i32 [ %49, %48 ], [ %53, %51 ]
  %66 = phi i32 [ %0, %48 ], [ %62, %51 ]
  %67 = lshr i32 %66, 16
  %68 = mul nuw i32 %67, %65
  %69 = and i32 %66, 65535
  %70 = mul nuw i32 %69, %65
  %71 = lshr i32 %70, 16
  %72 = add nuw i32 %71, %68
  %73 = lshr i32 %72, %64
  %74 = and i32 %73, 65535
  %75 = mul i32 %74, %1
  %76 = sub i32 %66, %75
  %77 = icmp ult i32 %76, %1
  %78 = select i1 %77, i32 0, i32 %1
  %79 = sub i32 %76, %78
  br label %162

80:
  %81 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %82 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %83 = icmp ult i32 %81, %82
  br i1 %83, label %157, label %84, !prof !1

84:
  %85 = add i32 %82, -1
  %86 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %82)
  %87 = icmp ult i32 %86, 2
  br i1 %87, label %88, label %93, !prof !1

88:
  %89 = icmp eq i32 %1, 0
  br i1 %89, label %90, label %91

90:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !19, !srcloc !5
  unreachable

91:
  %92 = and i32 %85, %81
  br label %157

93:
  %94 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %82, i1 true)
  %95 = icmp ult i32 %82, 256
  br i1 %95, label %96, label %111

96:
  %97 = zext i32 %81 to i64
  %98 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %82
  %99 = load i32, ptr %98, align 4, !noalias !19
  %100 = zext i32 %99 to i64
  %101 = mul nuw nsw i64 %100, %97
  %102 = lshr i64 %101, 32
  %103 = trunc nuw nsw i64 %102 to i32
  %104 = sub i32 %81, %103
  %105 = lshr i32 %104, 1
  %106 = add nuw i32 %105, %103
  %107 = xor i32 %94, 31
  %108 = lshr i32 %106, %107
  %109 = mul i32 %108, %82
  %110 = sub i32 %81, %109
  br label %157

111:
  %112 = shl i32 %82, %94
  %113 = lshr i32 %112, 24
  %114 = add nsw i32 %113, -128
  %115 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %114
  %116 = load i32, ptr %115, align 4, !noalias !19
  %117 = and i32 %116, 65535
  %118 = xor i32 %112, -1
  %119 = lshr i32 %118, 8
  %120 = and i32 %119, 65535
  %121 = mul nuw i32 %117, %120
  %122 = add i32 %121, %116
  %123 = lshr i32 %81, 13
  %124 = icmp ult i32 %123, %82
  br i1 %124, label %125, label %128, !prof !6

125:
  %126 = lshr i32 %122, 16
  %127 = xor i32 %94, 31
  br label %140

128:
  %129 = lshr i32 %81, 16
  %130 = lshr i32 %122, 16
  %131 = mul nuw nsw i32 %130, %129
  %132 = and i32 %81, 65535
  %133 = mul nuw i32 %130, %132
  %134 = lshr i32 %133, 16
  %135 = add nuw i32 %134, %131
  %136 = xor i32 %94, 31
  %137 = lshr i32 %135, %136
  %138 = mul i32 %137, %82
  %139 = sub i32 %81, %138
  br label %140

140:
  %141 = phi i32 [ %127, %125 ], [ %136, %128 ]
  %142 = phi i32 [ %126, %125 ], [ %130, %128 ]
  %143 = phi i32 [ %81, %125 ], [ %139, %128 ]
  %144 = lshr i32 %143, 16
  %145 = mul nuw i32 %144, %142
  %146 = and i32 %143, 65535
  %147 = mul nuw i32 %146, %142
  %148 = lshr i32 %147, 16
  %149 = add nuw i32 %148, %145
  %150 = lshr i32 %149, %141
  %151 = and i32 %150, 65535
  %152 = mul i32 %151, %82
  %153 = sub i32 %143, %152
  %154 = icmp ult i32 %153, %82
  %155 = select i1 %154, i32 0, i32 %82
  %156 = sub i32 %153, %155
  br label %157

157:
  %158 = phi i32 [ %92, %91 ], [ %110, %96 ], [ %156, %140 ], [ %81, %80 ]
  %159 = ashr i32 %0, 31
  %160 = xor i32 %158, %159
  %161 = sub i32 %160, %159
  br label %162

162:
  %163 = phi i32 [ %161, %157 ], [ %15, %14 ], [ %33, %19 ], [ %79, %63 ], [ %0, %5 ]
  ret i32 %163
}

define dso_local i64 @__udivdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %160, label %4

4:
  %5 = icmp ult i64 %0, 4294967296
  br i1 %5, label %6, label %85

6:
  %7 = trunc nuw i64 %0 to i32
  %8 = trunc i64 %1 to i32
  %9 = icmp ult i32 %7, %8
  br i1 %9, label %82, label %10, !prof !1

10:
  %11 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %8)
  %12 = icmp ult i32 %11, 2
  br i1 %12, label %13, label %19, !prof !1

13:
  %14 = icmp eq i32 %8, 0
  br i1 %14, label %15, label %16

15:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !22, !srcloc !5
  unreachable

16:
  %17 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %8, i1 true)
  %18 = lshr i32 %7, %17
  br label %82

19:
  %20 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %21 = icmp ult i32 %8, 256
  br i1 %21, label %22, label %34

22:
  %23 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %8
  %24 = load i32, ptr %23, align 4, !noalias !22
  %25 = zext i32 %24 to i64
  %26 = mul nuw i64 %25, %0
  %27 = lshr i64 %26, 32
  %28 = trunc nuw i64 %27 to i32
  %29 = sub i32 %7, %28
  %30 = lshr i32 %29, 1
  %31 = add i32 %30, %28
  %32 = xor i32 %20, 31
  %33 = lshr i32 %31, %32
  br label %82

34:
  %35 = shl i32 %8, %20
  %36 = lshr i32 %35, 24
  %37 = add nsw i32 %36, -128
  %38 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %37
  %39 = load i32, ptr %38, align 4, !noalias !22
  %40 = and i32 %39, 65535
  %41 = xor i32 %35, -1
  %42 = lshr i32 %41, 8
  %43 = and i32 %42, 65535
  %44 = mul nuw i32 %40, %43
  %45 = add i32 %44, %39
  %46 = lshr i32 %7, 13
  %47 = icmp ult i32 %46, %8
  br i1 %47, label %48, label %51, !prof !6

48:
  %49 = lshr i32 %45, 16
  %50 = xor i32 %20, 31
  br label %63

51:
  %52 = lshr i32 %7, 16
  %53 = lshr i32 %45, 16
  %54 = mul nuw i32 %53, %52
  %55 = and i32 %7, 65535
  %56 = mul nuw i32 %53, %55
  %57 = lshr i32 %56, 16
  %58 = add nuw i32 %57, %54
  %59 = xor i32 %20, 31
  %60 = lshr i32 %58, %59
  %61 = mul i32 %60, %8
  %62 = sub i32 %7, %61
  br label %63

63:
  %64 = phi i32 [ %50, %48 ], [ %59, %51 ]
  %65 = phi i32 [ %49, %48 ], [ %53, %51 ]
  %66 = phi i32 [ 0, %48 ], [ %60, %51 ]
  %67 = phi i32 [ %7, %48 ], [ %62, %51 ]
  %68 = lshr i32 %67, 16
  %69 = mul nuw i32 %68, %65
  %70 = and i32 %67, 65535
  %71 = mul nuw i32 %70, %65
  %72 = lshr i32 %71, 16
  %73 = add nuw i32 %72, %69
  %74 = lshr i32 %73, %64
  %75 = and i32 %74, 65535
  %76 = mul i32 %75, %8
  %77 = sub i32 %67, %76
  %78 = icmp uge i32 %77, %8
  %79 = add nuw i32 %75, %66
  %80 = zext i1 %78 to i32
  %81 = add nuw i32 %79, %80
  br label %82

82:
  %83 = phi i32 [ %18, %16 ], [ %33, %22 ], [ %81, %63 ], [ 0, %6 ]
  %84 = zext i32 %83 to i64
  br label %160

85:
  %86 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %1)
  %87 = icmp ult i64 %86, 2
  br i1 %87, label %88, label %94, !prof !1

88:
  %89 = icmp eq i64 %1, 0
  br i1 %89, label %90, label %91

90:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !27, !srcloc !5
  unreachable

91:
  %92 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %1, i1 true)
  %93 = lshr i64 %0, %92
  br label %160

94:
  %95 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %96 = trunc nuw nsw i64 %95 to i32
  %97 = shl i64 %1, %95
  %98 = lshr i64 %97, 32
  %99 = trunc nuw i64 %98 to i32
  %100 = lshr i32 %99, 24
  %101 = add nsw i32 %100, -128
  %102 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %101
  %103 = load i32, ptr %102, align 4, !noalias !27
  %104 = and i32 %103, 65535
  %105 = xor i32 %99, -1
  %106 = lshr i32 %105, 8
  %107 = and i32 %106, 65535
  %108 = mul nuw i32 %104, %107
  %109 = add i32 %108, %103
  %110 = lshr i32 %109, 16
  %111 = or i64 %0, %1
  %112 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %111, i1 true)
  %113 = trunc nuw nsw i64 %112 to i32
  %114 = sub nsw i32 %96, %113
  %115 = shl i64 %0, %112
  %116 = lshr i64 %115, 48
  %117 = trunc nuw nsw i64 %116 to i32
  %118 = mul nuw i32 %110, %117
  %119 = icmp sgt i32 %114, 11
  br i1 %119, label %134, label %120

120:
  %121 = phi i64 [ 0, %94 ], [ %150, %134 ]
  %122 = phi i64 [ %0, %94 ], [ %148, %134 ]
  %123 = phi i32 [ %114, %94 ], [ %154, %134 ]
  %124 = phi i32 [ %118, %94 ], [ %158, %134 ]
  %125 = sub nsw i32 31, %123
  %126 = lshr i32 %124, %125
  %127 = zext nneg i32 %126 to i64
  %128 = mul i64 %127, %1
  %129 = sub i64 %122, %128
  %130 = icmp uge i64 %129, %1
  %131 = add i64 %121, %127
  %132 = zext i1 %130 to i64
  %133 = add i64 %131, %132
  br label %160

134:
  %135 = phi i32 [ %158, %134 ], [ %118, %94 ]
  %136 = phi i32 [ %154, %134 ], [ %114, %94 ]
  %137 = phi i64 [ %148, %134 ], [ %0, %94 ]
  %138 = phi i64 [ %150, %134 ], [ 0, %94 ]
  %139 = tail call i32 @llvm.usub.sat.i32(i32 %136, i32 15)
  %140 = sub nsw i32 %139, %136
  %141 = add i32 %140, 31
  %142 = lshr i32 %135, %141
  %143 = and i32 %142, 65535
  %144 = zext nneg i32 %143 to i64
  %145 = zext nneg i32 %139 to i64
  %146 = shl i64 %1, %145
  %147 = mul i64 %146, %144
  %148 = sub i64 %137, %147
  %149 = shl i64 %144, %145
  %150 = add i64 %149, %138
  %151 = or i64 %148, %1
  %152 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %151, i1 true)
  %153 = trunc nuw nsw i64 %152 to i32
  %154 = sub nsw i32 %96, %153
  %155 = shl i64 %148, %152
  %156 = lshr i64 %155, 48
  %157 = trunc nuw nsw i64 %156 to i32
  %158 = mul nuw i32 %110, %157
  %159 = icmp sgt i32 %154, 11
  br i1 %159, label %134, label %120, !llvm.loop !28

160:
  %161 = phi i64 [ %84, %82 ], [ %93, %91 ], [ 0, %2 ], [ %133, %120 ]
  ret i64 %161
}

define dso_local i64 @__umoddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %155, label %4

4:
  %5 = icmp ult i64 %0, 4294967296
  br i1 %5, label %6, label %85

6:
  %7 = trunc nuw i64 %0 to i32
  %8 = trunc i64 %1 to i32
  %9 = icmp ult i32 %7, %8
  br i1 %9, label %82, label %10, !prof !1

10:
  %11 = add i32 %8, -1
  %12 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %8)
  %13 = icmp ult i32 %12, 2
  br i1 %13, label %14, label %19, !prof !1

14:
  %15 = icmp eq i32 %8, 0
  br i1 %15, label %16, label %17

16:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !30, !srcloc !5
  unreachable

17:
  %18 = and i32 %11, %7
  br label %82

19:
  %20 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %21 = icmp ult i32 %8, 256
  br i1 %21, label %22, label %36

22:
  %23 = getelementptr inbounds [256 x i32], ptr @MULTIPLIERS, i32 0, i32 %8
  %24 = load i32, ptr %23, align 4, !noalias !30
  %25 = zext i32 %24 to i64
  %26 = mul nuw i64 %25, %0
  %27 = lshr i64 %26, 32
  %28 = trunc nuw i64 %27 to i32
  %29 = sub i32 %7, %28
  %30 = lshr i32 %29, 1
  %31 = add i32 %30, %28
  %32 = xor i32 %20, 31
  %33 = lshr i32 %31, %32
  %34 = mul i32 %33, %8
  %35 = sub i32 %7, %34
  br label %82

36:
  %37 = shl i32 %8, %20
  %38 = lshr i32 %37, 24
  %39 = add nsw i32 %38, -128
  %40 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %39
  %41 = load i32, ptr %40, align 4, !noalias !30
  %42 = and i32 %41, 65535
  %43 = xor i32 %37, -1
  %44 = lshr i32 %43, 8
  %45 = and i32 %44, 65535
  %46 = mul nuw i32 %42, %45
  %47 = add i32 %46, %41
  %48 = lshr i32 %7, 13
  %49 = icmp ult i32 %48, %8
  br i1 %49, label %50, label %53, !prof !6

50:
  %51 = lshr i32 %47, 16
  %52 = xor i32 %20, 31
  br label %65

53:
  %54 = lshr i32 %7, 16
  %55 = lshr i32 %47, 16
  %56 = mul nuw i32 %55, %54
  %57 = and i32 %7, 65535
  %58 = mul nuw i32 %55, %57
  %59 = lshr i32 %58, 16
  %60 = add nuw i32 %59, %56
  %61 = xor i32 %20, 31
  %62 = lshr i32 %60, %61
  %63 = mul i32 %62, %8
  %64 = sub i32 %7, %63
  br label %65

65:
  %66 = phi i32 [ %52, %50 ], [ %61, %53 ]
  %67 = phi i32 [ %51, %50 ], [ %55, %53 ]
  %68 = phi i32 [ %7, %50 ], [ %64, %53 ]
  %69 = lshr i32 %68, 16
  %70 = mul nuw i32 %69, %67
  %71 = and i32 %68, 65535
  %72 = mul nuw i32 %71, %67
  %73 = lshr i32 %72, 16
  %74 = add nuw i32 %73, %70
  %75 = lshr i32 %74, %66
  %76 = and i32 %75, 65535
  %77 = mul i32 %76, %8
  %78 = sub i32 %68, %77
  %79 = icmp ult i32 %78, %8
  %80 = select i1 %79, i32 0, i32 %8
  %81 = sub i32 %78, %80
  br label %82

82:
  %83 = phi i32 [ %18, %17 ], [ %35, %22 ], [ %81, %65 ], [ %7, %6 ]
  %84 = zext i32 %83 to i64
  br label %155

85:
  %86 = add i64 %1, -1
  %87 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %1)
  %88 = icmp ult i64 %87, 2
  br i1 %88, label %89, label %94, !prof !1

89:
  %90 = icmp eq i64 %1, 0
  br i1 %90, label %91, label %92

91:
  tail call void asm sideeffect "{ raise ; moveli zero, 8 + (1 << 6) }", ""() #4, !noalias !35, !srcloc !5
  unreachable

92:
  %93 = and i64 %86, %0
  br label %155

94:
  %95 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %96 = trunc nuw nsw i64 %95 to i32
  %97 = shl i64 %1, %95
  %98 = lshr i64 %97, 32
  %99 = trunc nuw i64 %98 to i32
  %100 = lshr i32 %99, 24
  %101 = add nsw i32 %100, -128
  %102 = getelementptr inbounds [128 x i32], ptr @__tile_tangents, i32 0, i32 %101
  %103 = load i32, ptr %102, align 4, !noalias !35
  %104 = and i32 %103, 65535
  %105 = xor i32 %99, -1
  %106 = lshr i32 %105, 8
  %107 = and i32 %106, 65535
  %108 = mul nuw i32 %104, %107
  %109 = add i32 %108, %103
  %110 = lshr i32 %109, 16
  %111 = or i64 %0, %1
  %112 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %111, i1 true)
  %113 = trunc nuw nsw i64 %112 to i32
  %114 = sub nsw i32 %96, %113
  %115 = shl i64 %0, %112
  %116 = lshr i64 %115, 48
  %117 = trunc nuw nsw i64 %116 to i32
  %118 = mul nuw i32 %110, %117
  %119 = icmp sgt i32 %114, 11
  br i1 %119, label %132, label %120

120:
  %121 = phi i64 [ %0, %94 ], [ %145, %132 ]
  %122 = phi i32 [ %114, %94 ], [ %149, %132 ]
  %123 = phi i32 [ %118, %94 ], [ %153, %132 ]
  %124 = sub nsw i32 31, %122
  %125 = lshr i32 %123, %124
  %126 = zext nneg i32 %125 to i64
  %127 = mul i64 %126, %1
  %128 = sub i64 %121, %127
  %129 = icmp ult i64 %128, %1
  %130 = select i1 %129, i64 0, i64 %1
  %131 = sub i64 %128, %130
  br label %155

132:
  %133 = phi i32 [ %153, %132 ], [ %118, %94 ]
  %134 = phi i32 [ %149, %132 ], [ %114, %94 ]
  %135 = phi i64 [ %145, %132 ], [ %0, %94 ]
  %136 = tail call i32 @llvm.usub.sat.i32(i32 %134, i32 15)
  %137 = sub nsw i32 %136, %134
  %138 = add i32 %137, 31
  %139 = lshr i32 %133, %138
  %140 = and i32 %139, 65535
  %141 = zext nneg i32 %140 to i64
  %142 = zext nneg i32 %136 to i64
  %143 = shl i64 %1, %142
  %144 = mul i64 %143, %141
  %145 = sub i64 %135, %144
  %146 = or i64 %145, %1
  %147 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %146, i1 true)
  %148 = trunc nuw nsw i64 %147 to i32
  %149 = sub nsw i32 %96, %148
  %150 = shl i64 %145, %147
  %151 = lshr i64 %150, 48
  %152 = trunc nuw nsw i64 %151 to i32
  %153 = mul nuw i32 %110, %152
  %154 = icmp sgt i32 %149, 11
  br i1 %154, label %132, label %120, !llvm.loop !28

155:
  %156 = phi i64 [ %84, %82 ], [ %93, %92 ], [ %0, %2 ], [ %131, %120 ]
  ret i64 %156
}

define dso_local i64 @__divdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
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

define dso_local i64 @__moddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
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

define dso_local i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef writeonly %2) local_unnamed_addr #0 {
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

define dso_local i64 @__divmoddi4(i64 noundef %0, i64 noundef %1, ptr nocapture noundef writeonly %2) local_unnamed_addr #0 {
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

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = !{i64 24324}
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
