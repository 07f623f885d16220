; Generated from c/double.c by ../regenerate. Do not edit.
source_filename = "c/double.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__tile_tangents = external hidden local_unnamed_addr constant [128 x i32], align 4

@__ltdf2 = dso_local alias i32 (i64, i64), ptr @__ledf2
@__gtdf2 = dso_local alias i32 (i64, i64), ptr @__gedf2
@__nedf2 = dso_local alias i32 (i64, i64), ptr @__eqdf2

define dso_local i64 @__adddf3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i64 %0, 31
  %4 = trunc i64 %3 to i32
  %5 = and i32 %4, -2
  %6 = lshr i64 %1, 31
  %7 = trunc i64 %6 to i32
  %8 = and i32 %7, -2
  %9 = icmp ult i32 %5, %8
  br i1 %9, label %16, label %10

10:
  %11 = icmp eq i32 %5, %8
  br i1 %11, label %12, label %17, !prof !1

12:
  %13 = trunc i64 %0 to i32
  %14 = trunc i64 %1 to i32
  %15 = icmp ult i32 %13, %14
  br i1 %15, label %16, label %17

16:
  br label %17

17:
  %18 = phi i64 [ %0, %16 ], [ %1, %12 ], [ %1, %10 ]
  %19 = phi i64 [ %1, %16 ], [ %0, %12 ], [ %0, %10 ]
  %20 = lshr i64 %19, 32
  %21 = trunc nuw i64 %20 to i32
  %22 = lshr i32 %21, 20
  %23 = and i32 %22, 2047
  %24 = lshr i64 %18, 32
  %25 = trunc nuw i64 %24 to i32
  %26 = lshr i32 %25, 20
  %27 = and i32 %26, 2047
  %28 = sub nsw i32 %23, %27
  %29 = icmp ult i32 %27, 55
  %30 = icmp ugt i32 %23, 2045
  %31 = select i1 %29, i1 true, i1 %30, !prof !1
  br i1 %31, label %32, label %48, !prof !1

32:
  %33 = shl i32 %25, 1
  %34 = trunc i64 %18 to i32
  %35 = or i32 %33, %34
  %36 = icmp eq i32 %35, 0
  %37 = icmp ne i32 %23, 2047
  %38 = select i1 %36, i1 %37, i1 false
  br i1 %38, label %39, label %46

39:
  %40 = shl i32 %21, 1
  %41 = trunc i64 %19 to i32
  %42 = or i32 %40, %41
  %43 = icmp eq i32 %42, 0
  %44 = and i64 %1, %0
  %45 = select i1 %43, i64 %44, i64 %19
  br label %186

46:
  %47 = tail call i64 @__tile_add_double(i64 noundef %19, i64 noundef %18) #5
  br label %186

48:
  %49 = and i32 %25, 1048575
  %50 = or disjoint i32 %49, 1048576
  %51 = trunc i64 %18 to i32
  %52 = icmp ult i32 %28, 32
  br i1 %52, label %53, label %62, !prof !2

53:
  %54 = shl i32 %51, 1
  %55 = sub nuw nsw i32 31, %28
  %56 = shl i32 %54, %55
  %57 = lshr i32 %51, %28
  %58 = shl nuw nsw i32 %50, 1
  %59 = shl i32 %58, %55
  %60 = or i32 %59, %57
  %61 = lshr i32 %50, %28
  br label %77

62:
  %63 = icmp ugt i32 %28, 54
  br i1 %63, label %186, label %64

64:
  %65 = shl nuw nsw i32 %50, 1
  %66 = sub nuw nsw i32 63, %28
  %67 = shl i32 %65, %66
  %68 = add nsw i32 %28, -32
  %69 = lshr i32 %51, %68
  %70 = or i32 %67, %69
  %71 = shl i32 %51, 1
  %72 = shl i32 %71, %66
  %73 = icmp ne i32 %72, 0
  %74 = zext i1 %73 to i32
  %75 = or i32 %70, %74
  %76 = lshr i32 %50, %68
  br label %77

77:
  %78 = phi i32 [ %56, %53 ], [ %75, %64 ]
  %79 = phi i32 [ %60, %53 ], [ %76, %64 ]
  %80 = phi i32 [ %61, %53 ], [ 0, %64 ]
  %81 = and i32 %21, -1048576
  %82 = xor i32 %21, %25
  %83 = icmp sgt i32 %82, -1
  br i1 %83, label %84, label %125

