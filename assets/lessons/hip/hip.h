// The little of HIP that the lessons use, so that they compile without ROCm.
#define __global__ extern "C" __attribute__((global))
#define __launch_bounds__(threads, waves) \
    __attribute__((amdgpu_flat_work_group_size(1, threads), amdgpu_waves_per_eu(waves)))
#define threadIdx (Index{__builtin_amdgcn_workitem_id_x()})
#define rsqrtf __builtin_amdgcn_rsqf

struct Index {
    unsigned x;
};
typedef float float4 __attribute__((ext_vector_type(4)));
typedef unsigned long size_t;
