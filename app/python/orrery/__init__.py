"""Orrery's gravity and cloth engine, with the same bits as orrery-cli.

>>> import orrery
>>> sim = orrery.Simulation("solar-system")
>>> sim.integrate("10 yr")
>>> sim.positions.shape
(11, 3)
"""
import json
import subprocess
import sys

from . import _engine
from ._hooks import Body, CompiledForce
from .errors import AccuracyWarning, ImportNote, InputError, OutsideError, RunError
from .fitting import Fit, Risk, fit, risk, with_clones
from .importing import import_table
from .rebound_exchange import from_rebound, to_rebound
from .scans import scan, scan_to_csv
from .simulation import Chaos, Simulation
from .sky import SkyNote, Transfer, almanac, lambert, observe, transfer, write_oem, write_spk

__version__: str = _engine.version
__all__ = ["AccuracyWarning", "Chaos", "ImportNote", "InputError", "OutsideError", "RunError", "Simulation",
           "devices", "examples", "from_rebound", "import_table", "limit_threads", "scan", "scan_to_csv", "to_rebound"]
__all__ += ["SkyNote", "Transfer", "almanac", "lambert", "observe", "transfer", "write_oem", "write_spk"]
__all__ += ["Body", "CompiledForce", "Fit", "Risk", "fit", "risk", "with_clones"]


def devices() -> list[dict[str, object]]:
    """The processor and the GPUs, as `orrery-cli devices --json` lists them."""
    # A driver does not survive a fork, so another process asks them. This one's workers can then still use the GPU.
    script = ("import json, sys; sys.path[:] = sys.argv[1:]; from orrery import _engine; "
              "print(); print(json.dumps(_engine.devices()))")
    done = subprocess.run([sys.executable, "-c", script, *sys.path], capture_output=True, text=True)
    if done.returncode != 0:
        raise OutsideError(f"The GPU drivers could not be asked: {done.stderr.strip()}")
    return [{"id": key, "name": name, "kind": "gpu" if is_gpu else "cpu", "software": software}
            for key, name, is_gpu, software in json.loads(done.stdout.splitlines()[-1])]


def examples() -> dict[str, str]:
    """The titles of the built-in scenarios, by name."""
    return dict(_engine.examples())


def limit_threads(count: int) -> None:
    """Caps the engine's threads in this process; 0 lifts the cap. No result depends on it."""
    _engine.limit_threads(count)