84:
  %85 = zext nneg i32 %80 to i64
  %86 = shl nuw nsw i64 %85, 32
  %87 = zext i32 %79 to i64
  %88 = add i64 %19, %87
  %89 = add i64 %88, %86
  %90 = lshr i64 %89, 32
  %91 = trunc nuw i64 %90 to i32
  %92 = sub i32 %91, %81
  %93 = icmp ult i32 %92, 1048576
  br i1 %93, label %94, label %101

94:
  %95 = trunc i64 %88 to i32
  %96 = and i32 %95, 1
  %97 = or i32 %96, %78
  %98 = icmp ugt i32 %97, -2147483648
  %99 = zext i1 %98 to i64
  %100 = add i64 %89, %99
  br label %186

101:
  %102 = add i32 %92, 1048576
  %103 = trunc i64 %88 to i32
  %104 = zext i32 %92 to i64
  %105 = shl nuw i64 %104, 32
  %106 = and i64 %88, 4294967294
  %107 = or disjoint i64 %105, %106
  %108 = lshr exact i64 %107, 1
  %109 = lshr i32 %102, 1
  %110 = add i32 %109, %81
  %111 = zext i32 %110 to i64
  %112 = shl nuw i64 %111, 32
  %113 = and i64 %108, 4294967295
  %114 = or disjoint i64 %112, %113
  %115 = shl i32 %103, 31
  %116 = icmp ne i32 %78, 0
  %117 = zext i1 %116 to i32
  %118 = or disjoint i32 %115, %117
  %119 = trunc i64 %108 to i32
  %120 = and i32 %119, 1
  %121 = or i32 %120, %118
  %122 = icmp eq i32 %121, -2147483647
  %123 = zext i1 %122 to i64
  %124 = add i64 %114, %123
  br label %186

125:
  %126 = sub nsw i32 0, %80
  %127 = zext i32 %126 to i64
  %128 = shl nuw i64 %127, 32
  %129 = zext i32 %79 to i64
  %130 = icmp ne i32 %78, 0
  %131 = sext i1 %130 to i64
  %132 = sub i64 %19, %129
  %133 = add i64 %132, %131
  %134 = add i64 %133, %128
  %135 = sub i32 0, %78
  %136 = lshr i64 %134, 32
  %137 = trunc nuw i64 %136 to i32
  %138 = sub i32 %137, %81
  %139 = icmp sgt i32 %138, -1
  br i1 %139, label %140, label %147

140:
  %141 = trunc i64 %133 to i32
  %142 = and i32 %141, 1
  %143 = or i32 %142, %135
  %144 = icmp ugt i32 %143, -2147483648
  %145 = zext i1 %144 to i64
  %146 = add i64 %134, %145
  br label %186

147:
  %148 = add nsw i32 %138, 1048576
  %149 = zext i32 %148 to i64
  %150 = shl i64 %149, 33
  %151 = shl i64 %133, 1
  %152 = and i64 %151, 8589934590
  %153 = or disjoint i64 %150, %152
  %154 = lshr i32 %135, 31
  %155 = zext nneg i32 %154 to i64
  %156 = or disjoint i64 %153, %155
  %157 = lshr i64 %153, 32
  %158 = trunc nuw i64 %157 to i32
  %159 = icmp ugt i32 %158, 1048575
  br i1 %159, label %160, label %172

160:
  %161 = add i32 %81, -2097152
  %162 = add i32 %161, %158
  %163 = zext i32 %162 to i64
  %164 = shl nuw i64 %163, 32
  %165 = and i64 %156, 4294967295
  %166 = shl i32 %135, 1
  %167 = or disjoint i32 %154, %166
  %168 = icmp ugt i32 %167, -2147483648
  %169 = zext i1 %168 to i64
  %170 = add nuw nsw i64 %165, %169
  %171 = add i64 %170, %164
  br label %186

172:
  %173 = icmp eq i64 %156, 0
  br i1 %173, label %186, label %174

174:
  %175 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %156, i1 true)
  %176 = trunc nuw nsw i64 %175 to i32
  %177 = add nsw i32 %176, -11
  %178 = zext nneg i32 %177 to i64
  %179 = shl i64 %156, %178
  %180 = add i32 %81, 9437184
  %181 = shl nuw nsw i32 %176, 20
  %182 = sub i32 %180, %181
  %183 = zext i32 %182 to i64
  %184 = shl nuw i64 %183, 32
  %185 = add i64 %184, %179
  br label %186

