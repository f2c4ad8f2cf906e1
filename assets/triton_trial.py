"""Compiles `kernel.ttir` with the user's Triton, for one of wavefit's trials.

Standard input is JSON with `arch`, `warp_size` and `options`. The result is written to `result.json`, since
Triton and its libraries print to standard output. With `--version`, it only prints Triton's version.
"""

import json
import sys
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(triton.__version__)
        return
    request = json.load(sys.stdin)
    target = GPUTarget("hip", request["arch"], request["warp_size"])
    kernel = triton.compile(str(Path("kernel.ttir").resolve()), target=target, options=request["options"])
    result = {"assembly": kernel.asm["amdgcn"], "shared": kernel.metadata.shared, "num_warps": kernel.metadata.num_warps}
    Path("result.json").write_text(json.dumps(result), encoding="utf-8")


main()
