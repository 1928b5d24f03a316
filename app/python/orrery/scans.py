"""Many runs of one scenario, on this machine's cores or on an executor."""
import os
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

from . import _engine
from ._hooks import Hook
from ._values import Path, Quantity, Row, json_of, pairs_of, rows_of, text_of
from .errors import AccuracyWarning, InputError
from .simulation import Simulation

Scenario = Simulation | Path | Mapping[str, Any]
_Take = Callable[[str, list[str]], None]

#: Enough tasks to keep a large cluster busy, and few enough rows in each that those in flight fit in memory.
_MOST_TASKS, _LARGEST_TASK, _LANES = 1024, 1024, 8


class Executor(Protocol):
    """A `concurrent.futures.Executor`, or a Dask `Client`."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Any: ...


@dataclass(frozen=True)
class Request:
    """All that another process needs, with no file to share. The engine reads the fields by name."""

    source: str
    is_text: bool
    folder: str
    hooks: list[Hook]
    settings: list[tuple[str, str]]
    until: str
    #: A key, and either its values or what --vary would take.
    axes: list[tuple[str, list[str], str]]
    measures: list[str]
    clones: int
    seed: int
    scatter: list[str]
    covariance: str
    lanes: bool


def _source_of(scenario: Scenario) -> tuple[str, bool, str, list[Hook]]:
    if isinstance(scenario, Simulation):
        text, _, hooks = scenario.__getstate__()
        return text, True, ".", hooks
    if isinstance(scenario, Mapping):
        return json_of(scenario), True, os.getcwd(), []
    path = os.fspath(scenario)
    if not os.path.isfile(path):
        return path, False, ".", []
    Simulation(path)  # so that a fault in it is reported with the file's name
    with open(path, "rb") as file:
        data = file.read()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return data.decode(encoding), True, os.path.dirname(os.path.abspath(path)), []


def _covariance_text(covariance: tuple[Sequence[str], npt.ArrayLike] | None) -> str:
    if covariance is None:
        return ""
    keys, matrix = covariance
    header = ",".join('"' + key.replace('"', '""') + '"' for key in keys)
    return "\n".join([header, *(",".join(map(text_of, row)) for row in np.atleast_2d(np.asarray(matrix)))])


def _request(scenario: Scenario, until: Quantity, vary: Mapping[str, Iterable[object]] | None,
             measure: Sequence[str], *, settings: Mapping[str, object] | None = None, clones: int = 0,
             scatter: Mapping[str, Quantity] | None = None,
             covariance: tuple[Sequence[str], npt.ArrayLike] | None = None, seed: int = 1,
             lanes: bool = True) -> Request:
    if not 0 <= seed < 10**15:
        raise InputError(f"the seed is a whole number from 0 up, not {seed}")
    axes = [(key, [], values) if isinstance(values, str) else (key, [text_of(value) for value in values], "")
            for key, values in (vary or {}).items()]
    if isinstance(scenario, Simulation):
        settings = {**dict(scenario._run.device_settings()), **(settings or {})}
    measures = measure.split(",") if isinstance(measure, str) else list(measure)
    return Request(*_source_of(scenario), pairs_of(settings), text_of(until), axes, measures, int(clones), int(seed),
                   ["=".join(pair) for pair in pairs_of(scatter)], _covariance_text(covariance), lanes)


def _run_task(request: Request, first: int, count: int) -> tuple[str, list[str]]:
    lines: list[str] = []
    cautions: list[str] = []

    def take(more: str, warned: list[str]) -> None:
        lines.append(more)
        cautions.extend(warned)

    _engine.Scan(request).run((first, count, 1), take, None, 1)
    return "".join(lines), cautions


def _run_on(executor: Executor, request: Request, runs: range, take: _Take,
            progress: Callable[[float], object] | None) -> None:
    size = 1 if len(runs) < 4 * _LANES else min(_LARGEST_TASK, _LANES * (1 + len(runs) // (_LANES * _MOST_TASKS)))
    waiting: deque[Any] = deque()
    starts = runs[::size]
    try:
        for done in range(len(starts)):
            for first in starts[done + len(waiting):done + _MOST_TASKS]:
                waiting.append(executor.submit(_run_task, request, first, min(size, runs.stop - first)))
            take(*waiting[0].result())
            waiting.popleft()
            if progress:
                progress((done + 1) / len(starts))
    finally:
        for task in waiting:
            task.cancel()


def _run(plan: _engine.Scan, request: Request, runs: range, keep: Callable[[str], None], executor: Executor | None,
         progress: Callable[[float], object] | None) -> None:
    for caution in plan.warnings():
        warnings.warn(caution, AccuracyWarning, stacklevel=3)
    count, first = 0, ""

    def take(lines: str, warned: list[str]) -> None:
        nonlocal count, first
        keep(lines)
        count, first = count + len(warned), first or next(iter(warned), "")

    if executor is None:
        plan.run((runs.start, len(runs), 1), take, progress, 0)
    else:
        _run_on(executor, request, runs, take, progress)
    if count:
        warnings.warn(f"Runs that may not be right: {count}. The first is {first}", AccuracyWarning, stacklevel=3)


def scan(scenario: Scenario, until: Quantity, vary: Mapping[str, Iterable[object]] | None = None,
         measure: Sequence[str] = ("megno",), executor: Executor | None = None, *,
         settings: Mapping[str, object] | None = None, clones: int = 0, scatter: Mapping[str, Quantity] | None = None,
         covariance: tuple[Sequence[str], npt.ArrayLike] | None = None, seed: int = 1, lanes: bool = True,
         progress: Callable[[float], object] | None = None) -> list[Row]:
    """Runs a grid, clones or both, and returns the rows of `orrery-cli scan` as dicts, with None for an empty cell.

    `vary` maps paths to their values, or to a text such as "1.1:1.6:64"; the last changes fastest. Each of the `clones`
    draws the keys of `scatter` (a standard deviation, "MEAN~SIGMA" or "FROM:TO") and of `covariance` (keys and their
    matrix). `lanes=False` gives each run the very bits of a `Simulation`. `progress` hears the share that is done.
    Without an `executor` it uses every core; the rows are the same with any.
    """
    request = _request(scenario, until, vary, measure, settings=settings, clones=clones, scatter=scatter,
                       covariance=covariance, seed=seed, lanes=lanes)
    plan = _engine.Scan(request)
    columns = plan.columns()
    rows: list[Row] = []
    _run(plan, request, range(plan.size()), lambda lines: rows.extend(rows_of(lines, columns, ["status", "warning"])),
         executor, progress)
    return rows


def scan_to_csv(path: Path, scenario: Scenario, until: Quantity, vary: Mapping[str, Iterable[object]] | None = None,
                measure: Sequence[str] = ("megno",), executor: Executor | None = None, *,
                progress: Callable[[float], object] | None = None, **options: Any) -> None:
    """As `scan`, but writes the very file that `orrery-cli scan` would, and keeps no rows in memory.

    If it is stopped, the same call carries on from the last row.
    """
    request = _request(scenario, until, vary, measure, **options)
    if isinstance(scenario, str | os.PathLike) and request.is_text and os.path.exists(path):
        if os.path.samefile(scenario, path):
            raise InputError(f"the table would replace the scenario, {os.fspath(path)}. Name another file.")
    plan = _engine.Scan(request)
    file = _engine.ScanFile(plan, os.fspath(path))
    try:
        if request.hooks and file.remaining()[0] > 0:
            warnings.warn("The scan carries on, but cannot tell whether earlier rows had the same Python functions.",
                          AccuracyWarning, stacklevel=2)
        _run(plan, request, range(file.remaining()[0], plan.size()), file.append, executor, progress)
        file.commit()
    finally:
        file.close()
