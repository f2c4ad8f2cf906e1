// What lets a kernel's source be compiled for the host: each built-in of the GPU becomes a call into host.c.
#ifdef __cplusplus
extern "C" {
#endif
unsigned host_thread(void), host_block(void), host_block_size(void);
const void *host_hidden_arguments(void);
void host_barrier(void);
#ifdef __cplusplus
}
#endif

#define __builtin_amdgcn_workitem_id_x host_thread
#define __builtin_amdgcn_workgroup_id_x host_block
#define __builtin_amdgcn_workgroup_size_x host_block_size
#define __builtin_amdgcn_workitem_id_y() 0u
#define __builtin_amdgcn_workitem_id_z() 0u
#define __builtin_amdgcn_workgroup_id_y() 0u
#define __builtin_amdgcn_workgroup_id_z() 0u
#define __builtin_amdgcn_workgroup_size_y() 1u
#define __builtin_amdgcn_workgroup_size_z() 1u
#define __builtin_amdgcn_implicitarg_ptr() (unsigned long)host_hidden_arguments()
#define __builtin_amdgcn_s_barrier host_barrier
#define __builtin_amdgcn_fence(...)
#define __HIP_MEMORY_SCOPE_AGENT 4
