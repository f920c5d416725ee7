"""A deal's words, with all else that showing them needs should their list go."""

from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Pool:
    list_id: str
    words: tuple[str, ...]
    alphabet: str
    language: str | None
    spellings: Mapping[str, str]
    clues: Mapping[str, str]

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)

    def only(self, words: tuple[str, ...]) -> "Pool":
        """The part of the pool that is about `words`."""

        def about(texts: Mapping[str, str]) -> Mapping[str, str]:
            return {word: texts[word] for word in words if word in texts} if texts else {}

        return replace(self, words=words, spellings=about(self.spellings), clues=about(self.clues))