186:
  %187 = phi i64 [ %45, %39 ], [ %47, %46 ], [ %19, %62 ], [ %100, %94 ], [ %124, %101 ], [ %146, %140 ], [ %171, %160 ], [ %185, %174 ], [ 0, %172 ]
  ret i64 %187
}

define dso_local i64 @__subdf3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = xor i64 %1, -9223372036854775808
  %4 = tail call i64 @__adddf3(i64 noundef %0, i64 noundef %3) #6
  ret i64 %4
}

define dso_local i64 @__muldf3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = lshr i32 %4, 20
  %6 = and i32 %5, 2047
  %7 = lshr i64 %1, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = lshr i32 %8, 20
  %10 = and i32 %9, 2047
  %11 = add nsw i32 %6, -1024
  %12 = add nsw i32 %11, %10
  %13 = xor i32 %8, %4
  %14 = and i32 %13, -2147483648
  %15 = add nsw i32 %6, -1
  %16 = icmp ult i32 %15, 2046
  %17 = add nsw i32 %10, -1
  %18 = icmp ult i32 %17, 2046
  %19 = and i1 %16, %18
  %20 = icmp ult i32 %12, 2045
  %21 = and i1 %20, %19
  br i1 %21, label %41, label %22, !prof !2

22:
  %23 = shl i32 %4, 1
  %24 = trunc i64 %0 to i32
  %25 = or i32 %23, %24
  %26 = icmp eq i32 %25, 0
  %27 = icmp ne i32 %10, 2047
  %28 = and i1 %26, %27
  br i1 %28, label %36, label %29

29:
  %30 = shl i32 %8, 1
  %31 = trunc i64 %1 to i32
  %32 = or i32 %30, %31
  %33 = icmp eq i32 %32, 0
  %34 = icmp ne i32 %6, 2047
  %35 = and i1 %34, %33
  br i1 %35, label %36, label %39

36:
  %37 = zext i32 %14 to i64
  %38 = shl nuw i64 %37, 32
  br label %143

39:
  %40 = tail call i64 @__tile_multiply_double(i64 noundef %0, i64 noundef %1) #5
  br label %143

41:
  %42 = trunc i64 %0 to i32
  %43 = and i32 %42, 16383
  %44 = lshr i32 %42, 14
  %45 = and i32 %44, 16383
  %46 = lshr i64 %0, 28
  %47 = trunc i64 %46 to i32
  %48 = and i32 %47, 16383
  %49 = lshr i32 %4, 10
  %50 = and i32 %49, 1023
  %51 = or disjoint i32 %50, 1024
  %52 = trunc i64 %1 to i32
  %53 = and i32 %52, 16383
  %54 = lshr i32 %52, 14
  %55 = and i32 %54, 16383
  %56 = lshr i64 %1, 28
  %57 = trunc i64 %56 to i32
  %58 = and i32 %57, 16383
  %59 = lshr i32 %8, 10
  %60 = and i32 %59, 1023
  %61 = or disjoint i32 %60, 1024
  %62 = mul nuw nsw i32 %53, %43
  %63 = mul nuw nsw i32 %55, %43
  %64 = mul nuw nsw i32 %45, %53
  %65 = add nuw nsw i32 %63, %64
  %66 = lshr i32 %62, 14
  %67 = add nuw nsw i32 %65, %66
  %68 = mul nuw nsw i32 %58, %43
  %69 = mul nuw nsw i32 %55, %45
  %70 = mul nuw nsw i32 %48, %53
  %71 = lshr i32 %67, 14
  %72 = add nuw nsw i32 %69, %70
  %73 = add nuw nsw i32 %72, %68
  %74 = add nuw nsw i32 %73, %71
  %75 = mul nuw nsw i32 %61, %43
  %76 = mul nuw nsw i32 %58, %45
  %77 = mul nuw nsw i32 %55, %48
  %78 = mul nuw nsw i32 %51, %53
  %79 = lshr i32 %74, 14
  %80 = add nuw nsw i32 %77, %76
  %81 = add nuw nsw i32 %80, %78
  %82 = add nuw nsw i32 %81, %75
  %83 = add nuw nsw i32 %82, %79
  %84 = mul nuw nsw i32 %61, %45
  %85 = mul nuw nsw i32 %58, %48
  %86 = mul nuw nsw i32 %51, %55
  %87 = lshr i32 %83, 14
  %88 = add nuw nsw i32 %86, %85
  %89 = add nuw nsw i32 %88, %84
  %90 = add nuw nsw i32 %89, %87
  %91 = mul nuw nsw i32 %61, %48
  %92 = mul nuw nsw i32 %51, %58
  %93 = add nuw nsw i32 %91, %92
  %94 = lshr i32 %90, 14
  %95 = add nuw nsw i32 %93, %94
  %96 = mul nuw nsw i32 %61, %51
  %97 = lshr i32 %95, 14
  %98 = add nuw nsw i32 %97, %96
  %99 = shl i32 %95, 18
  %100 = shl i32 %90, 4
  %101 = and i32 %100, 262128
  %102 = or disjoint i32 %99, %101
  %103 = lshr i32 %83, 10
  %104 = and i32 %103, 15
  %105 = or disjoint i32 %102, %104
  %106 = shl i32 %83, 22
  %107 = or i32 %67, %62
  %108 = or i32 %107, %74
  %109 = and i32 %108, 16383
  %110 = or disjoint i32 %106, %109
  %111 = shl nuw nsw i32 %12, 20
  %112 = or disjoint i32 %111, %14
  %113 = icmp ult i32 %98, 2097152
  br i1 %113, label %114, label %125

