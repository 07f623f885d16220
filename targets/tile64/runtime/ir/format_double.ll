; Generated from c/format_double.c by ../regenerate. Do not edit.
source_filename = "c/format_double.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Decimal = type { [800 x i8], i32, i32 }

@.str = private unnamed_addr constant [13 x i8] c"INFNANinfnan\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1

define dso_local void @__tile_format_double(ptr noundef %0, ptr noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Decimal, align 4
  %5 = alloca [6 x i8], align 1
  %6 = alloca [6 x i8], align 1
  %7 = alloca [4 x i8], align 1
  %8 = bitcast double %2 to i64
  %9 = icmp slt i64 %8, 0
  %10 = lshr i64 %8, 52
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = shl i64 %8, 11
  %14 = and i64 %13, 9223372036854773760
  switch i32 %12, label %25 [
    i32 2047, label %15
    i32 0, label %18
  ]

15:
  %16 = icmp eq i64 %14, 0
  %17 = select i1 %16, i8 2, i8 3
  br label %28

18:
  %19 = icmp eq i64 %14, 0
  br i1 %19, label %28, label %20

20:
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true)
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = shl i64 %14, %21
  %24 = sub nuw nsw i32 -1022, %22
  br label %28

25:
  %26 = or i64 %13, -9223372036854775808
  %27 = add nsw i32 %12, -1023
  br label %28

28:
  %29 = phi i8 [ %17, %15 ], [ 1, %25 ], [ 1, %20 ], [ 0, %18 ]
  %30 = phi i32 [ 0, %15 ], [ %27, %25 ], [ %24, %20 ], [ 0, %18 ]
  %31 = phi i64 [ %14, %15 ], [ %26, %25 ], [ %23, %20 ], [ 0, %18 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7) #6
  br i1 %9, label %35, label %32

32:
  %33 = getelementptr inbounds i8, ptr %1, i32 3
  %34 = load i8, ptr %33, align 1
  br label %35

35:
  %36 = phi i8 [ %34, %32 ], [ 45, %28 ]
  store i8 %36, ptr %7, align 1
  %37 = getelementptr inbounds i8, ptr %7, i32 1
  store i8 0, ptr %37, align 1
  %38 = getelementptr inbounds i8, ptr %7, i32 2
  store i8 0, ptr %38, align 1
  %39 = getelementptr inbounds i8, ptr %7, i32 3
  store i8 0, ptr %39, align 1
  %40 = icmp ugt i8 %29, 1
  br i1 %40, label %41, label %52

41:
  %42 = getelementptr inbounds i8, ptr %1, i32 1
  store i8 0, ptr %42, align 1
  %43 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %7, i32 noundef 3) #7
  %44 = icmp eq i8 %29, 3
  %45 = select i1 %44, i32 3, i32 0
  %46 = getelementptr inbounds i8, ptr %1, i32 4
  %47 = load i8, ptr %46, align 4
  %48 = icmp sgt i8 %47, 96
  %49 = select i1 %48, i32 6, i32 0
  %50 = add nuw nsw i32 %49, %45
  %51 = getelementptr inbounds [13 x i8], ptr @.str, i32 0, i32 %50
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %51, i32 noundef 3) #7
  br label %353

52:
  %53 = getelementptr inbounds i8, ptr %1, i32 4
  %54 = load i8, ptr %53, align 4
  %55 = and i8 %54, -33
  %56 = icmp eq i8 %55, 65
  br i1 %56, label %57, label %147

57:
  %58 = and i8 %54, 32
  call void @llvm.lifetime.start.p0(i64 6, ptr nonnull %6) #6
  %59 = call i32 @strlen(ptr noundef nonnull %7) #7
  %60 = getelementptr inbounds i8, ptr %7, i32 %59
  store i8 48, ptr %60, align 1
  %61 = or disjoint i8 %58, 88
  %62 = getelementptr inbounds i8, ptr %60, i32 1
  store i8 %61, ptr %62, align 1
  %63 = lshr i64 %31, 3
  %64 = getelementptr inbounds i8, ptr %1, i32 12
  %65 = load i32, ptr %64, align 4
  %66 = icmp slt i32 %65, 0
  br i1 %66, label %67, label %74

