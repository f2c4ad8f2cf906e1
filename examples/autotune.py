"""Drops the configurations of a Triton sweep that cannot launch or that spill, before any is timed.

Needs Triton and no GPU: python autotune.py [gfx942]
"""

from __future__ import annotations

import sys

import triton
import triton.language as tl
import wavefit
from triton.backends.compiler import GPUTarget


@triton.jit
def matmul(a, b, c, size, M: tl.constexpr, N: tl.constexpr, K: tl.constexpr):  # type: ignore[no-untyped-def]
    rows = tl.program_id(0) * M + tl.arange(0, M)
    columns = tl.program_id(1) * N + tl.arange(0, N)
    total = tl.zeros([M, N], tl.float32)
    for start in range(0, size, K):
        inner = start + tl.arange(0, K)
        left = tl.load(a + rows[:, None] * size + inner[None, :])
        right = tl.load(b + inner[:, None] * size + columns[None, :])
        total = tl.dot(left, right, total)
    tl.store(c + rows[:, None] * size + columns[None, :], total)


CONFIGS = [
    triton.Config({"M": 64, "N": 64, "K": 32}, num_warps=4, num_stages=2),
    triton.Config({"M": 128, "N": 128, "K": 32}, num_warps=4, num_stages=2),
    triton.Config({"M": 128, "N": 128, "K": 32, "waves_per_eu": 4}, num_warps=4, num_stages=2),
    triton.Config({"M": 128, "N": 128, "K": 128}, num_warps=8, num_stages=3),
]


def compiled(config: triton.Config, processor: str) -> wavefit.CompiledKernel:
    """`matmul` as a launch on aligned tensors would compile it."""
    sizes = {name: config.kwargs[name] for name in "MNK"}
    signature = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "size": "i32", **dict.fromkeys(sizes, "constexpr")}
    aligned = {(index,): [["tt.divisibility", 16]] for index in range(4)}
    options = {name: value for name, value in config.all_kwargs().items() if name not in sizes}
    target = GPUTarget("hip", processor, 64 if processor.startswith("gfx9") else 32)
    kernel: wavefit.CompiledKernel = triton.compile(
        triton.compiler.ASTSource(matmul, signature, sizes, aligned), target=target, options=options
    )
    return kernel


def worth_timing(configs: list[triton.Config], processor: str) -> list[triton.Config]:
    """The configurations to give to `triton.autotune`."""
    kept = []
    for config in configs:
        figures = wavefit.report(compiled(config, processor))["functions"][0]["compiler"]
        if figures["hardware_occupancy"] == 0:
            verdict = f"drop: cannot launch with {figures['total_vgprs']} VGPRs and {figures['lds_bytes']} bytes of LDS"
        elif figures["scratch_bytes"] > 0:
            verdict = f"drop: spills {figures['scratch_bytes']} bytes per lane to scratch"
        else:
            verdict = f"keep: {figures['hardware_occupancy']:g} waves per SIMD"
            kept.append(config)
        print(f"{config.kwargs} warps={config.num_warps} stages={config.num_stages}\n    {verdict}")
    return kept


if __name__ == "__main__":
    survivors = worth_timing(CONFIGS, sys.argv[1] if len(sys.argv) > 1 else "gfx942")
    print(f"{len(survivors)} of {len(CONFIGS)} are worth timing")
