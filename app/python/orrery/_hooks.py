"""The user's own forces, events and collisions, as the engine calls them."""
import ctypes
import inspect
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt

from ._values import Array, array_of
from .errors import InputError

Force = Callable[..., npt.ArrayLike]
Condition = Callable[..., float]
_PlainBody = tuple[str, float, float, list[float], list[float]]
_DOUBLES = ctypes.POINTER(ctypes.c_double)
#: A force in machine code: void force(double time, int64_t count, const double* positions, const double* velocities,
#: const double* masses, double* accelerations). The arrays of vectors have `count` rows of three.
CompiledForce = ctypes.CFUNCTYPE(None, ctypes.c_double, ctypes.c_int64, _DOUBLES, _DOUBLES, _DOUBLES, _DOUBLES)


@dataclass
class Body:
    """One of two bodies that collide, or of those that take their place."""

    name: str
    mass: float
    radius: float
    position: Array
    velocity: Array


Outcome = Callable[[float, Body, Body], Iterable[Body] | None]


class _StateFunction:
    """A function of (time, positions, velocities), which also gets `masses` and `names` if it has such parameters."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function):
            raise TypeError("this needs a function of (time, positions, velocities)")
        self.function = function
        try:
            parameters = list(inspect.signature(function).parameters)[3:]
        except ValueError:  # a built-in has no signature
            parameters = []
        self.wants_masses, self.wants_names = "masses" in parameters, "names" in parameters

    def _call(self, time: float, rows: Array, masses: bytes, names: list[str]) -> Any:
        extras: dict[str, object] = {"masses": array_of(masses)} if self.wants_masses else {}
        if self.wants_names:
            extras["names"] = names
        return self.function(time, rows[:, :3], rows[:, 3:], **extras)


class ForceHook(_StateFunction):
    kind = "force"

    def __init__(self, force: Force, smooth: bool) -> None:
        super().__init__(force)
        self.smooth = bool(smooth)
        pointer: Any = getattr(force, "ctypes", force)  # Numba's cfunc holds one
        self.address = None
        if hasattr(pointer, "argtypes"):
            if pointer.argtypes is not None and len(pointer.argtypes) != 6:
                raise InputError("a compiled force takes (time, count, positions, velocities, masses, accelerations)")
            self.address = ctypes.cast(pointer, ctypes.c_void_p).value

    def __reduce__(self) -> tuple[type, tuple[Force, bool]]:
        return ForceHook, (self.function, self.smooth)  # an address means nothing in another process

    def __call__(self, time: float, state: bytes, masses: bytes, names: list[str]) -> bytes:
        rows = array_of(state, 6)
        result = np.asarray(self._call(time, rows, masses, names), dtype=np.float64)
        if result.shape != (len(rows), 3):
            raise InputError(f"a force must return the shape {(len(rows), 3)}, not {result.shape}")
        if not np.isfinite(result).all() and np.isfinite(rows).all():
            raise InputError(f"a force returned a value that is not finite, at t = {time}")
        return result.tobytes()


class EventHook(_StateFunction):
    kind = "event"

    def __init__(self, name: str, condition: Condition, direction: int, stops: bool) -> None:
        super().__init__(condition)
        if direction not in (-1, 0, 1):
            raise InputError("direction is 1 for rising, -1 for falling, or 0 for both")
        self.name, self.direction, self.stops = str(name), int(direction), bool(stops)

    def __call__(self, time: float, state: bytes, masses: bytes, names: list[str]) -> float:
        rows = array_of(state, 6)
        value = float(self._call(time, rows, masses, names))
        if math.isnan(value) and np.isfinite(rows).all():
            raise InputError(f"the event {self.name!r} returned a value that is not a number, at t = {time}")
        return value


class CollisionHook:
    kind = "collision"

    def __init__(self, outcome: Outcome) -> None:
        if not callable(outcome):
            raise TypeError("this needs a function of (time, first, second)")
        self.function = outcome

    def __call__(self, time: float, *pair: _PlainBody) -> list[_PlainBody] | None:
        first, second = (Body(name, mass, radius, np.array(x), np.array(v)) for name, mass, radius, x, v in pair)
        left = self.function(time, first, second)
        if left is None:
            return None
        bodies = [(b.name, float(b.mass), float(b.radius), [*map(float, b.position)], [*map(float, b.velocity)])
                  for b in left]
        if any(len(vector) != 3 for body in bodies for vector in body[3:]):
            raise InputError("a position, and a velocity, have three coordinates")
        return bodies


Hook = ForceHook | EventHook | CollisionHook
