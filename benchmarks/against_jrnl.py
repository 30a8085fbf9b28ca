"""soloslinger's time as a share of jrnl's, for the same job on journals of the same length."""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import partial

import journals
from timing import OURS, arguments, in_turn, journal, once, restoring, table, with_git, workplace

PROSE = " ".join(["word"] * journals.WORDS)
ACTIONS = {
    "`ask`": ["ask", "Is it far?", "-m", PROSE],
    "`card`": ["card", "-m", PROSE],
    "`note`": ["note", PROSE],
    "`travel`": ["travel", "--yes", "-m", PROSE],
    "a fight round": ["fight", "2 thugs", "--yes", "-m", PROSE],
    "`try`": ["try", "I climb the mast", "--yes", "-m", PROSE],
    "`rest`": ["rest", "night", "-m", PROSE],
}
READING = {
    "`read --last 5`": (["read", "--last", "5"], ["-n", "5"]),
    "`search`": (["search", journals.NEEDLE], ["-contains", journals.NEEDLE]),
    "`export --to md`": (["export", "--to", "md"], ["--format", "md"]),
}
SCRIPT = ["ask Is it far?", "card", f"note {PROSE}"]
LINES = 50
# What a program on our libraries starts from: their imports, and then reading every entry's file.
IMPORTS = (
    "import gc; gc.disable()\n"
    "import fasteners, frontmatter, msgspec, os, rtoml, tomli_w, typer; gc.freeze()\n"
)
READS = """\
for entry in os.scandir("campaign/journal"):
    file = os.open(entry, os.O_RDONLY)
    os.read(file, os.fstat(file).st_size)
    os.close(file)
"""


def way_to_a_scene(folder):
    """The files of some further entries, after which a scene has a first choice to take."""
    ours, entries = [OURS, "-C", folder / "campaign"], folder / "campaign/journal"
    for seed in range(100):
        with restoring(folder):
            before = set(entries.iterdir())
            subprocess.run([*ours, "travel", "--yes", f"--seed={seed}"], capture_output=True)
            offers = json.loads(subprocess.check_output([*ours, "recap", "--json"]))["offers"]
            if offers[0]["own"] and not offers[0]["barred"]:
                return {path: path.read_bytes() for path in set(entries.iterdir()) - before}
    sys.exit("No ride led to a scene.")


def choose(folder, files):
    with restoring(folder):
        for path, data in files.items():
            path.write_bytes(data)
        return once([OURS, "choose", "1", "--yes", "-m", PROSE], folder)


def committed(folder):
    got = once([OURS, *ACTIONS["`ask`"]], folder)
    subprocess.run(["git", "-C", folder / "campaign", "reset", "-q", "--hard", "HEAD~"], check=True)
    return got


def measure(folder, in_git, jrnl, runs):
    with_git(folder / "campaign", in_git / "campaign")
    shutil.copy(folder / "jrnl.txt", in_git)
    theirs = [jrnl, "--config-file", str(folder / "jrnl.yaml")]
    script = [SCRIPT[line % len(SCRIPT)] for line in range(LINES + 1)]
    jobs = {name: partial(once, [OURS, *args], folder) for name, args in ACTIONS.items()}
    jobs["`choose`"] = partial(choose, folder, way_to_a_scene(folder))
    actions = list(jobs)
    jobs["`ask`, with git on"] = partial(committed, in_git)
    jobs["add"] = partial(once, [*theirs, PROSE], folder)
    for name, (args, their_args) in READING.items():
        jobs[name] = partial(once, [OURS, *args], folder)
        jobs[f"jrnl {name}"] = partial(once, [*theirs, *their_args], folder)
    jobs["short"] = partial(once, [OURS, "play"], folder, script[0])
    jobs["long"] = partial(once, [OURS, "play"], folder, "\n".join(script))
    jobs["imports"] = partial(once, [sys.executable, "-c", IMPORTS], folder)
    jobs["reads"] = partial(once, [sys.executable, "-c", IMPORTS + READS], folder)
    got = in_turn(jobs, runs)
    add, memory = got["add"]
    shares = {name: got[name][0] / add for name in [*actions, "`ask`, with git on"]}
    shares |= {name: got[name][0] / got[f"jrnl {name}"][0] for name in READING}
    shares["an action piped to `play`"] = (got["long"][0] - got["short"][0]) / LINES / add
    shares["an action's peak memory"] = max(got[name][1] for name in actions) / memory
    shares["floor of an action"] = got["imports"][0] / add
    shares["floor of `search` and `export`"] = got["reads"][0] / got["jrnl `search`"][0]
    cells = {name: f"{share:.2f}" for name, share in shares.items()}
    sizes = [path.stat().st_size for path in (folder / "campaign/journal").iterdir()]
    cells["KB an entry"] = f"{sum(sizes) / len(sizes) / 1000:.1f}"
    return cells | {"jrnl's add, in ms": f"{add * 1000:.0f}"}


def main():
    parser = arguments(__doc__, [10, 1000, 10000])
    parser.add_argument("--jrnl", default="jrnl", help="the jrnl command")
    chosen, rows = parser.parse_args(), defaultdict(list)
    with workplace(chosen.keep) as root, workplace(None) as scratch:
        for size in chosen.sizes:
            got = measure(journal(root, size), scratch / str(size), chosen.jrnl, chosen.runs)
            for name, cell in got.items():
                rows[name].append(cell)
    print(table(["Entries", *(f"{size:,}" for size in chosen.sizes)], rows))


if __name__ == "__main__":
    main()
