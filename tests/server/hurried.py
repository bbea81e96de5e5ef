"""`serve` with another policy, for what would otherwise take hours: its arguments are a port and JSON."""

import json
import sys

from cuda_medic.server import serve
from cuda_medic.server.policy import Cap, Policy
from cuda_medic.settings import load_app_settings

if __name__ == "__main__":
    changes = json.loads(sys.argv[2])
    if "caps" in changes:
        changes["caps"] = tuple(Cap(*cap) for cap in changes["caps"])
    serve(load_app_settings(), "127.0.0.1", int(sys.argv[1]), Policy(**changes))
