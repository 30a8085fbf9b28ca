"""Groups of foes, from the words that name them and back again."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, find, listing, match, plural, within_sentence
from soloslinger.play.state import Adventure, Fight, Foe

MOST_FOES = 50
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Roster(Struct):
    """A game's foes. A foe's kind is one of the known names, or a whole stat line."""

    known: Collection[str]
    # Finds a number with its stat, which is what makes a phrase a stat line.
    stat: re.Pattern[str]
    # The name of a kind of foe. It refuses a stat line that is unsound.
    name_of: Callable[[str], str]
    example: str
    usual: str = "2 thugs"

    def missing(self, kinds: Iterable[str]) -> list[str]:
        """The kinds that were named from a table which has since lost them."""
        return [k for k in dict.fromkeys(kinds) if k not in self.known and not self.stat.search(k)]

    def opponents(
        self, state: Adventure, w: Warden, phrases: Sequence[str]
    ) -> tuple[list[str], bool]:
        """The foes named, or else those being fought or faced, and whether they are here."""
        present = state.encounter.foes if state.encounter else []
        if state.fight:
            present = [foe.kind for foe in state.fight.standing]
        if present and not phrases:
            return present, True
        phrases = phrases or [w.write(f"Who do you face? (such as {self.usual})", needed="foes")]
        if not (kinds := self.muster(phrases)):
            raise Refused(f'Name a foe, as in: soloslinger fight "{self.usual}"')
        return kinds, False

    def muster(self, phrases: Sequence[str]) -> list[str]:
        """The kind of each foe in phrases such as "2 thugs", "Spider, Giant" or a stat line."""
        kinds: list[str] = []
        words: list[str] = []
        for phrase in phrases:
            if not self.stat.search(phrase):
                words += re.findall(r"(?<!\w)-\d+|[^\W_]+(?:['’-][^\W_]+)*|[,;]", phrase)
                continue
            kinds += self.named(words)
            words = []
            kinds += self.from_stat_line(" ".join(phrase.split()))
        kinds += self.named(words)
        checked(len(kinds) or 1)
        return kinds

    def from_stat_line(self, line: str) -> list[str]:
        """The foes of one stat line, which may have a count before it."""
        count = 1
        if not self.stat.match(line) and (several := re.match(r"([0-9]{1,9}) ?x? (.*)", line)):
            count, line = int(several[1]), several[2]
        # Only for its refusal of an unsound line.
        self.name_of(line)
        return [line] * checked(count)

    def one(self, phrase: str) -> str:
        if len(kinds := self.muster([phrase])) != 1:
            raise Refused(f"Name one foe from the bestiary, or type {self.example}.")
        return kinds[0]

    def named(self, words: list[str]) -> list[str]:
        kinds: list[str] = []
        count = 1
        while words:
            word = words[0].lower()
            if word in (",", ";", "a", "an", "and", "the"):
                del words[0]
            elif kinds and re.fullmatch(r"x[0-9]{1,9}", word):
                kinds += kinds[-1:] * (checked(int(words.pop(0)[1:])) - 1)
            elif word in NUMBERS or re.fullmatch(r"-?[0-9]{1,9}x?", word):
                count = NUMBERS.index(word) + 1 if word in NUMBERS else int(word.rstrip("x"))
                if len(words) == 1:
                    raise Refused(f'{count} of what? Put the number first, as in "2 wolves".')
                del words[0]
            else:
                kinds += [self.take_name(words)] * checked(count)
                count = 1
                checked(len(kinds))
        return kinds

    def take_name(self, words: list[str]) -> str:
        """The longest foe's name that the words start with, which is taken off them."""
        longest = max(len(name.split()) for name in self.known) + 1
        for partly in (False, True):
            for length in range(min(longest, len(words)), 0, -1):
                if name := find(" ".join(words[:length]), self.known, partly=partly):
                    del words[:length]
                    return name
        unknown = re.split(r" (?:\d|[,;]|and )", " ".join(words[:longest]))[0]
        return match(
            unknown, self.known, "foe", f"Name one from the bestiary, or type {self.example}."
        )

    def line_up(self, kinds: list[str]) -> Iterator[tuple[str, str]]:
        """Each foe's name and kind. A name has a number where several share it."""
        alike = Counter(map(self.name_of, kinds))
        so_far = Counter[str]()
        for kind in kinds:
            name = self.name_of(kind)
            so_far[name] += 1
            yield (f"{name} {so_far[name]}" if alike[name] > 1 else name), kind

    def name_leader(self, foes: Sequence[Foe], name: str) -> None:
        """Give the first foe a name, and number the rest without them."""
        first, *rest = foes
        first.name = name
        for foe, (numbered, _) in zip(rest, self.line_up([it.kind for it in rest]), strict=True):
            foe.name = numbered

    def leader(self, fight: Fight[Foe]) -> str:
        """The first foe's own name, if they have been given one."""
        kinds, first = [foe.kind for foe in fight.foes], fight.foes[0].name
        return "" if (first, kinds[0]) in self.line_up(kinds) else first

    def against(self, fight: Fight[Foe]) -> str:
        """All the foes of a fight, as a group."""
        return self.group_name([foe.kind for foe in fight.foes], self.leader(fight))

    def group_name(self, kinds: list[str], first: str = "") -> str:
        """The foes in words, as in "2 thugs and a harrier". The `first` may have a name."""
        names = [within_sentence(first)] if first else []
        for kind, count in Counter(kinds[len(names) :]).items():
            name = self.name_of(kind)
            # A typed name in lower case is a common noun, as the bestiary's are.
            if name != kind and not name.islower():
                names.append(name if count == 1 else f"{name} ×{count}")
            elif count == 1:
                names.append(article(name.lower()))
            else:
                names.append(f"{count} {plural(name.lower())}")
        return listing(names)


def called(name: str, kind: str) -> str:
    """A foe's name within a sentence."""
    common = name == kind or (name.islower() and not name[-1].isdigit())
    return f"the {name.lower()}" if common else within_sentence(name)


def checked(count: int) -> int:
    if not 1 <= count <= MOST_FOES:
        raise Refused(f"A fight takes 1 to {MOST_FOES} foes. Type a horde as one stat line.")
    return count