67:
  %68 = icmp ult i64 %31, 8
  br i1 %68, label %77, label %69

69:
  %70 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %63, i1 true)
  %71 = trunc nuw nsw i64 %70 to i32
  %72 = lshr i32 %71, 2
  %73 = xor i32 %72, 15
  br label %74

74:
  %75 = phi i32 [ %65, %57 ], [ %73, %69 ]
  %76 = icmp ult i32 %75, 15
  br i1 %76, label %77, label %95

77:
  %78 = phi i32 [ %75, %74 ], [ 0, %67 ]
  %79 = shl nuw nsw i32 %78, 2
  %80 = sub nuw nsw i32 59, %79
  %81 = zext nneg i32 %80 to i64
  %82 = shl nsw i64 -1, %81
  %83 = xor i64 %82, -1
  %84 = sub nuw nsw i32 60, %79
  %85 = zext nneg i32 %84 to i64
  %86 = lshr i64 %63, %85
  %87 = and i64 %86, 1
  %88 = add nuw nsw i64 %63, %83
  %89 = add nuw nsw i64 %88, %87
  %90 = icmp eq i32 %78, 0
  br i1 %90, label %91, label %95

91:
  %92 = getelementptr inbounds i8, ptr %1, i32 2
  %93 = load i8, ptr %92, align 2, !range !1, !noundef !2
  %94 = trunc nuw i8 %93 to i1
  br label %95

95:
  %96 = phi i64 [ %89, %77 ], [ %89, %91 ], [ %63, %74 ]
  %97 = phi i32 [ %78, %77 ], [ 0, %91 ], [ %75, %74 ]
  %98 = phi i1 [ true, %77 ], [ %94, %91 ], [ true, %74 ]
  %99 = or disjoint i8 %58, 80
  %100 = icmp slt i32 %30, 0
  %101 = call i32 @llvm.abs.i32(i32 %30, i1 true)
  %102 = icmp ugt i32 %101, 999
  br i1 %102, label %108, label %103

103:
  %104 = icmp ugt i32 %101, 99
  br i1 %104, label %108, label %105

105:
  %106 = icmp ugt i32 %101, 9
  %107 = select i1 %106, i32 2, i32 1
  br label %108

108:
  %109 = phi i32 [ 3, %103 ], [ 4, %95 ], [ %107, %105 ]
  store i8 %99, ptr %6, align 1
  %110 = select i1 %100, i8 45, i8 43
  %111 = getelementptr inbounds i8, ptr %6, i32 1
  store i8 %110, ptr %111, align 1
  %112 = add nuw nsw i32 %109, 1
  br label %113

113:
  %114 = phi i32 [ %123, %113 ], [ %112, %108 ]
  %115 = phi i32 [ %117, %113 ], [ %101, %108 ]
  %116 = freeze i32 %115
  %117 = udiv i32 %116, 10
  %118 = mul i32 %117, 10
  %119 = sub i32 %116, %118
  %120 = trunc nuw nsw i32 %119 to i8
  %121 = or disjoint i8 %120, 48
  %122 = getelementptr inbounds i8, ptr %6, i32 %114
  store i8 %121, ptr %122, align 1
  %123 = add nsw i32 %114, -1
  %124 = icmp ugt i32 %114, 2
  br i1 %124, label %113, label %125, !llvm.loop !3

125:
  %126 = add nuw nsw i32 %109, 2
  %127 = select i1 %98, i32 2, i32 1
  %128 = add nuw nsw i32 %127, %97
  %129 = add nuw nsw i32 %128, %126
  %130 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %7, i32 noundef %129) #7
  %131 = icmp slt i32 %97, 0
  br i1 %131, label %146, label %132

