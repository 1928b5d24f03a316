import json
from datetime import datetime

import numpy as np
import pytest
from conftest import cli, rows_in

import orrery


def test_observe_gives_the_command_lines_figures_however_the_dates_are_given():
    cli("observe solar-system --bodies Mars,moon --from 568 --start 2001-03-01 --stop 2001-03-03 --every 1d",
        "--csv", "o.csv")
    rows = rows_in("o.csv")
    days = np.arange("2001-03-01", "2001-03-04", dtype="datetime64[D]")
    for dates in ({"start": "2001-03-01", "stop": datetime(2001, 3, 3), "every": "1 d"}, {"at": days},
                  {"at": [str(day) for day in days]}):
        seen = orrery.observe("solar-system", ["Mars", "Moon"], 568, **dates)
        assert list(seen["name"]) == [row["name"] for row in rows] == ["Mars", "Moon"] * 3
        assert list(seen["utc"]) == [np.datetime64(row["utc"]) for row in rows]
        for column in list(rows[0])[2:-3]:
            assert seen[column] == pytest.approx([float(row[column]) for row in rows], rel=1e-11)
        assert np.isnan(seen["sigma"]).all()


def test_the_sky_follows_a_changed_simulation_and_its_forces():
    sim = orrery.Simulation("planets.json")
    sim.add_force(lambda t, x, v: -1e-2 * v)
    seen = orrery.observe(sim, "c", "b", at=[3.0])
    sim.integrate(3)
    assert seen["distance"][0] == pytest.approx(np.linalg.norm(sim.positions[2] - sim.positions[1]), rel=1e-7)
    assert "utc" not in seen


def test_almanac_is_the_command_lines_and_may_be_empty():
    cli("almanac solar-system --from=-3.7,40.4,650 --start 2000-01-20 --stop 2000-01-22 --csv a.csv")
    found = orrery.almanac("solar-system", (-3.7, 40.4, 650), start="2000-01-20", stop="2000-01-22")
    listed = [(np.datetime64(row["utc"]), row["kind"]) for row in rows_in("a.csv")]
    assert list(zip(found["utc"], found["kind"])) == listed
    assert list(found["type"][found["kind"] == "lunar-eclipse"]) == ["total"]
    assert orrery.almanac("solar-system", start="2000-03-01", stop="2000-04-01", kinds=["transit"])["a"].size == 0


def test_a_transfer_is_mapped_and_flown():
    words = "transfer solar-system --from Earth --to Venus --depart 2000-11-01..2001-03-01 --flight 100d..200d"
    printed = json.loads(cli(words, "--every=5d", "--csv", "map.csv", "--json").stdout)
    plan = orrery.transfer("solar-system", "Earth", "Venus", depart=("2000-11-01", "2001-03-01"), flight="100d..200d",
                           every="5d", pass_at="7000 km")
    assert plan.c3.shape == (25, 21) == (plan.depart.size, plan.flight.size)
    assert list(plan.c3.ravel()) == [float(row["c3"]) for row in rows_in("map.csv")]
    assert printed.items() <= plan.cheapest.items()
    plan.mission.integrate(plan.cheapest["arrive"] + " UTC")
    assert np.linalg.norm(plan.mission.positions[-1] - plan.mission.positions[2]) == pytest.approx(7000, abs=1)


def test_lambert_broadcasts():
    angles = np.linspace(0.5, 6, 12).reshape(3, 4)
    leaving, arriving = orrery.lambert([1, 0, 0], np.stack([np.cos(angles), np.sin(angles), 0 * angles], -1), angles, 1)
    assert leaving == pytest.approx(np.broadcast_to([0, 1, 0], (3, 4, 3)), abs=1e-12)
    assert arriving[..., 1] == pytest.approx(np.cos(angles))
    assert np.isnan(orrery.lambert([1, 0, 0], [0, 1, 0], 1, 1, revolutions=1)[0]).all()


def test_kernels_are_the_command_lines(folder):
    cli("run solar-system --until=-30d --spk cli.bsp --oem cli.oem --objects Sun,Mars")
    orrery.write_spk("solar-system", "own.bsp", "-30d", ["Sun", "Mars"])
    orrery.write_oem("solar-system", "own.oem", "-30d", "Sun,Mars")
    assert (folder / "own.bsp").read_bytes() == (folder / "cli.bsp").read_bytes()
    assert (folder / "own.oem").read_text().splitlines()[2:] == (folder / "cli.oem").read_text().splitlines()[2:]
    assert "units" in cli("run planets.json --until 1 --spk none.bsp", status=2).stderr
    assert not (folder / "none.bsp").exists()


def test_faults_are_named_and_doubts_are_warned_of():
    with pytest.raises(orrery.InputError, match="ZZ9"):
        orrery.observe("solar-system", "Mars", "ZZ9", at="2000-01-01")
    with pytest.raises(orrery.InputError, match="Mars"):
        orrery.observe("solar-system", "Marz", at="2000-01-01")
    with pytest.raises(orrery.InputError, match="finite"):
        orrery.observe("solar-system", "Mars", at=np.array(["NaT"], dtype="datetime64[s]"))
    with pytest.raises(orrery.InputError, match="epoch"):
        orrery.observe("planets.json", "c", "b", at=np.datetime64("2000-01-01"))
    with pytest.warns(orrery.SkyNote, match="extrapolated"):
        orrery.observe("luxor-eclipse", "Mars", "Paris", at="2035-01-01")
