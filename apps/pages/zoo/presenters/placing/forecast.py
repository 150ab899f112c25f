"""What a change to the layout would do to takings, and why."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import takings_and_layout, takings_of
from apps.pages.context import PageContext
from apps.pages.parts import signed, times
from apps.wording.formats import figure, local, money, real_time
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats import welfare
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.layout import Layout
from apps.zoo.rules.state import Estate

_MOST_WELFARE_REASONS = 3
# Less would not change the figure that the player reads.
_LEAST_FACTOR = 0.005


@dataclass(frozen=True)
class Forecast:
    """Takings are for a game day. `price` is what the change costs."""

    before: float
    after: float
    price: int
    causes: list[str]

    @property
    def gain(self) -> int:
        return round(self.after) - round(self.before)

    @property
    def trend(self) -> str:
        return "gain" if self.gain > 0 else "loss" if self.gain else "same"

    @property
    def headline(self) -> str:
        if not self.gain:
            return _("Takings stay the same.")
        change = f"+{money(self.gain)}" if self.gain > 0 else money(self.gain)
        return _("Takings: {change} a game day.").format(change=change)

    @property
    def label(self) -> str:
        """Short enough for a cell."""
        if not self.gain:
            return ""
        units = (
            (10**9, pgettext("billions", "{number}B")),
            (10**6, pgettext("millions", "{number}M")),
            (10**3, pgettext("thousands", "{number}k")),
        )
        for unit, words in units:
            if (size := abs(self.gain) / unit) >= 1:
                return words.format(number=signed(self.gain / unit, 1 if size < 10 else 0))
        return signed(self.gain)

    @property
    def reasons(self) -> list[str]:
        if not self.price or self.gain <= 0:
            return self.causes
        time = real_time(max(1, round(self.price / self.gain * TICKS_A_DAY)))
        return [*self.causes, _("It pays for itself in {time}.").format(time=time)]


class Forecaster:
    """Compares a zoo as it is with copies that have been changed."""

    def __init__(self, player: PageContext) -> None:
        self._content, self._layout = player.content, player.layout
        self._surroundings = surroundings_of(player.zoo, player.catchment)
        self._now = player.estate.copy()
        self.takings = takings_of(self._now, self._content, self._surroundings)

    def of(self, after: Estate, price: int = 0) -> Forecast:
        """`after` is spoilt: it must not be saved."""
        takings, layout = takings_and_layout(after, self._content, self._surroundings)
        reasons = [
            *self._of_animals(after, layout),
            *self._of_welfare(layout)[:_MOST_WELFARE_REASONS],
            *self._of_visitors(after, layout),
        ]
        return Forecast(self.takings, takings, price, reasons)

    def _of_animals(self, after: Estate, layout: Layout) -> Iterator[str]:
        endangered = {animal.serial for animal in self._now.placed if animal.dangers}
        for animal in after.placed:
            if animal.serial not in self._layout.residents:
                score = figure(layout.residents[animal.serial].welfare)
                yield _("One more animal on show, with a welfare of {score}.").format(score=score)
            elif animal.serial in endangered and not animal.dangers:
                yield _("{name} would be out of danger.").format(name=animal.name)

    def _of_welfare(self, layout: Layout) -> list[str]:
        """For each species and part of welfare, the mean change among the animals that feel one."""
        tuning, felt = self._content.one(HabitatTuning), defaultdict(list)
        for animal in self._now.placed:
            was, will_be = self._layout.residents[animal.serial], layout.residents[animal.serial]
            for part, value in will_be.parts._asdict().items():
                if value != getattr(was.parts, part):
                    alone = welfare.score_of(tuning, was.parts._replace(**{part: value}))
                    felt[animal.species, part].append((alone - was.welfare, was.appeal))
        reasons = []
        for (key, part), changes in felt.items():
            if points := round(fmean(change for change, _appeal in changes)):
                words = _("{species}: {reason} (welfare {points}).").format(
                    species=local(self._content.get(Species, key).name),
                    reason=_changed_part(part, points > 0),
                    points=signed(points),
                )
                reasons.append((abs(sum(change * appeal for change, appeal in changes)), words))
        return [words for _weight, words in sorted(reasons, reverse=True)]

    def _of_visitors(self, after: Estate, layout: Layout) -> Iterator[str]:
        if residents := self._layout.residents:
            appeals = [each.appeal for each in residents.values()]
            was, will_be = (
                fmean([each.residents[serial].exhibit.walk_factor for serial in residents], appeals)
                for each in (self._layout, layout)
            )
            if will_be - was >= _LEAST_FACTOR:
                yield _("Visitors have a shorter walk.")
            elif was - will_be >= _LEAST_FACTOR:
                yield _("Visitors have a longer walk.")
        was, will_be = self._now.zoo.gift_factor, after.zoo.gift_factor
        if abs(will_be - was) >= _LEAST_FACTOR:
            yield _("Gift shop sales: {before} → {after}.").format(
                before=times(was), after=times(will_be)
            )


def _changed_part(part: str, better: bool) -> str:
    worse, improved = {
        "ground": (_("worse ground"), _("better ground")),
        "room": (_("more crowded"), _("more room")),
        "group": (_("a worse group size"), _("a better group size")),
        "enrichment": (_("less enrichment"), _("more enrichment")),
        "neighbours": (_("worse neighbours"), _("better neighbours")),
    }[part]
    return improved if better else worse
