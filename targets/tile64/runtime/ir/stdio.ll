; Generated from c/stdio.c by ../regenerate. Do not edit.
source_filename = "c/stdio.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Arguments = type { ptr, ptr }
%struct.Sink = type { ptr, i32, i32, i32, i32 }
%struct.Conversion = type { i8, i8, i8, i8, i8, i32, i32 }

@FILES = internal constant [3 x i32] [i32 0, i32 1, i32 2], align 4
@stdin = dso_local local_unnamed_addr global ptr @FILES, align 4
@stdout = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @FILES, i32 4), align 4
@stderr = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @FILES, i32 8), align 4
@.str = private unnamed_addr constant [36 x i8] c"%s:%d: in %s: assertion failed: %s\0A\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.2 = private unnamed_addr constant [33 x i8] c"0123456789abcdef0123456789ABCDEF\00", align 1
@.str.3 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

@putc = dso_local alias i32 (i32, ptr), ptr @fputc

define dso_local void @__tile_put(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %53

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 8
  %7 = getelementptr inbounds i8, ptr %0, i32 4
  %8 = getelementptr inbounds i8, ptr %0, i32 12
  %9 = getelementptr inbounds i8, ptr %0, i32 16
  br label %10

10:
  %11 = phi i32 [ %2, %5 ], [ %49, %47 ]
  %12 = phi ptr [ %1, %5 ], [ %48, %47 ]
  %13 = load i32, ptr %6, align 4
  %14 = load i32, ptr %7, align 4
  %15 = icmp eq i32 %13, %14
  br i1 %15, label %16, label %37

16:
  %17 = load i32, ptr %8, align 4
  %18 = icmp sgt i32 %17, -1
  br i1 %18, label %19, label %47

19:
  %20 = icmp slt i32 %13, 1
  br i1 %20, label %35, label %21

21:
  %22 = load ptr, ptr %0, align 4
  br label %23

23:
  %24 = phi i32 [ %30, %23 ], [ %13, %21 ]
  %25 = phi ptr [ %29, %23 ], [ %22, %21 ]
  %26 = ptrtoint ptr %25 to i32
  %27 = tail call i32 @__tile_system_call(i32 noundef %17, i32 noundef %26, i32 noundef %24, i32 noundef 64) #11
  %28 = icmp slt i32 %27, 1
  %29 = getelementptr inbounds i8, ptr %25, i32 %27
  %30 = sub nsw i32 %24, %27
  %31 = icmp slt i32 %30, 1
  %32 = select i1 %28, i1 true, i1 %31
  br i1 %32, label %33, label %23, !llvm.loop !1

33:
  %34 = load i32, ptr %7, align 4
  br label %35

35:
  %36 = phi i32 [ %34, %33 ], [ %13, %19 ]
  store i32 0, ptr %6, align 4
  br label %37

37:
  %38 = phi i32 [ %36, %35 ], [ %14, %10 ]
  %39 = phi i32 [ 0, %35 ], [ %13, %10 ]
  %40 = icmp ult i32 %39, %38
  br i1 %40, label %41, label %47

41:
  %42 = getelementptr inbounds i8, ptr %12, i32 1
  %43 = load i8, ptr %12, align 1
  %44 = load ptr, ptr %0, align 4
  %45 = add nuw i32 %39, 1
  store i32 %45, ptr %6, align 4
  %46 = getelementptr inbounds i8, ptr %44, i32 %39
  store i8 %43, ptr %46, align 1
  br label %47

47:
  %48 = phi ptr [ %42, %41 ], [ %12, %37 ], [ %12, %16 ]
  %49 = add nsw i32 %11, -1
  %50 = load i32, ptr %9, align 4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %9, align 4
  %52 = icmp sgt i32 %11, 1
  br i1 %52, label %10, label %53, !llvm.loop !4

53:
  ret void
}

define dso_local void @__tile_repeat(ptr nocapture noundef %0, i8 noundef signext %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10

6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  %8 = add nsw i32 %7, -1
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %4, i32 noundef 1) #12
  %9 = icmp ugt i32 %7, 1
  br i1 %9, label %6, label %10, !llvm.loop !5

10:
  ret void
}

define dso_local i32 @__tile_open_field(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i32, ptr %5, align 4
  %7 = tail call i32 @strlen(ptr noundef %2) #11
  %8 = add i32 %7, %3
  %9 = sub i32 %6, %8
  %10 = load i8, ptr %1, align 4, !range !6, !noundef !7
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds i8, ptr %1, i32 1
  %14 = load i8, ptr %13, align 1, !range !6, !noundef !7
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  tail call void @__tile_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef %9) #12
  br label %17

17:
  %18 = tail call i32 @strlen(ptr noundef %2) #11
  tail call void @__tile_put(ptr noundef %0, ptr noundef %2, i32 noundef %18) #12
  %19 = load i8, ptr %1, align 4, !range !6, !noundef !7
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %29, label %21

