"""The state after an entry is the same, whichever entries were asked about before it."""

from collections import Counter

import pytest

from soloslinger.export.history import History
from soloslinger.journal import campaign as campaigns
from soloslinger.journal import locate, reading


@pytest.fixture
def campaign(tale):
    tale("cast", "add", "Mother Ansel", "--about", "a liar")
    tale("cast", "rename", "Mother Ansel", "Ansel")
    tale("cast", "remove", "Ansel")
    tale("cast", "add", "Ansel")
    tale("thread", "close", "Find the brother")
    return campaigns.Campaign(locate.required(None))


@pytest.mark.parametrize("step", [1, 2, 5, -1])
def test_stepping_gives_the_state_that_loading_does(campaign, step):
    history, links = History(campaign), campaign.links()
    for link in links[::step]:
        assert history.after(link) == campaign.fold(
            campaign.recent(links[: link.number]), history.game.state
        )


def test_walking_forward_reads_each_entry_once(campaign, monkeypatch):
    history, links, read = History(campaign), campaign.links(), Counter()
    parse = campaign.parse_front
    monkeypatch.setattr(campaign, "parse_front", lambda *a: read.update(a[1:]) or parse(*a))
    for link in links[::3]:
        history.after(link)
    assert set(read.values()) == {1}


def test_a_manuscript_opens_each_file_once_but_for_the_chapters(tale, monkeypatch):
    read, opened = reading.read_entry, Counter()
    monkeypatch.setattr(reading, "read_entry", lambda it: opened.update([it]) or read(it))
    tale("export", "--to", "md")
    assert Counter(opened.values())[2] == 2 and max(opened.values()) == 2
