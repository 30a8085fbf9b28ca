"""Every command, in every game, as a multiple of Python's own start-up in the same run."""

import json
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import partial

import journals
from against_jrnl import choose, way_to_a_scene
from timing import OURS, arguments, in_turn, journal, once, restoring, table, with_git, workplace

from soloslinger import games

TOWN = "set here=0,0 lead=90"
GUNSMITH = [TOWN, "set gun=rifle", "town look --dice 1,1"]
UNLADEN = "set pack=Machete fatigue=0"
ALLY = "company add gunslinger --name Wren"
ORDER = [ALLY, "company add gunslinger --name Teal", "order form Larks"]
# Each command, and the commands that make it possible. What it adds is taken back afterwards.
COMMANDS = {
    **{
        line: []
        for line in ("--help", "new Trial -C out", "travel north", "try Climb", "ask Well?")
    },
    **{line: [] for line in ("card", "fight FOE --yes", "rest night", "sheet", "save dex")},
    "duel harrier --yes": ["set gun=rifle"],
    "encounter leave": ["meet"],
    **{line: [] for line in ("odds FOE", "set rations=9", "do", "pack list")},
    "heir stranger": ["set str=0"],
    **{f"pack {verb}": [UNLADEN] for verb in ("take Comb", "drop Machete")},
    "pack use 'first aid kit'": [UNLADEN, "pack take 'first aid kit'", "set poisoned=yes"],
    "pack wear 'thick furs'": [UNLADEN, "pack take 'thick furs'"],
    "gun reload": ["set gun=rifle shots=0 lead=9"],
    "gun repair": [*GUNSMITH, "set gun.fault=ruined"],
    **{f"gun {verb}": GUNSMITH for verb in ("modify", "forge scattergun")},
    **{f"town {verb}": [TOWN] for verb in ("look", "prices", "job")},
    **{f"town {verb}": [TOWN, UNLADEN] for verb in ("buy rations", "sell Machete")},
    "town hire": [TOWN, "town look --dice 1,1"],
    "town cure": [TOWN, "set poisoned=yes"],
    "town repay": [TOWN, "set debt=1"],
    **{line: [] for line in ("company list", "company add dog", "tagalong list", "tagalong add")},
    "company dismiss Wren": [ALLY],
    "company arm Wren --gun rifle": [ALLY],
    "company train Rex": ["company add dog --name Rex"],
    ORDER[-1]: ORDER[:-1],
    "order errant Wren": ORDER,
    "order mend Rain": [*ORDER, "set order.bond=broken"],
    "quest fulfil Mercy": ["set milestones=5"],
    "order sacrifice Mercy": ORDER,
    "tagalong scrounge": ["tagalong add Moth"],
    "tagalong dismiss Moth": ["tagalong add Moth"],
    **{line: [] for line in ("quest show", "quest change Rest", "meet", "spell Burn", "fate")},
    "parley chat": ["meet"],
    "ritual See --site Here": [],
    "door": ["set here=DOOR gun=rifle"],
    **{line: [] for line in ("map", "recap", "recap --json", "cast list", "cast add Zeke")},
    **{line: ["cast add Zeke"] for line in ("cast remove Zeke", "cast rename Zeke Zed")},
    "cast pin Zeke": ["cast add Zeke", "ask Well?"],
    **{line: [] for line in ("thread list", "thread add Debts", "clock list", "clock add Dusk")},
    "thread close Debts": ["thread add Debts"],
    **{line: ["clock add Dusk"] for line in ("clock tick Dusk", "clock remove Dusk")},
    **{line: [] for line in ("chapter Salt", "chapter Salt --before 5", "chapter --list")},
    **{line: [] for line in ("note Dust", "read", "read --last 5", "read --day 1")},
    **{
        line: []
        for line in (f"search {journals.NEEDLE}", "search the", "use campaign", "check", "mend")
    },
    **{line: ["note Dust"] for line in ("edit -m Salt", "edit --hide", "undo")},
    "redo": ["note Dust", "undo"],
    **{line: [] for line in ("roll 2d6", "muse", "muse --about salt", "rules saves")},
    **{line: [] for line in ("table list", "table show junk", "table roll junk")},
    "table add hats.txt": [],
    "table remove hats": ["table add hats.txt"],
    **{
        f"export --to {kind} -o out": []
        for kind in ("md", "md --no-rolls", "html", "epub", "pdf", "docx", "lonelog", "vault")
    },
}
COMPLETING = {
    "_SOLOSLINGER_COMPLETE": "complete_bash",
    "COMP_WORDS": "soloslinger fight th",
    "COMP_CWORD": "2",
}


