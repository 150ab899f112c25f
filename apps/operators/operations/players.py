"""What concerns one account, named as its player types it, in any case."""

from typing import NamedTuple

from django.db import transaction

from apps.accounts import operations as accounts
from apps.accounts.models import User
from apps.accounts.recovery import reset_link_by_hand
from apps.core.rules.refusals import Refusal
from apps.game.operations.sign_up import sign_up
from apps.operators.models import Channel, LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.rules.messages import LogbookCode, OperatorEvent, OperatorRefusal
from apps.operators.rules.words import one_line, printable
from apps.world.operations.zoo_names import free_name, name_zoo
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import add_to_journals, editing
from apps.zoo.queries import zoo_of
from apps.zoo.rules import absence
from apps.zoo.rules.founding import clean_name
from apps.zoo.rules.state import ZooState


class ResetLink(NamedTuple):
    player: str
    link: str


@transaction.atomic
def suspend(by: Operator, name: str, reason: str) -> LogbookEntry:
    """The zoo goes on holiday, since its player can no longer answer a warning."""
    user, reason = account_named(by, name), one_line(reason, User.REASON_LENGTH)
    # A zoo that was set aside may not load, and its clock is stopped already.
    if (zoo := zoo_of(user.pk)) and not zoo.set_aside:
        with editing(zoo.pk) as edit:
            absence.start_holiday(edit.estates[zoo.pk])
    _set_suspension(user, reason)
    return record(by, LogbookCode.SUSPENDED, player=user.username, reason=reason)


@transaction.atomic
def reinstate(by: Operator, name: str) -> LogbookEntry:
    """The holiday lasts until the player's next action."""
    user = account_named(by, name)
    _set_suspension(user, "")
    return record(by, LogbookCode.REINSTATED, player=user.username)


@transaction.atomic
def rename_zoo(by: Operator, name: str, new_name: str = "") -> LogbookEntry:
    """With no new name, the zoo is called by its number."""
    user = account_named(by, name)
    zoo = zoo_of_account(user)
    old, new = zoo.site.name, clean_name(new_name or free_name(f"Zoo {zoo.serial}", site=zoo.site))
    if new == old:
        raise Refusal(OperatorRefusal.ALREADY_SO)
    name_zoo(zoo.site, new)
    entry = record(by, LogbookCode.RENAMED_ZOO, player=user.username, old=old, new=new)
    add_to_journals([zoo.pk], entry.tick, OperatorEvent.ZOO_RENAMED, name=new)
    return entry


@transaction.atomic
def clear_signs(by: Operator, name: str) -> LogbookEntry:
    """Other players read habitats' names when they visit."""
    user = account_named(by, name)
    zoo = zoo_of_account(user)
    with editing(zoo.pk) as edit:
        named = [cell for cell in edit.estates[zoo.pk].cells.values() if cell.habitat_name]
        if not named:
            raise Refusal(OperatorRefusal.ALREADY_SO)
        signs = " · ".join(sorted({cell.habitat_name for cell in named}))
        for cell in named:
            cell.habitat_name = ""
    entry = record(by, LogbookCode.CLEARED_SIGNS, player=user.username, signs=signs)
    add_to_journals([zoo.pk], entry.tick, OperatorEvent.SIGNS_CLEARED)
    return entry


@transaction.atomic
def issue_reset_link(by: Operator, name: str) -> ResetLink:
    """Whoever holds it can take the account, so the player is told and the logbook is not."""
    user = account_named(by, name)
    entry = record(by, LogbookCode.ISSUED_RESET_LINK, player=user.username)
    if zoo := zoo_of(user.pk):
        add_to_journals([zoo.pk], entry.tick, OperatorEvent.RESET_LINK_ISSUED)
    return ResetLink(user.username, reset_link_by_hand(user))


@transaction.atomic
def grant(by: Operator, zoo: Zoo, coins: int, research: int) -> ZooState:
    richer = actions.grant(zoo.pk, coins, research).zoo
    record(by, LogbookCode.GRANTED, player=str(zoo.owner), coins=coins, points=research)
    return richer


@transaction.atomic
def create_player(by: Operator, name: str, password: str, zoo_name: str) -> User:
    """Whether or not sign-up is open."""
    user = sign_up(name, password, zoo_name)
    record(by, LogbookCode.CREATED_PLAYER, player=user.username)
    return user


@transaction.atomic
def create_staff(by: Operator, name: str, role: accounts.Role) -> str:
    """Returns the generated password."""
    password = accounts.create_staff(name, role)
    record(by, LogbookCode.CREATED_STAFF, player=User.normalize_username(name), role=role.value)
    return password


def account_named(by: Operator, name: str) -> User:
    user = User.objects.named(name)
    if user is None:
        raise Refusal(OperatorRefusal.NO_SUCH_ACCOUNT, name=printable(name))
    # Or an operator could shut out whoever oversees them, or take a colleague's rights.
    if (user.is_staff or user.is_superuser) and by.channel == Channel.ADMIN:
        raise Refusal(OperatorRefusal.STAFF_ACCOUNT, name=user.username)
    accounts.lock_account(user)
    return user


def zoo_of_account(user: User) -> Zoo:
    if zoo := zoo_of(user.pk):
        return zoo
    raise Refusal(OperatorRefusal.ACCOUNT_HAS_NO_ZOO, name=user.username)


def _set_suspension(user: User, reason: str) -> None:
    otherwise = User.objects.filter(pk=user.pk).exclude(suspended_for=reason)
    if not otherwise.update(suspended_for=reason):
        raise Refusal(OperatorRefusal.ALREADY_SO)
