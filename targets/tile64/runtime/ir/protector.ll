; Generated from c/protector.c by ../regenerate. Do not edit.
source_filename = "c/protector.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__stack_chk_fail.MESSAGE = internal constant [33 x i8] c"*** stack smashing detected ***\0A\00", align 1
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @choose_guard, ptr null }]

define internal void @choose_guard() #0 {
  %1 = tail call { i32, ptr } asm sideeffect "mfspr $0, 0x4e07\0A\09move $1, tp", "=r,=r"() #4, !srcloc !1
  %2 = extractvalue { i32, ptr } %1, 0
  %3 = extractvalue { i32, ptr } %1, 1
  %4 = mul i32 %2, 930724096
  %5 = or i32 %4, 256
  %6 = getelementptr inbounds i8, ptr %3, i32 -8
  store i32 %5, ptr %6, align 4
  ret void
}

define dso_local void @__stack_chk_fail() local_unnamed_addr #1 {
  %1 = tail call i32 @__tile_system_call(i32 noundef 2, i32 noundef ptrtoint (ptr @__stack_chk_fail.MESSAGE to i32), i32 noundef 32, i32 noundef 64) #5
  tail call void @abort() #6
  unreachable
}

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @abort() local_unnamed_addr #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i64 357, i64 376}