def timed(line, setting_up, folder, words):
    """The command's time and memory, or nothing if this game or this campaign refuses it."""
    *earlier, command = (
        [OURS, *(words.get(word, word) for word in shlex.split(it))] for it in (*setting_up, line)
    )
    with restoring(folder):
        for step in earlier:
            subprocess.run([*step, "-C", "campaign"], cwd=folder, input=b"", capture_output=True)
        try:
            return once(command, folder)
        except SystemExit as refusal:
            print(f"{folder.name}: {refusal}".strip(), file=sys.stderr)
            return 0, 0
        finally:
            for made in ("out", "campaign/undone", "campaign/tables"):
                shutil.rmtree(folder / made, ignore_errors=True)
            (folder / "out").unlink(missing_ok=True)


def slip_door(folder):
    """A hex that has a slip door, if the map has one."""
    state = json.loads(
        subprocess.check_output([OURS, "sheet", "--json", "-C", folder / "campaign"])
    )
    return next((at for at, it in state.get("hexes", {}).items() if "door" in it.split()), "0,0")


def with_remote(folder, clone):
    """A copy in git, whose remote is a folder beside it."""
    with_git(folder / "campaign", clone / "campaign")
    shutil.copy(folder / "jrnl.txt", clone)
    push = ["push", "--set-upstream", "origin", "HEAD"]
    for args in (["init", "--bare", "../far"], ["remote", "add", "origin", "../far"], push):
        subprocess.run(["git", "-C", clone / "campaign", *args], check=True, capture_output=True)
    return clone


def measure(folder, foe, runs, skipped):
    words = {"FOE": foe, "here=DOOR": f"here={slip_door(folder)}"}
    (folder / "hats.txt").write_text("1. A bowler\n2. A stetson\n3. A bonnet\n4. A cap\n")
    jobs = {
        f"`{line.removesuffix(' -o out')}`": partial(timed, line, setting_up, folder, words)
        for line, setting_up in COMMANDS.items()
    }
    if "choose" not in skipped:
        jobs["`choose`"] = partial(choose, folder, way_to_a_scene(folder))
    jobs["`play`, piped"] = partial(once, [OURS, "play"], folder, "ask Well?")
    jobs["`sync`"] = partial(once, [OURS, "sync"], with_remote(folder, folder / "clone"))
    jobs["completion"] = partial(once, [OURS], folder, env=COMPLETING)
    jobs = {name: job for name, job in jobs.items() if not skipped & {*name.strip("`").split()}}
    # Every figure is divided by this one, so it is taken more often.
    bare = partial(once, [sys.executable, "-c", "pass"], folder)
    jobs["python"] = lambda: in_turn({"": bare}, 15)[""]
    got = in_turn(jobs, runs)
    unit, _ = got.pop("python")
    cells = {
        name: f"{seconds / unit:.0f} ({memory:.0f} MB)" if seconds else "refused"
        for name, (seconds, memory) in got.items()
    }
    return cells | {"Python's start-up, in ms": f"{unit * 1000:.0f}"}


def main():
    parser = arguments(__doc__, [10, 10000])
    parser.add_argument("--games", nargs="+", default=[key for key in games.KEYS if key != "none"])
    parser.add_argument("--skip", nargs="+", default=[], help="leave out commands with these words")
    parser.set_defaults(runs=3)
    chosen, rows, heads = parser.parse_args(), defaultdict(list), ["Entries"]
    with workplace(chosen.keep) as root, workplace(None) as scratch:
        for game in chosen.games:
            for size in chosen.sizes:
                heads.append(f"{game} {size:,}")
                copy = shutil.copytree(journal(root, size, game), scratch / f"{game}-{size}")
                found = measure(copy, journals.foe(game), chosen.runs, set(chosen.skip))
                for name, cell in found.items():
                    rows[name].append(cell)
    print(table(heads, rows))


if __name__ == "__main__":
    main()
