"""Times orrery-cli against REBOUND and heyoka on the same bodies, one thread against one thread.

Usage: ./dev bench peers [WORK ...]. ORRERY_SEED gives other random systems.
"""
import csv
import json
import math
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import heyoka
import numpy as np
import rebound

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/orrery-cli"
TURN = 2 * math.pi
DAY = 86400
YEAR = 365.25 * DAY
RESTITUTION = 0.5
GIANTS = [(9.5e-4, 5.2, 0.05, 1), (2.9e-4, 9.5, 0.05, 2), (4.4e-5, 19.2, 0.05, 1), (5.2e-5, 30.1, 0.01, 2)]
TREES = ("tree", "sei")


@dataclass
class Case:
    """Bodies as rows of GM, radius, position and velocity, and how each program is to run them."""
    bodies: np.ndarray
    until: float
    peer: str
    peer_step: float = 0
    method: str = "auto"
    step: float = 0
    softening: float = 0
    collisions: str = "none"
    #: The bodies from this row on pull only those before it.
    minors: int = sys.maxsize
    #: The side of a shearing box whose angular velocity is 1.
    box: float = 0


@dataclass
class Outcome:
    seconds: float
    positions: np.ndarray
    energy_error: float


def orrery(scenario, until):
    """The processor time of the whole command, its summary, and the bodies at the end."""
    with tempfile.TemporaryDirectory() as folder:
        source, table = Path(folder, "in.json"), Path(folder, "out.csv")
        source.write_text(json.dumps({"format": "orrery-scenario", "version": 1, "units": "nbody", **scenario}))
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        done = subprocess.run([CLI, "run", source, f"--until={until}", "--threads=1", "--json", "--final", table],
                              check=True, capture_output=True)
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        with table.open(encoding="utf-8-sig") as file:
            rows = [[float(row[key]) for key in "mass x y z vx vy vz".split()] for row in csv.DictReader(file)]
    return seconds, json.loads(done.stdout), np.array(rows)


def resolved(bodies, generate=(), radius=0):
    rows = orrery({"bodies": bodies, "generate": list(generate)}, 0)[2]
    return np.insert(rows, 1, radius, axis=1)


def built_in(name, keep=lambda body: True):
    bodies = json.loads((ROOT / "resources/scenarios" / f"{name}.json").read_text())["bodies"]
    return np.array([[body["gm"], 0, *body["position"], *body["velocity"]] for body in bodies if keep(body)])


def run_orrery(case):
    scenario = {"integrator": {"method": case.method, "step": case.step},
                "collisions": case.collisions, "restitution": RESTITUTION,
                "forces": {"softening": case.softening, "gravity": "tree" if case.peer in TREES else "direct"},
                "bodies": [{"name": str(k), "mass": row[0], "radius": row[1], "position": row[2:5], "velocity": row[5:],
                            "minor": k >= case.minors} for k, row in enumerate(case.bodies.tolist())]}
    if case.box:
        scenario["box"] = {"kind": "shear", "size": [case.box, case.box, 0], "omega": 1}
    seconds, summary, rows = orrery(scenario, case.until)
    return Outcome(max(seconds - orrery(scenario, 0)[0], 1e-3), rows[:, 1:4], abs(summary["energy_error"]))


def run_rebound(case):
    simulation = rebound.Simulation()
    if case.box:  # as in REBOUND's own example of a shearing sheet
        simulation.root_size, simulation.N_ghost_x, simulation.N_ghost_y, simulation.OMEGA = case.box, 2, 2, 1
        simulation.boundary, simulation.gravity, simulation.opening_angle2 = "shear", "tree", 0.5
    for gm, radius, *motion in case.bodies.tolist():
        simulation.add(m=gm, r=radius, **dict(zip("x y z vx vy vz".split(), motion)))
    simulation.N_active = min(int(np.count_nonzero(case.bodies[:, 0])), case.minors)
    simulation.testparticle_type = int(case.minors < len(case.bodies))
    simulation.softening = case.softening
    simulation.integrator = "leapfrog" if case.peer == "tree" else case.peer
    if case.peer_step or case.step:
        simulation.dt = case.peer_step or case.step
    if case.peer == "whfast":
        simulation.integrator.safe_mode = 0
    if case.peer == "tree":
        simulation.root_size = 4 * float(np.abs(case.bodies[:, 2:5]).max())
        simulation.gravity = "tree"
    if case.collisions == "merge":
        simulation.collision, simulation.collision_resolve, simulation.track_energy_offset = "direct", "merge", 1
    if case.collisions == "bounce":
        simulation.collision, simulation.collision_resolve = "tree" if case.box else "direct", "hardsphere"
        simulation.coefficient_of_restitution = lambda simulation, speed: RESTITUTION
    has_energy = case.softening == 0 and case.collisions != "bounce"  # REBOUND's energy leaves those out
    energy = simulation.energy() if has_energy else math.nan
    start = time.process_time()
    simulation.integrate(case.until)
    seconds = time.process_time() - start
    return Outcome(seconds, np.array([particle.xyz for particle in simulation.particles]),
                   abs(simulation.energy() / energy - 1) if has_energy else math.nan)


