"""Parameters that several commands share."""

from typing import Annotated

from typer import Option

from soloslinger.cli.options import words

Advantage = Annotated[bool, Option("--advantage", "--boon", help="Roll more, keep the better.")]
Disadvantage = Annotated[
    bool, Option("--disadvantage", "--bane", help="Roll more, keep the worse.")
]
Name = Annotated[str, Option("--name", help="Their name.")]
Pronouns = Annotated[str, Option("--pronouns", help="Such as she/her.")]
Background = Annotated[str, Option("--background", help="Such as Drifter.")]
Quest = Annotated[str, Option("--quest", help="A Quest in your own words.")]
Swap = Annotated[str, Option("--swap", metavar="str,dex", help="Swap two abilities.")]
Parts = Annotated[
    list[str] | None, Option("--set", metavar="PART=VALUE", help="Type any part, such as age=40.")
]
Target = Annotated[list[str] | None, Option("--target", help="A foe's name or number.")]
Question = Annotated[list[str] | None, words("What you want to know.", "[QUESTION]")]
Likely = Annotated[bool, Option("--likely", help="It probably goes your way.")]
Unlikely = Annotated[bool, Option("--unlikely", help="It probably does not.")]
Difficulty = Annotated[str, Option(help="How hard it is, in your game's words.")]
Group = Annotated[bool | None, Option("--group", help="Work the ritual with your company.")]
Chapters = Annotated[str | None, Option("--chapter", help="A number, a range or a title.")]
Days = Annotated[str | None, Option("--day", help="A day, or a range such as 3-5.")]
Entries = Annotated[str | None, Option("--entries", help="A range of entries, such as 10-40.")]
Last = Annotated[int | None, Option("--last", "-n", min=1, help="Only the newest N entries.")]
Kinds = Annotated[list[str] | None, Option("--kind", help="Such as ask, fight or note.")]
Price = Annotated[bool | None, Option("--price", help="Pay with something stranger than money.")]
About = Annotated[str, Option(help="A line about it.")]
Range = Annotated[str, Option(help="How far off they start, such as close or long.")]
