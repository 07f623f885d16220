; Generated from c/math_elementary.c by ../regenerate. Do not edit.
source_filename = "c/math_elementary.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Number = type { i64, i32, i8, i8 }

@__const.factorial_series.sum = private unnamed_addr constant %struct.Number { i64 -9223372036854775808, i32 0, i8 0, i8 1 }, align 8
@RECIPROCALS = internal unnamed_addr constant [48 x i64] [i64 9223372036854775807, i64 6148914691236517205, i64 4611686018427387903, i64 3689348814741910323, i64 3074457345618258602, i64 2635249153387078802, i64 2305843009213693951, i64 2049638230412172401, i64 1844674407370955161, i64 1676976733973595601, i64 1537228672809129301, i64 1418980313362273201, i64 1317624576693539401, i64 1229782938247303441, i64 1152921504606846975, i64 1085102592571150095, i64 1024819115206086200, i64 970881267037344821, i64 922337203685477580, i64 878416384462359600, i64 838488366986797800, i64 802032351030850070, i64 768614336404564650, i64 737869762948382064, i64 709490156681136600, i64 683212743470724133, i64 658812288346769700, i64 636094623231363848, i64 614891469123651720, i64 595056260442243600, i64 576460752303423487, i64 558992244657865200, i64 542551296285575047, i64 527049830677415760, i64 512409557603043100, i64 498560650640798692, i64 485440633518672410, i64 472993437787424400, i64 461168601842738790, i64 449920587163647600, i64 439208192231179800, i64 428994048225803525, i64 419244183493398900, i64 409927646082434480, i64 401016175515425035, i64 392483916461905353, i64 384307168202282325, i64 376464164769582686], align 8
@TWO_OVER_PI = internal unnamed_addr constant [38 x i32] [i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373], align 4

define dso_local double @exp(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @exp_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @exp_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @exponential(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @expf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @exp_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @exp2(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @exp2_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @exp2_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  store i64 -5660435428506895956, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 -1, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 1, ptr %8, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  tail call fastcc void @exponential(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @exp2f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @exp2_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @exp10(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @exp10_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @exp10_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  store i64 -7827944594109584361, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 1, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 1, ptr %8, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  tail call fastcc void @exponential(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @exp10f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @exp10_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @expm1(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @expm1_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @expm1_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @exponential_less_one(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @expm1f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @expm1_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @log(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @log_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @log_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @logarithm(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @logf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @log_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @log2(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @log2_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @log2_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  store i64 -5140230975865229124, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 1, ptr %8, align 1
  tail call fastcc void @times(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @log2f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @log2_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @log10_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @log10_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  store i64 -2424105753122410091, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 -2, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 1, ptr %8, align 1
  tail call fastcc void @times(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @log10f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @log10_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @sin_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @sin_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  %4 = getelementptr inbounds i8, ptr %3, i32 12
  %5 = load i8, ptr %4, align 4, !range !1, !noalias !2, !noundef !5
  %6 = trunc nuw i8 %5 to i1
  %7 = select i1 %6, i32 2, i32 0
  tail call fastcc void @turned_sine(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3, i32 noundef %7) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  ret void
}

define dso_local float @sinf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @sin_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @cos_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @cos_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @turned_sine(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3, i32 noundef 1) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  ret void
}

define dso_local float @cosf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @cos_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @tan_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @tan_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  %6 = getelementptr inbounds i8, ptr %3, i32 12
  %7 = load i8, ptr %6, align 4, !range !1, !noundef !5
  %8 = trunc nuw i8 %7 to i1
  %9 = select i1 %8, i32 2, i32 0
  call fastcc void @turned_sine(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3, i32 noundef %9) #12
  call fastcc void @turned_sine(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %3, i32 noundef 1) #12
  tail call fastcc void @over(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  ret void
}

define dso_local float @tanf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @tan_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @asin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @asin_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @asin_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #2 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  call fastcc void @other_side(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  tail call fastcc void @angle(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @asinf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @asin_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @acos_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @acos_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #2 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  call fastcc void @other_side(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  tail call fastcc void @angle(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @acosf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @acos_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @atan(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @atan_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @atan_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  store i64 -9223372036854775808, ptr %4, align 8
  %5 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %4, i32 12
  store i8 0, ptr %6, align 4
  %7 = getelementptr inbounds i8, ptr %4, i32 13
  store i8 1, ptr %7, align 1
  tail call fastcc void @angle(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @atanf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @atan_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @sinh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @sinh_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @hyperbolic_sine(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @sinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @sinh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @cosh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @cosh_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #3 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  call fastcc void @exponential(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %7, ptr noundef nonnull align 8 dereferenceable(12) %3, i64 12, i1 false)
  %8 = getelementptr inbounds i8, ptr %3, i32 12
  %9 = load i8, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %3, i32 13
  %11 = getelementptr inbounds i8, ptr %7, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %11, ptr noundef nonnull align 1 dereferenceable(3) %10, i64 3, i1 false)
  %12 = trunc nuw i8 %9 to i1
  %13 = xor i1 %12, true
  %14 = zext i1 %13 to i8
  %15 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 %14, ptr %15, align 4
  call fastcc void @exponential(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %6) #12
  %16 = load i64, ptr %4, align 8
  %17 = getelementptr inbounds i8, ptr %4, i32 8
  %18 = load i32, ptr %17, align 8
  %19 = getelementptr inbounds i8, ptr %4, i32 12
  %20 = load i32, ptr %19, align 4
  %21 = add nsw i32 %18, -1
  store i64 %16, ptr %0, align 8
  %22 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %21, ptr %22, align 8
  %23 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 %20, ptr %23, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @coshf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @cosh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  call fastcc void @tanh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %0) #12
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i32 12
  %7 = load i8, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %2, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %7 to i1
  %11 = tail call double @__tile_round_double(i64 noundef %3, i32 noundef %5, i1 noundef zeroext %10, i8 noundef zeroext %9) #13
  ret double %11
}

define internal fastcc void @tanh_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, double noundef %1) #12
  tail call fastcc void @hyperbolic_tangent(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

define dso_local float @tanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Number, align 8
  %3 = fpext float %0 to double
  call fastcc void @tanh_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %2, double noundef %3) #12
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = trunc nuw i8 %8 to i1
  %12 = tail call float @__tile_round_float(i64 noundef %4, i32 noundef %6, i1 noundef zeroext %11, i8 noundef zeroext %10) #13
  ret float %12
}

define dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %0) #12
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, double noundef %1) #12
  call fastcc void @power_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %6 = load i64, ptr %3, align 8
  %7 = getelementptr inbounds i8, ptr %3, i32 8
  %8 = load i32, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %3, i32 12
  %10 = load i8, ptr %9, align 4
  %11 = getelementptr inbounds i8, ptr %3, i32 13
  %12 = load i8, ptr %11, align 1
  %13 = trunc nuw i8 %10 to i1
  %14 = tail call double @__tile_round_double(i64 noundef %6, i32 noundef %8, i1 noundef zeroext %13, i8 noundef zeroext %12) #13
  ret double %14
}

define internal fastcc void @power_of(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef readonly byval(%struct.Number) align 8 %2) unnamed_addr #1 {
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = getelementptr inbounds i8, ptr %1, i32 13
  %9 = load i8, ptr %8, align 1
  %10 = icmp eq i8 %9, 1
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load i32, ptr %11, align 8
  %13 = icmp eq i32 %12, 0
  %14 = select i1 %10, i1 %13, i1 false
  %15 = getelementptr inbounds i8, ptr %2, i32 13
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %14, label %18, label %19

18:
  br i1 %17, label %29, label %20

19:
  br i1 %17, label %29, label %33

20:
  %21 = load i64, ptr %1, align 8
  %22 = icmp eq i64 %21, -9223372036854775808
  br i1 %22, label %23, label %33

23:
  %24 = getelementptr inbounds i8, ptr %1, i32 12
  %25 = load i8, ptr %24, align 4, !range !1, !noundef !5
  %26 = trunc nuw i8 %25 to i1
  %27 = icmp ne i8 %16, 2
  %28 = and i1 %27, %26
  br i1 %28, label %33, label %29

29:
  store i64 -9223372036854775808, ptr %0, align 8
  %30 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %30, align 8
  %31 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %31, align 4
  %32 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %32, align 1
  br label %70

33:
  %34 = icmp eq i8 %16, 1
  %35 = getelementptr inbounds i8, ptr %2, i32 8
  %36 = load i32, ptr %35, align 8
  %37 = icmp slt i32 %36, 64
  %38 = select i1 %34, i1 %37, i1 false
  br i1 %38, label %39, label %50

39:
  %40 = icmp sgt i32 %36, -1
  br i1 %40, label %41, label %50

41:
  %42 = load i64, ptr %2, align 8
  %43 = zext nneg i32 %36 to i64
  %44 = lshr i64 9223372036854775807, %43
  %45 = and i64 %42, %44
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %50

47:
  %48 = shl i64 %42, %43
  %49 = icmp ne i64 %48, 0
  br label %50

50:
  %51 = phi i1 [ true, %41 ], [ false, %47 ], [ true, %39 ], [ false, %33 ]
  %52 = phi i1 [ false, %41 ], [ %49, %47 ], [ false, %39 ], [ false, %33 ]
  %53 = getelementptr inbounds i8, ptr %1, i32 12
  %54 = load i8, ptr %53, align 4, !range !1
  %55 = trunc nuw i8 %54 to i1
  %56 = and i1 %51, %55
  %57 = select i1 %10, i1 %56, i1 false
  br i1 %57, label %58, label %62

58:
  store i64 0, ptr %0, align 8
  %59 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %59, align 8
  %60 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %60, align 4
  %61 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %61, align 1
  br label %70

62:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %7, ptr noundef nonnull align 8 dereferenceable(12) %1, i64 12, i1 false)
  %63 = getelementptr inbounds i8, ptr %7, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %63, ptr noundef nonnull align 1 dereferenceable(3) %8, i64 3, i1 false)
  %64 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 0, ptr %64, align 4
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %2, ptr noundef nonnull byval(%struct.Number) align 8 %6) #12
  call fastcc void @exponential(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %65 = select i1 %55, i1 %52, i1 false
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr noundef nonnull align 8 dereferenceable(12) %4, i64 12, i1 false)
  %66 = getelementptr inbounds i8, ptr %4, i32 13
  %67 = getelementptr inbounds i8, ptr %0, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %67, ptr noundef nonnull align 1 dereferenceable(3) %66, i64 3, i1 false)
  %68 = zext i1 %65 to i8
  %69 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %68, ptr %69, align 4
  br label %70

70:
  ret void
}

