"""Keeping a campaign in step between machines."""

from soloslinger.cli.options import Options, with_options
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import screen
from soloslinger.engine.errors import Refused
from soloslinger.journal import chain, reading, syncing


@with_options("campaign", "yes")
def sync(options: Options) -> None:
    """Pull and push, with your own git and remote."""
    runner = Runner.open(options)
    campaign = runner.campaign
    before = {link.key for link in campaign.links()}
    done = syncing.pull(campaign)
    now = {link.key for link in campaign.links()}
    moved = [link for link in chain.links(campaign.undone) if link.key in before - now]
    for leaf in reading.leaves(campaign.undone, moved):
        screen.say(f'The other machine undid "{leaf.body.title}". It is in undone/{leaf.link.file}')
    for file in done.shared:
        screen.say(f"Both machines changed {file}. It has the words of both: read it over.")
    for file in done.missed:
        screen.say(f"The other machine changed an entry that you undid. Its words are in {file}")
    syncing.push(campaign.folder, done)
    screen.say(f"In step with {done.remote}. Entries new to this machine: {len(now - before)}.")
    if done.first:
        screen.say(f"On another machine, start with: git clone --branch {done.branch} URL")
    try:
        runner.load()
    except Refused as error:
        screen.say(str(error))
