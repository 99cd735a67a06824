"""The worker processes."""

import os
import subprocess
import sys

import pytest

from fullspread.forecast.pool import Pool, Stopped, pooled
from tests.forecast.studies import Endless, Fatal, Numbers


def test_the_caller_shares_the_work_and_the_sum_is_in_order():
    with pooled(2) as pool:
        *_, (done, played) = pool.run(Numbers(), 5000)
    assert [number for number, _, _ in played] == list(range(done)) == list(range(5000))
    assert len({process for _, process, _ in played} - {os.getpid()}) == 1
    assert os.getpid() in {process for _, process, _ in played}


def test_background_work_is_all_done_elsewhere_and_meekly_and_a_death_is_reported():
    pool = Pool(1, background=True)
    *_, (_, played) = pool.run(Numbers(), 100)
    assert {(process == os.getpid(), nice) for _, process, nice in played} == {(False, 19)}
    assert pool.working()
    with pytest.raises(Stopped, match="worker process died"):
        list(pool.run(Fatal(), 10))
    assert not pool.working()
    pool.close()


def test_closing_ends_a_worker_in_the_middle_of_a_battle():
    pool = Pool(1, background=True)
    run = pool.run(Endless(), 10)
    _, [worker] = next(run)
    pool.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
    with pytest.raises(Stopped):
        next(run)


def test_workers_do_not_outlive_a_killed_parent():
    script = """
from fullspread.forecast.pool import Pool
from tests.forecast.studies import Endless
for _ in Pool(1, background=True).run(Endless(), 10):
    print("busy", flush=True)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline() == b"busy\n"
        parent.kill()
        # The worker holds the same pipe, which therefore ends only when it does.
        assert parent.communicate(timeout=60)[0] == b""