21:
  %22 = getelementptr inbounds i8, ptr %1, i32 1
  %23 = load i8, ptr %22, align 1, !range !6, !noundef !7
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %25, label %30

25:
  tail call void @__tile_repeat(ptr noundef %0, i8 noundef signext 48, i32 noundef %9) #12
  %26 = load i8, ptr %1, align 4, !range !6
  %27 = freeze i8 %26
  %28 = trunc i8 %27 to i1
  br i1 %28, label %29, label %30

29:
  br label %30

30:
  %31 = phi i32 [ %9, %29 ], [ 0, %25 ], [ 0, %21 ]
  ret i32 %31
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @vfprintf(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef byval(%struct.Arguments) align 4 %2) local_unnamed_addr #0 {
  %4 = alloca [256 x i8], align 1
  %5 = alloca %struct.Sink, align 4
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %4) #5
  call void @llvm.lifetime.start.p0(i64 20, ptr nonnull %5) #5
  store ptr %4, ptr %5, align 4
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 256, ptr %6, align 4
  %7 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %5, i32 12
  %9 = load i32, ptr %0, align 4
  store i32 %9, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 0, ptr %10, align 4
  call fastcc void @format_all(ptr noundef nonnull %5, ptr noundef %1, ptr noundef nonnull %2) #12
  %11 = load i32, ptr %0, align 4
  %12 = load i32, ptr %7, align 4
  %13 = icmp slt i32 %12, 1
  br i1 %13, label %24, label %14

14:
  %15 = phi i32 [ %22, %20 ], [ %12, %3 ]
  %16 = phi ptr [ %21, %20 ], [ %4, %3 ]
  %17 = ptrtoint ptr %16 to i32
  %18 = call i32 @__tile_system_call(i32 noundef %11, i32 noundef %17, i32 noundef %15, i32 noundef 64) #11
  %19 = icmp sgt i32 %18, 0
  br i1 %19, label %20, label %26

20:
  %21 = getelementptr inbounds i8, ptr %16, i32 %18
  %22 = sub nsw i32 %15, %18
  %23 = icmp slt i32 %22, 1
  br i1 %23, label %24, label %14, !llvm.loop !1

24:
  %25 = load i32, ptr %10, align 4
  br label %26

26:
  %27 = phi i32 [ %25, %24 ], [ -1, %14 ]
  call void @llvm.lifetime.end.p0(i64 20, ptr nonnull %5) #5
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %4) #5
  ret i32 %27
}

define internal fastcc void @format_all(ptr noundef %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2) unnamed_addr #3 {
  %4 = alloca [3 x i8], align 1
  %5 = alloca [22 x i8], align 1
  %6 = alloca %struct.Conversion, align 4
  %7 = alloca i8, align 1
  %8 = load i8, ptr %1, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %297, label %10

10:
  %11 = getelementptr inbounds i8, ptr %6, i32 3
  %12 = getelementptr inbounds i8, ptr %6, i32 2
  %13 = getelementptr inbounds i8, ptr %6, i32 1
  %14 = getelementptr inbounds i8, ptr %2, i32 4
  %15 = getelementptr inbounds i8, ptr %6, i32 8
  %16 = getelementptr inbounds i8, ptr %6, i32 12
  %17 = getelementptr inbounds i8, ptr %6, i32 4
  %18 = getelementptr inbounds i8, ptr %5, i32 22
  %19 = getelementptr inbounds i8, ptr %4, i32 1
  %20 = ptrtoint ptr %18 to i32
  br label %21

21:
  %22 = phi i8 [ %8, %10 ], [ %29, %27 ]
  %23 = phi ptr [ %1, %10 ], [ %28, %27 ]
  %24 = getelementptr inbounds i8, ptr %23, i32 1
  %25 = icmp eq i8 %22, 37
  br i1 %25, label %31, label %26

26:
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %23, i32 noundef 1) #12
  br label %27

27:
  %28 = phi ptr [ %147, %296 ], [ %24, %26 ]
  %29 = load i8, ptr %28, align 1
  %30 = icmp eq i8 %29, 0
  br i1 %30, label %297, label %21, !llvm.loop !8

31:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #5
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %6, i8 0, i32 16, i1 false)
  br label %32

32:
  %33 = phi i8 [ 0, %31 ], [ %45, %44 ]
  %34 = phi i1 [ false, %31 ], [ %46, %44 ]
  %35 = phi i8 [ 0, %31 ], [ %47, %44 ]
  %36 = phi ptr [ %24, %31 ], [ %48, %44 ]
  %37 = load i8, ptr %36, align 1
  switch i8 %37, label %49 [
    i8 45, label %38
    i8 48, label %39
    i8 35, label %40
    i8 43, label %41
    i8 32, label %41
    i8 42, label %53
  ]

38:
  store i8 1, ptr %6, align 4
  br label %44

