"""A club's beginning, its name and badge, and its end."""

from django.db import IntegrityError, transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import name_key, rival_keys
from apps.core.rules.refusals import Refusal
from apps.social.models import Club
from apps.social.operations.clubs import news
from apps.social.operations.clubs.joining import require_clubless, seat
from apps.social.operations.clubs.locking import in_club
from apps.social.operations.conduct import require_unmuted, use_rate
from apps.social.rules.badges import require_choice
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.social.rules.club_messages import ClubNews, ClubRefusal
from apps.social.rules.clubs import Rank, clean_motto, clean_name
from apps.social.rules.texts import Rate
from apps.zoo.operations.store import acting


def found_club(zoo_id: int, name: str, motto: str, emblem: str, colours: str) -> Club:
    with acting(zoo_id) as (_, edit):
        require_clubless(zoo_id)
        club = Club()
        _describe(club, zoo_id, edit.content, name, motto, emblem, colours)
        seat(club, zoo_id, Rank.LEADER)
        return club


def edit_club(zoo_id: int, name: str, motto: str, emblem: str, colours: str) -> Club:
    with in_club(zoo_id, Rank.LEADER) as (leader, edit):
        _describe(leader.club, zoo_id, edit.content, name, motto, emblem, colours)
        return leader.club


def disband_club(zoo_id: int) -> None:
    with in_club(zoo_id, Rank.LEADER) as (leader, _):
        club = leader.club
        news.tell(news.zoos_of(club).exclude(pk=zoo_id), ClubNews.CLUB_DISBANDED, club)
        club.delete()


def _describe(
    club: Club, author_id: int, content: Catalogue, name: str, motto: str, emblem: str, colours: str
) -> None:
    require_unmuted(author_id)
    name = clean_name(name)
    club.name, club.name_key, club.motto = name, name_key(name), clean_motto(content, motto)
    club.emblem = require_choice(content, Emblem, emblem, club.emblem)
    club.colours = require_choice(content, BadgeColours, colours, club.colours)
    use_rate(author_id, content, Rate.TEXTS)
    if Club.objects.filter(name_key__in=rival_keys(name)).exclude(pk=club.pk).exists():
        raise Refusal(ClubRefusal.CLUB_NAME_TAKEN, name=name)
    try:
        with transaction.atomic():
            club.save()
    except IntegrityError:
        raise Refusal(ClubRefusal.CLUB_NAME_TAKEN, name=name) from None
