; ModuleID = 'src/interpreter.hip'
source_filename = "src/interpreter.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @interpret(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef readonly captures(none) %1, ptr addrspace(1) noundef captures(none) %2, ptr addrspace(1) noundef captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !9, !invariant.load !10, !noundef !10
  %10 = zext nneg i16 %9 to i32
  %11 = mul i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add i32 %11, %12
  %14 = zext i32 %13 to i64
  %15 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %14
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !5
  br label %17

17:                                               ; preds = %141, %5
  %18 = phi <6 x half> [ zeroinitializer, %5 ], [ %142, %141 ]
  %19 = phi i64 [ 1, %5 ], [ %143, %141 ]
  %20 = phi i64 [ %14, %5 ], [ %144, %141 ]
  %21 = phi i32 [ %16, %5 ], [ %145, %141 ]
  %22 = phi i64 [ 0, %5 ], [ %148, %141 ]
  %23 = phi i32 [ %4, %5 ], [ %24, %141 ]
  %24 = add nsw i32 %23, -1
  %25 = icmp sgt i32 %23, 0
  br i1 %25, label %26, label %149

26:                                               ; preds = %17
  %27 = add i32 %21, 1
  %28 = zext i32 %21 to i64
  %29 = getelementptr inbounds nuw i16, ptr addrspace(1) %0, i64 %28
  %30 = load i16, ptr addrspace(1) %29, align 2, !tbaa !11
  %31 = zext i16 %30 to i32
  %32 = and i32 %31, 15
  switch i32 %32, label %141 [
    i32 0, label %40
    i32 1, label %44
    i32 2, label %36
    i32 3, label %64
    i32 4, label %67
    i32 5, label %71
    i32 6, label %33
    i32 7, label %117
    i32 8, label %135
  ]

33:                                               ; preds = %26
  %34 = lshr i32 %31, 8
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %141, label %77

36:                                               ; preds = %26
  %37 = icmp sgt i64 %20, 0
  %38 = icmp ne i64 %22, %19
  %39 = select i1 %37, i1 %38, i1 false
  br i1 %39, label %50, label %141

40:                                               ; preds = %26
  %41 = sext i16 %30 to i64
  %42 = mul nsw i64 %19, %41
  %43 = add nsw i64 %42, %22
  br label %141

44:                                               ; preds = %26
  %45 = icmp eq i64 %19, 0
  br i1 %45, label %48, label %46

46:                                               ; preds = %44
  %47 = sdiv i64 %22, %19
  br label %141

48:                                               ; preds = %44
  %49 = srem i64 %20, 7
  br label %141

50:                                               ; preds = %36, %50
  %51 = phi i64 [ %58, %50 ], [ %22, %36 ]
  %52 = phi i64 [ %60, %50 ], [ %20, %36 ]
  %53 = phi i64 [ %57, %50 ], [ %19, %36 ]
  %54 = icmp sgt i64 %51, %53
  %55 = sub nsw i64 %51, %53
  %56 = select i1 %54, i64 0, i64 %51
  %57 = sub nsw i64 %53, %56
  %58 = select i1 %54, i64 %55, i64 %51
  %59 = tail call i64 @llvm.abs.i64(i64 %55, i1 true)
  %60 = sub nsw i64 %52, %59
  %61 = icmp sgt i64 %60, 0
  %62 = icmp ne i64 %58, %57
  %63 = select i1 %61, i1 %62, i1 false
  br i1 %63, label %50, label %141, !llvm.loop !13

64:                                               ; preds = %26
  %65 = and i64 %20, 1023
  %66 = getelementptr inbounds nuw i64, ptr addrspace(1) %2, i64 %65
  store i64 %22, ptr addrspace(1) %66, align 8, !tbaa !15
  br label %141

67:                                               ; preds = %26
  %68 = and i64 %22, 1023
  %69 = getelementptr inbounds nuw i64, ptr addrspace(1) %2, i64 %68
  %70 = load i64, ptr addrspace(1) %69, align 8, !tbaa !15
  br label %141

71:                                               ; preds = %26
  %72 = icmp slt i64 %22, %19
  %73 = ashr i16 %30, 4
  %74 = sext i16 %73 to i32
  %75 = select i1 %72, i32 %74, i32 0
  %76 = add i32 %75, %27
  br label %141

77:                                               ; preds = %33, %110
  %78 = phi i32 [ %115, %110 ], [ 0, %33 ]
  %79 = phi <6 x half> [ %114, %110 ], [ %18, %33 ]
  %80 = add i32 %78, %27
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds nuw half, ptr addrspace(1) %3, i64 %81
  %83 = load half, ptr addrspace(1) %82, align 2, !tbaa !17
  %84 = extractelement <6 x half> %79, i64 0
  %85 = fcmp contract ogt half %83, %84
  br i1 %85, label %86, label %107

