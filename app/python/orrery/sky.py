"""What is seen from a place, when, and how to get there."""
import json
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from . import _engine
from ._values import Array, Path, Quantity, array_of, json_of, text_of
from .errors import InputError
from .simulation import Simulation, Table

Source = Simulation | Path | Mapping[str, Any]
#: As --from takes it, or a longitude, a latitude and a height in metres.
Site = str | int | Sequence[float]
#: Both ends, or a text such as "150d..300d".
Range = Quantity | tuple[Quantity, Quantity]

_NOON = np.datetime64("2000-01-01T12:00", "ms")


class SkyNote(UserWarning):
    """Something to know about an answer, such as that its dates lie beyond the table of the Earth's rotation."""


@dataclass(frozen=True)
class Transfer:
    """A porkchop map, and its cheapest transfer. Figures are in days, km and km/s."""

    #: In UTC; or the scenario's times, if it has no dates.
    depart: npt.NDArray[Any]
    flight: Array
    #: One row for each departure, and one column for each flight.
    c3: Array
    arrival_speed: Array
    #: What `orrery-cli transfer --json` prints.
    cheapest: dict[str, Any]
    #: With `fly`, the scenario in which the craft makes that transfer.
    mission: Simulation | None


def _sky(source: Source) -> _engine.Sky:
    if isinstance(source, Simulation):
        text, _, hooks = source.__getstate__()
        return _engine.Sky(text, True, hooks)
    if isinstance(source, Mapping):
        return _engine.Sky(json_of(source), True, [])
    return _engine.Sky(os.fspath(source), False, [])


def _texts(value: object) -> list[str]:
    if value is None or value is False:
        return []
    return [text_of(item) for item in value] if isinstance(value, Iterable) and not isinstance(value, str) \
        else [text_of(value)]


def _options(site: Site, **options: object) -> dict[str, list[str]]:
    place = f"{site:03}" if isinstance(site, int) else ",".join(_texts(site))
    return {"from": [place], **{name: _texts(value) for name, value in options.items()}}


def _moments(moments: tuple[bytes, bytes | None]) -> Table:
    times, utc = moments
    if utc is None:
        return {"time": array_of(times)}
    return {"utc": _NOON + np.rint(1000 * array_of(utc)).astype("timedelta64[ms]"), "time": array_of(times)}


def _warn(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, SkyNote, stacklevel=3)


def observe(scenario: Source, bodies: str | Sequence[str] | None = None, site: Site = "500", *,
            at: Quantity | Sequence[Quantity] | npt.NDArray[Any] | None = None, start: Quantity | None = None,
            stop: Quantity | None = None, every: Quantity | None = None, refraction: bool = False) -> Table:
    """The columns of `orrery-cli observe`, and the scenario's `time`. What is unknown is NaN.

    Dates are UTC unless they end in TDB. `at` is quickest as an array of `datetime64`, or of the scenario's times.
    """
    given = np.atleast_1d(np.asarray(at if at is not None else []))
    are_utc = given.dtype.kind == "M"
    numbers = np.empty(0)
    if at is not None and given.dtype.kind in "Mfiu":
        numbers = (given - _NOON) / np.timedelta64(1, "s") if are_utc else given.astype(float)
        if numbers.size == 0 or not np.isfinite(numbers).all() or start is not None or stop is not None:
            raise InputError("at needs finite times, at least one, and goes without start and stop")
        at = None
    options = _options(site, bodies=bodies, at=at, start=start, stop=stop, every=every, refraction=bool(refraction))
    moments, names, columns, figures, notes = _sky(scenario).observe(options, numbers.tobytes(), are_utc)
    _warn(notes)
    times = _moments(moments)
    return {**{key: np.repeat(values, len(names)) for key, values in times.items()},
            "name": np.tile(np.array(names, dtype=object), len(times["time"])),
            **dict(zip(columns, array_of(figures).reshape(len(columns), -1)))}


