"""Registers, LDS and waves of AMD GPU kernels, with no GPU.

Each function runs the `wavefit` command of the same installation, and returns its JSON as Python data.
A keyword is the command's flag of that name: `workgroup_size=256` is `--workgroup-size 256`.

    >>> budget(mcpu="MI300X", vgprs=130, sgprs=40, workgroup_size=256)["occupancy"]
    3
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from ._command import Flag, WavefitError, executable, run
from ._triton import CompiledKernel, cache_entry

__all__ = ["CompiledKernel", "WavefitError", "budget", "executable", "explain", "report"]


def report(
    path: str | os.PathLike[str] | CompiledKernel, *, clang_flags: Sequence[str] = (), **flags: Flag
) -> dict[str, Any]:
    """The figures of each kernel in a file, a folder or a compiled Triton kernel: `wavefit report --json`."""
    return _on_input("report", path, flags, clang_flags)


def explain(
    path: str | os.PathLike[str] | CompiledKernel, *, clang_flags: Sequence[str] = (), **flags: Flag
) -> dict[str, Any]:
    """What holds each kernel back, and what would fix it: `wavefit explain --json`."""
    return _on_input("explain", path, flags, clang_flags)


def budget(*, mcpu: str, vgprs: int, sgprs: int, **flags: Flag) -> dict[str, Any]:
    """Occupancy from counts alone: `wavefit budget --json`."""
    return run("budget", {"mcpu": mcpu, "vgprs": vgprs, "sgprs": sgprs, **flags})


def _on_input(
    command: str,
    path: str | os.PathLike[str] | CompiledKernel,
    flags: dict[str, Flag],
    clang_flags: Sequence[str],
) -> dict[str, Any]:
    if isinstance(path, (str, os.PathLike)):
        name = os.fsdecode(path)
        # A name that starts with a dash would be taken for a flag, or for standard input.
        name = os.path.join(os.curdir, name) if name.startswith("-") else name
        return run(command, flags, [name, "--", *clang_flags])
    # With the IR beside it, `report` would allocate the kernel again, which an autotuner should not wait for.
    with cache_entry(path, with_ir=command == "explain") as assembly:
        return run(command, flags, [os.fspath(assembly)])