define internal fastcc void @load(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1) unnamed_addr #4 {
  %3 = bitcast double %1 to i64
  %4 = lshr i64 %3, 63
  %5 = trunc nuw nsw i64 %4 to i8
  %6 = lshr i64 %3, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = shl i64 %3, 11
  %10 = and i64 %9, 9223372036854773760
  switch i32 %8, label %31 [
    i32 2047, label %11
    i32 0, label %17
  ]

11:
  store i64 %10, ptr %0, align 8, !alias.scope !6
  %12 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %12, align 8, !alias.scope !6
  %13 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %5, ptr %13, align 4, !alias.scope !6
  %14 = getelementptr inbounds i8, ptr %0, i32 13
  %15 = icmp eq i64 %10, 0
  %16 = select i1 %15, i8 2, i8 3
  store i8 %16, ptr %14, align 1, !alias.scope !6
  br label %37

17:
  %18 = icmp eq i64 %10, 0
  br i1 %18, label %19, label %23

19:
  store i64 0, ptr %0, align 8, !alias.scope !9
  %20 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %20, align 8, !alias.scope !9
  %21 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %5, ptr %21, align 4, !alias.scope !9
  %22 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %22, align 1, !alias.scope !9
  br label %37

23:
  %24 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true)
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = shl i64 %10, %24
  store i64 %26, ptr %0, align 8, !alias.scope !14
  %27 = getelementptr inbounds i8, ptr %0, i32 8
  %28 = sub nuw nsw i32 -1022, %25
  store i32 %28, ptr %27, align 8, !alias.scope !14
  %29 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %5, ptr %29, align 4, !alias.scope !14
  %30 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %30, align 1, !alias.scope !14
  br label %37

31:
  %32 = or i64 %9, -9223372036854775808
  store i64 %32, ptr %0, align 8, !alias.scope !6
  %33 = getelementptr inbounds i8, ptr %0, i32 8
  %34 = add nsw i32 %8, -1023
  store i32 %34, ptr %33, align 8, !alias.scope !6
  %35 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %5, ptr %35, align 4, !alias.scope !6
  %36 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %36, align 1, !alias.scope !6
  br label %37

37:
  ret void
}

define dso_local float @powf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = fpext float %0 to double
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %6) #12
  %7 = fpext float %1 to double
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, double noundef %7) #12
  call fastcc void @power_of(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %8 = load i64, ptr %3, align 8
  %9 = getelementptr inbounds i8, ptr %3, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %3, i32 12
  %12 = load i8, ptr %11, align 4
  %13 = getelementptr inbounds i8, ptr %3, i32 13
  %14 = load i8, ptr %13, align 1
  %15 = trunc nuw i8 %12 to i1
  %16 = tail call float @__tile_round_float(i64 noundef %8, i32 noundef %10, i1 noundef zeroext %15, i8 noundef zeroext %14) #13
  ret float %16
}

define dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %0) #12
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, double noundef %1) #12
  call fastcc void @angle(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %6 = load i64, ptr %3, align 8
  %7 = getelementptr inbounds i8, ptr %3, i32 8
  %8 = load i32, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %3, i32 12
  %10 = load i8, ptr %9, align 4
  %11 = getelementptr inbounds i8, ptr %3, i32 13
  %12 = load i8, ptr %11, align 1
  %13 = trunc nuw i8 %10 to i1
  %14 = tail call double @__tile_round_double(i64 noundef %6, i32 noundef %8, i1 noundef zeroext %13, i8 noundef zeroext %12) #13
  ret double %14
}

define internal fastcc void @angle(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef readonly byval(%struct.Number) align 8 %2) unnamed_addr #1 {
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = alloca %struct.Number, align 8
  %10 = alloca %struct.Number, align 8
  %11 = alloca %struct.Number, align 8
  %12 = alloca %struct.Number, align 8
  %13 = alloca %struct.Number, align 8
  %14 = alloca %struct.Number, align 8
  %15 = alloca %struct.Number, align 8
  %16 = alloca %struct.Number, align 8
  %17 = alloca %struct.Number, align 8
  %18 = alloca %struct.Number, align 8
  %19 = alloca %struct.Number, align 8
  %20 = alloca %struct.Number, align 8
  %21 = alloca %struct.Number, align 8
  %22 = getelementptr inbounds i8, ptr %2, i32 13
  %23 = load i8, ptr %22, align 1
  %24 = icmp eq i8 %23, 3
  %25 = getelementptr inbounds i8, ptr %1, i32 13
  %26 = load i8, ptr %25, align 1
  %27 = icmp eq i8 %26, 3
  %28 = select i1 %24, i1 true, i1 %27
  br i1 %28, label %29, label %33

29:
  store i64 0, ptr %0, align 8
  %30 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %30, align 8
  %31 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %31, align 4
  %32 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %32, align 1
  br label %155

33:
  %34 = load i64, ptr %1, align 8
  %35 = getelementptr inbounds i8, ptr %1, i32 8
  %36 = load i32, ptr %35, align 8
  %37 = getelementptr inbounds i8, ptr %1, i32 12
  %38 = load i64, ptr %2, align 8
  %39 = getelementptr inbounds i8, ptr %2, i32 8
  %40 = load i32, ptr %39, align 8
  %41 = getelementptr inbounds i8, ptr %2, i32 12
  %42 = icmp ne i8 %23, 1
  %43 = icmp ne i8 %26, 1
  %44 = select i1 %42, i1 true, i1 %43
  br i1 %44, label %51, label %45

45:
  %46 = icmp eq i32 %40, %36
  br i1 %46, label %47, label %49

47:
  %48 = icmp ult i64 %38, %34
  br i1 %48, label %63, label %64

49:
  %50 = icmp slt i32 %40, %36
  br i1 %50, label %63, label %64

51:
  %52 = icmp ult i8 %23, %26
  %53 = icmp eq i8 %26, 0
  br i1 %53, label %54, label %55

54:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %11, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %65

55:
  %56 = icmp eq i8 %23, 2
  %57 = icmp eq i8 %26, 2
  %58 = and i1 %56, %57
  br i1 %58, label %59, label %62

59:
  store i64 -9223372036854775808, ptr %11, align 8
  %60 = getelementptr inbounds i8, ptr %11, i32 8
  store i32 0, ptr %60, align 8
  %61 = getelementptr inbounds i8, ptr %11, i32 13
  store i8 1, ptr %61, align 1
  br label %65

62:
  br i1 %52, label %63, label %64

63:
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %2, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  br label %65

64:
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %1, ptr noundef nonnull byval(%struct.Number) align 8 %2) #12
  br label %65

65:
  %66 = phi i1 [ false, %59 ], [ false, %64 ], [ true, %63 ], [ %52, %54 ]
  %67 = getelementptr inbounds i8, ptr %11, i32 12
  store i8 0, ptr %67, align 4
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  store i64 -5402926248376769404, ptr %5, align 8
  %68 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %68, align 8
  %69 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %69, align 4
  %70 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 1, ptr %70, align 1
  store i64 -9223372036854775808, ptr %4, align 8, !noalias !15
  %71 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %71, align 8, !noalias !15
  %72 = getelementptr inbounds i8, ptr %4, i32 12
  store i8 1, ptr %72, align 4, !noalias !15
  %73 = getelementptr inbounds i8, ptr %4, i32 13
  store i8 1, ptr %73, align 1, !noalias !15
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %12, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  %74 = load i64, ptr %11, align 8
  %75 = getelementptr inbounds i8, ptr %11, i32 8
  %76 = load i32, ptr %75, align 8
  %77 = getelementptr inbounds i8, ptr %11, i32 13
  %78 = load i8, ptr %77, align 1
  %79 = load i64, ptr %12, align 8
  %80 = getelementptr inbounds i8, ptr %12, i32 8
  %81 = load i32, ptr %80, align 8
  %82 = getelementptr inbounds i8, ptr %12, i32 13
  %83 = load i8, ptr %82, align 1
  %84 = icmp ne i8 %83, 1
  %85 = icmp ne i8 %78, 1
  %86 = select i1 %84, i1 true, i1 %85
  br i1 %86, label %87, label %89

87:
  %88 = icmp ult i8 %83, %78
  br i1 %88, label %95, label %113

89:
  %90 = icmp eq i32 %81, %76
  br i1 %90, label %93, label %91

91:
  %92 = icmp slt i32 %81, %76
  br i1 %92, label %95, label %113

93:
  %94 = icmp ult i64 %79, %74
  br i1 %94, label %95, label %113

95:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6)
  store i64 -9223372036854775808, ptr %6, align 8, !noalias !18
  %96 = getelementptr inbounds i8, ptr %6, i32 8
  store i32 0, ptr %96, align 8, !noalias !18
  %97 = getelementptr inbounds i8, ptr %6, i32 12
  store i8 1, ptr %97, align 4, !noalias !18
  %98 = getelementptr inbounds i8, ptr %6, i32 13
  store i8 1, ptr %98, align 1, !noalias !18
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %13, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %6) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6)
  store i64 -9223372036854775808, ptr %15, align 8
  %99 = getelementptr inbounds i8, ptr %15, i32 8
  store i32 0, ptr %99, align 8
  %100 = getelementptr inbounds i8, ptr %15, i32 12
  store i8 0, ptr %100, align 4
  %101 = getelementptr inbounds i8, ptr %15, i32 13
  store i8 1, ptr %101, align 1
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %14, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %15) #12
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %13, ptr noundef nonnull byval(%struct.Number) align 8 %14) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %16) #14
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %19, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %11) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %18, ptr noundef nonnull align 8 dereferenceable(12) %19, i64 12, i1 false)
  %102 = getelementptr inbounds i8, ptr %19, i32 12
  %103 = load i8, ptr %102, align 4
  %104 = getelementptr inbounds i8, ptr %19, i32 13
  %105 = getelementptr inbounds i8, ptr %18, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %105, ptr noundef nonnull align 1 dereferenceable(3) %104, i64 3, i1 false)
  %106 = trunc nuw i8 %103 to i1
  %107 = xor i1 %106, true
  %108 = zext i1 %107 to i8
  %109 = getelementptr inbounds i8, ptr %18, i32 12
  store i8 %108, ptr %109, align 4
  call fastcc void @odd_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %17, ptr noundef nonnull byval(%struct.Number) align 8 %18, i32 noundef 24) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %17) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %20) #14
  store i64 -3958705157555305931, ptr %21, align 8
  %110 = getelementptr inbounds i8, ptr %21, i32 8
  store i32 -1, ptr %110, align 8
  %111 = getelementptr inbounds i8, ptr %21, i32 12
  store i8 0, ptr %111, align 4
  %112 = getelementptr inbounds i8, ptr %21, i32 13
  store i8 1, ptr %112, align 1
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %20, ptr noundef nonnull byval(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %21) #12
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %16, ptr noundef nonnull align 8 dereferenceable(16) %20, i32 16, i1 false)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %20) #14
  br label %122

113:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %16) #14
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %19, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %11) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %18, ptr noundef nonnull align 8 dereferenceable(12) %19, i64 12, i1 false)
  %114 = getelementptr inbounds i8, ptr %19, i32 12
  %115 = load i8, ptr %114, align 4
  %116 = getelementptr inbounds i8, ptr %19, i32 13
  %117 = getelementptr inbounds i8, ptr %18, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %117, ptr noundef nonnull align 1 dereferenceable(3) %116, i64 3, i1 false)
  %118 = trunc nuw i8 %115 to i1
  %119 = xor i1 %118, true
  %120 = zext i1 %119 to i8
  %121 = getelementptr inbounds i8, ptr %18, i32 12
  store i8 %120, ptr %121, align 4
  call fastcc void @odd_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %17, ptr noundef nonnull byval(%struct.Number) align 8 %18, i32 noundef 24) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %17) #12
  br label %122

122:
  br i1 %66, label %123, label %135

123:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %7, ptr noundef nonnull align 8 dereferenceable(12) %16, i64 12, i1 false)
  %124 = getelementptr inbounds i8, ptr %16, i32 12
  %125 = load i8, ptr %124, align 4
  %126 = getelementptr inbounds i8, ptr %16, i32 13
  %127 = getelementptr inbounds i8, ptr %7, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %127, ptr noundef nonnull align 1 dereferenceable(3) %126, i64 3, i1 false)
  store i64 -3958705157555305931, ptr %8, align 8
  %128 = getelementptr inbounds i8, ptr %8, i32 8
  store i32 0, ptr %128, align 8
  %129 = getelementptr inbounds i8, ptr %8, i32 12
  store i8 0, ptr %129, align 4
  %130 = getelementptr inbounds i8, ptr %8, i32 13
  store i8 1, ptr %130, align 1
  %131 = trunc nuw i8 %125 to i1
  %132 = xor i1 %131, true
  %133 = zext i1 %132 to i8
  %134 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 %133, ptr %134, align 4, !noalias !21
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %8, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7)
  br label %135

135:
  %136 = load i8, ptr %41, align 4, !range !1, !noundef !5
  %137 = trunc nuw i8 %136 to i1
  br i1 %137, label %138, label %150

138:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %9, ptr noundef nonnull align 8 dereferenceable(12) %16, i64 12, i1 false)
  %139 = getelementptr inbounds i8, ptr %16, i32 12
  %140 = load i8, ptr %139, align 4
  %141 = getelementptr inbounds i8, ptr %16, i32 13
  %142 = getelementptr inbounds i8, ptr %9, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %142, ptr noundef nonnull align 1 dereferenceable(3) %141, i64 3, i1 false)
  store i64 -3958705157555305931, ptr %10, align 8
  %143 = getelementptr inbounds i8, ptr %10, i32 8
  store i32 1, ptr %143, align 8
  %144 = getelementptr inbounds i8, ptr %10, i32 12
  store i8 0, ptr %144, align 4
  %145 = getelementptr inbounds i8, ptr %10, i32 13
  store i8 1, ptr %145, align 1
  %146 = trunc nuw i8 %140 to i1
  %147 = xor i1 %146, true
  %148 = zext i1 %147 to i8
  %149 = getelementptr inbounds i8, ptr %9, i32 12
  store i8 %148, ptr %149, align 4, !noalias !24
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %10, ptr noundef nonnull byval(%struct.Number) align 8 %9) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %9)
  br label %150

150:
  %151 = load i8, ptr %37, align 4, !range !1, !noundef !5
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr noundef nonnull align 8 dereferenceable(12) %16, i64 12, i1 false)
  %152 = getelementptr inbounds i8, ptr %16, i32 13
  %153 = getelementptr inbounds i8, ptr %0, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %153, ptr noundef nonnull align 1 dereferenceable(3) %152, i64 3, i1 false)
  %154 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %151, ptr %154, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %16) #14
  br label %155

155:
  ret void
}

define dso_local float @atan2f(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = fpext float %0 to double
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %6) #12
  %7 = fpext float %1 to double
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, double noundef %7) #12
  call fastcc void @angle(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %8 = load i64, ptr %3, align 8
  %9 = getelementptr inbounds i8, ptr %3, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %3, i32 12
  %12 = load i8, ptr %11, align 4
  %13 = getelementptr inbounds i8, ptr %3, i32 13
  %14 = load i8, ptr %13, align 1
  %15 = trunc nuw i8 %12 to i1
  %16 = tail call float @__tile_round_float(i64 noundef %8, i32 noundef %10, i1 noundef zeroext %15, i8 noundef zeroext %14) #13
  ret float %16
}

declare dso_local double @__tile_round_double(i64 noundef, i32 noundef, i1 noundef zeroext, i8 noundef zeroext) local_unnamed_addr #5

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #6

define internal fastcc void @exponential(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = alloca %struct.Number, align 8
  %10 = alloca %struct.Number, align 8
  %11 = alloca %struct.Number, align 8
  %12 = alloca %struct.Number, align 8
  %13 = alloca %struct.Number, align 8
  %14 = alloca %struct.Number, align 8
  %15 = alloca %struct.Number, align 8
  %16 = getelementptr inbounds i8, ptr %1, i32 13
  %17 = load i8, ptr %16, align 1
  switch i8 %17, label %19 [
    i8 3, label %18
    i8 2, label %25
  ]

18:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %93

19:
  %20 = icmp eq i8 %17, 1
  %21 = getelementptr inbounds i8, ptr %1, i32 8
  %22 = load i32, ptr %21, align 8
  %23 = icmp sgt i32 %22, 12
  %24 = select i1 %20, i1 %23, i1 false
  br i1 %24, label %25, label %33

25:
  %26 = getelementptr inbounds i8, ptr %1, i32 12
  %27 = load i8, ptr %26, align 4, !range !1, !noundef !5
  %28 = trunc nuw i8 %27 to i1
  %29 = select i1 %28, i8 0, i8 2
  store i64 0, ptr %0, align 8, !alias.scope !27
  %30 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %30, align 8, !alias.scope !27
  %31 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %31, align 4, !alias.scope !27
  %32 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 %29, ptr %32, align 1, !alias.scope !27
  br label %93

33:
  store i64 -5140230975865229124, ptr %7, align 8
  %34 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 0, ptr %34, align 8
  %35 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 0, ptr %35, align 4
  %36 = getelementptr inbounds i8, ptr %7, i32 13
  store i8 1, ptr %36, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %1, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  %37 = load i64, ptr %6, align 8
  %38 = getelementptr inbounds i8, ptr %6, i32 8
  %39 = load i32, ptr %38, align 8
  %40 = getelementptr inbounds i8, ptr %6, i32 12
  %41 = load i8, ptr %40, align 4
  %42 = getelementptr inbounds i8, ptr %6, i32 13
  %43 = load i8, ptr %42, align 1
  switch i8 %43, label %44 [
    i8 3, label %61
    i8 0, label %61
  ]

44:
  %45 = icmp eq i8 %43, 1
  %46 = icmp slt i32 %39, 0
  %47 = select i1 %45, i1 %46, i1 false
  br i1 %47, label %61, label %48

48:
  %49 = icmp eq i8 %43, 2
  %50 = icmp sgt i32 %39, 63
  %51 = select i1 %49, i1 true, i1 %50
  %52 = sub nsw i32 63, %39
  %53 = zext nneg i32 %52 to i64
  %54 = lshr i64 %37, %53
  %55 = tail call i64 @llvm.umin.i64(i64 %54, i64 2147483647)
  %56 = trunc nuw i8 %41 to i1
  %57 = trunc nuw nsw i64 %55 to i32
  %58 = select i1 %51, i32 2147483647, i32 %57
  %59 = sub nsw i32 0, %58
  %60 = select i1 %56, i32 %59, i32 %58
  br label %61

61:
  %62 = phi i32 [ 0, %33 ], [ 0, %33 ], [ 0, %44 ], [ %60, %48 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8) #14
  call fastcc void @whole(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %10, i32 noundef %62) #12
  store i64 -5660435428506927104, ptr %11, align 8
  %63 = getelementptr inbounds i8, ptr %11, i32 8
  store i32 -1, ptr %63, align 8
  %64 = getelementptr inbounds i8, ptr %11, i32 12
  store i8 0, ptr %64, align 4
  %65 = getelementptr inbounds i8, ptr %11, i32 13
  store i8 1, ptr %65, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %9, ptr noundef nonnull byval(%struct.Number) align 8 %10, ptr noundef nonnull byval(%struct.Number) align 8 %11) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %3, ptr noundef nonnull align 8 dereferenceable(12) %9, i64 12, i1 false)
  %66 = getelementptr inbounds i8, ptr %9, i32 12
  %67 = load i8, ptr %66, align 4
  %68 = getelementptr inbounds i8, ptr %9, i32 13
  %69 = getelementptr inbounds i8, ptr %3, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %69, ptr noundef nonnull align 1 dereferenceable(3) %68, i64 3, i1 false)
  %70 = trunc nuw i8 %67 to i1
  %71 = xor i1 %70, true
  %72 = zext i1 %71 to i8
  %73 = getelementptr inbounds i8, ptr %3, i32 12
  store i8 %72, ptr %73, align 4, !noalias !30
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %1, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call fastcc void @whole(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %13, i32 noundef %62) #12
  store i64 -912097914880260122, ptr %14, align 8
  %74 = getelementptr inbounds i8, ptr %14, i32 8
  store i32 -50, ptr %74, align 8
  %75 = getelementptr inbounds i8, ptr %14, i32 12
  store i8 0, ptr %75, align 4
  %76 = getelementptr inbounds i8, ptr %14, i32 13
  store i8 1, ptr %76, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %12, ptr noundef nonnull byval(%struct.Number) align 8 %13, ptr noundef nonnull byval(%struct.Number) align 8 %14) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %4, ptr noundef nonnull align 8 dereferenceable(12) %12, i64 12, i1 false)
  %77 = getelementptr inbounds i8, ptr %12, i32 12
  %78 = load i8, ptr %77, align 4
  %79 = getelementptr inbounds i8, ptr %12, i32 13
  %80 = getelementptr inbounds i8, ptr %4, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %80, ptr noundef nonnull align 1 dereferenceable(3) %79, i64 3, i1 false)
  %81 = trunc nuw i8 %78 to i1
  %82 = xor i1 %81, true
  %83 = zext i1 %82 to i8
  %84 = getelementptr inbounds i8, ptr %4, i32 12
  store i8 %83, ptr %84, align 4, !noalias !33
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %8, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call fastcc void @factorial_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %15, ptr noundef nonnull byval(%struct.Number) align 8 %8, i32 noundef 0, i32 noundef 1) #12
  %85 = load i64, ptr %15, align 8
  %86 = getelementptr inbounds i8, ptr %15, i32 8
  %87 = load i32, ptr %86, align 8
  %88 = getelementptr inbounds i8, ptr %15, i32 12
  %89 = load i32, ptr %88, align 4
  %90 = add nsw i32 %87, %62
  store i64 %85, ptr %0, align 8
  %91 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %90, ptr %91, align 8
  %92 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 %89, ptr %92, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8) #14
  br label %93

