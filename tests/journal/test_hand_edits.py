import shutil
from pathlib import Path

import pytest


def lead(cli):
    return cli.json("sheet")["gunslinger"]["lead"]


def rewrite(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_a_changed_value_takes_effect(cli):
    cli("set", "lead=5")
    cli("card")
    rewrite(cli.entries[1], "lead = 5", "lead = 40")
    assert lead(cli) == 40


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: b"\n\n" + data.replace(b"+++\n", b"+++  \n"),
        lambda data: b"---\ntags:\n  - western\n---\n" + data,
        lambda data: data + b"\n+++\nlead = 0\n+++\n",
        lambda data: data + b"\nCaf\xe9, in Latin-1, with no line end",
    ],
)
def test_an_edited_entry_does_no_harm_and_is_never_rewritten(cli, change):
    cli("set", "lead=5", "-m", "Mine.")
    path = cli.entries[1]
    path.write_bytes(edited := change(path.read_bytes()))
    for command in ("undo", "redo", "card", "check"):
        cli(command)
    assert lead(cli) == 5
    assert "Mine." in cli("read")
    assert path.read_bytes() == edited


@pytest.mark.parametrize(
    ("change", "says", "status"),
    [
        (lambda data: data + b"Caf\xe9\n", "line 12: this is not UTF-8", 0),
        (lambda data: data.decode().encode("utf-16"), "line 1: this is not UTF-8", 1),
        (lambda data: data + data, "line 12: a merge has left the entry here twice", 1),
    ],
)
def test_check_points_out_spoilt_prose(cli, change, says, status):
    cli("note", "Mine.")
    cli.entries[1].write_bytes(change(cli.entries[1].read_bytes()))
    assert says in cli("check", status=status)


def test_a_misspelt_setting_gets_the_nearest_name(cli):
    rewrite(cli.folder / "campaign.toml", "dice =", "dise =")
    assert "Did you mean dice?" in cli.refused("card")


def test_a_renamed_slug_and_stray_files_do_no_harm(cli):
    cli("set", "lead=5")
    path = cli.entries[1]
    stem = path.stem
    for stray in (f".{stem}.md.swp", f"{stem}.md~", f"._{stem}.md", f"{stem} (conflicted copy).md"):
        shutil.copy(path, path.with_name(stray))
    path.rename(path.with_name(path.name.replace("set-lead", "Robbed at Dawn")))
    cli("card")
    assert lead(cli) == 5
    assert "conflicted copy).md is not named as an entry" in cli("check")


def test_a_deleted_entry_is_a_gap_that_mend_closes_after_showing_the_sheet(cli):
    for change in ("gold=3", "lead=5", "rations=1"):
        cli("set", change)
    cli.entries[2].unlink()
    assert "soloslinger mend" in cli.refused("card")
    assert "Slots" in cli("mend", "--yes")
    hero = cli.json("sheet")["gunslinger"]
    assert (hero["gold"], hero["lead"], hero["rations"]) == (3, 12, 1)
    assert "nothing to mend" in cli("mend")


def test_a_fork_is_noticed_however_far_back(cli):
    for _ in range(60):
        cli("note", "On.")
    second = cli.entries[1]
    shutil.copy(second, second.with_name(f"00002-other-zzzz-{second.name[-7:]}"))
    assert "forks" in cli.refused("card")


def test_check_lists_every_problem_at_once(cli):
    for number in range(7):
        cli("set", f"lead={number}", "-m", f"Words {number}.")
    _, toml, kind, key, marked, _, gone, _ = cli.entries
    rewrite(toml, "lead = 0", "lead = = 0")
    rewrite(kind, "lead = 1", 'lead = "one"')
    rewrite(key, "lead = 2", "laed = 2")
    rewrite(marked, "Words 3.", "<<<<<<< HEAD\nWords 3.\n=======\nOthers.\n>>>>>>> theirs")
    gone.unlink()
    (cli.folder / "tables").mkdir()
    (cli.folder / "tables/mine.toml").write_text('[omens]\ndice = "d6"\nrows = ["One"]')
    report = cli("check", status=1).splitlines()
    for name, says in [
        (toml.name, "line 7"),
        (kind.name, "line 7: state.gunslinger.lead is wrong"),
        (key.name, "Did you mean lead?"),
        (marked.name, "conflict marker"),
        ("is missing", "soloslinger mend"),
        ("mine.toml", "no row covers 2-6"),
    ]:
        assert any(name in line and says in line for line in report), (name, report)
    assert cli("read").count("Words") == 6
    assert len(cli.json("search", "words")) == 6


@pytest.mark.parametrize("command", ["card", "check", "undo", "read", "mend", "sync"])
def test_a_newer_format_is_refused_untouched(cli, command):
    rewrite(cli.folder / "campaign.toml", "format = 1", "format = 2\nunheard_of = true")
    assert "newer" in cli.refused(command)


@pytest.mark.parametrize(
    ("game", "foe"), [("frontier", "Bandit"), ("shattering", "Bandit"), ("meridian", "Penitent")]
)
def test_the_frozen_format_1_campaigns_of_the_other_games_open(shell, game, foe):
    shutil.copytree(Path(__file__).parent / "format-1" / game, "old")
    shell("check", "-C", "old")
    sheet = shell.json("sheet", "-C", "old")
    assert (sheet["gunslinger"]["name"], sheet["gunslinger"]["rations"]) == ("Ida Flint", 2)
    assert sheet["fight"]["foes"][-1]["name"] == f"{foe} 2"
    assert "Dust, and more of it." in shell("read", "-C", "old")
    shell("fight", "--auto", "-C", "old")


def test_the_frozen_format_1_campaign_opens_whole(shell):
    shutil.copytree(Path(__file__).parent / "format-1/lead", "old")
    shell("check", "-C", "old")
    sheet = shell.json("sheet", "-C", "old")
    hero = sheet["gunslinger"]
    assert (hero["name"], hero["lead"], hero["grit"], hero["gun"]["shots"]) == (
        "Ida Flint",
        31,
        4,
        3,
    )
    assert [foe["name"] for foe in sheet["fight"]["foes"]] == ["Thug 1", "Thug 2"]
    assert sheet["clocks"] == {"The posse": {"filled": 2, "size": 6}}
    assert sheet["order"]["members"] == ["Ida Flint", "Biscuit"]
    assert "Told on the other machine." in shell("read", "-C", "old")
    shell("fight", "--auto", "-C", "old")