def run_heyoka(case):
    masses = case.bodies[:, 0].tolist()
    integrator = heyoka.taylor_adaptive(heyoka.model.nbody(len(masses), masses=masses), case.bodies[:, 2:].ravel())
    start = time.process_time()
    integrator.propagate_until(float(case.until))
    return Outcome(time.process_time() - start, integrator.state.reshape(-1, 6)[:, :3], math.nan)


def about_sun(draw, orbits):
    """A unit mass, and for each (mass, a, e, i) a body at random angles about it."""
    return [{"name": "sun", "mass": 1}] + [
        {"name": f"b{k}", "parent": "sun", "mass": mass,
         "orbit": {"a": a, "e": e, "i": i, **{angle: 360 * draw.random() for angle in ("node", "peri", "M")}}}
        for k, (mass, a, e, i) in enumerate(orbits)]


def stars(draw, count, extra=()):
    return resolved(list(extra), [{"kind": "plummer", "name": "star", "count": count, "mass": 1, "outer": 1,
                                   "seed": draw.randrange(10 ** 6)}])


def eight_planets():
    return built_in("solar-system", lambda body: body["name"] not in ("Moon", "Pluto"))


def planets(draw):
    yield Case(eight_planets(), 20_000 * YEAR, "whfast", method="wh", step=5 * DAY)


def precise(draw):
    yield Case(eight_planets(), 1000 * YEAR, "heyoka", method="saba")


def moons(draw):
    yield Case(built_in("solar-system-moons"), 0.5 * YEAR, "ias15")


def belt(draw):
    bodies = eight_planets()
    au, sun = 149597870.7, bodies[0]
    belt = resolved([{"name": "sun", "mass": sun[0], "position": sun[2:5].tolist(), "velocity": sun[5:].tolist()}],
                    [{"kind": "belt", "parent": "sun", "count": 10_000, "inner": 2.1 * au, "outer": 3.3 * au}])
    yield Case(np.vstack([bodies, belt[1:]]), 5000 * DAY, "whfast", method="wh", step=5 * DAY)


def cluster(draw):
    yield Case(stars(draw, 4096), 0.25, "leapfrog", method="leapfrog", step=2 ** -7, softening=0.01)


def galaxy(draw):
    yield Case(stars(draw, 100_000), 2 ** -6, "tree", method="leapfrog", step=2 ** -7, softening=0.01)


def multiples(draw):
    kozai = about_sun(draw, [(1e-3, 1, 0.02, 0), (0.9, 18, 0, 85)])
    circumbinary = about_sun(draw, [(0.35, 0.2, 0.15, 0), (3e-4, 1, 0.02, 1)])
    circumbinary[2]["orbit"]["about"] = "interior"
    quadruple = about_sun(draw, [(0.7, 1, 0.15, 0), (1, 22, 0.1, 20), (0.4, 1.2, 0.3, 60)])
    quadruple[2]["orbit"]["about"], quadruple[3]["parent"] = "interior", "b1"
    for bodies, turns in ((kozai, 10_000), (circumbinary, 2000), (quadruple, 5000)):
        yield Case(resolved(bodies), turns * TURN, "heyoka")


def scattering(draw):
    for _ in range(12):
        giants = about_sun(draw, [(1e-3, a, 0.02, 2 * draw.random()) for a in (5, 6.5, 8.4)])
        yield Case(resolved(giants), 20_000 * TURN, "trace", method="hybrid", step=2.2)