93:
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #6

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #7

define internal fastcc void @times(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef readonly byval(%struct.Number) align 8 %2) unnamed_addr #8 {
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds i8, ptr %2, i32 14
  %12 = load i16, ptr %11, align 2
  %13 = load i64, ptr %1, align 8
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %1, i32 12
  %17 = load i8, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %1, i32 13
  %19 = load i8, ptr %18, align 1
  %20 = getelementptr inbounds i8, ptr %1, i32 14
  %21 = load i16, ptr %20, align 2
  %22 = icmp ne i8 %17, %8
  %23 = zext i1 %22 to i8
  %24 = icmp eq i8 %19, 3
  %25 = icmp eq i8 %10, 3
  %26 = select i1 %24, i1 true, i1 %25
  br i1 %26, label %27, label %34

27:
  %28 = getelementptr inbounds i8, ptr %0, i32 8
  %29 = getelementptr inbounds i8, ptr %0, i32 12
  %30 = getelementptr inbounds i8, ptr %0, i32 13
  %31 = getelementptr inbounds i8, ptr %0, i32 14
  br i1 %24, label %32, label %33

32:
  store i64 %13, ptr %0, align 8
  store i32 %15, ptr %28, align 8
  store i8 %17, ptr %29, align 4
  store i8 3, ptr %30, align 1
  store i16 %21, ptr %31, align 2
  br label %88

33:
  store i64 %4, ptr %0, align 8
  store i32 %6, ptr %28, align 8
  store i8 %8, ptr %29, align 4
  store i8 %10, ptr %30, align 1
  store i16 %12, ptr %31, align 2
  br label %88

34:
  %35 = icmp eq i8 %19, 2
  %36 = icmp eq i8 %10, 2
  %37 = select i1 %35, i1 true, i1 %36
  %38 = icmp eq i8 %19, 0
  %39 = icmp eq i8 %10, 0
  %40 = select i1 %38, i1 true, i1 %39
  br i1 %37, label %41, label %47

41:
  store i64 0, ptr %0, align 8, !alias.scope !36
  %42 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %42, align 8, !alias.scope !36
  %43 = getelementptr inbounds i8, ptr %0, i32 12
  %44 = getelementptr inbounds i8, ptr %0, i32 13
  br i1 %40, label %45, label %46

45:
  store i8 0, ptr %43, align 4, !alias.scope !36
  store i8 3, ptr %44, align 1, !alias.scope !36
  br label %88

46:
  store i8 %23, ptr %43, align 4, !alias.scope !39
  store i8 2, ptr %44, align 1, !alias.scope !39
  br label %88

47:
  br i1 %40, label %48, label %52

48:
  store i64 0, ptr %0, align 8, !alias.scope !42
  %49 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %49, align 8, !alias.scope !42
  %50 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %23, ptr %50, align 4, !alias.scope !42
  %51 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %51, align 1, !alias.scope !42
  br label %88

52:
  %53 = and i64 %13, 4294967295
  %54 = and i64 %4, 4294967295
  %55 = mul nuw i64 %53, %54
  %56 = lshr i64 %13, 32
  %57 = mul nuw i64 %56, %54
  %58 = lshr i64 %55, 32
  %59 = add nuw i64 %58, %57
  %60 = lshr i64 %4, 32
  %61 = mul nuw i64 %53, %60
  %62 = and i64 %59, 4294967295
  %63 = add nuw i64 %62, %61
  %64 = mul nuw i64 %56, %60
  %65 = lshr i64 %59, 32
  %66 = add nuw i64 %65, %64
  %67 = lshr i64 %63, 32
  %68 = add nuw i64 %66, %67
  %69 = shl i64 %63, 32
  %70 = and i64 %55, 4294967295
  %71 = or disjoint i64 %69, %70
  %72 = add nsw i32 %15, %6
  %73 = add nsw i32 %72, 1
  %74 = icmp sgt i64 %68, -1
  br i1 %74, label %75, label %78

75:
  %76 = tail call i64 @llvm.fshl.i64(i64 %68, i64 %69, i64 1)
  %77 = shl i64 %71, 1
  br label %78

78:
  %79 = phi i64 [ %76, %75 ], [ %68, %52 ]
  %80 = phi i64 [ %77, %75 ], [ %71, %52 ]
  %81 = phi i32 [ %72, %75 ], [ %73, %52 ]
  %82 = icmp ne i64 %80, 0
  %83 = zext i1 %82 to i64
  %84 = or i64 %79, %83
  store i64 %84, ptr %0, align 8, !alias.scope !36
  %85 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %81, ptr %85, align 8, !alias.scope !36
  %86 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %23, ptr %86, align 4, !alias.scope !36
  %87 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %87, align 1, !alias.scope !36
  br label %88

88:
  ret void
}

define internal fastcc void @whole(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, i32 noundef %1) unnamed_addr #4 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %13, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %6 = zext i32 %5 to i64
  %7 = lshr i32 %1, 31
  %8 = trunc nuw nsw i32 %7 to i8
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %6, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = shl i64 %6, %9
  %12 = xor i32 %10, 63
  br label %13

13:
  %14 = phi i64 [ %11, %4 ], [ 0, %2 ]
  %15 = phi i32 [ %12, %4 ], [ 0, %2 ]
  %16 = phi i8 [ %8, %4 ], [ 0, %2 ]
  %17 = phi i8 [ 1, %4 ], [ 0, %2 ]
  store i64 %14, ptr %0, align 8
  %18 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %15, ptr %18, align 8
  %19 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %16, ptr %19, align 4
  %20 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 %17, ptr %20, align 1
  ret void
}

define internal fastcc void @factorial_series(ptr dead_on_unwind noalias nocapture writable sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, i32 noundef %2, i32 noundef %3) unnamed_addr #1 {
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) @__const.factorial_series.sum, i32 16, i1 false)
  %9 = add nuw nsw i32 %2, 20
  %10 = xor i32 %2, -1
  %11 = getelementptr inbounds i8, ptr %7, i32 8
  %12 = getelementptr inbounds i8, ptr %7, i32 12
  %13 = getelementptr inbounds i8, ptr %7, i32 13
  br label %15

14:
  ret void

15:
  %16 = phi i32 [ %9, %4 ], [ %22, %21 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #14
  call fastcc void @reciprocal(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, i32 noundef %16) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %6) #12
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #14
  %17 = add i32 %16, %10
  %18 = srem i32 %17, %3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %21

20:
  store i64 -9223372036854775808, ptr %7, align 8
  store i32 0, ptr %11, align 8
  store i8 0, ptr %12, align 4
  store i8 1, ptr %13, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %8, ptr noundef nonnull byval(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  tail call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %7, ptr noundef nonnull byval(%struct.Number) align 8 %8) #12
  br label %21

21:
  %22 = add nsw i32 %16, -1
  %23 = icmp sgt i32 %22, %2
  br i1 %23, label %15, label %14, !llvm.loop !45
}

define internal fastcc void @plus(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef readonly byval(%struct.Number) align 8 %2) unnamed_addr #8 {
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds i8, ptr %2, i32 14
  %12 = load i16, ptr %11, align 2
  %13 = load i64, ptr %1, align 8
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %1, i32 12
  %17 = load i8, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %1, i32 13
  %19 = load i8, ptr %18, align 1
  %20 = getelementptr inbounds i8, ptr %1, i32 14
  %21 = load i16, ptr %20, align 2
  %22 = icmp eq i8 %19, 3
  %23 = icmp eq i8 %10, 3
  %24 = select i1 %22, i1 true, i1 %23
  br i1 %24, label %25, label %32

25:
  %26 = getelementptr inbounds i8, ptr %0, i32 8
  %27 = getelementptr inbounds i8, ptr %0, i32 12
  %28 = getelementptr inbounds i8, ptr %0, i32 13
  %29 = getelementptr inbounds i8, ptr %0, i32 14
  br i1 %22, label %30, label %31

30:
  store i64 %13, ptr %0, align 8
  store i32 %15, ptr %26, align 8
  store i8 %17, ptr %27, align 4
  store i8 3, ptr %28, align 1
  store i16 %21, ptr %29, align 2
  br label %144

31:
  store i64 %4, ptr %0, align 8
  store i32 %6, ptr %26, align 8
  store i8 %8, ptr %27, align 4
  store i8 %10, ptr %28, align 1
  store i16 %12, ptr %29, align 2
  br label %144

32:
  %33 = icmp ne i8 %19, 1
  %34 = icmp ne i8 %10, 1
  %35 = select i1 %33, i1 true, i1 %34
  br i1 %35, label %36, label %38

36:
  %37 = icmp ult i8 %19, %10
  br i1 %37, label %44, label %45

38:
  %39 = icmp eq i32 %15, %6
  br i1 %39, label %42, label %40

40:
  %41 = icmp slt i32 %15, %6
  br i1 %41, label %44, label %72

42:
  %43 = icmp ult i64 %13, %4
  br i1 %43, label %44, label %72

