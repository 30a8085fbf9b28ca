"""`play`: a recap, then a menu and a prompt. Every choice runs an ordinary command."""

import re
from contextlib import suppress
from functools import partial

import typer

from soloslinger.cli import main, sentences, spoken, writing
from soloslinger.cli.commands import PANELS
from soloslinger.cli.options import Options, Sitting
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import entries, prompts, screen
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, nearest
from soloslinger.journal import drafts, locate, reading
from soloslinger.journal.entry import Body
from soloslinger.story import recap

RECENT = 3
# The exit statuses of a command that was refused, or wrongly put.
REFUSALS = (1, 2)
LEAVING = {"quit", "exit", "q", "bye"}
HOW = "Type a number or letter, a question with its ?, any command, help or quit."


def play(options: Options) -> None:
    if options.sitting.looping or options.sitting.scripted:
        raise Refused("You are playing already.")
    sitting = Sitting(locate.named(options.campaign), seed=options.seed, yes=options.yes)
    if options.interactive:
        sitting.looping = True
        converse(sitting)
    else:
        script = options.piped_text()
        sitting.scripted = True
        follow(script, sitting)


def follow(script: str, sitting: Sitting) -> None:
    numbered = enumerate(re.split(r"\r\n?|\n", script), 1)
    lines = [(n, line) for n, line in numbered if line.strip()[:1] not in "#"]
    if not lines:
        show_recap(Runner.open(Options(sitting)))
    for number, line in lines:
        if line.strip().lower() in LEAVING:
            return
        if (args := spoken.arguments(line)) is None:
            raise Refused(f"Line {number}: {not_understood(line)}")
        if status := main.run(args, sitting):
            screen.complain(Refused(f"The script stopped at line {number}: {clip(line)}"))
            raise typer.Exit(status)


def not_understood(line: str) -> str:
    near = nearest(word := line.split()[0], list(main.MODULE_OF))
    way = f"Did you mean {near[0]}?" if near else "See them all with: help"
    return f'There is no command "{clip(word)}". {way}'


def converse(sitting: Sitting) -> None:
    from soloslinger.cli.terminal.line import CommandLine

    if not begin(sitting):
        raise typer.Exit(130)
    screen.short_hints = True
    writing.offer_drafts(Options(Sitting(sitting.campaign, looping=True, yes=sitting.yes)))
    prompt, (keys, labels) = CommandLine(main.root()), offer(sitting)
    queued = list[str]()
    sitting.diverts = partial(divert, queued)
    screen.say(HOW, dim=True)
    while (line := queued.pop() if queued else prompt.read()) is not None:
        if line.lower() in LEAVING:
            break
        if not line or (line.isdecimal() and line not in keys):
            screen.say(HOW, dim=True)
            continue
        try:
            obey(keys.get(line.lower(), line), labels, sitting, chosen=line.lower() in keys)
            keys, labels = offer(sitting)
        except KeyboardInterrupt:
            screen.say()
        except (Refused, OSError) as error:
            screen.complain(error)
    screen.say("Everything is saved.", dim=True)


def begin(sitting: Sitting) -> bool:
    """Open the campaign with a recap, or start one. Gives whether there is one to play."""
    named = sitting.campaign
    if named and not locate.is_campaign(named):
        return not main.run(["new"], sitting)
    if folder := locate.current(named):
        sitting.campaign = folder
        show_recap(Runner.open(Options(sitting)))
        return True
    tales = {"": "Start a new one"} | {name: name for name in locate.known()}
    chosen = pick("Which campaign?", tales) if len(tales) > 1 else ""
    return not main.run(["use", "--", chosen] if chosen else ["new"], sitting)


def obey(line: str, labels: dict[str, str], sitting: Sitting, *, chosen: bool) -> None:
    """Run a line, or ask what it is for. One that is `chosen` from the menu is never prose."""
    command = line if chosen else spoken.in_full(line, labels)
    chosen = chosen or spoken.labelled(line, labels) is not None
    word, _, rest = command.partition(" ")
    helping = word.lower() in ("help", "?") and not rest.endswith("?")
    args = [*rest.split(), "--help"] if helping else spoken.arguments(command)
    story, wordy = not chosen and sentences.may_be_prose(line), len(line.split()) >= 3
    if helping and not rest:
        list_commands()
    elif args and not story:
        refused = main.run(args, sitting) in REFUSALS
        if refused and wordy and not chosen and not sentences.is_command(line):
            place(line, None, sitting)
    elif story or wordy:
        place(line, None if helping else args, sitting)
    else:
        screen.complain(Refused(not_understood(line)))


