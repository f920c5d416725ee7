"""Lower bounds kept for reuse.

A witness is a set of words that forces some number of misses. It is stored as the set of
replies that leave all its words standing, so it bounds every position reached by those alone.
"""

# A look-up's time grows with the number kept, so start afresh beyond this.
# Released replies, lives and hints depend on the number.
_MOST = 30_000
# A long search loses more by proving them again. A witness takes a bit for each reply.
_ROOMY_BITS = 30_000_000


class Witnesses:
    """The witnesses that force one and the same number of misses."""

    def __init__(self, reply_count: int, roomy: bool) -> None:
        self._most = max(_MOST, _ROOMY_BITS // reply_count) if roomy else _MOST
        self._all: list[int] = []
        self.surviving = [0] * reply_count  # for each reply, the witnesses that it leaves whole

    def within(self, replies: tuple[int, ...]) -> int:
        """The set of witnesses that lie within the position which `replies` lead to."""
        found = -1 if replies else (1 << len(self._all)) - 1
        surviving = self.surviving
        for reply in replies:
            found &= surviving[reply]
        return found

    def newest(self, among: int) -> int:
        return self._all[among.bit_length() - 1]

    def add(self, witness: int) -> None:
        if len(self._all) == self._most:
            self._all = []
            self.surviving = [0] * len(self.surviving)
        bit = 1 << len(self._all)
        self._all.append(witness)
        while witness:
            reply = witness.bit_length() - 1
            self.surviving[reply] |= bit
            witness ^= 1 << reply
