import os
import signal
from pathlib import Path

from conftest import cli
from distributed import Client, LocalCluster, WorkerPlugin

import orrery


class DieOnce(WorkerPlugin):
    """Kills whichever worker first starts its third task."""

    def __init__(self, mark):
        self.mark, self.started = mark, 0

    def transition(self, key, start, finish, **kwargs):
        self.started += finish == "executing"
        if self.started == 3 and not self.mark.exists():
            self.mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)


def test_a_cluster_that_loses_a_worker_writes_the_same_bytes(folder, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    cli("scan planets.json --until 200 --vary bodies.c.orbit.a=1.3:3:96 --measure megno,energy_error --csv whole.csv")
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", scheduler_port=0, dashboard_address=None,
                      scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
                      local_directory=str(folder)) as cluster, Client(cluster, timeout=300) as client:
        register = getattr(client, "register_plugin", None) or client.register_worker_plugin
        register(DieOnce(folder / "killed"))
        orrery.scan_to_csv("dask.csv", "planets.json", 200, {"bodies.c.orbit.a": "1.3:3:96"},
                           ["megno", "energy_error"], executor=client)
    assert Path("killed").exists()
    assert Path("dask.csv").read_bytes() == Path("whole.csv").read_bytes()
