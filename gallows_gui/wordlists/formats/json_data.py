"""JSON and JSON Lines."""

import json
import re
from contextlib import suppress
from typing import Any

from gallows_gui.language import tr
from gallows_gui.wordlists.formats.json_tables import TableFinder
from gallows_gui.wordlists.formats.lines import check_line_count
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.limits import MAX_NODES_PER_ENTRY, check_entries, nested_too_deeply
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_OPENING = re.compile(r'\{\s*["}]|\[\s*["\[{]|\[\s*\]\s*$|\[\s*[-\d.]+\s*,')
_LAST_TOKEN = re.compile(r"[\w\\.-]{0,6}\s*\Z")
# What stands around JSON that was copied from a script or a chat.
_PREAMBLE = re.compile(
    r"(?:\s++|(?://|#|```).*+|/\*[^*]*+\*/"
    r"|(?:(?:export|const|let|var) )*+\w+ ?=(?=\s*[\[{])){0,99}+"
)
_KEYS_OF_A_RECORD = 50
_BETWEEN = re.compile(r"[\s;`]*")


def claims(source: Source) -> bool:
    opening = _PREAMBLE.sub("", source.opening, 1)
    named = source.suffix in (".json", ".jsonl", ".ndjson")
    return bool(_OPENING.match(opening)) or (named and opening.startswith(("[", "{")))


def read(source: Source) -> None:
    tables = list(TableFinder(source.progress).tables(_parse(source)))
    # Lists side by side are categories of one list, unless one of them is called "words".
    read_tables(tables or [Table([])], source, merge=sum(it.is_named for it in tables) != 1)


def _parse(source: Source) -> Any:
    text = source.text

    def on_object(members: dict[str, Any]) -> dict[str, Any]:
        source.progress.advance()  # The parser is one long call, with no other chance to cancel.
        return members

    decoder = json.JSONDecoder(object_hook=on_object, parse_int=float, strict=False)
    documents = []
    try:
        end = next(_PREAMBLE.finditer(text)).end()
        # Absurd nesting shows at the start, and would otherwise be reported as too many words.
        with suppress(json.JSONDecodeError):
            decoder.decode(text[end : end + 65536])
        _check_counts(text)
        while (start := next(_BETWEEN.finditer(text, end)).end()) < len(text):
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
            if len(documents) == 2:
                check_line_count(source)
            check_entries(len(documents))
    except RecursionError as error:
        raise nested_too_deeply() from error
    except json.JSONDecodeError as error:
        raise _damaged(error) from error
    return documents[0] if len(documents) == 1 else documents


def _check_counts(text: str) -> None:
    arrays, objects, keys, commas = map(text.count, ("[", "{", '":', ","))
    words = keys - _KEYS_OF_A_RECORD * objects  # Keys beyond those that records have are words.
    check_entries(max(arrays + objects - 1, commas // MAX_NODES_PER_ENTRY, words))


def _damaged(error: json.JSONDecodeError) -> WordListError:
    if error.msg.startswith("Unterminated") or _LAST_TOKEN.match(error.doc, error.pos):
        return WordListError(tr("the JSON is incomplete; download or export the file again."))
    cause = tr("the JSON is damaged at line {line}, column {column}; repair it there.")
    return WordListError(cause.format(line=error.lineno, column=error.colno))