44:
  br label %45

45:
  %46 = phi i16 [ %12, %44 ], [ %21, %36 ]
  %47 = phi i8 [ %19, %44 ], [ %10, %36 ]
  %48 = phi i8 [ %17, %44 ], [ %8, %36 ]
  %49 = phi i32 [ %15, %44 ], [ %6, %36 ]
  %50 = phi i64 [ %13, %44 ], [ %4, %36 ]
  %51 = phi i8 [ %10, %44 ], [ %19, %36 ]
  %52 = phi i8 [ %8, %44 ], [ %17, %36 ]
  %53 = phi i32 [ %6, %44 ], [ %15, %36 ]
  %54 = phi i64 [ %4, %44 ], [ %13, %36 ]
  %55 = icmp eq i8 %51, 0
  br i1 %55, label %56, label %64

56:
  %57 = trunc nuw i8 %52 to i1
  %58 = trunc nuw i8 %48 to i1
  %59 = select i1 %57, i1 %58, i1 false
  %60 = zext i1 %59 to i8
  store i64 0, ptr %0, align 8, !alias.scope !48
  %61 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %61, align 8, !alias.scope !48
  %62 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %60, ptr %62, align 4, !alias.scope !48
  %63 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %63, align 1, !alias.scope !48
  br label %144

64:
  %65 = icmp eq i8 %47, 2
  br i1 %65, label %66, label %72

66:
  %67 = icmp eq i8 %8, %17
  br i1 %67, label %72, label %68

68:
  store i64 0, ptr %0, align 8, !alias.scope !53
  %69 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %69, align 8, !alias.scope !53
  %70 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %70, align 4, !alias.scope !53
  %71 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %71, align 1, !alias.scope !53
  br label %144

72:
  %73 = phi i16 [ %46, %66 ], [ %46, %64 ], [ %21, %42 ], [ %21, %40 ]
  %74 = phi i8 [ 2, %66 ], [ %47, %64 ], [ 2, %42 ], [ 2, %40 ]
  %75 = phi i8 [ %48, %66 ], [ %48, %64 ], [ %8, %42 ], [ %8, %40 ]
  %76 = phi i32 [ %49, %66 ], [ %49, %64 ], [ %6, %42 ], [ %6, %40 ]
  %77 = phi i64 [ %50, %66 ], [ %50, %64 ], [ %4, %42 ], [ %4, %40 ]
  %78 = phi i8 [ %51, %66 ], [ %51, %64 ], [ 1, %42 ], [ 1, %40 ]
  %79 = phi i8 [ %52, %66 ], [ %52, %64 ], [ %17, %42 ], [ %17, %40 ]
  %80 = phi i32 [ %53, %66 ], [ %53, %64 ], [ %6, %42 ], [ %15, %40 ]
  %81 = phi i64 [ %54, %66 ], [ %54, %64 ], [ %13, %42 ], [ %13, %40 ]
  %82 = icmp eq i8 %78, 2
  %83 = icmp eq i8 %74, 0
  %84 = select i1 %82, i1 true, i1 %83
  br i1 %84, label %85, label %90

85:
  store i64 %81, ptr %0, align 8
  %86 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %80, ptr %86, align 8
  %87 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %79, ptr %87, align 4
  %88 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 %78, ptr %88, align 1
  %89 = getelementptr inbounds i8, ptr %0, i32 14
  store i16 %73, ptr %89, align 2
  br label %144

90:
  %91 = sub nsw i32 %80, %76
  %92 = icmp ugt i32 %91, 63
  br i1 %92, label %93, label %96

93:
  %94 = icmp ne i64 %77, 0
  %95 = zext i1 %94 to i64
  br label %105

96:
  %97 = zext nneg i32 %91 to i64
  %98 = lshr i64 %77, %97
  %99 = shl nsw i64 -1, %97
  %100 = xor i64 %99, -1
  %101 = and i64 %77, %100
  %102 = icmp ne i64 %101, 0
  %103 = zext i1 %102 to i64
  %104 = or i64 %98, %103
  br label %105

105:
  %106 = phi i64 [ %95, %93 ], [ %104, %96 ]
  %107 = icmp eq i8 %79, %75
  br i1 %107, label %128, label %108

108:
  %109 = trunc nuw i8 %79 to i1
  %110 = icmp ne i64 %81, %106
  %111 = select i1 %109, i1 %110, i1 false
  %112 = icmp eq i64 %81, %106
  br i1 %112, label %113, label %118

113:
  %114 = zext i1 %111 to i8
  store i64 0, ptr %0, align 8, !alias.scope !54
  %115 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %115, align 8, !alias.scope !54
  %116 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %114, ptr %116, align 4, !alias.scope !54
  %117 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %117, align 1, !alias.scope !54
  br label %144

118:
  %119 = sub i64 %81, %106
  %120 = zext i1 %111 to i8
  %121 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %119, i1 true)
  %122 = trunc nuw nsw i64 %121 to i32
  %123 = shl i64 %119, %121
  store i64 %123, ptr %0, align 8, !alias.scope !59
  %124 = getelementptr inbounds i8, ptr %0, i32 8
  %125 = sub nsw i32 %80, %122
  store i32 %125, ptr %124, align 8, !alias.scope !59
  %126 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %120, ptr %126, align 4, !alias.scope !59
  %127 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %127, align 1, !alias.scope !59
  br label %144

128:
  %129 = add i64 %106, %81
  %130 = icmp ult i64 %129, %106
  br i1 %130, label %131, label %137

131:
  %132 = lshr i64 %129, 1
  %133 = and i64 %129, 1
  %134 = or i64 %133, %132
  %135 = or disjoint i64 %134, -9223372036854775808
  %136 = add nsw i32 %80, 1
  br label %137

137:
  %138 = phi i32 [ %136, %131 ], [ %80, %128 ]
  %139 = phi i64 [ %135, %131 ], [ %129, %128 ]
  store i64 %139, ptr %0, align 8
  %140 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %138, ptr %140, align 8
  %141 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %75, ptr %141, align 4
  %142 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 %78, ptr %142, align 1
  %143 = getelementptr inbounds i8, ptr %0, i32 14
  store i16 %73, ptr %143, align 2
  br label %144

144:
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #9

define internal fastcc void @reciprocal(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, i32 noundef %1) unnamed_addr #4 {
  %3 = icmp eq i32 %1, 1
  br i1 %3, label %12, label %4

4:
  %5 = add nsw i32 %1, -2
  %6 = getelementptr inbounds [48 x i64], ptr @RECIPROCALS, i32 0, i32 %5
  %7 = load i64, ptr %6, align 8
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = shl i64 %7, %8
  %11 = xor i32 %9, -1
  br label %12

12:
  %13 = phi i64 [ %10, %4 ], [ -9223372036854775808, %2 ]
  %14 = phi i32 [ %11, %4 ], [ 0, %2 ]
  store i64 %13, ptr %0, align 8
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %14, ptr %15, align 8
  %16 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %16, align 4
  %17 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %17, align 1
  ret void
}

declare dso_local float @__tile_round_float(i64 noundef, i32 noundef, i1 noundef zeroext, i8 noundef zeroext) local_unnamed_addr #5

define internal fastcc void @exponential_less_one(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = load i64, ptr %1, align 8
  %7 = getelementptr inbounds i8, ptr %1, i32 8
  %8 = load i32, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %1, i32 13
  %10 = load i8, ptr %9, align 1
  switch i8 %10, label %18 [
    i8 1, label %11
    i8 0, label %17
  ]

11:
  %12 = icmp eq i32 %8, -1
  br i1 %12, label %15, label %13

13:
  %14 = icmp slt i32 %8, -1
  br i1 %14, label %17, label %18

15:
  %16 = icmp ult i64 %6, -5660435428506895956
  br i1 %16, label %17, label %18

17:
  call fastcc void @factorial_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %1, i32 noundef 1, i32 noundef 1) #12
  tail call fastcc void @times(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %1, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  br label %22

18:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call fastcc void @exponential(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store i64 -9223372036854775808, ptr %3, align 8, !noalias !60
  %19 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %19, align 8, !noalias !60
  %20 = getelementptr inbounds i8, ptr %3, i32 12
  store i8 1, ptr %20, align 4, !noalias !60
  %21 = getelementptr inbounds i8, ptr %3, i32 13
  store i8 1, ptr %21, align 1, !noalias !60
  tail call fastcc void @plus(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  br label %22

22:
  ret void
}

define internal fastcc void @logarithm(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = alloca %struct.Number, align 8
  %10 = alloca %struct.Number, align 8
  %11 = alloca %struct.Number, align 8
  %12 = alloca %struct.Number, align 8
  %13 = alloca %struct.Number, align 8
  %14 = alloca %struct.Number, align 8
  %15 = alloca %struct.Number, align 8
  %16 = alloca %struct.Number, align 8
  %17 = alloca %struct.Number, align 8
  %18 = alloca %struct.Number, align 8
  %19 = alloca %struct.Number, align 8
  %20 = getelementptr inbounds i8, ptr %1, i32 13
  %21 = load i8, ptr %20, align 1
  switch i8 %21, label %26 [
    i8 0, label %22
    i8 3, label %36
  ]

22:
  store i64 0, ptr %0, align 8, !alias.scope !63
  %23 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %23, align 8, !alias.scope !63
  %24 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 1, ptr %24, align 4, !alias.scope !63
  %25 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 2, ptr %25, align 1, !alias.scope !63
  br label %68

26:
  %27 = getelementptr inbounds i8, ptr %1, i32 12
  %28 = load i8, ptr %27, align 4, !range !1, !noundef !5
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %34

30:
  store i64 0, ptr %0, align 8
  %31 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %31, align 8
  %32 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %32, align 4
  %33 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %33, align 1
  br label %68

34:
  %35 = icmp eq i8 %21, 1
  br i1 %35, label %37, label %36

36:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %68

37:
  %38 = getelementptr inbounds i8, ptr %1, i32 8
  %39 = load i32, ptr %38, align 8
  %40 = load i64, ptr %1, align 8
  %41 = icmp ugt i64 %40, -5402926248376769404
  %42 = sext i1 %41 to i32
  %43 = zext i1 %41 to i32
  %44 = add nsw i32 %39, %43
  %45 = load i32, ptr %27, align 4
  store i64 %40, ptr %4, align 8
  %46 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 %42, ptr %46, align 8
  %47 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 %45, ptr %47, align 4
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #14
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store i64 -9223372036854775808, ptr %3, align 8, !noalias !66
  %48 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %48, align 8, !noalias !66
  %49 = getelementptr inbounds i8, ptr %3, i32 12
  store i8 1, ptr %49, align 4, !noalias !66
  %50 = getelementptr inbounds i8, ptr %3, i32 13
  store i8 1, ptr %50, align 1, !noalias !66
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  store i64 -9223372036854775808, ptr %8, align 8
  %51 = getelementptr inbounds i8, ptr %8, i32 8
  store i32 0, ptr %51, align 8
  %52 = getelementptr inbounds i8, ptr %8, i32 12
  store i8 0, ptr %52, align 4
  %53 = getelementptr inbounds i8, ptr %8, i32 13
  store i8 1, ptr %53, align 1
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %7, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %8) #12
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %9) #14
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %12, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  call fastcc void @odd_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %12, i32 noundef 13) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %10, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %11) #12
  %54 = load i64, ptr %10, align 8
  %55 = getelementptr inbounds i8, ptr %10, i32 8
  %56 = load i32, ptr %55, align 8
  %57 = getelementptr inbounds i8, ptr %10, i32 12
  %58 = load i32, ptr %57, align 4
  %59 = add nsw i32 %56, 1
  store i64 %54, ptr %9, align 8
  %60 = getelementptr inbounds i8, ptr %9, i32 8
  store i32 %59, ptr %60, align 8
  %61 = getelementptr inbounds i8, ptr %9, i32 12
  store i32 %58, ptr %61, align 4
  call fastcc void @whole(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %14, i32 noundef %44) #12
  store i64 -5660435428506927104, ptr %15, align 8
  %62 = getelementptr inbounds i8, ptr %15, i32 8
  store i32 -1, ptr %62, align 8
  %63 = getelementptr inbounds i8, ptr %15, i32 12
  store i8 0, ptr %63, align 4
  %64 = getelementptr inbounds i8, ptr %15, i32 13
  store i8 1, ptr %64, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %13, ptr noundef nonnull byval(%struct.Number) align 8 %14, ptr noundef nonnull byval(%struct.Number) align 8 %15) #12
  call fastcc void @whole(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %18, i32 noundef %44) #12
  store i64 -912097914880260122, ptr %19, align 8
  %65 = getelementptr inbounds i8, ptr %19, i32 8
  store i32 -50, ptr %65, align 8
  %66 = getelementptr inbounds i8, ptr %19, i32 12
  store i8 0, ptr %66, align 4
  %67 = getelementptr inbounds i8, ptr %19, i32 13
  store i8 1, ptr %67, align 1
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %17, ptr noundef nonnull byval(%struct.Number) align 8 %18, ptr noundef nonnull byval(%struct.Number) align 8 %19) #12
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %16, ptr noundef nonnull byval(%struct.Number) align 8 %9, ptr noundef nonnull byval(%struct.Number) align 8 %17) #12
  tail call fastcc void @plus(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %13, ptr noundef nonnull byval(%struct.Number) align 8 %16) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %9) #14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #14
  br label %68

