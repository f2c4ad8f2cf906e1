target triple = "amdgcn-amd-amdhsa"

define i32 @from_lds(ptr addrspace(3) inreg %table, i32 %x) #0 {
  %handler = load ptr, ptr addrspace(3) %table, align 8
  %result = tail call i32 %handler(i32 %x)
  ret i32 %result
}

define i32 @per_lane(ptr addrspace(3) %table, i32 %x) #0 {
  %handler = load ptr, ptr addrspace(3) %table, align 8
  %result = tail call i32 %handler(i32 %x)
  ret i32 %result
}

define i32 @with_token(ptr addrspace(3) inreg %table, i32 %x) convergent #0 {
  %token = call token @llvm.experimental.convergence.entry()
  %handler = load ptr, ptr addrspace(3) %table, align 8
  %result = tail call i32 %handler(i32 %x) convergent [ "convergencectrl"(token %token) ]
  ret i32 %result
}

declare token @llvm.experimental.convergence.entry()

attributes #0 = { "target-cpu"="gfx942" }
