"""Entries as a format finds them."""

from dataclasses import dataclass, field


@dataclass
class Entries:
    """`clues`, `categories` and `notes` run in step with `texts`, as far as there are any."""

    texts: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The heading that starts at each place in `texts`.
    headings: dict[int, str] = field(default_factory=dict)
    language: str | None = None
    column: int | None = None
    columns: tuple[str, ...] = ()
    header: bool | None = None
    # Typed in or exported by Gallows, so that nothing in them is markup or a stray.
    exact: bool = False

    def add(self, text: str, *details: str) -> None:
        """`details` are its clue, category and note, as far as it has them."""
        for column, cell in zip((self.clues, self.categories, self.notes), details, strict=False):
            if cell:
                column += [*[""] * (len(self.texts) - len(column)), cell]
        self.texts.append(text)

    def begin(self, heading: str) -> None:
        self.headings[len(self.texts)] = heading

    def use_headings(self) -> None:
        """Make the headings categories. One above the whole list is only its title."""
        size = len(self.texts)
        starts = [start for start in self.headings if start < size]
        if len({self.headings.get(start, "") for start in [0, *starts]}) > 1:
            self.categories += [""] * (size - len(self.categories))
            for start, end in zip(starts, [*starts[1:], size], strict=True):
                heading = self.headings[start]
                self.categories[start:end] = [it or heading for it in self.categories[start:end]]
