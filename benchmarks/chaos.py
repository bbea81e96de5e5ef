"""The full chaos run: 500 issues, 30% of API calls failing, 20 kills. Exits with 1 if an answer is lost or doubled.

python -m benchmarks.chaos [sqlite|postgres] [SEED]
"""

import sys
import time
from contextlib import ExitStack
from dataclasses import asdict

from cuda_medic.server.policy import Policy

from benchmarks.stage import stage
from tests.server.chaos import Chaos, run_chaos
from tests.server.postgres import MISSING, Postgres, find_programs

# The real policy, but for the waits that would stretch the run to hours.
POLICY = {name: value for name, value in asdict(Policy()).items() if name != "caps"} | {
    "longest_pause": 8,
    "first_sweep_after": 2,
    "sweep_every": 5,
}


def run(database, seed):
    chaos = Chaos(500, 20, POLICY, 2 if database == "postgres" else 1, latest_landing=10, patience=900, seed=seed)
    with stage() as (github, settings, folder), ExitStack() as stack:
        if database == "postgres":
            settings["CUDA_MEDIC_DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        started = time.monotonic()
        result = run_chaos(chaos, github, settings, folder)
    print(
        f"{database}, seed {seed}: {result.unanswered} unanswered, {result.doubled} doubled"
        f" of {chaos.issues}; {result.kills} kills; {result.deliveries_missed} deliveries missed at first;"
        f" {result.faults.total()} of {result.calls} calls failed; {time.monotonic() - started:.0f} s"
    )
    print("  " + ", ".join(f"{kind}: {count}" for kind, count in result.faults.most_common()))
    return result.unanswered == result.doubled == 0


if __name__ == "__main__":
    databases, seed = sys.argv[1:2] or ["sqlite", "postgres"], "".join(sys.argv[2:]) or "1"
    if not set(databases) <= {"sqlite", "postgres"} or not seed.isdecimal():
        sys.exit(__doc__)
    if "postgres" in databases and find_programs() is None:
        sys.exit(f"The run on replicas {MISSING}")
    outcomes = [run(database, int(seed)) for database in databases]
    sys.exit(not all(outcomes))
