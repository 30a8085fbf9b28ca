"""`play --plain`: a recap, then a menu and a prompt. Every choice runs an ordinary command."""

from contextlib import suppress
from functools import partial

from soloslinger.cli import commands, main, recap
from soloslinger.cli.dialogue import open_runner
from soloslinger.cli.loop import explaining, menu, sentences, typed
from soloslinger.cli.loop.menu import Menu
from soloslinger.cli.options import Options, Session
from soloslinger.cli.terminal import entries, printing, prompts
from soloslinger.cli.writing import recovery
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.journal import drafts, locate
from soloslinger.journal.entry import Body

# The exit statuses of a command that was refused, or wrongly put.
REFUSALS = (1, 2)
HOW = "Type a number or letter, a question with its ?, any command, help or quit."


def play(session: Session) -> None:
    from soloslinger.cli.terminal.line import CommandLine

    session.looping = True
    if not begin(session):
        raise BackedOut
    printing.short_hints = True
    recovery.offer_drafts(Options(Session(session.campaign, looping=True, yes=session.yes)))
    prompt, shown = CommandLine(main.root(), session), show_menu(session)
    queued = list[str]()
    session.diverts = partial(divert, queued)
    printing.say(HOW, dim=True)
    while (line := queued.pop() if queued else prompt.read()) is not None:
        if line.lower() in typed.LEAVING:
            break
        if not line or (line.isdecimal() and not shown.item(line)):
            printing.say(HOW, dim=True)
            continue
        try:
            if item := shown.item(line):
                main.run(item.command(), session)
            else:
                obey(line, shown, session)
            shown = show_menu(session)
        except (BackedOut, KeyboardInterrupt):
            printing.say()
        except (Refused, OSError) as error:
            printing.complain(error)
    printing.say("Everything is saved.", dim=True)


def begin(session: Session) -> bool:
    """Open the campaign with a recap, or start one. Gives whether there is one to play."""
    named = session.campaign
    if named and not locate.is_campaign(named):
        return not main.run(["new"], session)
    if folder := locate.current(named):
        session.campaign = folder
        recap.show(runner := open_runner(Options(session)), quiet=True)
        explaining.explain(runner, [], session)
        return True
    tales = {"": "Start a new one"} | {name: name for name in locate.known()}
    chosen = prompts.pick("Which campaign?", tales) if len(tales) > 1 else ""
    return not main.run(["use", "--", chosen] if chosen else ["new"], session)


def obey(line: str, shown: Menu, session: Session) -> None:
    """Run a line, or ask what it is for."""
    command = typed.in_full(line, shown.moves())
    word, _, rest = command.partition(" ")
    helping = word.lower() in ("help", "?") and not rest.endswith("?")
    args = [*rest.split(), "--help"] if helping else typed.arguments(command)
    story, wordy = sentences.may_be_prose(line), len(line.split()) >= 3
    if helping and not rest:
        list_commands()
    elif args and not story:
        refused = main.run(args, session) in REFUSALS
        if refused and wordy and not sentences.is_command(line):
            ask_purpose(line, None, session)
    elif story or wordy:
        ask_purpose(line, None if helping else args, session)
    else:
        printing.complain(Refused(typed.not_understood(line)))


def ask_purpose(line: str, args: list[str] | None, session: Session) -> None:
    """Ask what a line is for, until it is used or let go. Meanwhile it is kept as a draft."""
    draft = drafts.new(locate.required(session.campaign))
    with suppress(Refused, OSError):
        draft.write(line)
    ways = {"note": "Write it in the journal", "ask": "Ask the oracle"}
    if args and args[0] != "ask":
        ways["run"] = f"Run it as the command {args[0]}"
    while way := prompts.pick("What is that for?", ways | {"": "Nothing"}):
        if not main.run(args if args and way == "run" else [way, "--", line], session):
            break
    draft.discard()


def divert(queued: list[str], prose: str) -> bool:
    """Whether a question or a bare command, typed as prose, was meant for the loop."""
    line, keep = prose.strip(), {"": "Keep it as prose"}
    if line.isdecimal() and len(line) == 1:
        question, ways = "A number?", {"skip": "Go on to the menu"} | keep
    elif line in typed.LEAVING or typed.reads_as_command(line):
        question, ways = "A command?", {"run": "Run it"} | keep
    elif line.endswith("?") and "\n" not in line:
        question, ways = "A question?", keep | {"ask": "Ask it"}
    else:
        return False
    with suppress(BackedOut):
        way = prompts.pick(question, ways)
        if way in ("run", "ask"):
            queued.append(line)
        return bool(way)
    return False


def list_commands() -> None:
    panels = commands.by_panel()
    lines = [f"**{title}:** {', '.join(names)}" for title, names in panels.items()]
    lines.append("For more, try help fight, or rules saves. Any sentence can go in the journal.")
    print(entries.whole(Body("Commands", ["", *lines])))


def show_menu(session: Session) -> Menu:
    try:
        return menu.show(open_runner(Options(Session(session.campaign, tables=session.tables))))
    except (Refused, OSError) as error:
        printing.complain(error)
        return Menu()
