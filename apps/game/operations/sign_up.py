from django.db import transaction

from apps.accounts.models import User
from apps.accounts.operations import create_account, lock_account
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import fill_in_neighbours
from apps.game.operations.founding import found_zoo
from apps.zoo.models import Zoo


@transaction.atomic
def sign_up(username: str, password: str | None, zoo_name: str) -> User:
    user = create_account(username, password)
    join_the_game(user, zoo_name)
    return user


@transaction.atomic
def join_the_game(user: User, zoo_name: str) -> Zoo:
    lock_account(user)
    zoo = found_zoo(user, zoo_name)
    fill_in_neighbours(zoo, live_content())
    return zoo
