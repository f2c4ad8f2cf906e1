"""Finds and runs the `wavefit` command."""

from __future__ import annotations

import functools
import json
import os
import subprocess
import sys
import warnings
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any, Union

#: `True` gives the bare flag, `False` and `None` leave it out, and a list is joined with commas.
Flag = Union[str, int, bool, None, "os.PathLike[str]", Sequence[Union[str, int]]]


class WavefitError(Exception):
    """The command gave no result. The message is its own, with the place and the next step."""


@functools.cache
def executable() -> Path:
    """The `wavefit` command that was installed with this package. `PATH` plays no part."""
    name = "wavefit.exe" if os.name == "nt" else "wavefit"
    site = Path(__file__).parent.parent
    installations = list(metadata.distributions(name="wavefit", path=[os.fspath(site)]))
    # An editable installation has its record elsewhere.
    installations = installations or list(metadata.distributions(name="wavefit"))
    recorded = [Path(file.locate()) for found in installations for file in found.files or () if file.name == name]
    # `pip install --target` moves the command there after it has recorded its place.
    for path in [site / "bin" / name, *recorded]:
        if path.is_file():
            return path.resolve()
    raise WavefitError("the wavefit command is missing from this installation; install the package again with pip")


def _spelled(name: str, value: Flag) -> list[str]:
    flag = "--" + name.rstrip("_").replace("_", "-")
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    elif isinstance(value, Sequence) and not isinstance(value, str):
        value = ",".join(map(str, value))
    return [f"{flag}={value}"]


def run(command: str, flags: Mapping[str, Flag], arguments: Sequence[str] = ()) -> dict[str, Any]:
    """The JSON of one run. What the command warns of becomes a Python warning."""
    words = [word for name, value in flags.items() for word in _spelled(name, value)]
    done = subprocess.run(
        [os.fspath(executable()), command, "--json", "--color=never", *words, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        # Fixes to a Triton kernel are tried with the caller's Triton.
        env={"WAVEFIT_PYTHON": sys.executable, **os.environ},
        check=False,
    )
    # Status 1 with output is an answer: the kernel breaks a rule, and the JSON says which.
    if done.returncode not in (0, 1) or not done.stdout:
        raise WavefitError(done.stderr.strip() or f"wavefit ended with status {done.returncode}")
    if done.stderr:
        warnings.warn(done.stderr.strip(), stacklevel=4)
    result: dict[str, Any] = json.loads(done.stdout)
    return result
