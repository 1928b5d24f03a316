"""Turns Python's values into the engine's text and bytes, and back."""
import csv
import io
import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

import numpy as np
import numpy.typing as npt

from .errors import InputError

Array = npt.NDArray[np.float64]
Path = str | os.PathLike[str]
#: A number in the scenario's units, a text with its own, a span of time, or a date (TDB, unless it has a time zone).
Quantity = float | str | date | timedelta | np.datetime64 | np.timedelta64
Force = Callable[[float, Array, Array], npt.ArrayLike]
Row = dict[str, Any]


def text_of(value: object) -> str:
    """As one would type it after --set."""
    # NumPy would give these as a bare count of nanoseconds.
    if isinstance(value, np.datetime64):
        return str(value.astype("datetime64[us]"))
    if isinstance(value, np.timedelta64):
        return f"{float(value / np.timedelta64(1, 's'))} s"
    if isinstance(value, timedelta):
        return f"{value.total_seconds()} s"
    if isinstance(value, (np.generic, np.ndarray)):
        value = value.tolist()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, (list, tuple)):
        return "[" + ";".join(map(text_of, value)) + "]"
    return str(value)


def pairs_of(settings: Mapping[str, object] | None) -> list[tuple[str, str]]:
    return [(path, text_of(value)) for path, value in (settings or {}).items()]


def json_of(scenario: Mapping[str, Any]) -> str:
    """The text of a scenario, which need not say its format and version."""
    def plain(value: object) -> object:
        if isinstance(value, (date, timedelta, np.datetime64, np.timedelta64, os.PathLike)):
            return text_of(value)
        if isinstance(value, (np.generic, np.ndarray)):
            return value.tolist()
        raise TypeError(repr(value))

    try:
        return json.dumps({"format": "orrery-scenario", "version": 1, **scenario}, default=plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InputError(f"a scenario holds only finite numbers, texts, lists and dicts: {error}") from None


def array_of(data: bytes, columns: int | None = None) -> Array:
    """Read-only, and the owner of its memory."""
    array = np.frombuffer(data, dtype=np.float64)
    return array.reshape(-1, columns) if columns else array


def rows_of(lines: str, columns: Sequence[str], texts: Iterable[str]) -> list[Row]:
    """Reads the engine's CSV. An empty cell is None, and the columns in `texts` are never numbers."""
    kept = set(texts)

    def value(column: str, cell: str) -> object:
        if cell and column not in kept:
            try:
                return int(cell) if column in ("run", "steps", "evaluations") else float(cell)
            except ValueError:
                pass
        guarded = cell.startswith("'") and cell.lstrip("'").startswith(tuple("=+-@\t\r#"))
        return cell[1:] if guarded else cell or None

    return [{column: value(column, cell) for column, cell in zip(columns, cells)}
            for cells in csv.reader(io.StringIO(lines, newline=""))]


def table_of(text: str, texts: Iterable[str]) -> list[Row]:
    header, _, lines = text.partition("\n")
    return rows_of(lines, header.split(","), texts)


class EngineForce:
    """A user's force as the engine calls it."""

    def __init__(self, force: Force) -> None:
        if not callable(force):
            raise TypeError("a force is a function of (time, positions, velocities)")
        self.force = force

    def __call__(self, time: float, state: bytes) -> bytes:
        rows = array_of(state, 6)
        positions = rows[:, :3]
        result = np.asarray(self.force(time, positions, rows[:, 3:]), dtype=np.float64)
        if result.shape != positions.shape:
            raise InputError(f"a force must return the shape {positions.shape}, not {result.shape}")
        if not np.isfinite(result).all() and np.isfinite(rows).all():
            raise InputError(f"a force returned a value that is not finite, at t = {time}")
        return result.tobytes()