132:
  %133 = phi i32 [ %143, %132 ], [ 0, %125 ]
  %134 = phi i64 [ %144, %132 ], [ %96, %125 ]
  %135 = lshr i64 %134, 60
  %136 = trunc nuw nsw i64 %135 to i32
  %137 = getelementptr inbounds [17 x i8], ptr @.str.1, i32 0, i32 %136
  %138 = load i8, ptr %137, align 1
  %139 = or i8 %138, %58
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext %139, i32 noundef 1) #7
  %140 = icmp eq i32 %133, 0
  %141 = select i1 %140, i1 %98, i1 false
  %142 = zext i1 %141 to i32
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 46, i32 noundef %142) #7
  %143 = add nuw i32 %133, 1
  %144 = shl i64 %134, 4
  %145 = icmp eq i32 %133, %97
  br i1 %145, label %146, label %132, !llvm.loop !6

146:
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %6, i32 noundef %126) #7
  call void @llvm.lifetime.end.p0(i64 6, ptr nonnull %6) #6
  br label %353

147:
  call void @llvm.lifetime.start.p0(i64 808, ptr nonnull %4) #6
  %148 = getelementptr inbounds i8, ptr %4, i32 804
  store i32 0, ptr %148, align 4
  %149 = getelementptr inbounds i8, ptr %4, i32 800
  store i32 0, ptr %149, align 4
  %150 = icmp eq i8 %29, 0
  br i1 %150, label %186, label %151

151:
  %152 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %31, i1 true)
  %153 = lshr i64 %31, %152
  br label %159

154:
  %155 = add nsw i32 %30, -63
  %156 = trunc nuw nsw i64 %152 to i32
  %157 = add nsw i32 %155, %156
  %158 = icmp slt i32 %157, 0
  br i1 %158, label %167, label %168

159:
  %160 = phi i32 [ 48, %151 ], [ %165, %159 ]
  %161 = zext nneg i32 %160 to i64
  %162 = lshr i64 %153, %161
  %163 = trunc i64 %162 to i32
  %164 = and i32 %163, 65535
  call fastcc void @multiply_add(ptr noundef nonnull %4, i32 noundef 0, i32 noundef 65536, i32 noundef %164) #8
  %165 = add nsw i32 %160, -16
  %166 = icmp eq i32 %160, 0
  br i1 %166, label %154, label %159, !llvm.loop !7

167:
  store i32 %157, ptr %148, align 4
  br label %170

168:
  %169 = icmp eq i32 %157, 0
  br i1 %169, label %186, label %170

170:
  %171 = phi i32 [ 5, %167 ], [ 2, %168 ]
  %172 = tail call i32 @llvm.abs.i32(i32 %157, i1 true)
  br label %173

173:
  %174 = phi i32 [ %172, %170 ], [ %178, %177 ]
  %175 = add i32 %174, -1
  %176 = tail call i32 @llvm.umin.i32(i32 %175, i32 11)
  br label %180

177:
  %178 = sub i32 %175, %176
  call fastcc void @multiply_add(ptr noundef nonnull %4, i32 noundef 0, i32 noundef %183, i32 noundef 0) #8
  %179 = icmp eq i32 %178, 0
  br i1 %179, label %186, label %173, !llvm.loop !8

180:
  %181 = phi i32 [ 0, %173 ], [ %184, %180 ]
  %182 = phi i32 [ 1, %173 ], [ %183, %180 ]
  %183 = mul i32 %182, %171
  %184 = add nuw nsw i32 %181, 1
  %185 = icmp eq i32 %181, %176
  br i1 %185, label %177, label %180, !llvm.loop !9

186:
  %187 = or i8 %54, 32
  call void @llvm.lifetime.start.p0(i64 6, ptr nonnull %5) #6
  %188 = getelementptr inbounds i8, ptr %1, i32 12
  %189 = load i32, ptr %188, align 4
  %190 = icmp slt i32 %189, 0
  %191 = select i1 %190, i32 6, i32 %189
  %192 = icmp eq i8 %187, 103
  %193 = icmp sgt i32 %191, 0
  %194 = and i1 %192, %193
  %195 = sext i1 %194 to i32
  %196 = add nsw i32 %191, %195
  %197 = icmp eq i8 %187, 102
  br i1 %197, label %198, label %201

