from tests.server.chaos import Chaos, run_chaos
from tests.server.serving import app_settings

# Faults that land late do so at once here: with a real delay, a stalled machine could outlast the shortened wait.
POLICY = {
    "write_lands_within": 3,
    "replica_silent_after": 6,
    "first_sweep_after": 0,
    "sweep_every": 0.5,
    "longest_pause": 0.2,
    "failures_to_park": 1000,
}


def test_nothing_is_lost_or_doubled(github, private_key, database_url, tmp_path):
    replicas = 1 if database_url.startswith("sqlite") else 2
    chaos = Chaos(issues=30, kills=3, replicas=replicas, policy=POLICY, latest_landing=0)
    settings = app_settings(github, private_key) | {"CUDA_MEDIC_DATABASE_URL": database_url}

    result = run_chaos(chaos, github, settings, tmp_path)

    assert (result.unanswered, result.doubled, result.kills) == (0, 0, 3)
    assert result.faults.total() > result.calls / 5
