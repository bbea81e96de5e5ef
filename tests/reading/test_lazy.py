import threading
from concurrent.futures import ThreadPoolExecutor

from cuda_medic.reading.lazy import cached_property


def test_one_instance_does_not_wait_for_another():
    both_inside = threading.Barrier(2)

    class Slow:
        @cached_property
        def value(self):
            return both_inside.wait(60)

    instances = [Slow(), Slow()]
    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(lambda each: each.value, instances)) == [0, 1]
    assert sorted(each.value for each in instances) == [0, 1]