114:
  %115 = add i32 %98, %112
  %116 = zext i32 %115 to i64
  %117 = shl nuw i64 %116, 32
  %118 = zext i32 %105 to i64
  %119 = and i32 %103, 1
  %120 = or i32 %119, %110
  %121 = icmp ugt i32 %120, -2147483648
  %122 = zext i1 %121 to i64
  %123 = add nuw nsw i64 %118, %122
  %124 = add i64 %123, %117
  br label %143

125:
  %126 = add i32 %112, 1048576
  %127 = lshr i32 %98, 1
  %128 = add i32 %126, %127
  %129 = tail call i32 @llvm.fshl.i32(i32 %98, i32 %105, i32 31)
  %130 = zext i32 %128 to i64
  %131 = shl nuw i64 %130, 32
  %132 = zext i32 %129 to i64
  %133 = or disjoint i64 %131, %132
  %134 = shl i32 %103, 31
  %135 = icmp ne i32 %110, 0
  %136 = zext i1 %135 to i32
  %137 = or disjoint i32 %134, %136
  %138 = and i32 %129, 1
  %139 = or i32 %138, %137
  %140 = icmp eq i32 %139, -2147483647
  %141 = zext i1 %140 to i64
  %142 = add i64 %133, %141
  br label %143

143:
  %144 = phi i64 [ %38, %36 ], [ %40, %39 ], [ %124, %114 ], [ %142, %125 ]
  ret i64 %144
}

declare dso_local i64 @__tile_multiply_double(i64 noundef, i64 noundef) local_unnamed_addr #1

define dso_local i64 @__divdf3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = lshr i32 %4, 20
  %6 = and i32 %5, 2047
  %7 = lshr i64 %1, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = lshr i32 %8, 20
  %10 = and i32 %9, 2047
  %11 = sub nsw i32 %6, %10
  %12 = add nsw i32 %11, 1021
  %13 = xor i32 %8, %4
  %14 = and i32 %13, -2147483648
  %15 = add nsw i32 %6, -1
  %16 = icmp ult i32 %15, 2046
  %17 = add nsw i32 %10, -1
  %18 = icmp ult i32 %17, 2046
  %19 = icmp ult i32 %12, 2045
  %20 = and i1 %16, %19
  %21 = and i1 %18, %20
  br i1 %21, label %33, label %22, !prof !2

22:
  %23 = shl i32 %4, 1
  %24 = trunc i64 %0 to i32
  %25 = or i32 %23, %24
  %26 = icmp eq i32 %25, 0
  %27 = and i1 %26, %18
  br i1 %27, label %28, label %31

28:
  %29 = zext i32 %14 to i64
  %30 = shl nuw i64 %29, 32
  br label %125

31:
  %32 = tail call i64 @__tile_divide_double(i64 noundef %0, i64 noundef %1) #5
  br label %125

