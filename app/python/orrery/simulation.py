"""One scenario and its run."""
import json
import os
import subprocess
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _engine, _viewing
from ._hooks import CollisionHook, Condition, EventHook, Force, ForceHook, Hook, Outcome
from ._values import Array, Path, Quantity, Row, array_of, entry_json, json_of, pairs_of, table_of, text_of
from .errors import AccuracyWarning, InputError

#: Columns of one length by name, as `pandas.DataFrame` takes them.
Table = dict[str, npt.NDArray[Any]]

_LISTS = ("bodies", "generate", "burns", "forces.terms")
_COLUMNS = {"state": ("x", "y", "z", "vx", "vy", "vz"),
            "elements": ("a", "e", "i", "node", "peri", "M", "q", "P", "varpi", "L"),
            "spins": ("spin_period", "pole_x", "pole_y", "pole_z", "obliquity")}


@dataclass(frozen=True)
class Chaos:
    """What the variational equations say of a run."""

    #: The running mean: 2 for regular motion.
    megno: float
    #: None if no chaos shows.
    lyapunov_time: float | None
    #: The end of what was measured, which a collision brings forward.
    until: float
    #: MEGNO and the Lyapunov time by name. A test particle has its own, and the bodies with mass share theirs.
    bodies: dict[str, tuple[float, float | None]]
    #: MEGNO over time.
    times: Array = field(repr=False)
    history: Array = field(repr=False)


def _table(samples: tuple[bytes, list[str]], kind: str) -> Table:
    columns = _COLUMNS[kind]
    rows = array_of(samples[0], 2 + len(columns))
    names = np.array(samples[1], dtype=object)[rows[:, 1].astype(int)]
    return {"time": rows[:, 0].copy(), "name": names, **{key: rows[:, 2 + k].copy() for k, key in enumerate(columns)}}


