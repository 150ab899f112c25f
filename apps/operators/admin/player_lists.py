"""The lists of a player's page, in words.

Operators may also play, so no list gives a reserve, a leading bid's maximum or a carried gene.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Model, QuerySet
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from apps.content.rules.catalogue import Catalogue
from apps.genetics.wording import coat_name
from apps.operators.models import LogbookEntry
from apps.operators.queries import players
from apps.social.models import Report
from apps.trade.models import Ad, Bid, Lot, Sale
from apps.trade.rules.ads import AdStatus
from apps.trade.rules.lots import LIVE, Status
from apps.trade.rules.messages import TradeReason
from apps.wording.formats import figure, local, money
from apps.wording.messages import say
from apps.world.models import World
from apps.zoo.models import Animal, LedgerLine, Zoo
from apps.zoo.rules.content import BuildingKind, Danger, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import LedgerCode
from apps.zoo.rules.state import Currency, Whereabouts

WHEREABOUTS = {
    Whereabouts.WON.value: gettext_lazy("At the seller's, waiting for a truck"),
    Whereabouts.TRANSIT.value: gettext_lazy("On the road"),
    Whereabouts.WAITING.value: gettext_lazy("In a truck at the gate"),
    Whereabouts.NURSERY.value: gettext_lazy("In the nursery"),
    Whereabouts.RECEPTION.value: gettext_lazy("In the reception centre"),
    Whereabouts.PLACED.value: gettext_lazy("In a habitat"),
    Whereabouts.FOR_SALE.value: gettext_lazy("In a sale slot"),
    Whereabouts.SOLD.value: gettext_lazy("It was sold to a lab."),
    Whereabouts.RELEASED.value: gettext_lazy("It was set free."),
}
LOT_STATES = {
    Status.OPEN.value: pgettext_lazy("lot", "Open"),
    Status.DECIDING.value: pgettext_lazy("lot", "Waiting for the seller's answer"),
    Status.SOLD.value: pgettext_lazy("lot", "Sold"),
    Status.UNSOLD.value: pgettext_lazy("lot", "Unsold"),
    Status.REFUSED.value: pgettext_lazy("lot", "Refused by the seller"),
    Status.WITHDRAWN.value: pgettext_lazy("lot", "Withdrawn"),
}
AD_STATES = {
    AdStatus.OPEN.value: pgettext_lazy("wanted ad", "Open"),
    AdStatus.FILLED.value: pgettext_lazy("wanted ad", "Filled"),
    AdStatus.CANCELLED.value: pgettext_lazy("wanted ad", "Cancelled"),
    AdStatus.EXPIRED.value: pgettext_lazy("wanted ad", "Expired"),
}
_ESCROW = TradeReason.ESCROW_HELD.name, TradeReason.ESCROW_RELEASED.name
_NAMED_IN_LEDGER = {"species": Species, "building": BuildingKind, "decoration": DecorationKind}


class Cell(NamedTuple):
    text: str
    url: str = ""
    hint: str = ""


class Listing(NamedTuple):
    key: str
    title: str
    headings: Sequence[str]
    rows: QuerySet[Any]
    cells: Callable[[Any], Sequence[Cell]]


class PlayerLists:
    def __init__(self, zoo: Zoo, content: Catalogue, world: World) -> None:
        self.zoo, self.content, self.world = zoo, content, world

    def all(self) -> list[Listing]:
        zoo = self.zoo
        when, animal, state, price = _("When"), _("Animal"), _("State"), _("Price")
        actions = players.actions_on(zoo.owner) if zoo.owner else LogbookEntry.objects.none()
        return [
            Listing(
                "animals",
                _("Animals"),
                [_("Name"), _("species"), _("Where"), _("Dangers")],
                players.animals_of(zoo),
                self._animal,
            ),
            Listing(
                "gone",
                _("Animals that died or left"),
                [when, _("Name"), _("species"), _("Fate")],
                players.animals_gone_from(zoo),
                self._animal_gone,
            ),
            Listing(
                "ledger",
                _("Ledger"),
                [when, _("Reason"), _("Amount")],
                players.ledger_of(zoo),
                self._ledger_line,
            ),
            Listing(
                "lots",
                _("Lots"),
                [when, animal, price, state],
                players.lots_of(zoo),
                self._lot,
            ),
            Listing(
                "bids",
                _("Bids"),
                [when, animal, _("Seller"), _("Highest bid"), state],
                players.bids_of(zoo),
                self._bid,
            ),
            Listing(
                "ads", _("Wanted ads"), [when, animal, price, state], players.ads_of(zoo), self._ad
            ),
            Listing(
                "trades",
                _("Trades with other zoos"),
                [when, animal, _("Deal"), price],
                players.trades_of(zoo),
                self._trade,
            ),
            Listing(
                "reports",
                _("Reports"),
                [when, _("subject"), _("Author"), _("Reported by"), state],
                players.reports_of(zoo),
                self._report,
            ),
            Listing(
                "actions",
                _("What operators did"),
                [when, _("Action"), _("Operator")],
                actions,
                self._action,
            ),
        ]

    def _when(self, tick: int) -> Cell:
        """The game stores ticks, so this counts back from the last one."""
        last = self.world.tick_ended_at or self.world.running_since
        moment = last + timedelta(seconds=(tick - self.world.tick) * settings.TICK_SECONDS)
        return Cell(_dated(moment), hint=_("Tick {number}").format(number=figure(tick)))

    def _on_its_clock(self, tick: int) -> Cell:
        """A zoo's own clock stops during its holidays, which makes this later than it was."""
        return Cell(self._when(self.zoo.last_tick - self.zoo.clock + tick).text)

    def _animal(self, animal: Animal) -> list[Cell]:
        dangers = ", ".join(self._name(Danger, cause) for cause in animal.dangers)
        where = Cell(str(WHEREABOUTS[animal.state]))
        return [Cell(animal.name, _url(animal)), self._kind(animal), where, Cell(dangers)]

    def _animal_gone(self, animal: Animal) -> list[Cell]:
        if animal.state == Whereabouts.DEAD:
            fate = _("It died: {cause}.").format(cause=self._name(Danger, animal.death_cause))
        else:
            fate = str(WHEREABOUTS[animal.state])
        name = Cell(animal.name, _url(animal))
        return [self._on_its_clock(animal.since), name, self._kind(animal), Cell(fate)]

    def _ledger_line(self, line: LedgerLine) -> list[Cell]:
        about = [
            self._name(spec, line.params[name])
            for name, spec in _NAMED_IN_LEDGER.items()
            if name in line.params
        ]
        if line.params.get(LedgerLine.ROLLED_UP):
            about = [_("Total until then")]
        led_since = self._leads.get(line.params.get("species"))
        if line.code in _ESCROW and led_since is not None and line.tick >= led_since:
            amount = _("Secret until the lot is settled")
        elif line.currency == Currency.COINS:
            amount = money(line.amount)
        else:
            amount = _("Research points: {points}").format(points=figure(line.amount))
        reason = Cell(say(LedgerCode.with_code(line.code)), hint=", ".join(about))
        return [self._when(line.tick), reason, Cell(amount)]

    def _lot(self, lot: Lot) -> list[Cell]:
        return [
            self._when(lot.opened_at),
            Cell(self._name(Species, lot.species), _url(lot), lot.animal.name),
            Cell(money(lot.price), hint=_("Bids: {count}").format(count=lot.bid_count)),
            self._state_of(lot),
        ]

    def _bid(self, bid: Bid) -> list[Cell]:
        lot, amount = bid.lot, money(bid.amount)
        if lot.status in LIVE:
            leads = lot.leader_id == self.zoo.pk
            standing = _("Leads, at {price}") if leads else _("Outbid, at {price}")
            amount = _("Secret until the lot is settled") if leads else amount
        elif hasattr(lot, "sale"):
            won = lot.sale.buyer_id == self.zoo.pk
            standing = _("Won, at {price}") if won else _("Lost, at {price}")
        else:
            standing = str(LOT_STATES[lot.status])
        return [
            self._when(bid.tick),
            Cell(self._name(Species, lot.species), _url(lot)),
            _zoo(lot.seller),
            Cell(amount),
            Cell(standing.format(price=money(lot.price))),
        ]

    def _ad(self, ad: Ad) -> list[Cell]:
        coat = coat_name(self.content, ad.coat) if ad.coat else ""
        wanted = Cell(self._name(Species, ad.species), _url(ad), coat)
        state = Cell(str(AD_STATES[ad.status]))
        return [self._when(ad.posted_at), wanted, Cell(money(ad.price)), state]

    def _trade(self, sale: Sale) -> list[Cell]:
        sold = sale.seller_id == self.zoo.pk
        other = _zoo(sale.buyer if sold else sale.seller)
        sentence = _("Sold to {zoo}") if sold else _("Bought from {zoo}")
        reference = _("Reference price: {price}").format(price=money(sale.reference))
        return [
            self._when(sale.tick),
            Cell(self._name(Species, sale.species), _url(sale.animal), sale.animal.name),
            other._replace(text=sentence.format(zoo=other.text)),
            Cell(money(sale.price), hint=reference),
        ]

    def _report(self, report: Report) -> list[Cell]:
        return [
            Cell(_dated(report.created_at)),
            Cell(str(report), _url(report), report.get_subject_display()),
            _zoo(report.author),
            _zoo(report.reporter),
            Cell(report.get_outcome_display()),
        ]

    def _action(self, entry: LogbookEntry) -> list[Cell]:
        operator = Cell(entry.operator, hint=entry.get_channel_display())
        return [Cell(_dated(entry.at)), Cell(str(entry)), operator]

    def _state_of(self, lot: Lot) -> Cell:
        closes = _("Closes: {time}").format(time=self._when(lot.ends_at).text)
        return Cell(str(LOT_STATES[lot.status]), hint=closes if lot.status == Status.OPEN else "")

    def _kind(self, animal: Animal) -> Cell:
        looks = [coat_name(self.content, animal.coat), "★" * animal.stars]
        hint = " · ".join([*looks, _("Baby")] if animal.baby else looks)
        return Cell(self._name(Species, animal.species), hint=hint)

    def _name(self, spec: Any, key: str) -> str:
        return local(self.content.get(spec, key).name)

    @cached_property
    def _leads(self) -> dict[str, int]:
        return players.leads_since(self.zoo)


def _dated(moment: datetime) -> str:
    return date_format(moment, "j M Y, H:i")


def _url(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def _zoo(zoo: Zoo | None) -> Cell:
    if zoo is None:
        return Cell(_("This account was deleted."))
    player = zoo.owner.username if zoo.owner else _("Bot")
    return Cell(zoo.site.name, reverse("player_page", args=[zoo.pk]), player)
