"""Real processes and a real cluster, which find the duel as an installed plugin."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from forgehall import ForgehallError, Setup, UsageError
from forgehall_bots.simulation import cluster as cluster_module
from forgehall_bots.simulation.games import Match
from forgehall_bots.simulation.runners import open_runner

ROOT = Path(__file__).parents[3]
MATCH = Match(Setup("duel", ("Ada", "Ben"), seed=5), ("greedy", "random"))
FIXTURES = [(MATCH, number) for number in range(600)]
SIMULATE = [sys.executable, "-c", "from forgehall_cli.main import main; main()", "simulate", "duel", "--json"]


@pytest.fixture(autouse=True)
def _installed_duel(tmp_path, monkeypatch):
    metadata = tmp_path / "duel-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: duel\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[forgehall]\nduel = tests.plugins.bots.duel\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path, ROOT))), prepend=os.pathsep)


@pytest.fixture
def in_one_process(registry):
    with open_runner(registry, 1) as run:
        return list(run(FIXTURES))


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=0, threads_per_worker=1, silence_logs=100, **options) as cluster:
        yield cluster


def test_jobs_do_not_change_the_outcomes(registry, in_one_process):
    with open_runner(registry, 3) as run:
        assert list(run(FIXTURES)) == in_one_process


def test_a_killed_worker_process_is_a_clear_error(registry):
    others = set(multiprocessing.active_children())

    def play_and_kill():
        with open_runner(registry, 2) as run:
            outcomes = run(FIXTURES * 100)
            next(outcomes)
            (set(multiprocessing.active_children()) - others).pop().kill()
            list(outcomes)

    with pytest.raises(ForgehallError, match="worker process was killed"):
        play_and_kill()


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_the_games_so_far(registry, tmp_path, jobs):
    rows = tmp_path / "rows.csv"
    arguments = [*SIMULATE, "--games", "100000000", "--jobs", jobs, "--csv", rows]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            while process.poll() is None and not (rows.exists() and rows.stat().st_size):
                time.sleep(0.02)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    data = json.loads(out)

    assert (process.returncode, err, data["interrupted"]) == (130, b"", True)
    assert sum(data["wins"]) == data["games"] == len(rows.read_text().splitlines()) - 1 > 0


def test_a_cluster_that_loses_a_worker_gives_the_same_outcomes(registry, cluster, in_one_process):
    cluster.scale(2)
    cluster.wait_for_workers(2, timeout=120)
    with open_runner(registry, 1, cluster.scheduler_address) as run:
        outcomes = run(FIXTURES)
        before = [next(outcomes) for _ in range(30)]
        lost = cluster.workers[0].worker_address
        pytest.importorskip("psutil").Process(cluster.workers[0].pid).kill()
        assert before + list(outcomes) == in_one_process
    assert lost not in cluster.scheduler.workers


def test_a_cluster_without_workers_or_a_scheduler_is_a_clear_error(registry, cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "PATIENCE", 1)
    address = cluster.scheduler_address
    with pytest.raises(ForgehallError, match="has no worker"), open_runner(registry, 1, address):
        pass
    cluster.close()
    with pytest.raises(ForgehallError, match="No Dask scheduler answers"), open_runner(registry, 1, address):
        pass


@pytest.mark.parametrize("lost", ["worker", "scheduler"])
def test_a_cluster_that_is_lost_gives_the_games_so_far_and_a_message(cluster, tmp_path, lost):
    cluster.scale(1)
    cluster.wait_for_workers(1, timeout=120)
    rows = tmp_path / "rows.csv"
    impatient = f"from forgehall_bots.simulation import cluster; cluster.PATIENCE = 3; {SIMULATE[2]}"
    command = [sys.executable, "-c", impatient, *SIMULATE[3:], "--games", "100000000", "--csv", rows]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--cluster", cluster.scheduler_address], **pipes) as process:
        try:
            while process.poll() is None and not (rows.exists() and rows.stat().st_size):
                time.sleep(0.02)
            if lost == "worker":
                cluster.scale(0)
            else:
                cluster.close()
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    data = json.loads(out)

    assert (process.returncode, data["interrupted"]) == (1, True)
    assert data["games"] == len(rows.read_text().splitlines()) - 1 > 0
    assert err.startswith("Error: The cluster")
    assert len(err.splitlines()) == 1


def test_a_cluster_needs_the_extra(registry, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UsageError, match=r"\.\[cluster\]"), open_runner(registry, 1, "unused"):
        pass
