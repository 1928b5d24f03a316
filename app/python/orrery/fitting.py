"""Orbits and masses from observations, and what their uncertainty leads to."""
import json
import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _engine
from ._values import Array, Path, Quantity, Row, array_of, json_of, text_of
from .errors import AccuracyWarning, ImportNote, InputError
from .simulation import Simulation, Table
from .sky import Source


def _source(source: Source) -> tuple[str, bool]:
    if isinstance(source, Simulation):
        text, _, hooks = source.__getstate__()
        if hooks:
            raise InputError("a fit, or an uncertain orbit, cannot use forces, events or collisions written in Python")
        return text, True
    return (json_of(source), True) if isinstance(source, Mapping) else (os.fspath(source), False)


class Fit:
    """The result of `fit`, and the observations as a function of the parameters.

    A point is an array in the order of `keys`, and a batch has a row for each point. Priors count as further residuals.
    """

    def __init__(self, engine: _engine.Fit) -> None:
        self._engine = engine
        #: What `orrery-cli fit --json` prints.
        self.summary: dict[str, Any] = json.loads(engine.summary())
        parameters = self.summary["parameters"]
        self.keys: list[str] = [one["key"] for one in parameters]
        self.values: Array = np.array([one["value"] for one in parameters], dtype=float)
        #: NaN where the observations do not fix a parameter.
        self.sigmas: Array = np.array([one["sigma"] for one in parameters], dtype=float)
        self.chi2: float = self.summary["chi2"]
        self.converged: bool = self.summary["converged"]

    def __str__(self) -> str:
        return self._engine.description()

    @cached_property
    def simulation(self) -> Simulation:
        """The best fit, with its covariance."""
        return Simulation(json.loads(self._engine.scenario()))

    @property
    def bounds(self) -> list[tuple[float, float]]:
        """The least and the most of each parameter."""
        return self._engine.bounds()

    def table(self) -> Table:
        """A row for each observation, with the columns of --residuals."""
        rows = json.loads(self._engine.rows())
        return {key: np.array([row[key] for row in rows], dtype=object if isinstance(first, str) else float)
                for key, first in rows[0].items()}

    def _points(self, points: npt.ArrayLike | None) -> Array:
        array = self.values if points is None else np.asarray(points, dtype=np.float64)
        if array.ndim not in (1, 2) or array.shape[-1] != len(self.keys):
            raise InputError(f"a point has {len(self.keys)} numbers, and a batch a row of them for each point")
        return array

    def _evaluate(self, points: npt.ArrayLike | None) -> tuple[Array, Array]:
        array = self._points(points)
        count = len(array) if array.ndim == 2 else 1
        residuals, likelihoods = self._engine.evaluate(array.tobytes(), count)
        batch = array_of(residuals).reshape(count, -1).copy(), array_of(likelihoods).copy()
        return batch if array.ndim == 2 else (batch[0][0], batch[1][0])

    def residuals(self, points: npt.ArrayLike | None = None) -> Array:
        """Each observation less the model, over its uncertainty. NaN for a point that is out of bounds."""
        return self._evaluate(points)[0]

    def log_likelihood(self, points: npt.ArrayLike | None = None) -> Array:
        """One number for a point, or an array for a batch. It is minus infinity out of bounds."""
        return self._evaluate(points)[1]

    def gradient(self, points: npt.ArrayLike | None = None) -> tuple[Array, Array]:
        """The log-likelihood, and its derivatives by the parameters."""
        array = self._points(points)
        pairs = [self._engine.gradient(point.tobytes()) for point in np.atleast_2d(array)]
        values, slopes = np.array([pair[0] for pair in pairs]), np.array([array_of(pair[1]) for pair in pairs])
        return (values, slopes) if array.ndim == 2 else (values[0], slopes[0])


def fit(observations: Path | Iterable[Path] = (), scenario: Source | None = None, *, free: str | Iterable[str] = (),
        jitter: bool = False, leave_out: Iterable[int] = (), epoch: Quantity | None = None, solve: bool = True) -> Fit:
    """Fits files of observations, as `orrery-cli fit` does. With no files, it repeats the scenario's own fit.

    Without `solve`, transits and velocities are only compared with the scenario, which is all that a sampler needs.
    """
    files = [observations] if isinstance(observations, (str, os.PathLike)) else observations
    engine = _engine.Fit([os.fspath(file) for file in files], None if scenario is None else _source(scenario),
                         free.split(",") if isinstance(free, str) else list(free), bool(jitter),
                         " ".join(map(str, leave_out)), "" if epoch is None else text_of(epoch), bool(solve))
    result = Fit(engine)
    for note in engine.notes:
        warnings.warn(note, ImportNote, stacklevel=2)
    for warning in result.summary["warnings"]:
        warnings.warn(warning, AccuracyWarning, stacklevel=2)
    return result


@dataclass(frozen=True)
class Risk:
    """What `orrery-cli risk` lists. Distances are km, and speeds km/s."""

    impacts: list[Row]
    approaches: list[Row]


def risk(scenario: Source | Fit, until: Quantity, *, body: str = "", height: Quantity = "100 km",
         clones: int = 200) -> Risk:
    """The close approaches and the chances of impact of a body that has a covariance."""
    source = _source(scenario.simulation if isinstance(scenario, Fit) else scenario)
    found = json.loads(_engine.risk(source, text_of(until), body, text_of(height), clones))
    for note in found["notes"]:
        warnings.warn(note, AccuracyWarning, stacklevel=2)
    return Risk(found["impacts"], found["approaches"])


def with_clones(scenario: Source | Fit, count: int = 100, *, body: str = "") -> Simulation:
    """The scenario with test particles on orbits that a body's covariance allows."""
    source = _source(scenario.simulation if isinstance(scenario, Fit) else scenario)
    return Simulation(json.loads(_engine.with_clones(source, body, count)))
