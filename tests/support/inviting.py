from apps.content.queries import live_content
from apps.game.operations.sign_up import sign_up
from apps.social.queries.links import link_status
from apps.zoo.models import Zoo


def link_of(zoo):
    return link_status(zoo, live_content())


def invited_by(inviter, name):
    return Zoo.objects.get(owner=sign_up(name, None, f"{name}'s zoo", link_of(inviter).code))