68:
  ret void
}

define internal fastcc void @over(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef readonly byval(%struct.Number) align 8 %2) unnamed_addr #1 {
  %4 = load i64, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 12
  %8 = load i8, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 13
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds i8, ptr %2, i32 14
  %12 = load i16, ptr %11, align 2
  %13 = load i64, ptr %1, align 8
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %1, i32 12
  %17 = load i8, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %1, i32 13
  %19 = load i8, ptr %18, align 1
  %20 = getelementptr inbounds i8, ptr %1, i32 14
  %21 = load i16, ptr %20, align 2
  %22 = icmp ne i8 %17, %8
  %23 = zext i1 %22 to i8
  %24 = icmp eq i8 %19, 3
  %25 = icmp eq i8 %10, 3
  %26 = select i1 %24, i1 true, i1 %25
  br i1 %26, label %27, label %34

27:
  %28 = getelementptr inbounds i8, ptr %0, i32 8
  %29 = getelementptr inbounds i8, ptr %0, i32 12
  %30 = getelementptr inbounds i8, ptr %0, i32 13
  %31 = getelementptr inbounds i8, ptr %0, i32 14
  br i1 %24, label %32, label %33

32:
  store i64 %13, ptr %0, align 8
  store i32 %15, ptr %28, align 8
  store i8 %17, ptr %29, align 4
  store i8 3, ptr %30, align 1
  store i16 %21, ptr %31, align 2
  br label %89

33:
  store i64 %4, ptr %0, align 8
  store i32 %6, ptr %28, align 8
  store i8 %8, ptr %29, align 4
  store i8 %10, ptr %30, align 1
  store i16 %12, ptr %31, align 2
  br label %89

34:
  %35 = icmp eq i8 %19, %10
  %36 = icmp ne i8 %19, 1
  %37 = and i1 %35, %36
  br i1 %37, label %38, label %42

38:
  store i64 0, ptr %0, align 8, !alias.scope !69
  %39 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %39, align 8, !alias.scope !69
  %40 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %40, align 4, !alias.scope !69
  %41 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %41, align 1, !alias.scope !69
  br label %89

42:
  %43 = icmp eq i8 %19, 2
  %44 = icmp eq i8 %10, 0
  %45 = select i1 %43, i1 true, i1 %44
  br i1 %45, label %46, label %50

46:
  store i64 0, ptr %0, align 8, !alias.scope !72
  %47 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %47, align 8, !alias.scope !72
  %48 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %23, ptr %48, align 4, !alias.scope !72
  %49 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 2, ptr %49, align 1, !alias.scope !72
  br label %89

50:
  %51 = icmp eq i8 %19, 0
  %52 = icmp eq i8 %10, 2
  %53 = select i1 %51, i1 true, i1 %52
  br i1 %53, label %54, label %58

54:
  store i64 0, ptr %0, align 8, !alias.scope !75
  %55 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %55, align 8, !alias.scope !75
  %56 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %23, ptr %56, align 4, !alias.scope !75
  %57 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %57, align 1, !alias.scope !75
  br label %89

58:
  %59 = icmp ult i64 %13, %4
  %60 = sub i32 %15, %6
  %61 = zext i1 %59 to i64
  %62 = shl i64 %13, %61
  br label %73

63:
  %64 = sext i1 %59 to i32
  %65 = add i32 %60, %64
  %66 = icmp ne i64 %86, 0
  %67 = or i1 %85, %66
  %68 = zext i1 %67 to i64
  %69 = or i64 %84, %68
  store i64 %69, ptr %0, align 8, !alias.scope !69
  %70 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %65, ptr %70, align 8, !alias.scope !69
  %71 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %23, ptr %71, align 4, !alias.scope !69
  %72 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 1, ptr %72, align 1, !alias.scope !69
  br label %89

73:
  %74 = phi i32 [ 0, %58 ], [ %87, %73 ]
  %75 = phi i64 [ 0, %58 ], [ %84, %73 ]
  %76 = phi i64 [ %62, %58 ], [ %86, %73 ]
  %77 = phi i1 [ %59, %58 ], [ %85, %73 ]
  %78 = icmp uge i64 %76, %4
  %79 = select i1 %77, i1 true, i1 %78
  %80 = select i1 %79, i64 %4, i64 0
  %81 = sub i64 %76, %80
  %82 = shl i64 %75, 1
  %83 = zext i1 %79 to i64
  %84 = or disjoint i64 %82, %83
  %85 = icmp slt i64 %81, 0
  %86 = shl i64 %81, 1
  %87 = add nuw nsw i32 %74, 1
  %88 = icmp eq i32 %87, 64
  br i1 %88, label %63, label %73, !llvm.loop !78

89:
  ret void
}

define internal fastcc void @odd_series(ptr dead_on_unwind noalias nocapture writable sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, i32 noundef %2) unnamed_addr #1 {
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  store i64 0, ptr %0, align 8, !alias.scope !79
  %6 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %6, align 8, !alias.scope !79
  %7 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %7, align 4, !alias.scope !79
  %8 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 0, ptr %8, align 1, !alias.scope !79
  %9 = icmp eq i32 %2, 0
  br i1 %9, label %16, label %10

10:
  %11 = phi i32 [ %12, %10 ], [ %2, %3 ]
  %12 = add nsw i32 %11, -1
  %13 = shl nsw i32 %12, 1
  %14 = or disjoint i32 %13, 1
  call fastcc void @reciprocal(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, i32 noundef %14) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  tail call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  %15 = icmp eq i32 %12, 0
  br i1 %15, label %16, label %10, !llvm.loop !82

16:
  ret void
}

define internal fastcc void @turned_sine(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, i32 noundef %2) unnamed_addr #1 {
  %4 = alloca i32, align 4
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = alloca %struct.Number, align 8
  %10 = alloca %struct.Number, align 8
  store i32 %2, ptr %4, align 4
  %11 = getelementptr inbounds i8, ptr %1, i32 13
  %12 = load i8, ptr %11, align 1
  %13 = icmp ugt i8 %12, 1
  br i1 %13, label %14, label %18

14:
  store i64 0, ptr %0, align 8
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %15, align 8
  %16 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %16, align 4
  %17 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 3, ptr %17, align 1
  br label %57

18:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #14
  %19 = icmp eq i8 %12, 0
  br i1 %19, label %20, label %24

20:
  store i64 0, ptr %5, align 8, !alias.scope !83
  %21 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %21, align 8, !alias.scope !83
  %22 = getelementptr inbounds i8, ptr %5, i32 12
  store i8 0, ptr %22, align 4, !alias.scope !83
  %23 = getelementptr inbounds i8, ptr %5, i32 13
  store i8 0, ptr %23, align 1, !alias.scope !83
  br label %28

24:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %6, ptr noundef nonnull align 8 dereferenceable(12) %1, i64 12, i1 false)
  %25 = getelementptr inbounds i8, ptr %6, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %25, ptr noundef nonnull align 1 dereferenceable(3) %11, i64 3, i1 false)
  %26 = getelementptr inbounds i8, ptr %6, i32 12
  store i8 0, ptr %26, align 4
  call fastcc void @reduce_angle(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %6, ptr noundef nonnull %4) #12
  %27 = load i32, ptr %4, align 4
  br label %28

