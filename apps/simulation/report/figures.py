"""A report's charts. Each figure is a mean over the seeds."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import Change
from apps.expeditions.rules.content import Difficulty
from apps.simulation.comparison import Run, Side
from apps.wording.charts import Chart, Values, amount, bar_chart, line_chart
from apps.wording.formats import local, money
from apps.zoo.rules.content import LEVELS, Cause, Danger, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import LedgerCode

Measure = Callable[[Run], float | None]

_MOST_SPECIES = 10


def means(sides: Sequence[Side], measure: Measure) -> Values:
    found = [[value for run in side.runs if (value := measure(run)) is not None] for side in sides]
    return [fmean(values) if values else None for values in found]


def per_cent(value: float) -> str:
    return _("{number}%").format(number=amount(value))


class Figures:
    def __init__(self, sides: Sequence[Side], changes: Sequence[Change]) -> None:
        self.sides, self.changes = sides, changes
        self.content = Catalogue(sides[-1].tables)
        self.runs = [run for side in sides for run in side.runs]

    def charts(self) -> Iterator[Chart]:
        yield line_chart(
            _("Income"),
            _("Takings from visitors, for one zoo in one tick"),
            _("Tick"),
            self._over_time("income", per=self.runs[0]["zoos"]),
            money,
        )
        yield line_chart(
            _("Births"), _("So far, in all zoos"), _("Tick"), self._over_time("births")
        )
        yield line_chart(
            _("Welfare"), _("Mean of the placed animals"), _("Tick"), self._over_time("welfare")
        )
        yield self._decorations()
        yield from self._bloodlines()
        yield from self._research()
        yield self._deaths()
        yield line_chart(
            _("Auction prices"),
            _("Mean price of the animals sold"),
            _("Tick"),
            self._over_time("sale_price"),
            money,
        )
        yield self._prices()
        yield self._money(_("Money sources"), 1)
        yield self._money(_("Money sinks"), -1)
        if any(run["expeditions"] for run in self.runs):
            yield from self._expeditions()

    def _over_time(self, name: str, per: int = 1) -> list[tuple[int, Values]]:
        def at(index: int) -> Values:
            # A run kept from an earlier version lacks the newer figures.
            values = means(self.sides, lambda run: run["samples"][index].get(name))
            return [value and value / per for value in values]

        return [(each["tick"], at(index)) for index, each in enumerate(self.runs[0]["samples"])]

    def _rows(
        self,
        names: dict[str, str],
        measure: Callable[[Run, str], float | None],
        zeros: bool = False,
    ) -> list[tuple[str, Values]]:
        """A row for each key that has something to show."""

        def values_of(key: str) -> Values:
            return means(self.sides, lambda run: measure(run, key))

        rows = [(name, values_of(key)) for key, name in names.items()]
        return [row for row in rows if any(v or (zeros and v is not None) for v in row[1])]

    def _research(self) -> Iterator[Chart]:
        def ticks(run: Run, level: str) -> list[int]:
            return list(run["level_ticks"].get(level, []))

        start = self.runs[0]["level"]
        levels = {
            str(level): _("Level {level}").format(level=level) for level in LEVELS if level > start
        }
        yield bar_chart(
            _("Time to each research level"),
            _("Ticks: the median of the zoos that got there"),
            _("Research level"),
            self._rows(levels, lambda run, n: median(t) if (t := ticks(run, n)) else None),
        )
        yield bar_chart(
            _("Zoos that reached each level"),
            _("Share of all zoos"),
            _("Research level"),
            self._rows(levels, lambda run, n: 100 * len(ticks(run, n)) / run["zoos"]),
            per_cent,
        )

    def _decorations(self) -> Chart:
        names = {key: local(kind.name) for key, kind in self.content.table(DecorationKind).items()}
        rows = self._rows(names, lambda run, key: run.get("decorations", {}).get(key, 0))
        rows.sort(key=lambda row: -(row[1][-1] or 0))
        return bar_chart(_("Decorations"), _("In all zoos, at the end"), _("Kind"), rows)

    def _bloodlines(self) -> Iterator[Chart]:
        share, mean = _("Share of the animals in all zoos"), _("Mean of the animals in all zoos")
        for name, title, unit, show in (
            ("rare_alleles", _("Rare alleles"), _("Share of all alleles, shown or not"), per_cent),
            ("rare_coats", _("Rare coats"), share, per_cent),
            ("trait_points", _("Trait points"), mean, amount),
            ("stars", _("Stars"), mean, amount),
            ("inbreeding", _("Inbreeding"), mean, per_cent),
        ):
            yield line_chart(title, unit, _("Tick"), self._over_time(name), show)

        def points(run: Run) -> dict[str, float]:
            generations = run.get("bloodlines", {}).get("generations", [])
            return {str(each["generation"]): each["trait_points"] for each in generations}

        numbers = sorted({number for run in self.runs for number in points(run)}, key=int)
        names = {n: _("Generation {number}").format(number=n) for n in numbers}
        yield bar_chart(
            _("Trait points by generation"),
            _("Mean. Generation 0 was not born in a zoo."),
            _("Generation"),
            self._rows(names, lambda run, number: points(run).get(number)),
        )
        kinds = {"rare_coats": _("Rare coats"), "tested_carriers": _("Tested carriers")}
        yield bar_chart(
            _("Rare animals at auction"),
            _("Animals listed, over the whole run"),
            _("Kind"),
            self._rows(
                kinds, lambda run, kind: run.get("bloodlines", {}).get("auctioned", {}).get(kind)
            ),
        )

    def _deaths(self) -> Chart:
        causes = {cause.value: local(self.content.get(Danger, cause).name) for cause in Cause}
        rows = self._rows(causes, lambda run, cause: run["deaths"][cause])
        return bar_chart(_("Deaths by cause"), _("Animals, in all zoos"), _("Cause"), rows)

    def _prices(self) -> Chart:
        """Of the species that zoos owned: the changed ones, then the dearest."""
        changed = {each.after["key"] for each in self.changes if each.table == Species.table}
        species = self.content.table(Species)
        owned = {key for run in self.runs for key in run["used"][Species.table]} & species.keys()
        keys = sorted(owned, key=lambda key: (key not in changed, -species[key].price, key))
        del keys[max(_MOST_SPECIES, len(changed & owned)) :]
        names = {key: local(species[key].name) for key in keys}
        rows = self._rows(names, lambda run, key: run["prices"].get(key))
        return bar_chart(
            _("Reference prices"),
            _("Of species that zoos owned, at the end"),
            _("Species"),
            rows,
            money,
        )

    def _money(self, title: str, sign: int) -> Chart:
        codes = sorted({code for run in self.runs for code in run["money"]})
        rows = self._rows(
            {code: _(LedgerCode.with_code(code).value) for code in codes},
            lambda run, code: max(0, sign * run["money"].get(code, 0)) / run["zoos"],
        )
        rows.sort(key=lambda row: -(row[1][-1] or 0))
        return bar_chart(title, _("For one zoo, over the whole run"), _("Reason"), rows, money)

    def _expeditions(self) -> Iterator[Chart]:
        def win_rate(run: Run, key: str) -> float | None:
            expeditions = run["outings"].get(key)
            return 100 * run["wins"].get(key, 0) / expeditions if expeditions else None

        ranked = sorted(self.content.table(Difficulty).values(), key=lambda each: each.rank)
        rows = self._rows({each.key: local(each.name) for each in ranked}, win_rate, zeros=True)
        yield bar_chart(
            _("Expeditions won"), _("Share of those begun"), _("Difficulty"), rows, per_cent
        )
        kinds = {
            "items": _("Weapons and armour"),
            "consumables": _("Consumables"),
            "rescues": _("Animals rescued"),
        }
        rows = self._rows(kinds, lambda run, kind: run["loot"].get(kind, 0))
        yield bar_chart(_("Loot"), _("Brought home, in all zoos"), _("Kind"), rows)
