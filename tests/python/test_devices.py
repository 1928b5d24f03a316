import json
import os
import subprocess
import sys

import numpy as np
import pytest
from conftest import PLANETS, cli, rows_in

import orrery

LEAPFROG = {"integrator.method": "leapfrog", "integrator.step": 0.01}


def test_devices_are_those_of_the_command_line():
    assert orrery.devices() == json.loads(cli("devices --json").stdout)
    with pytest.raises(orrery.InputError, match="cuda"):
        orrery.Simulation(PLANETS, device="cuda")


def test_a_gpu_gives_the_bits_of_the_command_line_and_outlasts_an_edit_and_a_copy():
    cli("run planets.json --integrator leapfrog --step 0.01 --until 1 --device gpu --precision mixed --final end.csv")
    sim, plain = orrery.Simulation(PLANETS, device="gpu", precision="mixed"), orrery.Simulation(PLANETS, LEAPFROG)
    sim.update(LEAPFROG)
    sim = sim.copy()
    sim.integrate(1)
    plain.integrate(1)
    assert sim.positions[:, 0].tolist() == [float(row["x"]) for row in rows_in("end.csv")]
    assert 1e-12 < np.abs(sim.positions - plain.positions).max() < 1e-5


FORKING = """
import os, sys, orrery
def fly():
    orrery.Simulation("figure-eight", {"integrator.method": "leapfrog", "integrator.step": 0.01},
                      device="gpu").integrate(0.1)
%s
if os.fork() == 0:
    try:
        fly()
        print("flown")
    except orrery.RunError as error:
        print(error)
    sys.stdout.flush()
    os._exit(0)  # as multiprocessing does; a driver's exit handlers would wait for its parent's threads
sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@pytest.mark.parametrize("before, answer", [("orrery.devices()", "flown"), ("fly()", "forked after")])
def test_a_forked_child_uses_the_gpu_unless_its_parent_has_and_never_hangs(before: str, answer: str) -> None:
    done = subprocess.run([sys.executable, "-c", FORKING % before], capture_output=True, text=True, timeout=120,
                          env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}, check=True)
    assert answer in done.stdout