33:
  %34 = and i32 %4, 1048575
  %35 = or disjoint i32 %34, 1048576
  %36 = zext nneg i32 %35 to i64
  %37 = shl nuw nsw i64 %36, 32
  %38 = and i64 %0, 4294967295
  %39 = or disjoint i64 %37, %38
  %40 = and i32 %8, 1048575
  %41 = or disjoint i32 %40, 1048576
  %42 = zext nneg i32 %41 to i64
  %43 = shl nuw nsw i64 %42, 32
  %44 = and i64 %1, 4294967295
  %45 = or disjoint i64 %43, %44
  %46 = lshr i64 %45, 21
  %47 = trunc nuw i64 %46 to i32
  %48 = lshr i32 %47, 24
  %49 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %48
  %50 = load i32, ptr %49, align 4
  %51 = and i32 %50, 65535
  %52 = xor i32 %47, -1
  %53 = lshr i32 %52, 8
  %54 = and i32 %53, 65535
  %55 = mul nuw i32 %51, %54
  %56 = add i32 %55, %50
  %57 = icmp ult i64 %39, %45
  %58 = zext i1 %57 to i64
  %59 = shl nuw nsw i64 %39, %58
  %60 = lshr i32 %56, 16
  %61 = lshr i64 %59, 38
  %62 = trunc nuw nsw i64 %61 to i32
  %63 = mul nuw i32 %60, %62
  %64 = lshr i32 %63, 19
  %65 = shl i64 %59, 11
  %66 = zext nneg i32 %64 to i64
  %67 = mul i64 %45, %66
  %68 = sub i64 %65, %67
  %69 = lshr i64 %68, 38
  %70 = trunc nuw nsw i64 %69 to i32
  %71 = and i32 %70, 65535
  %72 = mul nuw i32 %71, %60
  %73 = lshr i32 %72, 19
  %74 = shl i64 %68, 11
  %75 = zext nneg i32 %73 to i64
  %76 = mul i64 %45, %75
  %77 = sub i64 %74, %76
  %78 = lshr i64 %77, 38
  %79 = trunc nuw nsw i64 %78 to i32
  %80 = and i32 %79, 65535
  %81 = mul nuw i32 %80, %60
  %82 = lshr i32 %81, 19
  %83 = shl i64 %77, 11
  %84 = zext nneg i32 %82 to i64
  %85 = mul i64 %45, %84
  %86 = sub i64 %83, %85
  %87 = shl nuw nsw i64 %66, 22
  %88 = shl nuw nsw i64 %75, 11
  %89 = add nuw nsw i64 %87, %88
  %90 = add nuw nsw i64 %89, %84
  %91 = lshr i64 %86, 38
  %92 = trunc nuw nsw i64 %91 to i32
  %93 = and i32 %92, 65535
  %94 = mul nuw i32 %93, %60
  %95 = lshr i32 %94, 19
  %96 = shl i64 %86, 11
  %97 = zext nneg i32 %95 to i64
  %98 = mul i64 %45, %97
  %99 = sub i64 %96, %98
  %100 = lshr i64 %99, 38
  %101 = trunc nuw nsw i64 %100 to i32
  %102 = and i32 %101, 65535
  %103 = mul nuw i32 %102, %60
  %104 = lshr i32 %103, 21
  %105 = shl i64 %99, 9
  %106 = zext nneg i32 %104 to i64
  %107 = mul nuw i64 %45, %106
  %108 = sub i64 %105, %107
  %109 = shl nuw nsw i64 %90, 20
  %110 = shl nuw nsw i64 %97, 9
  %111 = add nuw nsw i64 %109, %110
  %112 = add nuw nsw i64 %111, %106
  %113 = add nsw i32 %11, 1022
  %114 = select i1 %57, i32 %12, i32 %113
  %115 = add nuw nsw i64 %112, 1
  %116 = icmp uge i64 %108, %45
  %117 = zext i1 %116 to i64
  %118 = add nuw nsw i64 %115, %117
  %119 = lshr i64 %118, 1
  %120 = shl nuw nsw i32 %114, 20
  %121 = or disjoint i32 %120, %14
  %122 = zext i32 %121 to i64
  %123 = shl nuw i64 %122, 32
  %124 = add i64 %119, %123
  br label %125

125:
  %126 = phi i64 [ %30, %28 ], [ %32, %31 ], [ %124, %33 ]
  ret i64 %126
}

declare dso_local i64 @__tile_divide_double(i64 noundef, i64 noundef) local_unnamed_addr #1