39:
  store i8 1, ptr %13, align 1
  br label %44

40:
  store i8 1, ptr %12, align 2
  br label %44

41:
  %42 = icmp eq i8 %35, 43
  %43 = select i1 %42, i8 43, i8 %37
  store i8 %43, ptr %11, align 1
  br label %44

44:
  %45 = phi i8 [ %33, %41 ], [ %33, %40 ], [ 1, %39 ], [ %33, %38 ]
  %46 = phi i1 [ %34, %41 ], [ true, %40 ], [ %34, %39 ], [ %34, %38 ]
  %47 = phi i8 [ %43, %41 ], [ %35, %40 ], [ %35, %39 ], [ %35, %38 ]
  %48 = getelementptr inbounds i8, ptr %36, i32 1
  br label %32, !llvm.loop !9

49:
  %50 = add i8 %37, -48
  %51 = icmp ult i8 %50, 10
  br i1 %51, label %68, label %52

52:
  store i32 0, ptr %15, align 4
  br label %86

53:
  %54 = getelementptr inbounds i8, ptr %36, i32 1
  %55 = load ptr, ptr %2, align 4
  %56 = ptrtoint ptr %55 to i32
  %57 = and i32 %56, 3
  %58 = getelementptr inbounds i8, ptr %55, i32 %57
  %59 = load ptr, ptr %14, align 4
  %60 = ptrtoint ptr %59 to i32
  %61 = ptrtoint ptr %58 to i32
  %62 = sub i32 %60, %61
  %63 = icmp ult i32 %62, 4
  %64 = getelementptr inbounds i8, ptr %59, i32 8
  %65 = select i1 %63, ptr %64, ptr %58
  %66 = getelementptr inbounds i8, ptr %65, i32 4
  store ptr %66, ptr %2, align 4
  %67 = load i32, ptr %65, align 4
  br label %80

68:
  %69 = phi i8 [ %77, %68 ], [ %37, %49 ]
  %70 = phi i32 [ %76, %68 ], [ 0, %49 ]
  %71 = phi ptr [ %73, %68 ], [ %36, %49 ]
  %72 = mul nsw i32 %70, 10
  %73 = getelementptr inbounds i8, ptr %71, i32 1
  %74 = zext nneg i8 %69 to i32
  %75 = add i32 %72, -48
  %76 = add i32 %75, %74
  %77 = load i8, ptr %73, align 1
  %78 = add i8 %77, -48
  %79 = icmp ult i8 %78, 10
  br i1 %79, label %68, label %80, !llvm.loop !10

80:
  %81 = phi ptr [ %54, %53 ], [ %73, %68 ]
  %82 = phi i32 [ %67, %53 ], [ %76, %68 ]
  store i32 %82, ptr %15, align 4
  %83 = icmp slt i32 %82, 0
  br i1 %83, label %84, label %86

84:
  %85 = sub nsw i32 0, %82
  store i32 %85, ptr %15, align 4
  store i8 1, ptr %6, align 4
  br label %86

86:
  %87 = phi ptr [ %81, %84 ], [ %81, %80 ], [ %36, %52 ]
  %88 = load i8, ptr %87, align 1
  %89 = icmp eq i8 %88, 46
  br i1 %89, label %90, label %124

90:
  %91 = getelementptr inbounds i8, ptr %87, i32 1
  %92 = load i8, ptr %91, align 1
  %93 = icmp eq i8 %92, 42
  br i1 %93, label %97, label %94

94:
  %95 = add i8 %92, -48
  %96 = icmp ult i8 %95, 10
  br i1 %96, label %112, label %124

97:
  %98 = getelementptr inbounds i8, ptr %87, i32 2
  %99 = load ptr, ptr %2, align 4
  %100 = ptrtoint ptr %99 to i32
  %101 = and i32 %100, 3
  %102 = getelementptr inbounds i8, ptr %99, i32 %101
  %103 = load ptr, ptr %14, align 4
  %104 = ptrtoint ptr %103 to i32
  %105 = ptrtoint ptr %102 to i32
  %106 = sub i32 %104, %105
  %107 = icmp ult i32 %106, 4
  %108 = getelementptr inbounds i8, ptr %103, i32 8
  %109 = select i1 %107, ptr %108, ptr %102
  %110 = getelementptr inbounds i8, ptr %109, i32 4
  store ptr %110, ptr %2, align 4
  %111 = load i32, ptr %109, align 4
  br label %124

112:
  %113 = phi i8 [ %121, %112 ], [ %92, %94 ]
  %114 = phi i32 [ %120, %112 ], [ 0, %94 ]
  %115 = phi ptr [ %117, %112 ], [ %91, %94 ]
  %116 = mul nsw i32 %114, 10
  %117 = getelementptr inbounds i8, ptr %115, i32 1
  %118 = zext nneg i8 %113 to i32
  %119 = add i32 %116, -48
  %120 = add i32 %119, %118
  %121 = load i8, ptr %117, align 1
  %122 = add i8 %121, -48
  %123 = icmp ult i8 %122, 10
  br i1 %123, label %112, label %124, !llvm.loop !10

