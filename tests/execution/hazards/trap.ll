; A trap that only some lanes reach.
target triple = "amdgcn-amd-amdhsa"

define i32 @checked(ptr addrspace(1) %table, i32 %index) {
  %outside = icmp ugt i32 %index, 99
  br i1 %outside, label %fail, label %read
fail:
  call void @llvm.trap()
  unreachable
read:
  %at = getelementptr i32, ptr addrspace(1) %table, i32 %index
  %value = load i32, ptr addrspace(1) %at
  ret i32 %value
}
