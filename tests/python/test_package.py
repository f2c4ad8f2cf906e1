"""The installed package. `.ci/wheel` runs this in a fresh environment outside the checkout, with no PATH."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections import namedtuple
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import wavefit

INPUTS = Path(__file__).resolve().parent.parent / "inputs"
CACHED = INPUTS / "triton" / "warps-4" / "transpose.json"


def compiled_kernel(*stages: str) -> Any:
    """An object of the shape of Triton's `CompiledKernel`, from an entry of its cache."""
    record = json.loads(CACHED.read_text())
    record["target"] = SimpleNamespace(**record["target"])
    metadata = namedtuple("metadata", record)(**record)
    return SimpleNamespace(metadata=metadata, asm={stage: CACHED.with_suffix(f".{stage}").read_text() for stage in stages})


class Package(unittest.TestCase):
    def test_the_command_is_that_of_this_environment(self) -> None:
        self.assertEqual(wavefit.executable(), Path(sys.prefix, "bin", "wavefit").resolve())

    def test_report_gives_the_json_of_the_command(self) -> None:
        path = INPUTS / "kernels.co"
        printed = subprocess.check_output([wavefit.executable(), "report", "--json", path])
        self.assertEqual(wavefit.report(path), json.loads(printed))

    def test_keywords_are_flags(self) -> None:
        [kernel] = wavefit.report(INPUTS / "host.o", kernel="reverse", mcpu=["MI300X"], lds=32768)["functions"]
        self.assertEqual((kernel["mcpu"], kernel["launch_lds_bytes"]), ("gfx942", 32768))

    def test_explain_gives_findings(self) -> None:
        [kernel] = wavefit.explain(str(INPUTS / "kernels.s"), kernel="tile")["functions"]
        self.assertIn("LDS", kernel["findings"][0]["message"])

    def test_budget_takes_counts(self) -> None:
        budget = wavefit.budget(mcpu="MI300X", vgprs=129, sgprs=40, workgroup_size=(64, 256), flat_scratch=True)
        self.assertEqual(budget["occupancy"], 3)

    def test_a_triton_kernel_is_counted_with_its_launch(self) -> None:
        [kernel] = wavefit.report(compiled_kernel("amdgcn", "ttir", "llir"))["functions"]
        self.assertEqual((kernel["launch_lds_bytes"], kernel["workgroup_size"]), (16384, 256))
        self.assertEqual(kernel["compiler"]["occupancy"], 4)

    def test_what_is_no_amd_kernel_is_refused(self) -> None:
        with self.assertRaisesRegex(wavefit.WavefitError, "not compiled for an AMD GPU"):
            wavefit.report(compiled_kernel("ttir"))
        with self.assertRaisesRegex(TypeError, "not int"):
            wavefit.report(3)  # type: ignore[arg-type]

    def test_a_failure_is_raised_with_the_message_of_the_command(self) -> None:
        with self.assertRaisesRegex(wavefit.WavefitError, "cannot read missing.s"):
            wavefit.report("missing.s")
        with self.assertRaisesRegex(wavefit.WavefitError, "--no-such-flag"):
            wavefit.report(INPUTS / "kernels.s", no_such_flag=1)

    def test_a_name_is_never_taken_for_a_flag(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.addCleanup(os.chdir, os.getcwd())
            os.chdir(folder)
            shutil.copy(INPUTS / "kernels.s", "--größe $x.s")
            self.assertEqual(len(wavefit.report("--größe $x.s")["functions"]), 3)


if __name__ == "__main__":
    unittest.main()