124:
  %125 = phi ptr [ %98, %97 ], [ %91, %94 ], [ %87, %86 ], [ %117, %112 ]
  %126 = phi i32 [ %111, %97 ], [ 0, %94 ], [ -1, %86 ], [ %120, %112 ]
  store i32 %126, ptr %16, align 4
  br label %127

127:
  %128 = phi ptr [ %125, %124 ], [ %143, %140 ]
  %129 = phi i32 [ 4, %124 ], [ %141, %140 ]
  %130 = phi i32 [ 0, %124 ], [ %142, %140 ]
  %131 = load i8, ptr %128, align 1
  store i8 %131, ptr %17, align 4
  switch i8 %131, label %144 [
    i8 104, label %132
    i8 106, label %140
    i8 108, label %135
    i8 122, label %139
    i8 116, label %139
    i8 76, label %139
  ]

132:
  %133 = icmp sgt i32 %129, 2
  %134 = select i1 %133, i32 2, i32 1
  br label %140

135:
  %136 = add nsw i32 %130, 1
  %137 = icmp eq i32 %130, 0
  %138 = select i1 %137, i32 %129, i32 8
  br label %140

139:
  br label %140

140:
  %141 = phi i32 [ 8, %127 ], [ %134, %132 ], [ %138, %135 ], [ %129, %139 ]
  %142 = phi i32 [ %130, %127 ], [ %130, %132 ], [ %136, %135 ], [ %130, %139 ]
  %143 = getelementptr inbounds i8, ptr %128, i32 1
  br label %127, !llvm.loop !11

144:
  %145 = icmp ne i8 %131, 0
  %146 = zext i1 %145 to i32
  %147 = getelementptr inbounds i8, ptr %128, i32 %146
  switch i8 %131, label %295 [
    i8 100, label %148
    i8 105, label %148
    i8 117, label %148
    i8 111, label %148
    i8 120, label %148
    i8 88, label %148
    i8 112, label %148
    i8 97, label %245
    i8 65, label %245
    i8 101, label %245
    i8 69, label %245
    i8 102, label %245
    i8 70, label %245
    i8 103, label %245
    i8 71, label %245
    i8 99, label %259
    i8 115, label %275
  ]

148:
  %149 = icmp eq i32 %129, 8
  %150 = select i1 %149, i32 8, i32 4
  %151 = load ptr, ptr %2, align 4
  %152 = ptrtoint ptr %151 to i32
  %153 = add nsw i32 %150, -1
  %154 = and i32 %153, %152
  %155 = getelementptr inbounds i8, ptr %151, i32 %154
  %156 = load ptr, ptr %14, align 4
  %157 = ptrtoint ptr %156 to i32
  %158 = ptrtoint ptr %155 to i32
  %159 = sub i32 %157, %158
  %160 = icmp ult i32 %159, %150
  %161 = getelementptr inbounds i8, ptr %156, i32 8
  %162 = select i1 %160, ptr %161, ptr %155
  %163 = getelementptr inbounds i8, ptr %162, i32 %150
  store ptr %163, ptr %2, align 4
  br i1 %149, label %164, label %166

164:
  %165 = load i64, ptr %162, align 8
  br label %169

166:
  %167 = load i32, ptr %162, align 4
  %168 = zext i32 %167 to i64
  br label %169

169:
  %170 = phi i64 [ %165, %164 ], [ %168, %166 ]
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %4) #5
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 1 dereferenceable(3) %4, i8 0, i32 3, i1 false)
  call void @llvm.lifetime.start.p0(i64 22, ptr nonnull %5) #5
  %171 = icmp eq i8 %131, 100
  %172 = icmp eq i8 %131, 105
  %173 = or i1 %171, %172
  %174 = icmp eq i8 %131, 111
  %175 = icmp eq i8 %131, 117
  %176 = or i1 %175, %173
  %177 = select i1 %176, i32 10, i32 16
  %178 = select i1 %174, i32 8, i32 %177
  %179 = shl nsw i32 %129, 3
  %180 = sub nsw i32 64, %179
  switch i8 %131, label %185 [
    i8 105, label %181
    i8 100, label %181
  ]

181:
  %182 = zext i32 %180 to i64
  %183 = shl i64 %170, %182
  %184 = ashr exact i64 %183, %182
  br label %189

185:
  %186 = zext nneg i32 %180 to i64
  %187 = lshr i64 -1, %186
  %188 = and i64 %170, %187
  br label %189

189:
  %190 = phi i64 [ %184, %181 ], [ %188, %185 ]
  switch i8 %131, label %195 [
    i8 105, label %191
    i8 100, label %191
    i8 112, label %201
  ]