def accretion(draw):
    disc = about_sun(draw, [(2e-8, draw.uniform(0.7, 1.3), 0.02 * draw.random(), draw.random() / 2)
                            for _ in range(300)])
    yield Case(resolved(disc, radius=3e-5), 20 * TURN, "trace", peer_step=0.1, collisions="merge")


def comets(draw):
    crossers = [(0, draw.uniform(3.2, 5), draw.uniform(0.4, 0.75), 25 * draw.random()) for _ in range(300)]
    yield Case(resolved(about_sun(draw, GIANTS + crossers)), 200 * TURN, "trace", peer_step=0.25)


def binaries(draw):
    single = stars(draw, 100)
    companions = []
    for star in single[:10]:
        pair = resolved(about_sun(draw, [(1, 1, 0.2, 180 * draw.random())]))
        size = draw.uniform(2e-4, 1e-3)
        apart = (pair[1] - pair[0]) * np.array([0, 0] + 3 * [size] + 3 * [math.sqrt(star[0] / size)])
        companions.append(star + apart / 2)
        star -= apart / 2
    yield Case(np.vstack([single, companions]), 0.04, "ias15")


def ring(draw):
    rows = [[1, 0.3, 0, 0, 0, 0, 0, 0]]
    for k in range(300):
        r, angle = 1 + (k % 10 - 5) * 3e-4, k // 10 * 3e-4
        outward = np.array([math.cos(angle), math.sin(angle)])
        x, y = outward / math.sqrt(r)
        rows.append([1e-12, 1e-4, *(r * outward), draw.gauss(0, 5e-5), -y, x, 0])
    yield Case(np.array(rows), TURN, "leapfrog", peer_step=TURN / 1000, collisions="bounce")


def planetesimals(draw):
    disc = [(1e-8, draw.uniform(32, 45), 0.15 * draw.random(), 10 * draw.random()) for _ in range(10_000)]
    yield Case(resolved(about_sun(draw, GIANTS + disc)), 200 * TURN, "mercurius", peer_step=TURN / 2, minors=5)


def sheet(draw):
    """Saturn's A ring: the radius is 1, and the optical depth 0.6."""
    count, side = 10_000, 230
    patch = {"kind": "patch", "count": count, "radius": 1, "mass": 8.0 * count, "seed": draw.randrange(10 ** 6)}
    rows = orrery({"box": {"kind": "shear", "size": [side, side, 0], "omega": 1}, "generate": [patch]}, 0)[2]
    yield Case(np.insert(rows, 1, 1, axis=1), TURN / 2, "sei", peer_step=TURN / 1000, collisions="bounce", box=side)


def difference(ours, theirs):
    """The median distance between the two runs' bodies, as a share of each one's distance from the first."""
    if len(ours) != len(theirs):
        return math.nan
    ours, theirs = ours[1:] - ours[0], theirs[1:] - theirs[0]
    return np.median(np.linalg.norm(ours - theirs, axis=1) / np.linalg.norm(theirs, axis=1))


def report(work):
    rows = []
    for case in work(random.Random(int(os.environ.get("ORRERY_SEED", 1)))):
        ours, theirs = run_orrery(case), (run_heyoka if case.peer == "heyoka" else run_rebound)(case)
        rows.append((theirs.seconds / ours.seconds, ours.seconds, theirs.seconds, ours.energy_error,
                     theirs.energy_error, difference(ours.positions, theirs.positions)))
    ratio, *figures = (statistics.median(column) for column in zip(*rows))
    print(f"{work.__name__:<14}{case.peer:<10}{ratio:7.1f}x{min(rows)[0]:7.1f}x",
          *(f"{figure:11.2g}" for figure in figures), flush=True)


WORKS = {work.__name__: work for work in (planets, precise, moons, belt, cluster, galaxy, multiples, scattering,
                                          accretion, comets, binaries, ring, planetesimals, sheet)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(WORKS):
        sys.exit(__doc__ + "The works are: " + ", ".join(WORKS))
    print(f"REBOUND {rebound.__version__}, heyoka {heyoka.__version__}. Figures are medians over a work's systems.")
    print("work          peer        faster   least     seconds      peer's     energy      peer's  positions")
    for name in sys.argv[1:] or WORKS:
        report(WORKS[name])