198:
  %199 = load i32, ptr %148, align 4
  %200 = load i32, ptr %149, align 4
  br label %208

201:
  %202 = load i32, ptr %149, align 4
  %203 = icmp eq i32 %202, 0
  %204 = load i32, ptr %148, align 4
  br i1 %203, label %258, label %205

205:
  %206 = add i32 %202, -1
  %207 = add i32 %206, %204
  br label %208

208:
  %209 = phi i32 [ %200, %198 ], [ %202, %205 ]
  %210 = phi i32 [ %199, %198 ], [ %204, %205 ]
  %211 = phi i32 [ 0, %198 ], [ %207, %205 ]
  %212 = sub nsw i32 %211, %196
  %213 = sub i32 %212, %210
  %214 = xor i32 %210, -1
  %215 = add i32 %212, %214
  %216 = icmp ult i32 %215, %209
  br i1 %216, label %217, label %250

217:
  %218 = getelementptr inbounds [800 x i8], ptr %4, i32 0, i32 %215
  %219 = load i8, ptr %218, align 1
  %220 = icmp ult i8 %219, 5
  br i1 %220, label %247, label %221

221:
  %222 = icmp eq i8 %219, 5
  %223 = icmp sgt i32 %213, 1
  br i1 %223, label %224, label %226

224:
  %225 = add nsw i32 %213, -2
  br label %228

226:
  %227 = phi i1 [ %222, %221 ], [ %234, %228 ]
  br i1 %227, label %237, label %244

228:
  %229 = phi i32 [ %235, %228 ], [ 0, %224 ]
  %230 = phi i1 [ %234, %228 ], [ %222, %224 ]
  %231 = getelementptr inbounds [800 x i8], ptr %4, i32 0, i32 %229
  %232 = load i8, ptr %231, align 1
  %233 = icmp eq i8 %232, 0
  %234 = and i1 %230, %233
  %235 = add nuw nsw i32 %229, 1
  %236 = icmp eq i32 %229, %225
  br i1 %236, label %226, label %228, !llvm.loop !10

237:
  %238 = icmp ult i32 %213, %209
  br i1 %238, label %239, label %250

239:
  %240 = getelementptr inbounds [800 x i8], ptr %4, i32 0, i32 %213
  %241 = load i8, ptr %240, align 1
  %242 = and i8 %241, 1
  %243 = icmp eq i8 %242, 0
  br i1 %243, label %247, label %244

244:
  call fastcc void @multiply_add(ptr noundef nonnull %4, i32 noundef %213, i32 noundef 1, i32 noundef 1) #8
  %245 = load i32, ptr %149, align 4
  %246 = load i32, ptr %148, align 4
  br label %250

247:
  %248 = add i32 %209, -1
  %249 = add i32 %248, %210
  br label %258

250:
  %251 = phi i32 [ %210, %208 ], [ %246, %244 ], [ %210, %237 ]
  %252 = phi i32 [ %209, %208 ], [ %245, %244 ], [ %209, %237 ]
  %253 = freeze i32 %252
  %254 = icmp eq i32 %253, 0
  %255 = add i32 %251, -1
  %256 = add i32 %255, %253
  %257 = select i1 %254, i32 0, i32 %256
  br label %258

258:
  %259 = phi i32 [ %209, %247 ], [ 0, %201 ], [ %253, %250 ]
  %260 = phi i32 [ %210, %247 ], [ %204, %201 ], [ %251, %250 ]
  %261 = phi i32 [ %249, %247 ], [ 0, %201 ], [ %257, %250 ]
  %262 = select i1 %197, i32 0, i32 %261
  %263 = sub nsw i32 %262, %196
  br i1 %192, label %268, label %264

264:
  %265 = icmp eq i8 %187, 101
  %266 = select i1 %265, i32 %261, i32 0
  %267 = tail call i32 @llvm.smax.i32(i32 %261, i32 %266)
  br label %290