define dso_local i32 @__ledf2(i64 noundef %0, i64 noundef %1) #2 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = shl i32 %4, 1
  %6 = trunc i64 %0 to i32
  %7 = icmp ne i32 %6, 0
  %8 = zext i1 %7 to i32
  %9 = or disjoint i32 %5, %8
  %10 = lshr i64 %1, 32
  %11 = trunc nuw i64 %10 to i32
  %12 = shl i32 %11, 1
  %13 = trunc i64 %1 to i32
  %14 = icmp ne i32 %13, 0
  %15 = zext i1 %14 to i32
  %16 = or disjoint i32 %12, %15
  %17 = icmp ugt i32 %9, -2097152
  %18 = icmp ugt i32 %16, -2097152
  %19 = or i1 %17, %18
  br i1 %19, label %41, label %20, !prof !1

20:
  %21 = ashr i32 %4, 31
  %22 = or i32 %21, 1
  %23 = icmp eq i32 %4, %11
  br i1 %23, label %35, label %24, !prof !1

24:
  %25 = xor i32 %11, %4
  %26 = icmp slt i32 %25, 0
  br i1 %26, label %27, label %31

27:
  %28 = or i32 %16, %9
  %29 = icmp eq i32 %28, 0
  %30 = select i1 %29, i32 0, i32 %22
  br label %41

31:
  %32 = icmp ugt i32 %4, %11
  %33 = sub nsw i32 0, %22
  %34 = select i1 %32, i32 %22, i32 %33
  br label %41

35:
  %36 = icmp eq i32 %6, %13
  %37 = icmp ugt i32 %6, %13
  %38 = sub nsw i32 0, %22
  %39 = select i1 %37, i32 %22, i32 %38
  %40 = select i1 %36, i32 0, i32 %39
  br label %41

41:
  %42 = phi i32 [ 2, %2 ], [ %30, %27 ], [ %34, %31 ], [ %40, %35 ]
  ret i32 %42
}

define dso_local i32 @__gedf2(i64 noundef %0, i64 noundef %1) #2 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = shl i32 %4, 1
  %6 = trunc i64 %0 to i32
  %7 = icmp ne i32 %6, 0
  %8 = zext i1 %7 to i32
  %9 = or disjoint i32 %5, %8
  %10 = lshr i64 %1, 32
  %11 = trunc nuw i64 %10 to i32
  %12 = shl i32 %11, 1
  %13 = trunc i64 %1 to i32
  %14 = icmp ne i32 %13, 0
  %15 = zext i1 %14 to i32
  %16 = or disjoint i32 %12, %15
  %17 = icmp ugt i32 %9, -2097152
  %18 = icmp ugt i32 %16, -2097152
  %19 = or i1 %17, %18
  br i1 %19, label %41, label %20, !prof !1

20:
  %21 = ashr i32 %4, 31
  %22 = or i32 %21, 1
  %23 = icmp eq i32 %4, %11
  br i1 %23, label %35, label %24, !prof !1

24:
  %25 = xor i32 %11, %4
  %26 = icmp slt i32 %25, 0
  br i1 %26, label %27, label %31

27:
  %28 = or i32 %16, %9
  %29 = icmp eq i32 %28, 0
  %30 = select i1 %29, i32 0, i32 %22
  br label %41

31:
  %32 = icmp ugt i32 %4, %11
  %33 = sub nsw i32 0, %22
  %34 = select i1 %32, i32 %22, i32 %33
  br label %41

35:
  %36 = icmp eq i32 %6, %13
  %37 = icmp ugt i32 %6, %13
  %38 = sub nsw i32 0, %22
  %39 = select i1 %37, i32 %22, i32 %38
  %40 = select i1 %36, i32 0, i32 %39
  br label %41

41:
  %42 = phi i32 [ -2, %2 ], [ %30, %27 ], [ %34, %31 ], [ %40, %35 ]
  ret i32 %42
}

