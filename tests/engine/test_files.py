import tomllib
from pathlib import Path

import pytest

from soloslinger.engine.files import parse_toml

NAME = "$__toml_private_datetime"


@pytest.mark.parametrize(
    "text",
    [
        f'[cast."{NAME}"]\nkind = "person"',
        f"'{NAME}' = 1",
        f'a = {{ "{NAME}" = "1979-05-27" }}\nat = 1979-05-27',
        f'a = "{NAME}"\nb = [["the {NAME}s"], {{ "{NAME}" = "{NAME}" }}]',
    ],
)
def test_rtomls_own_key_is_read_like_any_other(text):
    assert parse_toml(text, Path("a.toml")) == tomllib.loads(text)


@pytest.mark.parametrize("what", ["cast", "thread", "clock"])
def test_a_name_that_is_rtomls_own_key_is_saved_and_loaded(cli, what):
    cli(what, "add", NAME)
    cli("note", "Later.")
    assert NAME in cli.json(what, "list")
    cli("check")
