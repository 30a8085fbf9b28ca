"""Styled text as plain data, so that drawing it needs no library."""

# Some text, and its style in words, such as "bold red".
Span = tuple[str, str]
Line = list[Span]
