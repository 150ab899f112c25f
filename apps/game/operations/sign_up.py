from django.db import transaction

from apps.accounts.models import User
from apps.accounts.operations import create_account, lock_account
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import fill_in_neighbours
from apps.game.operations.founding import found_zoo
from apps.social.operations.links import introduce, take_a_place
from apps.zoo.models import Zoo


@transaction.atomic
def sign_up(username: str, password: str | None, zoo_name: str, friend: str = "") -> User:
    user = create_account(username, password)
    join_the_game(user, zoo_name, friend)
    return user


@transaction.atomic
def join_the_game(user: User, zoo_name: str, friend: str = "") -> Zoo:
    """With the code of a `friend`'s invitation link, the zoo is founded in that player's view."""
    lock_account(user)
    content = live_content()
    inviter = take_a_place(friend, content) if friend else None
    zoo = found_zoo(user, zoo_name, inviter.site.spot if inviter else None)
    fill_in_neighbours(zoo, content)
    if inviter:
        introduce(zoo, inviter)
    return zoo
