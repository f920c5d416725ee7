"""Markdown, through markdown-it."""

import re

from gallows_gui.wordlists.source import Source

_LONGEST = 300_000  # characters. A longer file would be slow, and is read as plain text.
_TABLE_RULE = re.compile(r"\|.*\n *\|?[-: ]*-[-: ]*\|[-:| ]*$", re.M)


def claims(source: Source) -> bool:
    lines = "\n".join(line[-300:] for line in source.text[:_LONGEST].split("\n") if "|" in line)
    named = source.suffix in (".md", ".markdown")
    return len(source.text) <= _LONGEST and (named or bool(_TABLE_RULE.search(lines)))


def html_of(source: Source) -> str:
    from markdown_it import MarkdownIt
    from mdit_py_plugins import deflist, front_matter, tasklists

    parser = MarkdownIt("js-default", {"html": True}).use(front_matter.front_matter_plugin)
    parser.use(deflist.deflist_plugin).use(tasklists.tasklists_plugin)
    return str(parser.render(source.text)).replace("</p>", "</p><p></p>")
