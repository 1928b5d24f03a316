"""Simulations from other people's data."""
import json
import os
import warnings
from collections.abc import Sequence
from typing import Any, Literal

from . import _engine
from ._values import Path, json_of
from .errors import ImportNote, InputError
from .simulation import Simulation

_METHODS = {"ias15": "ias15", "whfast": "wh", "whfast512": "wh", "saba": "saba", "leapfrog": "leapfrog",
            "mercurius": "hybrid", "trace": "hybrid"}


def import_table(path: Path, onto: Simulation | Path | None = None, *, skip_bad_rows: bool = False,
                 decimal: Literal["comma", "point"] | None = None, system: str = "", columns: str | Sequence[str] = (),
                 units: str = "", existing: Literal["keep", "replace"] = "keep") -> Simulation:
    """A new simulation from any file that `orrery-cli import` reads, alone or added to the bodies of `onto`.

    The keywords are that command's options. `columns` is a list, or one text with commas.
    """
    if existing not in ("keep", "replace"):
        raise InputError(f"existing is 'keep' or 'replace', not {existing!r}")
    meanings = [name.strip() for name in (columns.split(",") if isinstance(columns, str) else columns)]
    if decimal not in (None, "comma", "point"):
        raise InputError(f"decimal is 'comma' or 'point', not {decimal!r}")
    base = None if onto is None else json_of((onto if isinstance(onto, Simulation) else Simulation(onto)).to_dict())
    text, notes = _engine.import_file(os.fspath(path), base, skip_bad_rows, decimal and decimal == "comma", system,
                                      meanings, units, existing == "replace")
    for note in notes:
        warnings.warn(note, ImportNote, stacklevel=2)
    return Simulation(json.loads(text))


def scenario_from_rebound(source: Any) -> dict[str, Any]:
    particles = list(source.particles)
    active = source.N_active if 0 <= source.N_active <= len(particles) else len(particles)
    bodies = [{"name": getattr(p, "name", None) or str(k), "gm": source.G * p.m if k < active else 0, "radius": p.r,
               "position": [p.x, p.y, p.z], "velocity": [p.vx, p.vy, p.vz]} for k, p in enumerate(particles)]
    method = _METHODS.get(str(source.integrator), "auto")
    return {"units": "nbody", "time": source.t, "bodies": bodies, "forces": {"softening": source.softening},
            "integrator": {"method": method, "step": 0 if method in ("auto", "ias15") else abs(source.dt)}}


def from_rebound(source: Any) -> Simulation:
    """Takes over the particles, time, softening, method and step of a `rebound.Simulation`.

    Lengths and times keep their numbers, and G becomes 1, so each mass is G times REBOUND's. A particle without a name
    is named by its index. Collision settings and added forces do not come along.
    """
    if str(source.collision) != "none":
        warnings.warn("REBOUND's collision settings are left out. Set 'collisions'.", ImportNote, stacklevel=2)
    return Simulation(scenario_from_rebound(source))
