from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(*parts: int | str) -> Random:
    """A generator that depends only on its parts. Pass serial numbers, never database ids.

    A roll that players must not foresee starts from a `secret`. A `seed` is for what all can see,
    from which it can be worked out.
    """
    return Random("/".join(map(str, parts)))


def draw(rng: Random, pool: Iterable[T], count: int, weight: Callable[[T], float]) -> list[T]:
    """Up to `count` different things, by weight. Weight 0 is never drawn."""
    left = [thing for thing in pool if weight(thing) > 0]
    drawn: list[T] = []
    while left and len(drawn) < count:
        [index] = rng.choices(range(len(left)), [weight(thing) for thing in left])
        drawn.append(left.pop(index))
    return drawn
