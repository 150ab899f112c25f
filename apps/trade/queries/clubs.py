"""What a zoo's clubmates offer and want."""

from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.social.queries.ties import clubmates_of
from apps.trade.models import Ad
from apps.trade.queries.ads import ads_in_reach, fillable_first
from apps.trade.queries.search import Found, Search, find_lots
from apps.zoo.models import Zoo
from apps.zoo.rules.state import Estate


def lots_in_club(zoo: Zoo, estate: Estate, content: Catalogue, tick: int) -> Found:
    return find_lots(zoo, estate, content, tick, Search(club=True))


def ads_in_club(zoo: Zoo, estate: Estate, content: Catalogue, tick: int) -> QuerySet[Ad]:
    ads = ads_in_reach(zoo, content, tick).filter(zoo__in=clubmates_of(zoo.pk))
    return fillable_first(ads, estate, content)
