"""Checks Orrery's kernels against CSPICE, and times its sky against Skyfield and pykep, one thread against one.

Usage: ./dev bench sky. It runs in an environment that has the three peers, and Orrery runs in the system's Python.
"""
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/orrery-cli"
DAY = 86400
PLACES, SIDE = 100_000, 500
#: Every five minutes for about a year, from Maunakea.
SECONDS = 300 * np.arange(PLACES)
SITE = (-155.4722, 19.8261, 4212)


def timed(work: Callable[[], object]) -> tuple[float, object]:
    """The least processor time of three tries, and the result."""
    tries = []
    for _ in range(3):
        start = time.process_time()
        result = work()
        tries.append(time.process_time() - start)
    return min(tries), result


def orrerys_side() -> None:
    import orrery
    orrery.limit_threads(1)
    dates = np.datetime64("2000-02-01") + SECONDS.astype("timedelta64[s]")
    places_time, seen = timed(lambda: orrery.observe("solar-system", "Mars", SITE, at=dates))
    map_time, plan = timed(lambda: orrery.transfer("solar-system", "Earth", "Mars", depart=(0, f"{SIDE - 1} d"),
                                                   flight=("100 d", f"{SIDE + 99} d"), every="1 d"))
    np.savez("orrery.npz", places_time=places_time, map_time=map_time, c3=plan.c3,
             angles=[seen[key] for key in ("ra", "dec", "apparent_ra", "apparent_dec", "azimuth", "elevation")])


def cli(words: str) -> None:
    subprocess.run([CLI, *words.split()], check=True, capture_output=True)


def rows_in(path: str) -> list[dict[str, str]]:
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def report(what: str, error: float, limit: float) -> None:
    print(f"{what}: {error:.2g}")
    if not error <= limit:
        sys.exit(f"That is over the limit, {limit}.")


def check_that_cspice_reads_a_run() -> None:
    import spiceypy
    cli("run solar-system --until 1200d --spk run.bsp --trajectory run.csv --every 7.3d")
    cli("run solar-system --until=-30d --spk before.bsp")
    spiceypy.furnsh(["before.bsp", "run.bsp"])
    report("CSPICE on run --spk, km", max(
        np.linalg.norm(spiceypy.spkpos(row["name"], float(row["time"]), "ECLIPJ2000", "NONE", "0")[0]
                       - [float(row[axis]) for axis in "xyz"]) for row in rows_in("run.csv")), 0.01)


def check_that_import_reads_cspice() -> None:
    import spiceypy
    epochs = np.cumsum(np.linspace(1, 3, 150)) * DAY - 100 * DAY
    orbit = [2e8, 0.4, 0.3, 1, 2, 0, 0, 1.327e11]
    series = np.random.default_rng(1).normal(size=(4, 6, 5)) * np.array([1e8] * 3 + [1] * 3)[:, None]
    span = (-50 * DAY, 50 * DAY)
    handle = spiceypy.spkopn("theirs.bsp", "theirs", 0)
    spiceypy.spkw02(handle, 2000002, 10, "J2000", *span, "two", 30 * DAY, 4, 4, series[:, :3].ravel(), -55 * DAY)
    spiceypy.spkw03(handle, 2000003, 10, "ECLIPJ2000", *span, "three", 30 * DAY, 4, 4, series.ravel(), -55 * DAY)
    for code, degree in ((2000013, 3), (2000014, 5)):
        spiceypy.spkw13(handle, code, 10, "J2000", *span, "thirteen", degree, len(epochs),
                        [spiceypy.conics(orbit, epoch + code * DAY) for epoch in epochs], epochs)
    spiceypy.spkcls(handle)
    spiceypy.furnsh("theirs.bsp")
    cli("import theirs.bsp --onto solar-system -o theirs.json")
    cli("run theirs.json --until 0 --final theirs.csv")
    states = np.array([[float(row[key]) for key in "x y z vx vy vz".split()] for row in rows_in("theirs.csv")])
    truth = [spiceypy.spkgeo(code, 0, "ECLIPJ2000", 10)[0] for code in (2000002, 2000003, 2000013, 2000014)]
    report("import of CSPICE's types 2, 3 and 13, km", np.abs(states[-4:] - states[0] - truth).max(), 1e-6)


def race_skyfield(ours: np.lib.npyio.NpzFile) -> None:
    from skyfield.api import load, load_file, wgs84
    kernel, timescale = load_file("run.bsp"), load.timescale()
    site = kernel["earth"] + wgs84.latlon(SITE[1], SITE[0], SITE[2])

    def places() -> list[object]:
        astrometric = site.at(timescale.utc(2000, 2, 1, 0, 0, SECONDS)).observe(kernel["mars barycenter"])
        apparent = astrometric.apparent()
        angles = *astrometric.radec()[:2], *apparent.radec("date")[:2], *apparent.altaz()[1::-1]
        return [angle.radians for angle in angles]

    seconds, theirs = timed(places)
    own = np.radians(ours["angles"])
    turns = (own - theirs + np.pi) % (2 * np.pi) - np.pi
    apart = 3600 * np.degrees(np.hypot(turns[::2] * np.cos(own[1::2]), turns[1::2])).max(axis=1)
    for what, error, limit in zip(("astrometric", "apparent", "horizon"), apart, (0.001, 0.005, 1)):
        report(f"Skyfield's {what} places, arcseconds", error, limit)
    print(f"{PLACES} places: {ours['places_time']:.3f} s, Skyfield {seconds:.2f} s, "
          f"{seconds / ours['places_time']:.1f} times as fast")


def race_pykep(ours: np.lib.npyio.NpzFile) -> None:
    import pykep
    import spiceypy
    earth, mars = ([spiceypy.spkgeo(code, day * DAY, "ECLIPJ2000", 10)[0] for day in range(2 * SIDE + 100)]
                   for code in (399, 4))
    starts, ends = ([tuple(state[:3]) for state in states] for states in (earth, mars))

    def velocities() -> list[list[object]]:
        return [[pykep.lambert_problem(starts[day], ends[day + flight], flight * DAY, 132712440040.944, False, 0)
                 .get_v1()[0] for flight in range(100, 100 + SIDE)] for day in range(SIDE)]

    seconds, leaving = timed(velocities)
    c3 = ((np.array(leaving) - np.array(earth)[:SIDE, None, 3:]) ** 2).sum(axis=2)
    report("pykep's C3 where it is under 200, relative", np.abs(ours["c3"] / c3 - 1)[c3 < 200].max(), 1e-6)
    print(f"{SIDE} x {SIDE} map: {ours['map_time']:.3f} s, pykep {seconds:.2f} s, "
          f"{seconds / ours['map_time']:.1f} times as fast")


def main() -> None:
    os.environ["PYTHONPATH"] = str(ROOT / "build/python")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        script = Path(__file__).resolve()
        os.chdir(folder)
        subprocess.run(["/usr/bin/python3", script, "--orrery"], check=True)
        check_that_cspice_reads_a_run()
        check_that_import_reads_cspice()
        race_skyfield(np.load("orrery.npz"))
        race_pykep(np.load("orrery.npz"))


if __name__ == "__main__":
    orrerys_side() if "--orrery" in sys.argv else main()