def almanac(scenario: Source, site: Site = "500", *, start: Quantity, stop: Quantity,
            kinds: str | Sequence[str] | None = None, bodies: str | Sequence[str] | None = None,
            stars: float | None = None) -> Table:
    """The columns of `orrery-cli almanac`, and the scenario's `time`. The keywords are that command's options."""
    options = _options(site, start=start, stop=stop, kinds=kinds, bodies=bodies, stars=stars)
    moments, words, figures, notes = _sky(scenario).almanac(options)
    _warn(notes)
    texts = np.array(words, dtype=object).reshape(-1, 4)
    return {**_moments(moments), **dict(zip(("kind", "a", "b", "type"), texts.T)),
            **dict(zip(("magnitude", "separation", "elevation", "longitude", "latitude"), array_of(figures, 5).T))}


def transfer(scenario: Source, origin: str, destination: str, *, depart: Range, flight: Range | None = None,
             every: Quantity | None = None, revolutions: int = 0, fly: bool = False, parking: Quantity | None = None,
             pass_at: Quantity | None = None, capture: bool = False) -> Transfer:
    """Maps the transfers between two bodies, as `orrery-cli transfer` does.

    With `fly`, or any of the keywords after it, a craft's burn is corrected until it makes the cheapest one.
    """
    fly = fly or capture or parking is not None or pass_at is not None
    options = _options(origin, to=destination, depart="..".join(_texts(depart)),
                       flight="..".join(_texts(flight)) or None, every=every, revolutions=str(revolutions),
                       parking=parking, capture=bool(capture)) | {"pass": _texts(pass_at)}
    moments, flights, c3, speeds, cheapest, flown, notes = _sky(scenario).transfer(options, fly)
    _warn(notes)
    mission = Simulation(json.loads(flown)) if fly else None
    if mission is not None and isinstance(scenario, Simulation):
        for hook in scenario.__getstate__()[2]:
            mission._add_hook(hook)
    times, flight_times = _moments(moments), array_of(flights)
    return Transfer(times.get("utc", times["time"]), flight_times, array_of(c3, len(flight_times)),
                    array_of(speeds, len(flight_times)), cheapest, mission)


def lambert(start: npt.ArrayLike, end: npt.ArrayLike, time: npt.ArrayLike, mu: float, *, revolutions: int = 0,
            branch: Literal["left", "right"] = "left", pole: Sequence[float] = (0, 0, 1)) -> tuple[Array, Array]:
    """The velocities at both ends of the conics from `start` to `end`, which go anticlockwise about `pole`.

    The places and times broadcast. With full revolutions there are two branches, and NaN where the time is too short.
    """
    if branch not in ("left", "right") or revolutions < 0 or not mu > 0:
        raise InputError("branch is 'left' or 'right', revolutions is 0 or more, and mu is above 0")
    if np.shape(start)[-1:] != (3,) or np.shape(end)[-1:] != (3,) or len(pole) != 3:
        raise InputError("a place, and the pole, have three coordinates")
    first, second, times = np.broadcast_arrays(np.asarray(start), np.asarray(end), np.asarray(time)[..., None])
    rows = np.concatenate([first, second, times[..., :1]], axis=-1, dtype=np.float64)
    velocities = array_of(_engine.lambert(rows.tobytes(), mu, list(pole), revolutions, branch == "right"), 6)
    return velocities[:, :3].reshape(first.shape), velocities[:, 3:].reshape(first.shape)


def write_spk(scenario: Source, path: Path, until: Quantity, bodies: str | Sequence[str] | None = None) -> None:
    """Writes the run from the scenario's present to `until` as a SPICE kernel, as `orrery-cli run --spk` does."""
    _sky(scenario).write(os.fspath(path), text_of(until), _texts(bodies), True)


def write_oem(scenario: Source, path: Path, until: Quantity, bodies: str | Sequence[str] | None = None) -> None:
    """The same as a CCSDS Orbit Ephemeris Message, as `orrery-cli run --oem` does."""
    _sky(scenario).write(os.fspath(path), text_of(until), _texts(bodies), False)