268:
  %269 = icmp slt i32 %261, -4
  %270 = icmp sgt i32 %261, %196
  %271 = select i1 %269, i1 true, i1 %270
  %272 = select i1 %271, i32 %261, i32 0
  %273 = tail call i32 @llvm.smax.i32(i32 %261, i32 %272)
  %274 = getelementptr inbounds i8, ptr %1, i32 2
  %275 = load i8, ptr %274, align 2, !range !1, !noundef !2
  %276 = trunc nuw i8 %275 to i1
  %277 = icmp sge i32 %263, %272
  %278 = select i1 %276, i1 true, i1 %277
  br i1 %278, label %290, label %279

279:
  %280 = phi i32 [ %288, %287 ], [ %263, %268 ]
  %281 = sub nsw i32 %280, %260
  %282 = icmp ult i32 %281, %259
  br i1 %282, label %283, label %287

283:
  %284 = getelementptr inbounds [800 x i8], ptr %4, i32 0, i32 %281
  %285 = load i8, ptr %284, align 1
  %286 = icmp eq i8 %285, 0
  br i1 %286, label %287, label %290

287:
  %288 = add nsw i32 %280, 1
  %289 = icmp slt i32 %288, %272
  br i1 %289, label %279, label %290

290:
  %291 = phi i32 [ %267, %264 ], [ %273, %268 ], [ %273, %283 ], [ %273, %287 ]
  %292 = phi i32 [ %266, %264 ], [ %272, %268 ], [ %272, %283 ], [ %272, %287 ]
  %293 = phi i1 [ %265, %264 ], [ %271, %268 ], [ %271, %283 ], [ %271, %287 ]
  %294 = phi i32 [ %263, %264 ], [ %263, %268 ], [ %288, %287 ], [ %280, %283 ]
  %295 = icmp slt i32 %294, %292
  br i1 %295, label %300, label %296

296:
  %297 = getelementptr inbounds i8, ptr %1, i32 2
  %298 = load i8, ptr %297, align 2, !range !1, !noundef !2
  %299 = trunc nuw i8 %298 to i1
  br label %300

300:
  %301 = phi i1 [ true, %290 ], [ %299, %296 ]
  br i1 %293, label %302, label %328

302:
  %303 = and i8 %54, 32
  %304 = or disjoint i8 %303, 69
  %305 = icmp slt i32 %261, 0
  %306 = tail call i32 @llvm.abs.i32(i32 %261, i1 true)
  %307 = icmp ugt i32 %306, 999
  %308 = icmp ugt i32 %306, 99
  %309 = select i1 %308, i32 3, i32 2
  %310 = select i1 %307, i32 4, i32 %309
  store i8 %304, ptr %5, align 1
  %311 = select i1 %305, i8 45, i8 43
  %312 = getelementptr inbounds i8, ptr %5, i32 1
  store i8 %311, ptr %312, align 1
  %313 = add nuw nsw i32 %310, 1
  br label %314

314:
  %315 = phi i32 [ %324, %314 ], [ %313, %302 ]
  %316 = phi i32 [ %318, %314 ], [ %306, %302 ]
  %317 = freeze i32 %316
  %318 = udiv i32 %317, 10
  %319 = mul i32 %318, 10
  %320 = sub i32 %317, %319
  %321 = trunc nuw nsw i32 %320 to i8
  %322 = or disjoint i8 %321, 48
  %323 = getelementptr inbounds i8, ptr %5, i32 %315
  store i8 %322, ptr %323, align 1
  %324 = add nsw i32 %315, -1
  %325 = icmp ugt i32 %315, 2
  br i1 %325, label %314, label %326, !llvm.loop !3

326:
  %327 = add nuw nsw i32 %310, 2
  br label %328

328:
  %329 = phi i32 [ %327, %326 ], [ 0, %300 ]
  %330 = zext i1 %301 to i32
  %331 = add i32 %291, 1
  %332 = sub i32 %331, %294
  %333 = add nsw i32 %332, %330
  %334 = add nsw i32 %333, %329
  %335 = call i32 @__tile_open_field(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %7, i32 noundef %334) #7
  %336 = icmp slt i32 %291, %294
  br i1 %336, label %352, label %337

