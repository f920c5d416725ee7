"""How much a list may hold, and checks that refuse more before it takes time or memory."""

from gallows_gui.language import tr
from gallows_gui.wordlists.progress import ANYWHERE, Progress
from gallows_gui.wordlists.word_list import WordListError

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ENTRIES = 2_000_000
MAX_ALPHABET = 100
MAX_WORD_LENGTH = 40
MAX_ENTRY_LENGTH = 80
MAX_CLUE_LENGTH = 500
MAX_DEPTH = 100
MAX_CELLS = 10_000_000  # in the rectangles around a workbook's filled cells, at 32 bytes a cell
MAX_NODES_PER_ENTRY = 3  # XML elements or JSON values


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        cause = tr("the file is too large, over {limit} MB; split it into smaller lists.")
        raise WordListError(cause.format(limit=MAX_MEGABYTES))


def check_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        cause = tr("the list has too many words, over {limit}; split it into smaller lists.")
        raise WordListError(cause.format(limit=f"{MAX_ENTRIES:,}"))


def check_alphabet(size: int) -> None:
    if size > MAX_ALPHABET:
        cause = tr(
            "its alphabet has over {limit} different letters, too many for a keyboard; "
            "keep the words of one alphabet."
        )
        raise WordListError(cause.format(limit=MAX_ALPHABET))


def nested_too_deeply() -> WordListError:
    return WordListError(tr("the data is nested too deeply; save the words as a plain list."))


def check_markup(text: str, entry_tags: tuple[str, ...], progress: Progress) -> None:
    """Refuse oversized XML by counting its brackets, many times faster than parsing it."""
    depth = elements = entries = 0
    for piece in progress.passages(text, ANYWHERE, share_of_stage=0):
        closed = piece.count("</")
        opened = piece.count("<") - closed - piece.count("<!") - piece.count("<?")
        depth = max(0, depth + opened - closed - piece.count("/>"))
        # Tags in comments, or cut in two between pieces, make the count rough.
        if depth > 100 * MAX_DEPTH:
            raise nested_too_deeply()
        elements += opened
        entries += sum(piece.count(f"<{tag}{end}") for tag in entry_tags for end in " >")
        check_entries(max(entries, elements // MAX_NODES_PER_ENTRY))
