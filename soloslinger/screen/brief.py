"""The sheet, the foes and the story's aims in brief, with what has just changed marked."""

from rich.text import Text

from soloslinger.drawing.sheets import pips, text
from soloslinger.engine.words import capital, listing
from soloslinger.play.sheet import Aim, Meter
from soloslinger.play.story import aims
from soloslinger.runner import Runner
from soloslinger.screen import lines

CHANGED = "bold reverse"
MOST_PIPS = 12


class Brief:
    """How things stand after one entry, and how they stood before it."""

    def __init__(self, runner: Runner, earlier: "Brief | None") -> None:
        self.state, self.sheet, self.entry = runner.state, runner.sheet(), runner.last.key
        self.warden = runner.warden()
        self.aims = aims.under_way(self.state, self.sheet)
        self.values: dict[object, object] = {("aim", aim.label): aim.done for aim in self.aims}
        if sheet := self.sheet:
            self.values |= {("own", it.label): (it.value, it.top) for it in sheet.meters}
            self.values |= {("foe", it.label): (it.value, it.note) for it in sheet.foes}
            self.values |= dict.fromkeys([*sheet.counts, *sheet.warnings], True)
        self.before: dict[object, object] = self.values
        if earlier:
            self.before = earlier.before if earlier.entry == self.entry else earlier.values

    def changed(self, key: object) -> bool:
        return self.before.get(key) != self.values[key]

    def marked(self, words: str, key: object, style: str = "") -> Text:
        return text(words, f"{style} {CHANGED}" if self.changed(key) else style)

    def meter(self, meter: Meter, *, leads: bool, drawn: bool) -> Text:
        """A meter's figure, with pips if it is `drawn`. A lesser one omits its top when full."""
        whole = meter.shape == "bar" and meter.value == meter.top and not leads
        figure = str(meter.value) if whole else f"{meter.value}/{meter.top}"
        shown = self.marked(figure, ("own", meter.label), "red" if meter.low else "")
        parts = [text(meter.label, "dim"), shown]
        line = Text(" ").join([*parts, short_pips(meter)] if drawn else parts)
        line.rstrip()
        return line

    def meters(self, *, figures: bool = False) -> tuple[list[Text], list[Text]]:
        """The meters that matter most, which are drawn unless `figures`, and the rest."""
        drawn, rest = list[Text](), list[Text]()
        for at, meter in enumerate(self.sheet.meters if self.sheet else []):
            leads = at == 0 or meter.shape == "cylinder"
            (drawn if leads else rest).append(
                self.meter(meter, leads=leads, drawn=leads and not figures)
            )
        return drawn, rest

    def counts(self) -> list[Text]:
        found = []
        for count in self.sheet.counts if self.sheet else []:
            label, gap, figure = count.rpartition(" ")
            found.append(Text.assemble(text(label + gap, "dim"), self.marked(figure, count)))
        return found

    def warnings(self) -> list[Text]:
        warned = self.sheet.warnings if self.sheet else []
        return [self.marked(capital(words), words, "bold red") for words in warned]

    def hero(self, width: int) -> list[Text]:
        if not self.sheet:
            return []
        found = [lines.cut(text(self.sheet.name, "bold"), width)]
        drawn, rest = self.meters()
        for group in (drawn, rest + self.counts(), self.warnings()):
            found += lines.flow(group, width)
        if friends := self.sheet.friends:
            found += lines.wrap(Text.assemble(("With ", "dim"), text(listing(friends))), width)
        return found

    def foe(self, foe: Meter) -> Text:
        key = ("foe", foe.label)
        hit = key in self.before and self.changed(key)
        figure = text(f"{foe.value}/{foe.top}" if foe.top else "", CHANGED if hit else "")
        return Text(" ").join(part for part in (text(foe.label), figure) if part)

    def foes(self, width: int) -> list[Text]:
        """The foes, under their ranges."""
        found = []
        for band, group in self.sheet.by_range().items() if self.sheet else ():
            if group:
                found.append(text(f"{capital(band)} range ".ljust(width, "─"), "red"))
            for foe in group:
                notes = [f"{it.label} {it.value}/{it.top}" for it in foe.scores] + foe.remarks[1:]
                parts = [self.foe(foe), short_pips(foe), text(", ".join(notes), "dim")]
                found += hanging(parts, width, " ")
        return found

    def aim(self, aim: Aim) -> list[Text]:
        """An aim's name with its steps, and its note if it has one."""
        name = self.marked(aim.label, ("aim", aim.label))
        if aim.steps > MOST_PIPS:
            name = Text.assemble(name, f" {aim.done}/{aim.steps}")
        elif aim.steps:
            done = ("●" * aim.done, "red" if aim.urgent else "yellow")
            name = Text.assemble(name, " ", done, ("○" * (aim.steps - aim.done), "dim"))
        return [name, text(aim.note, "red" if aim.urgent else "dim")] if aim.note else [name]


def stands_out(words: Text) -> bool:
    return any(CHANGED in str(span.style) for span in words.spans)


def short_pips(meter: Meter) -> Text:
    return pips(meter, MOST_PIPS, small=True)


def hanging(parts: list[Text], width: int, gap: str = "  ") -> list[Text]:
    """The parts on one line if they fit, and otherwise with the later lines set in."""
    parts = [part for part in parts if part]
    if (whole := Text(gap).join(parts)).cell_len <= width:
        return [whole]
    first, *rest = lines.flow(parts, width - len(lines.INDENT), gap)
    return [first, *(Text.assemble(lines.INDENT, line) for line in rest)]
