"""Every other command, in every game, as a multiple of Python's own start-up in the same run."""

import sys
from collections import defaultdict
from functools import partial

import journals
from timing import OURS, arguments, in_turn, journal, once, table, workplace

from soloslinger import games

COMMANDS = [
    *(
        "--help",
        "ask Well?",
        "travel --yes",
        "sheet",
        "map",
        "recap",
        "cast",
        "muse",
        "rules saves",
    ),
    *("odds FOE", "read", "search tumbleweed", "check"),
    *(f"export --to {kind} -o out --force" for kind in ("md", "html", "epub", "pdf", "lonelog")),
]
COMPLETING = {
    "_SOLOSLINGER_COMPLETE": "complete_bash",
    "COMP_WORDS": "soloslinger fight th",
    "COMP_CWORD": "2",
}


def measure(folder, foe, runs, skipped):
    lines = [line for line in COMMANDS if not any(word in line.split() for word in skipped)]
    jobs = {
        f"`{line.removesuffix(' -o out --force')}`": partial(
            once, [OURS, *(word.replace("FOE", foe) for word in line.split())], folder
        )
        for line in lines
    }
    jobs["completion"] = partial(once, [OURS], folder, env=COMPLETING)
    jobs["python"] = partial(once, [sys.executable, "-c", "pass"], folder)
    got = in_turn(jobs, runs)
    unit, _ = got.pop("python")
    cells = {
        name: f"{seconds / unit:.0f} ({memory:.0f} MB)" for name, (seconds, memory) in got.items()
    }
    return cells | {"Python's start-up, in ms": f"{unit * 1000:.0f}"}


def main():
    parser = arguments(__doc__, [10, 10000])
    parser.add_argument("--games", nargs="+", default=[key for key in games.KEYS if key != "none"])
    parser.add_argument("--skip", nargs="+", default=[], help="leave out commands with these words")
    parser.set_defaults(runs=3)
    chosen, rows, heads = parser.parse_args(), defaultdict(list), ["Entries"]
    with workplace(chosen.keep) as root:
        for game in chosen.games:
            for size in chosen.sizes:
                heads.append(f"{game} {size:,}")
                found = measure(
                    journal(root, size, game), journals.foe(game), chosen.runs, chosen.skip
                )
                for name, cell in found.items():
                    rows[name].append(cell)
    print(table(heads, rows))


if __name__ == "__main__":
    main()