def place(line: str, args: list[str] | None, sitting: Sitting) -> None:
    """Ask what a line is for, until it is used or let go. Meanwhile it is kept as a draft."""
    draft = drafts.new(locate.required(sitting.campaign))
    with suppress(Refused, OSError):
        draft.write(line)
    ways = {"note": "Write it in the journal", "ask": "Ask the oracle"}
    ways |= {"run": f"Run it as the command {args[0]}"} if args and args[0] != "ask" else {}
    while way := pick("What is that for?", ways | {"": "Nothing"}):
        if not main.run(args if args and way == "run" else [way, "--", line], sitting):
            break
    draft.discard()


def divert(queued: list[str], prose: str) -> bool:
    """A question or a bare command, typed as prose, may have been meant for the loop."""
    line, keep = prose.strip(), {"": "Keep it as prose"}
    if line.isdecimal() and len(line) == 1:
        question, ways = "A number?", {"skip": "Go on to the menu"} | keep
    elif line in LEAVING or spoken.reads_as_command(line):
        question, ways = "A command?", {"run": "Run it"} | keep
    elif line.endswith("?") and "\n" not in line:
        question, ways = "A question?", keep | {"ask": "Ask it"}
    else:
        return False
    with suppress(KeyboardInterrupt):
        way = pick(question, ways)
        queued += [line] if way in ("run", "ask") else []
        return bool(way)
    return False


def pick(question: str, ways: dict[str, str]) -> str:
    return prompts.Prompts().choose(question, ways, next(iter(ways)))


def list_commands() -> None:
    panels: dict[str, list[str]] = {}
    for title, names in PANELS.values():
        panels.setdefault(title, []).extend(names)
    lines = [f"**{title}:** {', '.join(names)}" for title, names in panels.items()]
    lines.append("For more, try help fight, or rules saves. Any sentence can go in the journal.")
    print(entries.whole(Body("Commands", ["", *lines])))


def offer(sitting: Sitting) -> tuple[dict[str, str], dict[str, str]]:
    """Show how things stand and what makes sense now. Gives the commands, by key and label."""
    from soloslinger.cli.terminal import sheets

    try:
        runner = Runner.open(Options(Sitting(sitting.campaign, tables=sitting.tables)))
        menu = runner.game.menu(runner.load(), runner.warden({}))
    except (Refused, OSError) as error:
        screen.complain(error)
        return {}, {}
    sheets.draw_status(runner.game.sheet(runner.state, runner.tables), runner.stamp())
    if menu.warning:
        screen.say(screen.wrapped(menu.warning), fg="magenta")
    labels = menu.choices | menu.standing
    numbered = {str(number): label for number, label in enumerate(menu.choices, 1)}
    lettered = {label[0].lower(): label for label in menu.standing}
    print("\n".join(entries.keyed(row) for row in (numbered, lettered) if row))
    return {key: labels[label] for key, label in (numbered | lettered).items()}, labels


def show_recap(runner: Runner) -> None:
    state, campaign = runner.load(), runner.campaign
    sheet = runner.game.sheet(state, runner.tables)
    figures = [f"{meter.label} {meter.value}/{meter.top}" for meter in sheet.meters]
    lines = [f"**{sheet.name}**: {', '.join(figures + sheet.counts + sheet.warnings)}."]
    lines += recap.open_business(state, runner.warden({}))
    print(entries.whole(Body(campaign.settings.title, [runner.stamp(), *lines])))
    *earlier, newest = reading.leaves(campaign.journal, campaign.links()[-RECENT - 1 :])
    lately = [
        f"**{leaf.body.title}.** {clip(leaf.body.prose or gist(leaf.body), 140)}"
        for leaf in earlier
    ]
    if lately:
        print(entries.whole(Body("Lately", ["", *lately])))
    print(entries.whole(newest.body))


def gist(body: Body) -> str:
    longest = max(body.told[1:], key=len, default="").replace(f"**{body.title}.** ", "")
    return re.sub(r" ?" + entries.DICE.pattern, "", longest).replace("**", "")