86:                                               ; preds = %77
  %87 = extractelement <6 x half> %79, i64 4
  %88 = fmul contract half %83, %87
  %89 = extractelement <6 x half> %79, i64 5
  %90 = fadd contract half %89, %88
  %91 = insertelement <2 x half> poison, half %83, i64 0
  %92 = shufflevector <2 x half> %91, <2 x half> poison, <2 x i32> zeroinitializer
  %93 = shufflevector <6 x half> %79, <6 x half> poison, <2 x i32> <i32 2, i32 3>
  %94 = fmul contract <2 x half> %92, %93
  %95 = shufflevector <6 x half> %79, <6 x half> poison, <2 x i32> <i32 3, i32 4>
  %96 = fadd contract <2 x half> %95, %94
  %97 = shufflevector <6 x half> %79, <6 x half> poison, <2 x i32> <i32 0, i32 1>
  %98 = fmul contract <2 x half> %92, %97
  %99 = shufflevector <6 x half> %79, <6 x half> poison, <2 x i32> <i32 1, i32 2>
  %100 = fadd contract <2 x half> %99, %98
  %101 = shufflevector <2 x half> %100, <2 x half> poison, <6 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison>
  %102 = shufflevector <6 x half> %79, <6 x half> %101, <6 x i32> <i32 0, i32 6, i32 7, i32 poison, i32 poison, i32 poison>
  %103 = shufflevector <2 x half> %96, <2 x half> poison, <6 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison>
  %104 = shufflevector <6 x half> %102, <6 x half> %103, <6 x i32> <i32 0, i32 1, i32 2, i32 6, i32 7, i32 poison>
  %105 = insertelement <6 x half> %104, half %90, i64 5
  %106 = extractelement <6 x half> %79, i64 0
  br label %110

107:                                              ; preds = %77
  %108 = extractelement <6 x half> %79, i64 5
  %109 = fcmp contract olt half %83, %108
  br i1 %109, label %141, label %110

110:                                              ; preds = %86, %107
  %111 = phi half [ %106, %86 ], [ %84, %107 ]
  %112 = phi <6 x half> [ %105, %86 ], [ %79, %107 ]
  %113 = fadd contract half %83, %111
  %114 = insertelement <6 x half> %112, half %113, i64 0
  %115 = add nuw nsw i32 %78, 1
  %116 = icmp eq i32 %115, %34
  br i1 %116, label %141, label %77, !llvm.loop !19

117:                                              ; preds = %26
  %118 = lshr i32 %31, 4
  %119 = and i32 %118, 3
  switch i32 %119, label %134 [
    i32 0, label %120
    i32 1, label %125
    i32 2, label %129
    i32 3, label %141
  ]

120:                                              ; preds = %117
  %121 = extractelement <6 x half> %18, i64 1
  %122 = extractelement <6 x half> %18, i64 2
  %123 = fmul contract half %121, %122
  %124 = fptosi half %123 to i64
  br label %141

125:                                              ; preds = %117
  %126 = and i64 %19, 7
  %127 = getelementptr inbounds nuw i64, ptr addrspace(1) %2, i64 %126
  %128 = atomicrmw add ptr addrspace(1) %127, i64 %22 syncscope("agent") monotonic, align 8, !noalias.addrspace !20, !amdgpu.no.fine.grained.memory !10, !amdgpu.no.remote.memory !10
  br label %141

129:                                              ; preds = %117
  %130 = sitofp i64 %22 to half
  %131 = insertelement <6 x half> %18, half %130, i64 3
  %132 = sitofp i64 %19 to half
  %133 = insertelement <6 x half> %131, half %132, i64 4
  br label %141

134:                                              ; preds = %117
  unreachable

135:                                              ; preds = %26
  %136 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %22)
  %137 = lshr i32 %31, 10
  %138 = zext nneg i32 %137 to i64
  %139 = shl i64 %19, %138
  %140 = add nsw i64 %139, %136
  br label %141

