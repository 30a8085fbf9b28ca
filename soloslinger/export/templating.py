"""The templates, in which every value is escaped unless it is marked as markup."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from soloslinger.export.typography import typeset

FOLDER = Path(__file__).with_name("templates")
TEMPLATES = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters["typeset"] = typeset


def fill(name: str, /, **values: Any) -> str:
    return TEMPLATES.get_template(name).render(values)
