"""A compiled Triton kernel as files that the command reads. Triton itself is never imported."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from ._command import WavefitError


class CompiledKernel(Protocol):
    """What `triton.compile` returns, as does `warmup` or a launch of a `triton.jit` function."""

    @property
    def asm(self) -> Mapping[str, Any]: ...

    @property
    def metadata(self) -> Any: ...


@contextmanager
def cache_entry(kernel: CompiledKernel, *, with_ir: bool) -> Iterator[Path]:
    """The kernel's assembly, in a temporary folder laid out as Triton's cache is.

    Triton's own cache may be remote, or gone by now.
    """
    if not (hasattr(kernel, "asm") and hasattr(kernel, "metadata")):
        raise TypeError(f"expected a path or a compiled Triton kernel, not {type(kernel).__name__}")
    if "amdgcn" not in kernel.asm:
        raise WavefitError("this kernel was not compiled for an AMD GPU: it has no `amdgcn` stage")
    stages = ["amdgcn", "ttir", *(["source", "ttgir", "llir"] if with_ir else [])]
    # The record holds the LDS and the workgroup size of the launch, which the assembly lacks.
    record = kernel.metadata._asdict() if hasattr(kernel.metadata, "_asdict") else kernel.metadata
    with tempfile.TemporaryDirectory(prefix="wavefit-") as folder:
        stem = Path(folder, "kernel")
        stem.with_suffix(".json").write_text(json.dumps(record, default=vars), encoding="utf-8")
        for stage in stages:
            if stage in kernel.asm:
                stem.with_suffix(f".{stage}").write_text(kernel.asm[stage], encoding="utf-8")
        yield stem.with_suffix(".amdgcn")