337:
  %338 = phi i32 [ %350, %344 ], [ %291, %328 ]
  %339 = sub nsw i32 %338, %260
  %340 = icmp ult i32 %339, %259
  br i1 %340, label %341, label %344

341:
  %342 = getelementptr inbounds [800 x i8], ptr %4, i32 0, i32 %339
  %343 = load i8, ptr %342, align 1
  br label %344

344:
  %345 = phi i8 [ %343, %341 ], [ 0, %337 ]
  %346 = add i8 %345, 48
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext %346, i32 noundef 1) #7
  %347 = icmp eq i32 %338, %292
  %348 = select i1 %347, i1 %301, i1 false
  %349 = zext i1 %348 to i32
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 46, i32 noundef %349) #7
  %350 = add nsw i32 %338, -1
  %351 = icmp sgt i32 %338, %294
  br i1 %351, label %337, label %352, !llvm.loop !11

352:
  call void @__tile_put(ptr noundef %0, ptr noundef nonnull %5, i32 noundef %329) #7
  call void @llvm.lifetime.end.p0(i64 6, ptr nonnull %5) #6
  call void @llvm.lifetime.end.p0(i64 808, ptr nonnull %4) #6
  br label %353

353:
  %354 = phi i32 [ %43, %41 ], [ %130, %146 ], [ %335, %352 ]
  call void @__tile_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef %354) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7) #6
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__tile_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__tile_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__tile_repeat(ptr noundef, i8 noundef signext, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

declare i64 @llvm.cttz.i64(i64, i1 immarg) #3

define internal fastcc void @multiply_add(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #4 {
  %5 = getelementptr inbounds i8, ptr %0, i32 800
  %6 = load i32, ptr %5, align 4
  %7 = icmp sgt i32 %6, %1
  %8 = icmp ne i32 %3, 0
  %9 = or i1 %7, %8
  br i1 %9, label %11, label %10

10:
  ret void

11:
  %12 = phi i32 [ %31, %19 ], [ %6, %4 ]
  %13 = phi i32 [ %30, %19 ], [ %1, %4 ]
  %14 = phi i32 [ %26, %19 ], [ %3, %4 ]
  %15 = icmp eq i32 %13, %12
  br i1 %15, label %16, label %19

16:
  %17 = add nsw i32 %12, 1
  store i32 %17, ptr %5, align 4
  %18 = getelementptr inbounds [800 x i8], ptr %0, i32 0, i32 %12
  store i8 0, ptr %18, align 1
  br label %19

19:
  %20 = getelementptr inbounds [800 x i8], ptr %0, i32 0, i32 %13
  %21 = load i8, ptr %20, align 1
  %22 = zext i8 %21 to i32
  %23 = mul i32 %22, %2
  %24 = add i32 %23, %14
  %25 = freeze i32 %24
  %26 = udiv i32 %25, 10
  %27 = mul i32 %26, 10
  %28 = sub i32 %25, %27
  %29 = trunc nuw nsw i32 %28 to i8
  store i8 %29, ptr %20, align 1
  %30 = add nsw i32 %13, 1
  %31 = load i32, ptr %5, align 4
  %32 = icmp slt i32 %30, %31
  %33 = icmp ugt i32 %24, 9
  %34 = select i1 %32, i1 true, i1 %33
  br i1 %34, label %11, label %10, !llvm.loop !12
}

declare i32 @llvm.smax.i32(i32, i32) #5

declare i32 @llvm.abs.i32(i32, i1 immarg) #5

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = distinct !{!6, !4, !5}
!7 = distinct !{!7, !4, !5}
!8 = distinct !{!8, !4, !5}
!9 = distinct !{!9, !4, !5}
!10 = distinct !{!10, !4, !5}
!11 = distinct !{!11, !4, !5}
!12 = distinct !{!12, !4, !5}
