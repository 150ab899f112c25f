"""The price history of a species, in one coat and rating."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.genetics.wording import coat_name
from apps.pages.context import PageContext
from apps.pages.genes import Stars
from apps.pages.parts import Fact, ago, times
from apps.trade.queries.prices import recent_prices, reference_history
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.prices import Priced, References
from apps.wording import charts
from apps.wording.formats import money
from apps.world.rules.calendar import TICKS_A_DAY

_HEADROOM = 1.2
_SALES_LISTED = 10


@dataclass(frozen=True)
class Chart:
    reference: int
    line: str
    dots: str
    scale: list[float]
    start: str
    summary: str
    sales: list[Fact]
    kind: str
    premiums: list[Fact]


def price_chart(player: PageContext, animal: Priced) -> Chart:
    content, species, looks = player.content, animal.species, (animal.coat, animal.stars)
    since = player.tick - content.one(AuctionTuning).history_ticks
    days = reference_history(content, species, since, *looks)
    sales, usual = recent_prices(species, since, *looks), References(content).of_animal(animal)
    first, reference = (days[0][1], days[-1][1]) if days else (usual, usual)
    start = min([player.tick - TICKS_A_DAY, *(tick for tick, _price in days + sales)])
    line = [(start, first), *days, (player.tick, reference)]
    # Even, so that the middle of the scale is a whole price.
    top = 2 * round(_HEADROOM * max(price for _tick, price in line + sales) / 2)
    across, up = charts.Axis(player.tick - start), charts.upright(top)

    def points(prices: list[tuple[int, int]]) -> list[charts.Point]:
        return [(across.at(tick - start), up.at(price)) for tick, price in prices]

    return Chart(
        reference,
        line=charts.line_path(points(line)),
        dots=charts.dots_path(points(sales)),
        scale=[top, top / 2, 0],
        start=ago(player.tick - start),
        summary=_summary(first, reference, [price for _tick, price in sales]),
        sales=[
            Fact(ago(player.tick - at), money(paid)) for at, paid in sales[::-1][:_SALES_LISTED]
        ],
        kind=_kind(content, animal),
        premiums=_premiums(content, animal),
    )


def _kind(content: Catalogue, animal: Priced) -> str:
    stars = Stars(animal.stars).words if animal.stars > AVERAGE_STARS else _("up to three stars")
    said = _("For this species, in the coat “{coat}”, with {stars}.")
    return said.format(coat=coat_name(content, animal.coat), stars=stars)


def _premiums(content: Catalogue, animal: Priced) -> list[Fact]:
    """What multiplies the species' reference."""
    factors = {
        _("Its coat"): effects.price(content, animal.coat, AVERAGE_STARS),
        _("Its stars"): effects.price(content, COMMON, animal.stars),
    }
    return [Fact(label, times(factor)) for label, factor in factors.items() if factor != 1]


def _summary(first: int, reference: int, prices: list[int]) -> str:
    trend = (
        _("The reference price stands at {now}.")
        if first == reference
        else _("The reference price has gone from {then} to {now}.")
    ).format(then=money(first), now=money(reference))
    if not prices:
        return " ".join((trend, _("None has been sold lately.")))
    sold = ngettext(
        "{count} was sold lately, for {least}.",
        "{count} were sold lately, for {least} to {most}.",
        len(prices),
    ).format(count=len(prices), least=money(min(prices)), most=money(max(prices)))
    return f"{trend} {sold}"
