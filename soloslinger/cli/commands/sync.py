"""Keeping a campaign in step between machines."""

from soloslinger.cli.dialogue import open_runner
from soloslinger.cli.options import Options, with_options
from soloslinger.cli.terminal import fullscreen, printing
from soloslinger.engine.errors import Refused
from soloslinger.journal import chain, reading
from soloslinger.journal.git import misplaced, repository, syncing


@with_options("campaign", "yes")
def sync(options: Options) -> None:
    """Keep two machines in step, through your own git remote."""
    runner = open_runner(options)
    campaign = runner.campaign
    before = {link.key for link in campaign.links()}
    repo = repository.Repository(campaign.folder)
    done = fullscreen.with_terminal(lambda: syncing.pull(repo, campaign))
    now = {link.key for link in campaign.links()}
    moved = [link for link in chain.links(campaign.undone) if link.key in before - now]
    for saved in reading.entries(campaign.undone, moved):
        printing.say(
            f'The other machine undid "{saved.body.title}". It is in undone/{saved.link.file}'
        )
    for file in done.shared:
        printing.say(f"Both machines changed {file}. It has the words of both: read it over.")
    for file in done.missed:
        printing.say(f"The other machine changed an entry that you undid. Its words are in {file}")
    for problem in misplaced.problems(campaign):
        printing.say(problem)
    fullscreen.with_terminal(lambda: syncing.push(repo, done))
    printing.say(f"In step with {done.remote}. Entries new to this machine: {len(now - before)}.")
    if done.first:
        printing.say(f"On another machine, start with: git clone --branch {done.branch} URL")
        if done.follows not in ("", done.branch):
            printing.say(f"{done.branch} went out under its own name. {done.follows} is as it was.")
    try:
        runner.load()
    except Refused as error:
        printing.say(str(error))