191:
  %192 = icmp slt i64 %190, 0
  %193 = call i64 @llvm.abs.i64(i64 %190, i1 false)
  %194 = select i1 %192, i8 45, i8 %35
  store i8 %194, ptr %4, align 1
  br label %195

195:
  %196 = phi i64 [ %193, %191 ], [ %190, %189 ]
  %197 = icmp eq i32 %178, 16
  %198 = icmp ne i64 %196, 0
  %199 = select i1 %197, i1 %34, i1 false
  %200 = select i1 %199, i1 %198, i1 false
  br i1 %200, label %201, label %205

201:
  %202 = phi i64 [ %190, %189 ], [ %196, %195 ]
  store i8 48, ptr %4, align 1
  %203 = icmp eq i8 %131, 88
  %204 = select i1 %203, i8 88, i8 120
  store i8 %204, ptr %19, align 1
  br label %205

205:
  %206 = phi i64 [ %202, %201 ], [ %196, %195 ]
  %207 = icmp eq i64 %206, 0
  br i1 %207, label %228, label %208

208:
  %209 = zext nneg i32 %178 to i64
  %210 = icmp eq i8 %131, 88
  %211 = select i1 %210, i64 16, i64 0
  br label %212

212:
  %213 = phi i64 [ %206, %208 ], [ %217, %212 ]
  %214 = phi ptr [ %18, %208 ], [ %224, %212 ]
  %215 = freeze i64 %213
  %216 = freeze i64 %209
  %217 = udiv i64 %215, %216
  %218 = mul i64 %217, %216
  %219 = sub i64 %215, %218
  %220 = add nuw nsw i64 %219, %211
  %221 = trunc nuw nsw i64 %220 to i32
  %222 = getelementptr inbounds [33 x i8], ptr @.str.2, i32 0, i32 %221
  %223 = load i8, ptr %222, align 1
  %224 = getelementptr inbounds i8, ptr %214, i32 -1
  store i8 %223, ptr %224, align 1
  %225 = icmp ult i64 %213, %209
  br i1 %225, label %226, label %212, !llvm.loop !12

226:
  %227 = ptrtoint ptr %224 to i32
  br label %228

228:
  %229 = phi i32 [ %227, %226 ], [ %20, %205 ]
  %230 = phi ptr [ %224, %226 ], [ %18, %205 ]
  %231 = sub i32 %20, %229
  %232 = icmp slt i32 %126, 0
  %233 = select i1 %232, i32 1, i32 %126
  %234 = icmp sle i32 %233, %231
  %235 = add nuw nsw i32 %231, 1
  %236 = select i1 %174, i1 %34, i1 false
  %237 = select i1 %236, i1 %234, i1 false
  %238 = select i1 %237, i32 %235, i32 %233
  %239 = lshr i32 %126, 31
  %240 = trunc nuw nsw i32 %239 to i8
  %241 = and i8 %33, %240
  store i8 %241, ptr %13, align 1
  %242 = call i32 @llvm.smax.i32(i32 %238, i32 %231)
  %243 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef nonnull %6, ptr noundef nonnull %4, i32 noundef %242) #12
  %244 = sub nsw i32 %238, %231
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 48, i32 noundef %244) #12
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %230, i32 noundef %231) #12
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef %243) #12
  call void @llvm.lifetime.end.p0(i64 22, ptr nonnull %5) #5
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %4) #5
  br label %296

245:
  %246 = load ptr, ptr %2, align 4
  %247 = ptrtoint ptr %246 to i32
  %248 = and i32 %247, 7
  %249 = getelementptr inbounds i8, ptr %246, i32 %248
  %250 = load ptr, ptr %14, align 4
  %251 = ptrtoint ptr %250 to i32
  %252 = ptrtoint ptr %249 to i32
  %253 = sub i32 %251, %252
  %254 = icmp ult i32 %253, 8
  %255 = getelementptr inbounds i8, ptr %250, i32 8
  %256 = select i1 %254, ptr %255, ptr %249
  %257 = getelementptr inbounds i8, ptr %256, i32 8
  store ptr %257, ptr %2, align 4
  %258 = load double, ptr %256, align 8
  call void @__tile_format_double(ptr noundef %0, ptr noundef nonnull %6, double noundef %258) #11
  br label %296

259:
  %260 = load ptr, ptr %2, align 4
  %261 = ptrtoint ptr %260 to i32
  %262 = and i32 %261, 3
  %263 = getelementptr inbounds i8, ptr %260, i32 %262
  %264 = load ptr, ptr %14, align 4
  %265 = ptrtoint ptr %264 to i32
  %266 = ptrtoint ptr %263 to i32
  %267 = sub i32 %265, %266
  %268 = icmp ult i32 %267, 4
  %269 = getelementptr inbounds i8, ptr %264, i32 8
  %270 = select i1 %268, ptr %269, ptr %263
  %271 = getelementptr inbounds i8, ptr %270, i32 4
  store ptr %271, ptr %2, align 4
  %272 = load i32, ptr %270, align 4
  %273 = trunc i32 %272 to i8
  store i8 %273, ptr %7, align 1
  store i8 0, ptr %13, align 1
  %274 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef nonnull %6, ptr noundef nonnull @.str.3, i32 noundef 1) #12
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull readonly %7, i32 noundef 1) #12
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef %274) #12
  br label %296