define dso_local range(i32 0, 2) i32 @__unorddf2(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = lshr i64 %0, 31
  %4 = trunc i64 %3 to i32
  %5 = and i32 %4, -2
  %6 = trunc i64 %0 to i32
  %7 = icmp ne i32 %6, 0
  %8 = zext i1 %7 to i32
  %9 = or disjoint i32 %5, %8
  %10 = icmp ugt i32 %9, -2097152
  %11 = lshr i64 %1, 31
  %12 = trunc i64 %11 to i32
  %13 = and i32 %12, -2
  %14 = trunc i64 %1 to i32
  %15 = icmp ne i32 %14, 0
  %16 = zext i1 %15 to i32
  %17 = or disjoint i32 %13, %16
  %18 = icmp ugt i32 %17, -2097152
  %19 = or i1 %10, %18
  %20 = zext i1 %19 to i32
  ret i32 %20
}

define dso_local range(i32 0, 2) i32 @__eqdf2(i64 noundef %0, i64 noundef %1) #2 {
  %3 = icmp eq i64 %0, %1
  br i1 %3, label %4, label %13

4:
  %5 = lshr i64 %0, 31
  %6 = trunc i64 %5 to i32
  %7 = and i32 %6, -2
  %8 = trunc i64 %0 to i32
  %9 = icmp ne i32 %8, 0
  %10 = zext i1 %9 to i32
  %11 = or disjoint i32 %7, %10
  %12 = icmp ugt i32 %11, -2097152
  br label %21

13:
  %14 = or i64 %1, %0
  %15 = lshr i64 %14, 31
  %16 = trunc i64 %15 to i32
  %17 = and i32 %16, -2
  %18 = trunc i64 %14 to i32
  %19 = or i32 %17, %18
  %20 = icmp ne i32 %19, 0
  br label %21

21:
  %22 = phi i1 [ %12, %4 ], [ %20, %13 ]
  %23 = zext i1 %22 to i32
  ret i32 %23
}

define dso_local i64 @__floatunsidf(i32 noundef %0) local_unnamed_addr #2 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %15, label %3, !prof !1

3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = lshr i32 %5, 11
  %7 = shl nuw nsw i32 %4, 20
  %8 = sub nsw i32 %6, %7
  %9 = add nsw i32 %8, 1104150528
  %10 = shl i32 %5, 21
  %11 = zext nneg i32 %9 to i64
  %12 = shl nuw nsw i64 %11, 32
  %13 = zext i32 %10 to i64
  %14 = or disjoint i64 %12, %13
  br label %15

15:
  %16 = phi i64 [ %14, %3 ], [ 0, %1 ]
  ret i64 %16
}

define dso_local i64 @__floatsidf(i32 noundef %0) local_unnamed_addr #2 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %18, label %3, !prof !1

3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = and i32 %0, -2147483648
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %7 = shl i32 %4, %6
  %8 = lshr i32 %7, 11
  %9 = or disjoint i32 %5, 1104150528
  %10 = shl nuw nsw i32 %6, 20
  %11 = sub nuw nsw i32 %9, %10
  %12 = add nuw i32 %11, %8
  %13 = shl i32 %7, 21
  %14 = zext i32 %12 to i64
  %15 = shl nuw i64 %14, 32
  %16 = zext i32 %13 to i64
  %17 = or disjoint i64 %15, %16
  br label %18

18:
  %19 = phi i64 [ %17, %3 ], [ 0, %1 ]
  ret i64 %19
}

define dso_local i32 @__fixdfsi(i64 noundef %0) local_unnamed_addr #2 {
  %2 = lshr i64 %0, 32
  %3 = trunc nuw i64 %2 to i32
  %4 = ashr i32 %3, 31
  %5 = lshr i32 %3, 20
  %6 = and i32 %5, 2047
  %7 = add nsw i32 %6, -1023
  %8 = icmp ult i32 %7, 31
  br i1 %8, label %9, label %17, !prof !2

9:
  %10 = lshr i64 %0, 21
  %11 = trunc i64 %10 to i32
  %12 = or i32 %11, -2147483648
  %13 = sub nuw nsw i32 1054, %6
  %14 = lshr i32 %12, %13
  %15 = xor i32 %14, %4
  %16 = sub i32 %15, %4
  br label %28

17:
  %18 = icmp ult i32 %6, 1023
  br i1 %18, label %28, label %19

19:
  %20 = shl i32 %3, 1
  %21 = trunc i64 %0 to i32
  %22 = icmp ne i32 %21, 0
  %23 = zext i1 %22 to i32
  %24 = or disjoint i32 %20, %23
  %25 = icmp ugt i32 %24, -2097152
  %26 = xor i32 %4, 2147483647
  %27 = select i1 %25, i32 0, i32 %26
  br label %28

