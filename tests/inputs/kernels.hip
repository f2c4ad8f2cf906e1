// The source of the compiled samples beside it; `./build` makes them. It needs no HIP headers.
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

namespace demo {
template <class T> __global__ void scale(int n, T a, T *y) {
  int i = __builtin_amdgcn_workitem_id_x();
  if (i < n) y[i] *= a;
}
template __global__ void scale<float>(int, float, float *);
}

// 20,000 bytes of static LDS leave three workgroups to a compute unit.
extern "C" __global__ __attribute__((amdgpu_flat_work_group_size(1, 256))) void tile(float *y) {
  __shared__ float t[5000];
  int i = __builtin_amdgcn_workitem_id_x();
  t[i] = y[i];
  __builtin_amdgcn_s_barrier();
  y[i] = t[i ^ 1];
}

// Its LDS is sized at launch.
extern "C" __global__ void reverse(float *y) {
  extern __shared__ float t[];
  int i = __builtin_amdgcn_workitem_id_x();
  t[i] = y[i];
  __builtin_amdgcn_s_barrier();
  y[i] = t[__builtin_amdgcn_workgroup_size_x() - 1 - i];
}