275:
  %276 = load ptr, ptr %2, align 4
  %277 = ptrtoint ptr %276 to i32
  %278 = and i32 %277, 3
  %279 = getelementptr inbounds i8, ptr %276, i32 %278
  %280 = load ptr, ptr %14, align 4
  %281 = ptrtoint ptr %280 to i32
  %282 = ptrtoint ptr %279 to i32
  %283 = sub i32 %281, %282
  %284 = icmp ult i32 %283, 4
  %285 = getelementptr inbounds i8, ptr %280, i32 8
  %286 = select i1 %284, ptr %285, ptr %279
  %287 = getelementptr inbounds i8, ptr %286, i32 4
  store ptr %287, ptr %2, align 4
  %288 = load i32, ptr %286, align 4
  %289 = inttoptr i32 %288 to ptr
  %290 = icmp eq i32 %288, 0
  %291 = select i1 %290, ptr @.str.1, ptr %289
  %292 = call i32 @llvm.smax.i32(i32 %126, i32 -1)
  %293 = call i32 @strnlen(ptr noundef %291, i32 noundef %292) #11
  store i8 0, ptr %13, align 1
  %294 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef nonnull %6, ptr noundef nonnull @.str.3, i32 noundef %293) #12
  call void @__tile_put(ptr noundef %0, ptr noundef readonly %291, i32 noundef %293) #12
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef %294) #12
  br label %296

295:
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %17, i32 noundef %146) #12
  br label %296

296:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #5
  br label %27

297:
  ret void
}

define dso_local i32 @vsnprintf(ptr noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef byval(%struct.Arguments) align 4 %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Sink, align 4
  call void @llvm.lifetime.start.p0(i64 20, ptr nonnull %5) #5
  store ptr %0, ptr %5, align 4
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  %7 = icmp eq i32 %1, 0
  %8 = tail call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %8, ptr %6, align 4
  %9 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %9, align 4
  %10 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 -1, ptr %10, align 4
  %11 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 0, ptr %11, align 4
  call fastcc void @format_all(ptr noundef nonnull %5, ptr noundef %2, ptr noundef nonnull %3) #12
  br i1 %7, label %15, label %12

12:
  %13 = load i32, ptr %9, align 4
  %14 = getelementptr inbounds i8, ptr %0, i32 %13
  store i8 0, ptr %14, align 1
  br label %15

15:
  %16 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 20, ptr nonnull %5) #5
  ret i32 %16
}

define dso_local i32 @vprintf(ptr nocapture noundef readonly %0, ptr nocapture noundef byval(%struct.Arguments) align 4 %1) local_unnamed_addr #3 {
  %3 = load ptr, ptr @stdout, align 4
  %4 = tail call i32 @vfprintf(ptr noundef %3, ptr noundef %0, ptr noundef nonnull byval(%struct.Arguments) align 4 %1) #12
  ret i32 %4
}

define dso_local i32 @vsprintf(ptr noundef %0, ptr nocapture noundef readonly %1, ptr nocapture noundef byval(%struct.Arguments) align 4 %2) local_unnamed_addr #3 {
  %4 = tail call i32 @vsnprintf(ptr noundef %0, i32 noundef -1, ptr noundef %1, ptr noundef nonnull byval(%struct.Arguments) align 4 %2) #12
  ret i32 %4
}

define dso_local i32 @printf(ptr nocapture noundef readonly %0, ...) local_unnamed_addr #3 {
  %2 = alloca %struct.Arguments, align 4
  %3 = alloca ptr, align 4
  %4 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #5
  call void @llvm.va_start.p0(ptr nonnull %3)
  %5 = load ptr, ptr %3, align 4
  store ptr %5, ptr %2, align 4
  %6 = getelementptr inbounds i8, ptr %2, i32 4
  %7 = call ptr @llvm.eh.dwarf.cfa(i32 0)
  store ptr %7, ptr %6, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #5
  %8 = call i32 @vfprintf(ptr noundef %4, ptr noundef %0, ptr noundef nonnull byval(%struct.Arguments) align 4 %2) #12
  ret i32 %8
}

declare void @llvm.va_start.p0(ptr) #4

declare ptr @llvm.eh.dwarf.cfa(i32) #5

define dso_local i32 @fprintf(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ...) local_unnamed_addr #3 {
  %3 = alloca %struct.Arguments, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #5
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  store ptr %5, ptr %3, align 4
  %6 = getelementptr inbounds i8, ptr %3, i32 4
  %7 = call ptr @llvm.eh.dwarf.cfa(i32 0)
  store ptr %7, ptr %6, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #5
  %8 = call i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef nonnull byval(%struct.Arguments) align 4 %3) #12
  ret i32 %8
}