class Simulation:
    """A scenario and its run. Numbers are in the scenario's units, and angles in degrees.

    `scenario` is a built-in name, a path, or a dict in the file's form. `settings` changes values by their paths, as
    --set does. Arrays are read-only copies. Every edit makes the present the start of a new run.

    `device` and `precision` are those of --device and --precision. A copy keeps them, and a saved file does not.
    """

    def __init__(self, scenario: Path | Mapping[str, Any], settings: Mapping[str, object] | None = None, *,
                 device: str = "cpu", precision: str = "double") -> None:
        compute = _engine.device_settings(device)
        if precision != "double":
            compute.append(("compute.precision", precision))
        source = json_of(scenario) if isinstance(scenario, Mapping) else os.fspath(scenario)
        self._hooks: list[Hook] = []
        self._run = _engine.Run(source, isinstance(scenario, Mapping), compute + pairs_of(settings), [])

    def __repr__(self) -> str:
        return f"<orrery.Simulation of {len(self.masses)} bodies at t = {self.time:g}, by {self.integrator}>"

    def __getstate__(self) -> tuple[str, list[tuple[str, str]], list[Hook]]:
        return self._run.definition(), self._run.device_settings(), list(self._hooks)

    def __setstate__(self, state: tuple[str, list[tuple[str, str]], list[Hook]]) -> None:
        text, compute, self._hooks = state
        self._run = _engine.Run(text, True, compute, self._hooks)

    @property
    def time(self) -> float:
        """The time since the scenario's start."""
        return self._run.summary()["time"]

    @property
    def units(self) -> tuple[str, str, str]:
        """Of length, time and mass; empty where G = 1."""
        return self._run.summary()["units"]

    @property
    def integrator(self) -> str:
        """The method at work, which `auto` has chosen if the scenario names none."""
        return self._run.summary()["integrator"]

    @property
    def steps(self) -> int:
        """How many steps the run has taken."""
        return self._run.summary()["steps"]

    @property
    def energy(self) -> float:
        """Kinetic and potential together."""
        return self._run.summary()["energy"]

    @property
    def energy_error(self) -> float:
        """Relative to the start, after the work of force terms and collisions."""
        return self._run.summary()["energy_error"]

    @property
    def errors(self) -> Array:
        """The estimated distance of each body from the exact solution, which allows for chaos and fly-bys."""
        return array_of(self._run.errors())

    @property
    def accuracy(self) -> float:
        """The worst of `errors`, as a share of its orbit. NaN for a cloth, or a crowd with no single true path."""
        return self._run.summary()["accuracy"]

    @property
    def trusted_until(self) -> float | None:
        """When `accuracy` first passed 0.01."""
        return self._run.summary()["trusted_until"]

    @property
    def names(self) -> list[str]:
        """The bodies that are left, in the order of every array's rows."""
        return self._run.names_and_masses()[0]

    @property
    def masses(self) -> Array:
        """One for each body. Assigning a whole array leaves the bodies where they are."""
        return array_of(self._run.names_and_masses()[1])

    @masses.setter
    def masses(self, masses: npt.ArrayLike) -> None:
        values = self._numbers(masses, mass=1)
        if values.shape != self.masses.shape:
            raise InputError(f"masses need the shape {self.masses.shape}")
        self._run.set_masses(values.tobytes())

    @property
    def positions(self) -> Array:
        """(N, 3). To change them, assign a whole array."""
        return array_of(self._run.state(), 6)[:, :3]

    @positions.setter
    def positions(self, positions: npt.ArrayLike) -> None:
        self._place(positions, self.velocities)

    @property
    def velocities(self) -> Array:
        """(N, 3). To change them, assign a whole array."""
        return array_of(self._run.state(), 6)[:, 3:]

    @velocities.setter
    def velocities(self, velocities: npt.ArrayLike) -> None:
        self._place(self.positions, velocities)

    def _numbers(self, values: Any, length: int = 0, time: int = 0, mass: int = 0) -> Array:
        """In the scenario's units, if they are an astropy quantity."""
        if not hasattr(values, "unit"):
            return np.asarray(values, dtype=np.float64)
        return np.asarray(values.value * self._run.in_own_units(text_of(1 * values.unit), length, time, mass))

    def _place(self, positions: npt.ArrayLike, velocities: npt.ArrayLike) -> None:
        parts = [self._numbers(positions, length=1), self._numbers(velocities, length=1, time=-1)]
        if parts[0].shape != parts[1].shape or not np.isfinite(parts).all():
            raise InputError(f"a state needs finite numbers in the shape {self.positions.shape}")
        self._run.set_state(np.hstack(parts).tobytes())

    def move_to_com(self) -> None:
        """Puts the barycentre at the origin, at rest."""
        if not self.masses.sum() > 0:
            raise InputError("there is no barycentre, as no body has mass")
        shares = self.masses / self.masses.sum()
        self._place(self.positions - shares @ self.positions, self.velocities - shares @ self.velocities)

    def elements(self) -> Table:
        """time, name, a, e, i, node, peri, M, q and P of each body that orbits another, as --elements gives them.

        `varpi` is the longitude of periapsis, and `L` the mean longitude.
        """
        return _table(self._run.figures("elements"), "elements")

    def spins(self) -> Table:
        """time, name, spin_period, pole_x, pole_y, pole_z and obliquity of each body that spins."""
        return _table(self._run.figures("spins"), "spins")

    def events(self) -> Table:
        """time, kind, a, b and distance of every event so far, as --events gives them."""
        events = self._run.events()
        return {key: np.array([event[k] for event in events], dtype=float if key in ("time", "distance") else object)
                for k, key in enumerate(("time", "kind", "a", "b", "distance"))}

    def __getitem__(self, path: str) -> Any:
        """The present value at a path of --set, such as "bodies.Mars.orbit.e"."""
        return self._run.get(path)

    def __contains__(self, path: str) -> bool:
        try:
            self[path]
        except InputError:
            return False
        return True

    __iter__ = None  # or Python would try the paths 0, 1, 2

    def __setitem__(self, path: str, value: object) -> None:
        self.update({path: value})

    def update(self, settings: Mapping[str, object]) -> None:
        """Changes values by their paths, all or none. They hold together, in any order, as those of --set do."""
        self._run.set(pairs_of(settings))

    def add(self, name: str, **keys: object) -> None:
        """Adds a body with the keys of a scenario file, such as mass, parent and orbit."""
        self._run.add_body(entry_json({"name": name, **keys}))

    def extend(self, path: str, entries: Iterable[Mapping[str, object]]) -> None:
        """Adds entries to a list of the scenario: "bodies", "generate", "burns" or "forces.terms"."""
        if path not in _LISTS:
            raise InputError(f"{path!r} is not a list of a scenario. Choose from: {', '.join(_LISTS)}")
        scenario = json.loads(self._run.definition())
        if path == "bodies" and "generate" in scenario:
            scenario = self.to_dict()  # or the new bodies would come before the generated ones
        section = scenario
        *sections, key = path.split(".")
        for name in sections:
            section = section.setdefault(name, {})
        section.setdefault(key, []).extend(entries)
        self._run.reload(json_of(scenario))

    def remove(self, *names: str) -> None:
        """Removes bodies. Their satellites pass to the nearest ancestor that stays."""
        self._run.remove(list(names))

    def add_force(self, force: Force, *, smooth: bool = False) -> None:
        """Adds `force(time, positions, velocities)`, which returns accelerations as an (N, 3) array.

        It also gets `masses` and `names`, if it has parameters so named. Or it may be a `CompiledForce`, from ctypes or
        Numba. With `smooth` you promise that it changes no faster than the orbits, so that `auto` may take fixed steps.

        It is called at trial states and out of order, so it must depend on its arguments alone. What it raises comes
        out of `integrate`, and leaves the run where that call began.
        """
        self._add_hook(ForceHook(force, smooth))

    def add_event(self, name: str, condition: Condition, *, direction: int = 0, stop: bool = False) -> None:
        """Lists an event of the kind "own" wherever `condition` crosses zero. It is called as a force is.

        `direction` is 1 for rising values alone, and -1 for falling ones. With `stop`, the run ends there.
        """
        self._add_hook(EventHook(name, condition, direction, stop))

    def on_collision(self, outcome: Outcome) -> None:
        """`outcome(time, first, second)` returns the `Body` objects that take the place of two that have just touched.

        None leaves them to the scenario's own rule. It may be called twice for a collision, and must give the same.
        """
        self._add_hook(CollisionHook(outcome))

    def _add_hook(self, hook: Hook) -> None:
        self._run.add_hooks([hook])
        self._hooks.append(hook)

    def integrate(self, until: Quantity) -> None:
        """Runs to a time since the scenario's start, or to a date. How often it stops cannot change the result.

        An event whose outcome is "stop" ends it sooner, and the next call carries on from there.
        """
        self._run.integrate(text_of(until))
        self._warn()

    def trajectory(self, until: Quantity | Iterable[Quantity], every: Quantity | None = None, *, elements: bool = False,
                   spins: bool = False) -> Table:
        """Runs to `until`, and gives time, name and the state, `elements` or `spins` at each multiple of `every`.

        Without `every`, `until` is a list of the times.
        """
        if elements and spins:
            raise InputError("a trajectory has either elements or spins")
        kind = "elements" if elements else "spins" if spins else "state"
        moments: Any = until
        if every is not None:
            samples = self._run.sample(text_of(until), text_of(every), kind)
        elif isinstance(until, str) or not np.iterable(moments):
            raise InputError("a trajectory needs `every`, or a list of times")
        else:
            samples = self._run.sample_at([text_of(moment) for moment in moments], kind)
        self._warn()
        return _table(samples, kind)

    def _warn(self) -> None:
        if warning := self._run.warning():
            warnings.warn(warning, AccuracyWarning, stacklevel=3)

    def derivatives(self, until: Quantity, by: Sequence[str]) -> Array:
        """The derivatives of the state at `until` by paths of --set, taken now. The run stays where it is.

        The shape is (keys, bodies, 6), with the position and then the velocity. After a collision they are NaN.
        """
        keys = by.split(",") if isinstance(by, str) else list(by)
        values, ending = self._run.derivatives(text_of(until), keys)
        if ending:
            warnings.warn(ending, AccuracyWarning, stacklevel=2)
        return array_of(values, 6).reshape(len(keys), -1, 6)

    def chaos(self, until: Quantity) -> Chaos:
        """MEGNO and the Lyapunov time from now to `until`. The run stays where it is."""
        megno, lyapunov_time, end, bodies, times, history = self._run.chaos(text_of(until))
        self._warn()
        return Chaos(megno, lyapunov_time, end, dict(zip(self.names, bodies)), array_of(times), array_of(history))

    def compare(self, integrators: Sequence[str], until: Quantity) -> list[Row]:
        """A row of errors for each method, from now to `until`. "wh:4d" gives one its own step or tolerance."""
        entries = integrators.split(",") if isinstance(integrators, str) else integrators
        methods = [(method, size) for method, _, size in (entry.partition(":") for entry in entries)]
        return table_of(self._run.compare(methods, text_of(until)), ("integrator", "worst_body", "failure"))

    def trust(self, until: Quantity, limit: Quantity | None = None) -> list[Row]:
        """A row for each body, whose `horizon` says how long from now its position holds to within `limit`."""
        return table_of(self._run.trust(text_of(until), "" if limit is None else text_of(limit)), ("name",))

    def to_dict(self) -> dict[str, Any]:
        """The present as a scenario that carries on to the bit. Functions written in Python are not in it."""
        scenario: dict[str, Any] = json.loads(self._run.text())
        return scenario

    def save(self, path: Path) -> None:
        """Writes the same as a file, which appears whole or not at all."""
        self._warn_of_hooks()
        self._run.save(os.fspath(path))

    def _warn_of_hooks(self) -> None:
        if self._hooks:
            warnings.warn("Functions written in Python are left out of a scenario file.", AccuracyWarning, stacklevel=3)

    def copy(self) -> "Simulation":
        """An independent run that carries on to the bit."""
        twin = Simulation.__new__(Simulation)
        twin.__setstate__(self.__getstate__())
        return twin

    def plot(self, axes: Any = None, *, plane: str = "xy") -> Any:
        """Draws the bodies and their osculating orbits with matplotlib, and returns the axes."""
        return _viewing.plot_orbits(self.names, self.positions, self.elements(), self.units[0], axes, plane)

    def show(self) -> "subprocess.Popen[bytes]":
        """Opens Orrery's window on the present, and returns its process without waiting."""
        self._warn_of_hooks()
        return _viewing.open_window(self._run.text())
