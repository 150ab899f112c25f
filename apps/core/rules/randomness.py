from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(*parts: int | str) -> Random:
    """A generator that depends only on its parts. Pass serial numbers, never database ids.

    A roll that players must not foresee starts from a `secret`. A `seed` is for what all can see,
    from which it can be worked out.
    """
    return Random("/".join(map(str, parts)))


@lru_cache(maxsize=1024)
def first_roll(*parts: int | str) -> float:
    """From 0 to 1, for a roll that is asked for again and again: seeding is slow."""
    return seeded(*parts).random()


def draw(rng: Random, pool: Iterable[T], count: int, weight: Callable[[T], float]) -> list[T]:
    """Up to `count` different things, by weight. Weight 0 is never drawn."""
    left = [thing for thing in pool if weight(thing) > 0]
    drawn: list[T] = []
    while left and len(drawn) < count:
        [index] = rng.choices(range(len(left)), [weight(thing) for thing in left])
        drawn.append(left.pop(index))
    return drawn