define dso_local i32 @sprintf(ptr noundef %0, ptr nocapture noundef readonly %1, ...) local_unnamed_addr #3 {
  %3 = alloca %struct.Arguments, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #5
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  store ptr %5, ptr %3, align 4
  %6 = getelementptr inbounds i8, ptr %3, i32 4
  %7 = call ptr @llvm.eh.dwarf.cfa(i32 0)
  store ptr %7, ptr %6, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #5
  %8 = call i32 @vsnprintf(ptr noundef %0, i32 noundef -1, ptr noundef %1, ptr noundef nonnull byval(%struct.Arguments) align 4 %3) #12
  ret i32 %8
}

define dso_local i32 @snprintf(ptr noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2, ...) local_unnamed_addr #3 {
  %4 = alloca %struct.Arguments, align 4
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #5
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4
  store ptr %6, ptr %4, align 4
  %7 = getelementptr inbounds i8, ptr %4, i32 4
  %8 = call ptr @llvm.eh.dwarf.cfa(i32 0)
  store ptr %8, ptr %7, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #5
  %9 = call i32 @vsnprintf(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef nonnull byval(%struct.Arguments) align 4 %4) #12
  ret i32 %9
}

define dso_local noundef range(i32 -1, 256) i32 @fputc(i32 noundef %0, ptr nocapture noundef readonly %1) #3 {
  %3 = alloca i8, align 1
  %4 = load i32, ptr %1, align 4
  %5 = trunc i32 %0 to i8
  store i8 %5, ptr %3, align 1
  br label %6

6:
  %7 = phi i32 [ %14, %12 ], [ 1, %2 ]
  %8 = phi ptr [ %13, %12 ], [ %3, %2 ]
  %9 = ptrtoint ptr %8 to i32
  %10 = call i32 @__tile_system_call(i32 noundef %4, i32 noundef %9, i32 noundef %7, i32 noundef 64) #11
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %12, label %18

12:
  %13 = getelementptr inbounds i8, ptr %8, i32 %10
  %14 = sub nsw i32 %7, %10
  %15 = icmp slt i32 %14, 1
  br i1 %15, label %16, label %6, !llvm.loop !1

16:
  %17 = and i32 %0, 255
  br label %18

18:
  %19 = phi i32 [ %17, %16 ], [ -1, %6 ]
  ret i32 %19
}

define dso_local range(i32 -1, 256) i32 @putchar(i32 noundef %0) local_unnamed_addr #3 {
  %2 = alloca i8, align 1
  %3 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2)
  %4 = load i32, ptr %3, align 4
  %5 = trunc i32 %0 to i8
  store i8 %5, ptr %2, align 1
  br label %6

6:
  %7 = phi i32 [ %14, %12 ], [ 1, %1 ]
  %8 = phi ptr [ %13, %12 ], [ %2, %1 ]
  %9 = ptrtoint ptr %8 to i32
  %10 = call i32 @__tile_system_call(i32 noundef %4, i32 noundef %9, i32 noundef %7, i32 noundef 64) #11
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %12, label %18

12:
  %13 = getelementptr inbounds i8, ptr %8, i32 %10
  %14 = sub nsw i32 %7, %10
  %15 = icmp slt i32 %14, 1
  br i1 %15, label %16, label %6, !llvm.loop !1

16:
  %17 = and i32 %0, 255
  br label %18

18:
  %19 = phi i32 [ %17, %16 ], [ -1, %6 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2)
  ret i32 %19
}

define dso_local range(i32 -1, 1) i32 @fputs(ptr noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #3 {
  %3 = load i32, ptr %1, align 4
  %4 = tail call i32 @strlen(ptr noundef %0) #11
  %5 = icmp slt i32 %4, 1
  br i1 %5, label %16, label %6

6:
  %7 = phi i32 [ %14, %12 ], [ %4, %2 ]
  %8 = phi ptr [ %13, %12 ], [ %0, %2 ]
  %9 = ptrtoint ptr %8 to i32
  %10 = tail call i32 @__tile_system_call(i32 noundef %3, i32 noundef %9, i32 noundef %7, i32 noundef 64) #11
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds i8, ptr %8, i32 %10
  %14 = sub nsw i32 %7, %10
  %15 = icmp slt i32 %14, 1
  br i1 %15, label %16, label %6, !llvm.loop !1

16:
  %17 = phi i32 [ 0, %2 ], [ -1, %6 ], [ 0, %12 ]
  ret i32 %17
}

define dso_local range(i32 -1, 256) i32 @puts(ptr noundef %0) local_unnamed_addr #3 {
  %2 = alloca i8, align 1
  %3 = load ptr, ptr @stdout, align 4
  %4 = load i32, ptr %3, align 4
  %5 = tail call i32 @strlen(ptr noundef %0) #11
  %6 = icmp slt i32 %5, 1
  br i1 %6, label %17, label %7