28:
  %29 = phi i32 [ %27, %24 ], [ %2, %20 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #14
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %9, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %5) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %8, ptr noundef nonnull align 8 dereferenceable(12) %9, i64 12, i1 false)
  %30 = getelementptr inbounds i8, ptr %9, i32 12
  %31 = load i8, ptr %30, align 4
  %32 = getelementptr inbounds i8, ptr %9, i32 13
  %33 = getelementptr inbounds i8, ptr %8, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %33, ptr noundef nonnull align 1 dereferenceable(3) %32, i64 3, i1 false)
  %34 = trunc nuw i8 %31 to i1
  %35 = xor i1 %34, true
  %36 = zext i1 %35 to i8
  %37 = getelementptr inbounds i8, ptr %8, i32 12
  store i8 %36, ptr %37, align 4
  %38 = and i32 %29, 1
  %39 = xor i32 %38, 1
  call fastcc void @factorial_series(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %7, ptr noundef nonnull byval(%struct.Number) align 8 %8, i32 noundef %39, i32 noundef 2) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10) #14
  %40 = icmp eq i32 %38, 0
  br i1 %40, label %42, label %41

41:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %10, ptr noundef nonnull align 8 dereferenceable(16) %7, i32 16, i1 false)
  br label %43

42:
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %10, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  br label %43

43:
  %44 = and i32 %29, 2
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %55, label %46

46:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr noundef nonnull align 8 dereferenceable(12) %10, i64 12, i1 false)
  %47 = getelementptr inbounds i8, ptr %10, i32 12
  %48 = load i8, ptr %47, align 4
  %49 = getelementptr inbounds i8, ptr %10, i32 13
  %50 = getelementptr inbounds i8, ptr %0, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %50, ptr noundef nonnull align 1 dereferenceable(3) %49, i64 3, i1 false)
  %51 = trunc nuw i8 %48 to i1
  %52 = xor i1 %51, true
  %53 = zext i1 %52 to i8
  %54 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %53, ptr %54, align 4
  br label %56

55:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %10, i32 16, i1 false)
  br label %56

56:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10) #14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #14
  br label %57

57:
  ret void
}

define internal fastcc void @reduce_angle(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1, ptr nocapture noundef %2) unnamed_addr #1 {
  %4 = alloca [3 x i64], align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = icmp slt i32 %10, -1
  br i1 %11, label %12, label %13

12:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %142

13:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #14
  %14 = add nsw i32 %10, -65
  %15 = load i64, ptr %1, align 8
  %16 = and i32 %14, 31
  %17 = sub nuw nsw i32 32, %16
  %18 = zext nneg i32 %17 to i64
  %19 = and i64 %15, 4294967295
  %20 = lshr i64 %15, 32
  br label %72

21:
  %22 = load i64, ptr %4, align 8
  %23 = getelementptr inbounds i8, ptr %4, i32 8
  %24 = load i64, ptr %23, align 8
  %25 = tail call i64 @llvm.fshl.i64(i64 %22, i64 %24, i64 2)
  %26 = getelementptr inbounds i8, ptr %4, i32 16
  %27 = load i64, ptr %26, align 8
  %28 = tail call i64 @llvm.fshl.i64(i64 %24, i64 %27, i64 2)
  %29 = lshr i64 %22, 62
  %30 = lshr i64 %25, 63
  %31 = add nuw nsw i64 %30, %29
  %32 = load i32, ptr %2, align 4
  %33 = trunc nuw nsw i64 %31 to i32
  %34 = add i32 %32, %33
  store i32 %34, ptr %2, align 4
  %35 = ashr i64 %25, 63
  %36 = xor i64 %28, %35
  %37 = icmp eq i64 %25, %35
  br i1 %37, label %38, label %40

38:
  %39 = trunc nuw nsw i64 %30 to i8
  br label %47

40:
  %41 = xor i64 %35, %25
  %42 = trunc nuw nsw i64 %30 to i8
  %43 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %41, i1 true)
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = shl i64 %41, %43
  %46 = xor i32 %44, -1
  br label %47

47:
  %48 = phi i64 [ 0, %38 ], [ %45, %40 ]
  %49 = phi i32 [ 0, %38 ], [ %46, %40 ]
  %50 = phi i8 [ %39, %38 ], [ %42, %40 ]
  %51 = phi i8 [ 0, %38 ], [ 1, %40 ]
  store i64 %48, ptr %6, align 8
  %52 = getelementptr inbounds i8, ptr %6, i32 8
  store i32 %49, ptr %52, align 8
  %53 = getelementptr inbounds i8, ptr %6, i32 12
  store i8 %50, ptr %53, align 4
  %54 = getelementptr inbounds i8, ptr %6, i32 13
  store i8 %51, ptr %54, align 1
  %55 = icmp eq i64 %28, %35
  %56 = trunc nuw nsw i64 %30 to i8
  br i1 %55, label %62, label %57

57:
  %58 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %36, i1 true)
  %59 = trunc nuw nsw i64 %58 to i32
  %60 = shl i64 %36, %58
  %61 = sub nuw nsw i32 -65, %59
  br label %62

62:
  %63 = phi i64 [ %60, %57 ], [ 0, %47 ]
  %64 = phi i32 [ %61, %57 ], [ 0, %47 ]
  %65 = phi i8 [ 1, %57 ], [ 0, %47 ]
  store i64 %63, ptr %7, align 8
  %66 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 %64, ptr %66, align 8
  %67 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 %56, ptr %67, align 4
  %68 = getelementptr inbounds i8, ptr %7, i32 13
  store i8 %65, ptr %68, align 1
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  store i64 -3958705157555305931, ptr %8, align 8
  %69 = getelementptr inbounds i8, ptr %8, i32 8
  store i32 0, ptr %69, align 8
  %70 = getelementptr inbounds i8, ptr %8, i32 12
  store i8 0, ptr %70, align 4
  %71 = getelementptr inbounds i8, ptr %8, i32 13
  store i8 1, ptr %71, align 1
  tail call fastcc void @times(ptr dead_on_unwind writable sret(%struct.Number) align 8 %0, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %8) #12
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #14
  br label %142

72:
  %73 = phi i64 [ 0, %13 ], [ %139, %110 ]
  %74 = phi i32 [ 2, %13 ], [ %140, %110 ]
  %75 = shl nsw i32 %74, 6
  %76 = add nsw i32 %75, %14
  %77 = ashr i32 %76, 5
  %78 = icmp slt i32 %77, 0
  br i1 %78, label %82, label %79

79:
  %80 = getelementptr inbounds [38 x i32], ptr @TWO_OVER_PI, i32 0, i32 %77
  %81 = load i32, ptr %80, align 4
  br label %84

82:
  %83 = icmp eq i32 %77, -1
  br i1 %83, label %84, label %89

84:
  %85 = phi i32 [ %81, %79 ], [ 0, %82 ]
  %86 = add nsw i32 %77, 1
  %87 = getelementptr inbounds [38 x i32], ptr @TWO_OVER_PI, i32 0, i32 %86
  %88 = load i32, ptr %87, align 4
  br label %89

89:
  %90 = phi i32 [ %85, %84 ], [ 0, %82 ]
  %91 = phi i32 [ %88, %84 ], [ 0, %82 ]
  %92 = zext i32 %90 to i64
  %93 = shl nuw i64 %92, 32
  %94 = zext i32 %91 to i64
  %95 = or disjoint i64 %93, %94
  %96 = lshr i64 %95, %18
  %97 = add nsw i32 %76, 32
  %98 = ashr i32 %97, 5
  %99 = icmp slt i32 %98, 0
  br i1 %99, label %103, label %100

100:
  %101 = getelementptr inbounds [38 x i32], ptr @TWO_OVER_PI, i32 0, i32 %98
  %102 = load i32, ptr %101, align 4
  br label %105

103:
  %104 = icmp eq i32 %98, -1
  br i1 %104, label %105, label %110

105:
  %106 = phi i32 [ %102, %100 ], [ 0, %103 ]
  %107 = add nsw i32 %98, 1
  %108 = getelementptr inbounds [38 x i32], ptr @TWO_OVER_PI, i32 0, i32 %107
  %109 = load i32, ptr %108, align 4
  br label %110

110:
  %111 = phi i32 [ %106, %105 ], [ 0, %103 ]
  %112 = phi i32 [ %109, %105 ], [ 0, %103 ]
  %113 = zext i32 %111 to i64
  %114 = shl nuw i64 %113, 32
  %115 = zext i32 %112 to i64
  %116 = or disjoint i64 %114, %115
  %117 = lshr i64 %116, %18
  %118 = and i64 %96, 4294967295
  %119 = and i64 %117, 4294967295
  %120 = mul nuw i64 %119, %19
  %121 = mul nuw i64 %119, %20
  %122 = lshr i64 %120, 32
  %123 = add nuw i64 %122, %121
  %124 = mul nuw i64 %118, %19
  %125 = and i64 %123, 4294967295
  %126 = add nuw i64 %125, %124
  %127 = mul nuw i64 %118, %20
  %128 = lshr i64 %123, 32
  %129 = add nuw i64 %128, %127
  %130 = lshr i64 %126, 32
  %131 = add nuw i64 %129, %130
  %132 = shl i64 %126, 32
  %133 = and i64 %120, 4294967295
  %134 = add i64 %133, %73
  %135 = add i64 %134, %132
  %136 = getelementptr inbounds [3 x i64], ptr %4, i32 0, i32 %74
  store i64 %135, ptr %136, align 8
  %137 = icmp ult i64 %135, %73
  %138 = zext i1 %137 to i64
  %139 = add nuw i64 %131, %138
  %140 = add nsw i32 %74, -1
  %141 = icmp eq i32 %74, 0
  br i1 %141, label %21, label %72, !llvm.loop !86

142:
  ret void
}

