"""Makes triton/, a cache with two variants of a kernel that launch-time LDS limits. Needs Triton 3.9."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

HERE = Path(__file__).resolve().parent


@triton.jit
def transpose(x, y, N: tl.constexpr):  # type: ignore[no-untyped-def]
    offsets = tl.arange(0, N)[:, None] * N + tl.arange(0, N)[None, :]
    tl.store(y + offsets, tl.trans(tl.load(x + offsets)))


def main() -> None:
    signature = {"x": "*fp32", "y": "*fp32", "N": "constexpr"}
    aligned = {(index,): [["tt.divisibility", 16]] for index in (0, 1)}
    source = triton.compiler.ASTSource(transpose, signature, {"N": 64}, aligned)
    shutil.rmtree(HERE / "triton", ignore_errors=True)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TRITON_CACHE_DIR"] = cache
        for warps in (4, 8):
            triton.compile(source, target=GPUTarget("hip", "gfx942", 64), options={"num_warps": warps})
        for file in Path(cache).glob("*/transpose.*"):
            if file.suffix in (".json", ".amdgcn", ".hsaco", ".llir", ".ttir"):
                # A path in the code object must keep its length.
                here = b".".ljust(len(bytes(HERE)), b"/") if file.suffix == ".hsaco" else b"."
                data = file.read_bytes().replace(bytes(HERE), here)
                kept = HERE / "triton" / f"warps-{json.loads(file.with_suffix('.json').read_text())['num_warps']}"
                kept.mkdir(parents=True, exist_ok=True)
                (kept / file.name).write_bytes(data.replace(bytes(Path(triton.__file__).parent), b"triton"))


if __name__ == "__main__":
    main()
