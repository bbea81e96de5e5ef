"""GitHub's record of what it has sent to the App's webhook."""

from collections.abc import AsyncGenerator

from pydantic import AwareDatetime

from cuda_medic.github.connection import Connection
from cuda_medic.github.models import Model


class Delivery(Model):
    """One attempt. A redelivery has a new `id` and the same `guid`."""

    id: int
    guid: str
    delivered_at: AwareDatetime
    status_code: int

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status_code < 300


class DeliveryLog:
    def __init__(self, as_app: Connection) -> None:
        self._as_app = as_app

    def newest_first(self) -> AsyncGenerator[Delivery]:
        # GitHub's own filter for failures leaves out those that got no answer at all.
        return self._as_app.stream(Delivery, "/app/hook/deliveries?per_page=100")

    async def redeliver(self, delivery_id: int) -> None:
        await self._as_app.trigger(f"/app/hook/deliveries/{delivery_id}/attempts")