7:
  %8 = phi i32 [ %15, %13 ], [ %5, %1 ]
  %9 = phi ptr [ %14, %13 ], [ %0, %1 ]
  %10 = ptrtoint ptr %9 to i32
  %11 = tail call i32 @__tile_system_call(i32 noundef %4, i32 noundef %10, i32 noundef %8, i32 noundef 64) #11
  %12 = icmp sgt i32 %11, 0
  br i1 %12, label %13, label %32

13:
  %14 = getelementptr inbounds i8, ptr %9, i32 %11
  %15 = sub nsw i32 %8, %11
  %16 = icmp slt i32 %15, 1
  br i1 %16, label %17, label %7, !llvm.loop !1

17:
  %18 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2)
  %19 = load i32, ptr %18, align 4
  store i8 10, ptr %2, align 1
  br label %20

20:
  %21 = phi i32 [ %28, %26 ], [ 1, %17 ]
  %22 = phi ptr [ %27, %26 ], [ %2, %17 ]
  %23 = ptrtoint ptr %22 to i32
  %24 = call i32 @__tile_system_call(i32 noundef %19, i32 noundef %23, i32 noundef %21, i32 noundef 64) #11
  %25 = icmp sgt i32 %24, 0
  br i1 %25, label %26, label %30

26:
  %27 = getelementptr inbounds i8, ptr %22, i32 %24
  %28 = sub nsw i32 %21, %24
  %29 = icmp slt i32 %28, 1
  br i1 %29, label %30, label %20, !llvm.loop !1

30:
  %31 = phi i32 [ -1, %20 ], [ 10, %26 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2)
  br label %32

32:
  %33 = phi i32 [ %31, %30 ], [ -1, %7 ]
  ret i32 %33
}

define dso_local noundef i32 @fflush(ptr nocapture noundef readnone %0) local_unnamed_addr #6 {
  ret i32 0
}

define dso_local noundef i32 @fwrite(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr nocapture noundef readonly %3) local_unnamed_addr #3 {
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %20, label %6

6:
  %7 = load i32, ptr %3, align 4
  %8 = mul i32 %2, %1
  %9 = icmp slt i32 %8, 1
  br i1 %9, label %20, label %10

10:
  %11 = phi i32 [ %18, %16 ], [ %8, %6 ]
  %12 = phi ptr [ %17, %16 ], [ %0, %6 ]
  %13 = ptrtoint ptr %12 to i32
  %14 = tail call i32 @__tile_system_call(i32 noundef %7, i32 noundef %13, i32 noundef %11, i32 noundef 64) #11
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %16, label %20

16:
  %17 = getelementptr inbounds i8, ptr %12, i32 %14
  %18 = sub nsw i32 %11, %14
  %19 = icmp slt i32 %18, 1
  br i1 %19, label %20, label %10, !llvm.loop !1

20:
  %21 = phi i32 [ 0, %4 ], [ %2, %6 ], [ %2, %16 ], [ 0, %10 ]
  ret i32 %21
}

define dso_local range(i32 -1, 256) i32 @getchar() local_unnamed_addr #3 {
  %1 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %1) #5
  %2 = load ptr, ptr @stdin, align 4
  %3 = load i32, ptr %2, align 4
  %4 = ptrtoint ptr %1 to i32
  %5 = call i32 @__tile_system_call(i32 noundef %3, i32 noundef %4, i32 noundef 1, i32 noundef 63) #11
  %6 = icmp eq i32 %5, 1
  %7 = load i8, ptr %1, align 1
  %8 = zext i8 %7 to i32
  %9 = select i1 %6, i32 %8, i32 -1
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %1) #5
  ret i32 %9
}

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

define dso_local void @__assert_func(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #7 {
  %5 = load ptr, ptr @stderr, align 4
  %6 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %5, ptr noundef nonnull @.str, ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) #12
  tail call void @abort() #13
  unreachable
}

declare dso_local void @abort() local_unnamed_addr #8

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #9

declare dso_local void @__tile_format_double(ptr noundef, ptr noundef, double noundef) local_unnamed_addr #2

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #2

declare i32 @llvm.smax.i32(i32, i32) #10

declare i32 @llvm.usub.sat.i32(i32, i32) #10

declare i64 @llvm.abs.i64(i64, i1 immarg) #10

attributes #0 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { nounwind }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nobuiltin nounwind "no-builtins" }
attributes #12 = { nobuiltin "no-builtins" }
attributes #13 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
!6 = !{i8 0, i8 2}
!7 = !{}
!8 = distinct !{!8, !2, !3}
!9 = distinct !{!9, !3}
!10 = distinct !{!10, !2, !3}
!11 = distinct !{!11, !3}
!12 = distinct !{!12, !2, !3}