28:
  %29 = phi i32 [ %16, %9 ], [ 0, %17 ], [ %27, %19 ]
  ret i32 %29
}

define dso_local i32 @__fixunsdfsi(i64 noundef %0) local_unnamed_addr #2 {
  %2 = lshr i64 %0, 32
  %3 = trunc nuw i64 %2 to i32
  %4 = lshr i32 %3, 20
  %5 = add nsw i32 %4, -1023
  %6 = icmp ult i32 %5, 32
  br i1 %6, label %7, label %13, !prof !2

7:
  %8 = lshr i64 %0, 21
  %9 = trunc i64 %8 to i32
  %10 = or i32 %9, -2147483648
  %11 = sub nuw nsw i32 1054, %4
  %12 = lshr i32 %10, %11
  br label %23

13:
  %14 = icmp slt i32 %3, 1072693248
  br i1 %14, label %23, label %15

15:
  %16 = shl nuw i32 %3, 1
  %17 = trunc i64 %0 to i32
  %18 = icmp ne i32 %17, 0
  %19 = zext i1 %18 to i32
  %20 = or disjoint i32 %16, %19
  %21 = icmp ult i32 %20, -2097151
  %22 = sext i1 %21 to i32
  br label %23

23:
  %24 = phi i32 [ %12, %7 ], [ 0, %13 ], [ %22, %15 ]
  ret i32 %24
}

define dso_local i64 @__extendsfdf2(i32 noundef %0) local_unnamed_addr #0 {
  %2 = shl i32 %0, 1
  %3 = lshr i32 %2, 24
  %4 = add nsw i32 %3, -255
  %5 = icmp ult i32 %4, -254
  br i1 %5, label %6, label %13, !prof !1

6:
  %7 = icmp eq i32 %2, 0
  br i1 %7, label %10, label %8

8:
  %9 = tail call i64 @__tile_extend(i32 noundef %0) #5
  br label %23

10:
  %11 = zext i32 %0 to i64
  %12 = shl nuw i64 %11, 32
  br label %23

13:
  %14 = and i32 %0, -2147483648
  %15 = lshr i32 %2, 4
  %16 = or disjoint i32 %14, 939524096
  %17 = add nuw nsw i32 %16, %15
  %18 = shl i32 %0, 29
  %19 = zext i32 %17 to i64
  %20 = shl nuw i64 %19, 32
  %21 = zext i32 %18 to i64
  %22 = or disjoint i64 %20, %21
  br label %23

23:
  %24 = phi i64 [ %22, %13 ], [ %9, %8 ], [ %12, %10 ]
  ret i64 %24
}

declare dso_local i64 @__tile_extend(i32 noundef) local_unnamed_addr #1

define dso_local i32 @__truncdfsf2(i64 noundef %0) local_unnamed_addr #0 {
  %2 = lshr i64 %0, 32
  %3 = trunc nuw i64 %2 to i32
  %4 = lshr i32 %3, 20
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1151
  %7 = icmp ult i32 %6, -254
  br i1 %7, label %8, label %15, !prof !1

8:
  %9 = shl i32 %3, 1
  %10 = trunc i64 %0 to i32
  %11 = or i32 %9, %10
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %29, label %13

13:
  %14 = tail call i32 @__tile_truncate(i64 noundef %0) #5
  br label %29

15:
  %16 = and i32 %3, -2147483648
  %17 = shl i32 %3, 3
  %18 = add i32 %17, 1073741824
  %19 = or i32 %16, %18
  %20 = trunc i64 %0 to i32
  %21 = lshr i32 %20, 29
  %22 = or disjoint i32 %19, %21
  %23 = shl i32 %20, 3
  %24 = and i32 %21, 1
  %25 = or disjoint i32 %24, %23
  %26 = icmp ugt i32 %25, -2147483648
  %27 = zext i1 %26 to i32
  %28 = add i32 %22, %27
  br label %29

29:
  %30 = phi i32 [ %28, %15 ], [ %14, %13 ], [ %3, %8 ]
  ret i32 %30
}

declare dso_local i32 @__tile_truncate(i64 noundef) local_unnamed_addr #1

declare dso_local i64 @__tile_add_double(i64 noundef, i64 noundef) local_unnamed_addr #1

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #3

declare i32 @llvm.fshl.i32(i32, i32, i32) #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!2 = !{!"branch_weights", !"expected", i32 2000, i32 1}
