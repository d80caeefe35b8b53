"""A real Redis Cluster on loopback: three primaries, and any replicas that a test adds."""

import asyncio
from urllib.parse import quote

from redis.crc import key_slot

from tests.faults.processes import Server, free_port, until

SLOT = key_slot(b"{main}")
_SHARES = ((0, 5460), (5461, 10922), (10923, 16383))


class Cluster:
    def __init__(self, folder, program, *lines, password=None, certificate=None):
        self._folder, self._program = folder, program
        self._access = {"password": password, "certificate": certificate}
        self._lines = ["cluster-enabled yes", "repl-ping-replica-period 1", *lines]
        self._lines += [f"masterauth {password}"] if password else []
        self._lines += ["tls-cluster yes", "tls-replication yes"] if certificate else []
        self.nodes = []

    def url(self, node):
        password, certificate = self._access.values()
        place = f"{f':{password}@' if password else ''}127.0.0.1:{node.port}"
        return (
            f"rediss://{place}?ssl_ca_certs={quote(str(certificate))}" if certificate else f"redis://{place}"
        )

    async def start(self, *, replicas=0):
        """`owner` has the bot's slot and the first replica; `others[0]` has the second."""
        await asyncio.gather(*(self._add() for _ in range(3 + replicas)))
        primaries, self.replicas = self.nodes[:3], self.nodes[3:]
        for epoch, (node, (first, last)) in enumerate(zip(primaries, _SHARES, strict=True), 1):
            await node.ask("CLUSTER", "SET-CONFIG-EPOCH", epoch)
            await node.ask("CLUSTER", "ADDSLOTS", *range(first, last + 1))
            if first <= SLOT <= last:
                self.owner = node
        self.others = [node for node in primaries if node is not self.owner]
        for n, node in enumerate(self.nodes):
            for other in self.nodes[:n]:
                await node.ask("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
        for replica, primary in zip(self.replicas, [self.owner, *self.others], strict=False):
            await until(lambda r=replica, p=primary: r.ask("CLUSTER", "REPLICATE", p.id), "a replica")
        await until(self._is_formed, "the cluster to form")
        return self

    async def _add(self):
        bus_port = free_port()
        lines = [*self._lines, f"cluster-port {bus_port}"]
        node = Server(self._folder / f"node-{len(self.nodes)}", self._program, lines, **self._access)
        self.nodes.append(node)
        await node.start()
        node.bus_port, node.id = bus_port, await node.ask("CLUSTER", "MYID")

    async def _is_formed(self):
        for node in self.nodes:
            listed = sum(len(share) - 2 for share in await node.ask("CLUSTER", "SLOTS"))
            if listed < len(self.nodes) or "cluster_state:ok" not in await node.ask("CLUSTER", "INFO"):
                return False
        return True

    async def begin_move(self, target):
        """With `move_keys` and `end_move`, the steps of `redis-cli --cluster reshard`."""
        await target.ask("CLUSTER", "SETSLOT", SLOT, "IMPORTING", self.owner.id)
        await self.owner.ask("CLUSTER", "SETSLOT", SLOT, "MIGRATING", target.id)

    async def move_keys(self, target, count):
        if keys := await self.owner.ask("CLUSTER", "GETKEYSINSLOT", SLOT, count):
            await self.owner.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 20_000, "KEYS", *keys)
        return keys

    async def end_move(self, target):
        while await self.move_keys(target, 100):
            pass
        rest = [node for node in self.others if node is not target]
        for node in (target, self.owner, *rest):
            await node.ask("CLUSTER", "SETSLOT", SLOT, "NODE", target.id)
        self.owner, self.others = target, [self.owner, *rest]

    def kill(self):
        for node in self.nodes:
            node.kill()
