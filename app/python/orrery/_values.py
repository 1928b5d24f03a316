"""Turns Python's values into the engine's text and bytes, and back."""
import csv
import io
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

import numpy as np
import numpy.typing as npt

from .errors import InputError

Array = npt.NDArray[np.float64]
Path = str | os.PathLike[str]
#: A number in the scenario's units, a text with its own, a span of time, or a date (TDB, unless it has a time zone).
#: Astropy's quantities and times are taken too.
Quantity = float | str | date | timedelta | np.datetime64 | np.timedelta64
Row = dict[str, Any]


def _text_of_quantity(quantity: Any) -> str:
    """One of astropy's, in SI. An angle is given in degrees."""
    if np.ndim(quantity) > 0:
        return "[" + ";".join(map(_text_of_quantity, quantity)) + "]"
    if quantity.unit.physical_type == "angle":
        return f"{float(quantity.to_value('deg'))} deg"
    plain = quantity.decompose()
    powers = [f"{base}^{power}" for base, power in zip(plain.unit.bases, plain.unit.powers) if str(base) != "rad"]
    return " ".join([str(float(plain.value * plain.unit.scale)), *powers])


def text_of(value: object) -> str:
    """As one would type it after --set."""
    if isinstance(value, (str, float)):
        return str(value)
    if hasattr(value, "unit") and hasattr(value, "si"):
        return _text_of_quantity(value)
    if hasattr(value, "tdb"):  # astropy's Time, or its TimeDelta
        return f"{value.tdb.isot} TDB" if hasattr(value.tdb, "isot") else f"{value.tdb.sec} s"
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


def _plain(value: Any) -> object:
    if hasattr(value, "unit") and np.ndim(value) > 0:
        return list(value)
    if isinstance(value, (date, timedelta, np.datetime64, np.timedelta64, os.PathLike)) or hasattr(value, "unit") \
            or hasattr(value, "tdb"):
        return text_of(value)
    if isinstance(value, (np.generic, np.ndarray)):
        return value.tolist()
    raise TypeError(repr(value))


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False)


def entry_json(entry: Mapping[str, Any]) -> str:
    """The text of a part of a scenario."""
    try:
        return _ENCODER.encode(entry)
    except (TypeError, ValueError) as error:
        raise InputError(f"a scenario holds only finite numbers, texts, lists and dicts: {error}") from None


def json_of(scenario: Mapping[str, Any]) -> str:
    """The text of a scenario, which need not say its format and version."""
    return entry_json({"format": "orrery-scenario", "version": 1, **scenario})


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