define internal fastcc void @other_side(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #2 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  %8 = alloca %struct.Number, align 8
  %9 = alloca %struct.Number, align 8
  %10 = alloca %struct.Number, align 8
  %11 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #14
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %3, ptr noundef nonnull align 8 dereferenceable(12) %1, i64 12, i1 false)
  %12 = getelementptr inbounds i8, ptr %1, i32 12
  %13 = load i8, ptr %12, align 4
  %14 = getelementptr inbounds i8, ptr %1, i32 13
  %15 = getelementptr inbounds i8, ptr %3, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %15, ptr noundef nonnull align 1 dereferenceable(3) %14, i64 3, i1 false)
  store i64 -9223372036854775808, ptr %4, align 8
  %16 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %16, align 8
  %17 = getelementptr inbounds i8, ptr %4, i32 12
  store i8 0, ptr %17, align 4
  %18 = getelementptr inbounds i8, ptr %4, i32 13
  store i8 1, ptr %18, align 1
  %19 = trunc nuw i8 %13 to i1
  %20 = xor i1 %19, true
  %21 = zext i1 %20 to i8
  %22 = getelementptr inbounds i8, ptr %3, i32 12
  store i8 %21, ptr %22, align 4, !noalias !87
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  store i64 -9223372036854775808, ptr %8, align 8
  %23 = getelementptr inbounds i8, ptr %8, i32 8
  store i32 0, ptr %23, align 8
  %24 = getelementptr inbounds i8, ptr %8, i32 12
  store i8 0, ptr %24, align 4
  %25 = getelementptr inbounds i8, ptr %8, i32 13
  store i8 1, ptr %25, align 1
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %7, ptr noundef nonnull byval(%struct.Number) align 8 %8, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  call fastcc void @times(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %9) #14
  %26 = load i64, ptr %5, align 8
  %27 = getelementptr inbounds i8, ptr %5, i32 8
  %28 = load i32, ptr %27, align 8
  %29 = getelementptr inbounds i8, ptr %5, i32 12
  %30 = load i8, ptr %29, align 4
  %31 = getelementptr inbounds i8, ptr %5, i32 13
  %32 = load i8, ptr %31, align 1
  %33 = trunc nuw i8 %30 to i1
  %34 = tail call double @__tile_round_double(i64 noundef %26, i32 noundef %28, i1 noundef zeroext %33, i8 noundef zeroext %32) #13
  %35 = tail call double @sqrt(double noundef %34) #13
  call fastcc void @load(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %9, double noundef %35) #12
  %36 = getelementptr inbounds i8, ptr %9, i32 13
  %37 = load i8, ptr %36, align 1
  %38 = icmp eq i8 %37, 1
  br i1 %38, label %39, label %48

39:
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %11, ptr noundef nonnull byval(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %9) #12
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %10, ptr noundef nonnull byval(%struct.Number) align 8 %9, ptr noundef nonnull byval(%struct.Number) align 8 %11) #12
  %40 = load i64, ptr %10, align 8
  %41 = getelementptr inbounds i8, ptr %10, i32 8
  %42 = load i32, ptr %41, align 8
  %43 = getelementptr inbounds i8, ptr %10, i32 12
  %44 = load i32, ptr %43, align 4
  %45 = add nsw i32 %42, -1
  store i64 %40, ptr %0, align 8
  %46 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %45, ptr %46, align 8
  %47 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 %44, ptr %47, align 4
  br label %49

48:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %9, i32 16, i1 false)
  br label %49

49:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %9) #14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #14
  ret void
}

declare dso_local double @sqrt(double noundef) local_unnamed_addr #5

define internal fastcc void @hyperbolic_sine(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call fastcc void @exponential_less_one(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %1) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %7, ptr noundef nonnull align 8 dereferenceable(12) %1, i64 12, i1 false)
  %8 = getelementptr inbounds i8, ptr %1, i32 12
  %9 = load i8, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %1, i32 13
  %11 = getelementptr inbounds i8, ptr %7, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %11, ptr noundef nonnull align 1 dereferenceable(3) %10, i64 3, i1 false)
  %12 = trunc nuw i8 %9 to i1
  %13 = xor i1 %12, true
  %14 = zext i1 %13 to i8
  %15 = getelementptr inbounds i8, ptr %7, i32 12
  store i8 %14, ptr %15, align 4
  call fastcc void @exponential_less_one(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %3, ptr noundef nonnull align 8 dereferenceable(12) %6, i64 12, i1 false)
  %16 = getelementptr inbounds i8, ptr %6, i32 12
  %17 = load i8, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %6, i32 13
  %19 = getelementptr inbounds i8, ptr %3, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %19, ptr noundef nonnull align 1 dereferenceable(3) %18, i64 3, i1 false)
  %20 = trunc nuw i8 %17 to i1
  %21 = xor i1 %20, true
  %22 = zext i1 %21 to i8
  %23 = getelementptr inbounds i8, ptr %3, i32 12
  store i8 %22, ptr %23, align 4, !noalias !90
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %4, ptr noundef nonnull byval(%struct.Number) align 8 %3) #12
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  %24 = load i64, ptr %5, align 8
  %25 = getelementptr inbounds i8, ptr %5, i32 8
  %26 = load i32, ptr %25, align 8
  %27 = getelementptr inbounds i8, ptr %5, i32 12
  %28 = load i32, ptr %27, align 4
  %29 = add nsw i32 %26, -1
  store i64 %24, ptr %0, align 8
  %30 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %29, ptr %30, align 8
  %31 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 %28, ptr %31, align 4
  ret void
}

define internal fastcc void @hyperbolic_tangent(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, ptr nocapture noundef readonly byval(%struct.Number) align 8 %1) unnamed_addr #1 {
  %3 = alloca %struct.Number, align 8
  %4 = alloca %struct.Number, align 8
  %5 = alloca %struct.Number, align 8
  %6 = alloca %struct.Number, align 8
  %7 = alloca %struct.Number, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #14
  %8 = load i64, ptr %1, align 8
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %1, i32 12
  %12 = load i32, ptr %11, align 4
  %13 = and i32 %12, -256
  %14 = or disjoint i32 %13, 1
  %15 = add nsw i32 %10, 1
  store i64 %8, ptr %4, align 8
  %16 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 %15, ptr %16, align 8
  %17 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 %14, ptr %17, align 4
  call fastcc void @exponential_less_one(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %4) #12
  call fastcc void @whole(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %7, i32 noundef 2) #12
  call fastcc void @plus(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %6, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %7) #12
  call fastcc void @over(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %5, ptr noundef nonnull byval(%struct.Number) align 8 %3, ptr noundef nonnull byval(%struct.Number) align 8 %6) #12
  %18 = trunc i32 %12 to i8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr noundef nonnull align 8 dereferenceable(12) %5, i64 12, i1 false)
  %19 = getelementptr inbounds i8, ptr %5, i32 13
  %20 = getelementptr inbounds i8, ptr %0, i32 13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %20, ptr noundef nonnull align 1 dereferenceable(3) %19, i64 3, i1 false)
  %21 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %18, ptr %21, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #14
  ret void
}

declare i64 @llvm.umin.i64(i64, i64) #10

declare i64 @llvm.fshl.i64(i64, i64, i64) #10

declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #11

declare i32 @llvm.abs.i32(i32, i1 immarg) #10

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { nobuiltin "no-builtins" }
attributes #13 = { nobuiltin nounwind "no-builtins" }
attributes #14 = { nounwind }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i8 0, i8 2}
!2 = !{!3}
!3 = distinct !{!3, !4, !"sine: argument 0"}
!4 = distinct !{!4, !"sine"}
!5 = !{}
!6 = !{!7}
!7 = distinct !{!7, !8, !"unpack: argument 0"}
!8 = distinct !{!8, !"unpack"}
!9 = !{!10, !12, !7}
!10 = distinct !{!10, !11, !"special: argument 0"}
!11 = distinct !{!11, !"special"}
!12 = distinct !{!12, !13, !"normalized: argument 0"}
!13 = distinct !{!13, !"normalized"}
!14 = !{!12, !7}
!15 = !{!16}
!16 = distinct !{!16, !17, !"minus: argument 0"}
!17 = distinct !{!17, !"minus"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"minus: argument 0"}
!20 = distinct !{!20, !"minus"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"minus: argument 0"}
!23 = distinct !{!23, !"minus"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"minus: argument 0"}
!26 = distinct !{!26, !"minus"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"special: argument 0"}
!29 = distinct !{!29, !"special"}
!30 = !{!31}
!31 = distinct !{!31, !32, !"minus: argument 0"}
!32 = distinct !{!32, !"minus"}
!33 = !{!34}
!34 = distinct !{!34, !35, !"minus: argument 0"}
!35 = distinct !{!35, !"minus"}
!36 = !{!37}
!37 = distinct !{!37, !38, !"multiply: argument 0"}
!38 = distinct !{!38, !"multiply"}
!39 = !{!40, !37}
!40 = distinct !{!40, !41, !"special: argument 0"}
!41 = distinct !{!41, !"special"}
!42 = !{!43, !37}
!43 = distinct !{!43, !44, !"special: argument 0"}
!44 = distinct !{!44, !"special"}
!45 = distinct !{!45, !46, !47}
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !{!49, !51}
!49 = distinct !{!49, !50, !"special: argument 0"}
!50 = distinct !{!50, !"special"}
!51 = distinct !{!51, !52, !"add: argument 0"}
!52 = distinct !{!52, !"add"}
!53 = !{!51}
!54 = !{!55, !57}
!55 = distinct !{!55, !56, !"special: argument 0"}
!56 = distinct !{!56, !"special"}
!57 = distinct !{!57, !58, !"normalized: argument 0"}
!58 = distinct !{!58, !"normalized"}
!59 = !{!57}
!60 = !{!61}
!61 = distinct !{!61, !62, !"minus: argument 0"}
!62 = distinct !{!62, !"minus"}
!63 = !{!64}
!64 = distinct !{!64, !65, !"special: argument 0"}
!65 = distinct !{!65, !"special"}
!66 = !{!67}
!67 = distinct !{!67, !68, !"minus: argument 0"}
!68 = distinct !{!68, !"minus"}
!69 = !{!70}
!70 = distinct !{!70, !71, !"divide: argument 0"}
!71 = distinct !{!71, !"divide"}
!72 = !{!73, !70}
!73 = distinct !{!73, !74, !"special: argument 0"}
!74 = distinct !{!74, !"special"}
!75 = !{!76, !70}
!76 = distinct !{!76, !77, !"special: argument 0"}
!77 = distinct !{!77, !"special"}
!78 = distinct !{!78, !46, !47}
!79 = !{!80}
!80 = distinct !{!80, !81, !"special: argument 0"}
!81 = distinct !{!81, !"special"}
!82 = distinct !{!82, !46, !47}
!83 = !{!84}
!84 = distinct !{!84, !85, !"special: argument 0"}
!85 = distinct !{!85, !"special"}
!86 = distinct !{!86, !46, !47}
!87 = !{!88}
!88 = distinct !{!88, !89, !"minus: argument 0"}
!89 = distinct !{!89, !"minus"}
!90 = !{!91}
!91 = distinct !{!91, !92, !"minus: argument 0"}
!92 = distinct !{!92, !"minus"}
