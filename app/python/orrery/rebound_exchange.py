"""Simulations to and from REBOUND. What would change the physics on the way is refused by name."""
import importlib
import warnings
from typing import Any

from .errors import ImportNote, InputError
from .simulation import Simulation

_METHODS = {"ias15": "ias15", "whfast": "wh", "whfast512": "wh", "saba": "saba", "leapfrog": "leapfrog",
            "trace": "hybrid", "mercurius": "hybrid"}
_THEIR_METHODS = {"wh": "whfast", "saba": "saba", "leapfrog": "leapfrog", "hybrid": "trace"}


def _present(candidates: dict[str, object]) -> str:
    return ", ".join(name for name, value in candidates.items() if value)


def _unsupported_in(source: Any) -> str:
    hooks = ("additional_forces", "pre_timestep_modifications", "post_timestep_modifications")
    return _present({**{hook: getattr(source, "_" + hook) for hook in hooks},
                     "REBOUNDx": source.extras,
                     f"boundary = {source.boundary}": str(source.boundary) != "none",
                     f"gravity = {source.gravity}": str(source.gravity) == "none",
                     "integrator = sei": str(source.integrator) == "sei"})


def _left_out_of(source: Any) -> str:
    return _present({"collision settings": str(source.collision) != "none",
                     "exit_max_distance": source.exit_max_distance,
                     "exit_min_distance": source.exit_min_distance,
                     "variational particles": source.N_var,
                     "the names of the units": any(source.units.values())})


def from_rebound(source: Any) -> Simulation:
    """Takes over the particles, time, softening, method and step of a `rebound.Simulation`, which stays as it is.

    Lengths and times keep their numbers, and G becomes 1, so each mass is G times REBOUND's. A particle without a name
    is named by its index. WHFast becomes `wh`, which always has a corrector. Added forces and boundaries are refused.
    An `ImportNote` names any setting that is left out.
    """
    if unsupported := _unsupported_in(source):
        raise InputError(f"This REBOUND simulation has what cannot be taken over: {unsupported}.")
    if left_out := _left_out_of(source):
        warnings.warn(f"These of REBOUND's settings are left out: {left_out}.", ImportNote, stacklevel=2)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # a copy warns that it lacks the original's callbacks
        source = source.copy()
    source.synchronize()
    particles = list(source.particles)[:getattr(source, "N_real", source.N)]  # REBOUND 4 lists variations here too
    active = source.N_active if 0 <= source.N_active <= len(particles) else len(particles)
    pulling = len(particles) if source.testparticle_type == 1 else active
    bodies = [{"name": getattr(p, "name", None) or str(k), "gm": source.G * p.m if k < pulling else 0,
               "minor": active <= k < pulling, "radius": p.r, "position": [p.x, p.y, p.z],
               "velocity": [p.vx, p.vy, p.vz]} for k, p in enumerate(particles)]
    method = _METHODS.get(str(source.integrator), "auto")
    return Simulation({"units": "nbody", "time": source.t, "bodies": bodies, "collisions": "none",
                       "forces": {"softening": source.softening},
                       "integrator": {"method": method, "step": 0 if method in ("auto", "ias15") else abs(source.dt)}})


def to_rebound(sim: Simulation) -> Any:
    """A `rebound.Simulation` of the present, with G = 1 and so with GM for each mass.

    The bodies with mass come first. A chosen method with a step keeps both if REBOUND has its like; any other becomes
    IAS15. Forces beyond Newton's are refused. Collisions and events are not set up.
    """
    scenario = sim.to_dict()
    forces, bodies = scenario.get("forces", {}), scenario.get("bodies", [])
    if unsupported := _present({"a cloth": "cloth" in scenario, "burns": scenario.get("burns"),
                                "forces.terms": forces.get("terms"), "forces.relativity": forces.get("relativity"),
                                "a function written in Python": sim._hooks, "a box": scenario.get("box"),
                                **{key: any(body.get(key) for body in bodies) for key in ("j2", "j4", "c22")}}):
        raise InputError(f"REBOUND alone has no place for: {unsupported}.")
    target = importlib.import_module("rebound").Simulation()
    target.t, target.softening = sim.time, forces.get("softening", 0)
    gm = [sim[f"bodies.{name}.gm"] for name in sim.names]
    passive = [gm[k] == 0 or body.get("minor", False) for k, body in enumerate(bodies)]
    positions, velocities = sim.positions, sim.velocities
    for k in sorted(range(len(bodies)), key=passive.__getitem__):
        state = dict(zip(("x", "y", "z", "vx", "vy", "vz"), (*positions[k], *velocities[k])))
        target.add(m=gm[k], r=bodies[k].get("radius", 0), **state)
    if any(passive):
        target.N_active, target.testparticle_type = passive.count(False), 1
    settings = scenario.get("integrator", {})
    if settings.get("method") in _THEIR_METHODS and settings.get("step"):
        target.integrator, target.dt = _THEIR_METHODS[settings["method"]], settings["step"]
    return target
