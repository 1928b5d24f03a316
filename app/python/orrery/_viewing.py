"""Shows a run, in a plot or in Orrery's window."""
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ._values import Array
from .errors import InputError, OutsideError

_MOST_LABELLED, _MOST_ORBITS = 20, 200


def _true_anomaly(mean: float, e: float) -> float:
    """By bisection on Kepler's equation, which is certain for either kind of conic."""
    bound = e < 1
    low, high = (mean - 1, mean + 1) if bound else (-700.0, 700.0)
    for _ in range(70):
        middle = (low + high) / 2
        if (middle - e * np.sin(middle) if bound else e * np.sinh(middle) - middle) < mean:
            low = middle
        else:
            high = middle
    half = np.tan(low / 2) if bound else np.tanh(low / 2)
    return float(2 * np.arctan(np.sqrt((1 + e) / abs(1 - e)) * half))


def conic_through(position: Array, orbit: Mapping[str, float]) -> Array:
    """Points of the osculating orbit of a body at `position`; of a hyperbola, only its pass."""
    e, (i, node, peri) = orbit["e"], np.radians([orbit["i"], orbit["node"], orbit["peri"]])
    now = _true_anomaly(np.radians(orbit["M"]), e)
    reach = np.pi if e < 1 else max(abs(now), 0.8 * np.arccos(-1 / e))
    f = np.append(np.linspace(-reach, reach, 361), now)
    r = orbit["q"] * (1 + e) / (1 + e * np.cos(f))
    along, across = r * np.cos(peri + f), r * np.sin(peri + f)
    points = np.column_stack([along * np.cos(node) - across * np.cos(i) * np.sin(node),
                              along * np.sin(node) + across * np.cos(i) * np.cos(node), across * np.sin(i)])
    placed: Array = points[:-1] - points[-1] + position
    return placed


def plot_orbits(names: list[str], positions: Array, elements: Mapping[str, Any], unit: str, axes: Any,
                plane: str) -> Any:
    if plane not in ("xy", "xz", "yz"):
        raise InputError(f"the plane is xy, xz or yz, not {plane!r}")
    if axes is None:
        from matplotlib import pyplot  # slow to load, and needed only here
        axes = pyplot.subplots()[1]
    shown = ["xyz".index(letter) for letter in plane]
    rows = {name: row for row, name in enumerate(names)}
    for k, name in enumerate(elements["name"][:_MOST_ORBITS]):
        orbit = {key: column[k] for key, column in elements.items()}
        if orbit["e"] != 1 and orbit["q"] > 0:
            axes.plot(*conic_through(positions[rows[name]], orbit)[:, shown].T, linewidth=0.7)
    few = len(names) <= _MOST_LABELLED
    axes.scatter(*positions[:, shown].T, s=12 if few else 1, color="black", zorder=3)
    labelled: list[Array] = []
    for name in names if few else ():
        place = positions[rows[name], shown]
        # A label is about this share of the picture wide and high. An earlier body's label has the right of way.
        if all(any(abs(place - other) > np.ptp(axes.dataLim.get_points(), axis=0).max() * np.array([0.12, 0.035]))
               for other in labelled):
            labelled.append(place)
            axes.annotate(name.replace("$", r"\$"), place, (3, 3), textcoords="offset points", fontsize="small")
    labels = [f"{letter} ({unit})" if unit else letter for letter in plane]
    axes.set(xlabel=labels[0], ylabel=labels[1], aspect="equal")
    return axes


def open_window(scenario: str) -> "subprocess.Popen[bytes]":
    built = Path(__file__).parents[2] / "bin" / "orrery"
    program = shutil.which("orrery") or shutil.which(str(built))
    if not program:
        raise OutsideError("Orrery's window, the program orrery, is not on the PATH.")
    # Nothing removes the file if Python ends first, since the window may not have read it yet.
    path = Path(tempfile.mkdtemp(prefix="orrery-")) / "python.json"
    path.write_text(scenario, encoding="utf-8")
    window = subprocess.Popen([program, path], stdin=subprocess.DEVNULL, start_new_session=True)

    def tidy() -> None:
        window.wait()
        if path.exists() and path.read_text(encoding="utf-8") == scenario:  # or else the user has saved over it
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()

    threading.Thread(target=tidy, daemon=True).start()
    return window
