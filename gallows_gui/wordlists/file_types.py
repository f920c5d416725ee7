"""The file endings and encodings that the reader accepts."""

SUFFIXES = (
    *(".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".kvtml", ".dic"),
    *(".xlsx", ".xls", ".ods", ".docx"),
)

ENCODINGS = {
    **{f"utf-{bits}": f"UTF-{bits}" for bits in (8, 16, 32)},
    "cp1252": "Windows-1252 (Français, Deutsch, Español)",
    "cp1250": "Windows-1250 (Polski, Čeština, Magyar)",
    "cp1251": "Windows-1251 (Русский, Українська)",
    "cp1253": "Windows-1253 (Ελληνικά)",
    "cp1254": "Windows-1254 (Türkçe)",
    "cp1257": "Windows-1257 (Lietuvių, Latviešu)",
    "cp1255": "Windows-1255 (עברית)",
    "cp1256": "Windows-1256 (العربية)",
    "cp874": "Windows-874 (ไทย)",
    **{f"iso8859-{part}": f"ISO 8859-{part}" for part in (1, 2, 3, 5, 7, 9, 13, 15)},
    "koi8-r": "KOI8-R",
    "koi8-u": "KOI8-U",
    "mac-roman": "Mac Roman",
    **{f"cp{page}": f"DOS {page}" for page in (850, 852, 866)},
}
CODE_PAGES = {key for key in ENCODINGS if not key.startswith("utf")}
