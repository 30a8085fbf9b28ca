"""Files from a newer version, told apart from mistyped ones."""

import pytest
from msgspec import to_builtins

from soloslinger.journal import entry, settings


def from_the_future(cli, monkeypatch, **more):
    """Add a note, as a version that knows more keys would write it."""
    with monkeypatch.context() as patch:
        patch.setattr(entry, "to_builtins", lambda *args, **how: to_builtins(*args, **how) | more)
        cli("note", "Later words.")
    return cli.entries[-1]


@pytest.mark.parametrize(
    "more",
    [
        {"starred": True},
        # It is one letter from a key that is known.
        {"state": {"scene": "the well"}},
        {"state": {"gunslinger": {"luck": 3}}},
        {"state": {"phase": "dusk"}},
    ],
)
def test_an_entry_from_a_newer_version_says_to_upgrade_and_can_still_be_read(
    cli, monkeypatch, more
):
    path = from_the_future(cli, monkeypatch, **more)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"More prose.")
    for command in ("card", "sheet", "check", "mend"):
        assert f"{path.name} was written by a newer soloslinger. Upgrade" in cli.refused(command)
    assert "Later words." in cli("read")
    for form in ("html", "lonelog"):
        assert "Later words." in cli("export", "--to", form)
        assert "newer soloslinger. Upgrade" in cli.err


def test_mend_does_not_drop_a_line_for_being_newer(cli, monkeypatch):
    path = from_the_future(cli, monkeypatch, state={"scene": "the well"})
    away = path.rename(path.name)
    cli("note", "Meanwhile.")
    away.rename(path)
    assert "newer soloslinger. Upgrade" in cli.refused("mend", "--yes")


@pytest.mark.parametrize(("key", "typed"), [("changes", "chnages"), ("lead", "laed")])
def test_a_mistyped_key_gets_the_nearest(cli, key, typed):
    cli("set", "lead=5")
    path = cli.entries[-1]
    path.write_text(path.read_text().replace(f"{key} =", f"{typed} ="))
    for message in (cli.refused("card"), cli("check", status=1)):
        assert f"{typed} is not a key. Did you mean {key}?" in message


def test_another_games_entries_are_not_taken_for_newer_ones(cli):
    path = cli.folder / settings.FILE
    path.write_text(path.read_text().replace('"lead"', '"meridian"'))
    assert "is not a key" in cli.refused("card")


def test_settings_from_a_newer_version_say_to_upgrade_whatever_values_were_changed(
    cli, monkeypatch
):
    chosen, path = settings.read(cli.folder), cli.folder / settings.FILE
    monkeypatch.setattr(settings, "to_builtins", lambda it: to_builtins(it) | {"decks": 2})
    path.write_text(chosen.toml().replace('"digital"', '"physical"'))
    for command in ("card", "check", "read"):
        assert "was written by a newer soloslinger. Upgrade" in cli.refused(command)
