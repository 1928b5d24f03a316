"""Times Orrery's Python package against REBOUND and Find_Orb, one thread against one thread.

Usage: ./dev bench package [FILE ...]. Each FILE holds one asteroid's astrometry; by default it is the example's.
"""
import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import rebound

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "build/python"))
import orrery  # noqa: E402

DRAG = """#include <stdint.h>
void drag(double t, int64_t n, const double* x, const double* v, const double* m, double* a) {
    for (int64_t k = 0; k < 3 * n; ++k) a[k] = -1e-6 * v[k];
}"""


def seconds(work, tries=5):
    """The least processor time, that of child processes included."""
    def now():
        return time.process_time() + sum(os.times()[2:4])

    spans = []
    for _ in range(tries):
        start = now()
        work()
        spans.append(now() - start)
    return min(spans)


def report(what, ours, other, name):
    print(f"{what}: {1e3 * ours:.3g} ms, which is {ours / other:.2f} times {name}", flush=True)


def planets(count):
    sim = orrery.Simulation({"units": "nbody", "bodies": [{"name": "sun", "mass": 1}]})
    for k in range(count):
        sim.add(f"p{k}", mass=1e-6, parent="sun", orbit={"a": 1 + 0.5 * k, "e": 0.01, "M": 57 * k})
    return sim


def their_planets(count):
    sim = rebound.Simulation()
    sim.add(m=1)
    for k in range(count):
        sim.add(m=1e-6, a=1 + 0.5 * k, e=0.01, M=k)
    return sim


def edits():
    report("500 calls of add", seconds(lambda: planets(500)), seconds(lambda: their_planets(500)), "REBOUND")

    def ours():
        sim = planets(5)
        for k in range(1000):
            sim.integrate(k + 1)
            sim["bodies.p0.mass"] = 1e-6 * (1 + k / 1000)

    def theirs():
        sim = their_planets(5)
        for k in range(1000):
            sim.integrate(k + 1)
            sim.particles[1].m = 1e-6 * (1 + k / 1000)

    report("1,000 rounds of integrating and setting a mass", seconds(ours), seconds(theirs), "REBOUND")


def compiled_force():
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-xc", "-", "-o", "drag.so"], input=DRAG, text=True, check=True)

    def run(add):
        sim = planets(5)
        sim["integrator.method"] = "ias15"
        add(sim)
        sim.integrate(2000)

    term = {"kind": "migration", "tau_a": -1e6}
    report("A compiled force", seconds(lambda: run(lambda sim: sim.add_force(ctypes.CDLL("./drag.so").drag))),
           seconds(lambda: run(lambda sim: sim.extend("forces.terms", [term]))), "a built-in term")


def likelihood():
    fit = orrery.fit(scenario="trappist-1-masses")

    def cross():
        sim = orrery.to_rebound(fit.simulation)
        sim.integrator, sim.dt = "whfast", 0.06
        getattr(sim, "ri_whfast", sim.integrator).safe_mode = 0
        sim.integrate(1600)

    one = seconds(fit.log_likelihood, 20)
    batch = fit.values + 0.01 * fit.sigmas * np.random.default_rng(1).normal(size=(64, len(fit.keys)))
    report("One likelihood of TRAPPIST-1", one, seconds(cross), "WHFast's crossing of the same days")
    report("Its gradient by 35 parameters", seconds(lambda: fit.gradient(), 10), one, "one likelihood")
    report("Each of a batch of 64", seconds(lambda: fit.log_likelihood(batch)) / 64, one, "one alone")


def orbits(files):
    for file in files:
        def ours():
            shutil.rmtree("cache", ignore_errors=True)
            subprocess.run([ROOT / "build/bin/orrery-cli", "fit", file, "--threads=1"], check=True, capture_output=True,
                           env={**os.environ, "XDG_CACHE_HOME": str(Path("cache").absolute())})

        def theirs():
            with tempfile.TemporaryDirectory() as home:  # it would start from an orbit that it has kept there
                subprocess.run([Path(sys.executable).with_name("fo"), file], check=True, capture_output=True,
                               env={**os.environ, "HOME": home})

        report(f"The orbit of {file.name}", seconds(ours, 2), seconds(theirs, 2), "Find_Orb")


if __name__ == "__main__":
    given = [Path(name).absolute() for name in sys.argv[1:]] or sorted(ROOT.glob("resources/observations/*.psv"))
    orrery.limit_threads(1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        edits()
        compiled_force()
        likelihood()
        orbits(given)