141:                                              ; preds = %110, %107, %50, %33, %36, %71, %40, %64, %67, %135, %129, %125, %120, %48, %46, %26, %117
  %142 = phi <6 x half> [ %18, %117 ], [ %18, %26 ], [ %18, %40 ], [ %18, %135 ], [ %18, %48 ], [ %18, %64 ], [ %18, %67 ], [ %18, %36 ], [ %18, %71 ], [ %18, %46 ], [ %18, %120 ], [ %18, %125 ], [ %133, %129 ], [ %18, %50 ], [ %18, %33 ], [ %114, %110 ], [ %79, %107 ]
  %143 = phi i64 [ %19, %117 ], [ %19, %26 ], [ %19, %40 ], [ %19, %135 ], [ 0, %48 ], [ %19, %64 ], [ %70, %67 ], [ %19, %36 ], [ %19, %71 ], [ %19, %46 ], [ %19, %120 ], [ %19, %125 ], [ %19, %129 ], [ %57, %50 ], [ %19, %33 ], [ %19, %107 ], [ %19, %110 ]
  %144 = phi i64 [ %20, %117 ], [ %20, %26 ], [ %20, %40 ], [ %20, %135 ], [ %20, %48 ], [ %20, %64 ], [ %20, %67 ], [ %20, %36 ], [ %20, %71 ], [ %20, %46 ], [ %124, %120 ], [ %128, %125 ], [ %20, %129 ], [ %60, %50 ], [ %20, %33 ], [ %20, %107 ], [ %20, %110 ]
  %145 = phi i32 [ %27, %117 ], [ %27, %26 ], [ %27, %40 ], [ %27, %135 ], [ %27, %48 ], [ %27, %64 ], [ %27, %67 ], [ %27, %36 ], [ %76, %71 ], [ %27, %46 ], [ %27, %120 ], [ %27, %125 ], [ %27, %129 ], [ %27, %50 ], [ %27, %33 ], [ %27, %107 ], [ %27, %110 ]
  %146 = phi i1 [ false, %117 ], [ false, %26 ], [ true, %40 ], [ true, %135 ], [ true, %48 ], [ true, %64 ], [ true, %67 ], [ true, %36 ], [ true, %71 ], [ true, %46 ], [ true, %120 ], [ true, %125 ], [ true, %129 ], [ true, %50 ], [ true, %33 ], [ true, %107 ], [ true, %110 ]
  %147 = phi i32 [ 14, %117 ], [ 1, %26 ], [ 0, %40 ], [ 0, %135 ], [ 0, %48 ], [ 0, %64 ], [ 0, %67 ], [ 0, %36 ], [ 0, %71 ], [ 0, %46 ], [ 0, %120 ], [ 0, %125 ], [ 0, %129 ], [ 0, %50 ], [ 0, %33 ], [ 0, %107 ], [ 0, %110 ]
  %148 = phi i64 [ %22, %117 ], [ %22, %26 ], [ %43, %40 ], [ %140, %135 ], [ %49, %48 ], [ %22, %64 ], [ %22, %67 ], [ %22, %36 ], [ %22, %71 ], [ %47, %46 ], [ %22, %120 ], [ %22, %125 ], [ %22, %129 ], [ %58, %50 ], [ %22, %33 ], [ %22, %107 ], [ %22, %110 ]
  br i1 %146, label %17, label %149, !llvm.loop !21

149:                                              ; preds = %17, %141
  %150 = phi <6 x half> [ %142, %141 ], [ %18, %17 ]
  %151 = phi i64 [ %143, %141 ], [ %19, %17 ]
  %152 = phi i64 [ %144, %141 ], [ %20, %17 ]
  %153 = phi i32 [ %147, %141 ], [ 2, %17 ]
  %154 = phi i64 [ %148, %141 ], [ %22, %17 ]
  switch i32 %153, label %163 [
    i32 2, label %155
    i32 14, label %155
  ]

155:                                              ; preds = %149, %149
  %156 = xor i64 %152, %151
  %157 = xor i64 %156, %154
  %158 = getelementptr inbounds nuw i64, ptr addrspace(1) %2, i64 %14
  store i64 %157, ptr addrspace(1) %158, align 8, !tbaa !15
  %159 = extractelement <6 x half> %150, i64 3
  %160 = extractelement <6 x half> %150, i64 4
  %161 = fsub contract half %159, %160
  %162 = getelementptr inbounds nuw half, ptr addrspace(1) %3, i64 %14
  store half %161, ptr addrspace(1) %162, align 2, !tbaa !17
  br label %163

163:                                              ; preds = %155, %149
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #3

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,128" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1100" "target-features"="+16-bit-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f32,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot10-insts,+dot12-insts,+dot5-insts,+dot7-insts,+dot8-insts,+dot9-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx11-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 8, !"PIC Level", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{i16 1, i16 1025}
!10 = !{}
!11 = !{!12, !12, i64 0}
!12 = !{!"short", !7, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!16, !16, i64 0}
!16 = !{!"long", !7, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"_Float16", !7, i64 0}
!19 = distinct !{!19, !14}
!20 = !{i32 5, i32 6}
!21 = distinct !{!21, !14}
