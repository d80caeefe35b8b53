"""The moves that were seen and not yet made, and which to make next."""

from collections import Counter, defaultdict

_RETRIES = 2


class Frontier:
    def __init__(self, chance):
        self._chance = chance
        self._offered = defaultdict(list)
        self._made = set()
        self._tries, self._retries = Counter(), Counter()

    def offer(self, moves):
        for move in moves:
            if (move.kind, move.look) not in self._made:
                self._offered[move.kind].append(move)

    def take(self, *, final=False, again=False):
        """Of the least tried kinds, one from the newest screen, so that a path is followed to its end.

        None once every kind has been tried, unless `again`. With `final`, it includes those that destroy.
        """
        last = [moves[-1] for moves in self._offered.values() if moves and (final or not moves[-1].is_final)]
        best = min((self._tries[move.kind], -move.drawn) for move in last)
        if best[0] and not again:
            return None
        kind = self._chance.choice([m.kind for m in last if (self._tries[m.kind], -m.drawn) == best])
        move = self._chance.choice([move for move in self._offered[kind] if move.drawn == -best[1]])
        self._offered[kind].remove(move)
        self._tries[kind] += 1
        self._made.add((kind, move.look))
        return move

    def retry(self, move):
        """It led nowhere, perhaps as its screen was out of date. Make it again when it is next offered."""
        if self._retries[move.kind] < _RETRIES:
            self._retries[move.kind] += 1
            self._tries[move.kind] -= 1
            self._made.discard((move.kind, move.look))
            self._offered[move.kind].clear()
