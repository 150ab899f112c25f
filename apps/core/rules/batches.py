from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


def batches_of(size: int, items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def linked_groups(touching: Mapping[T, Iterable[Hashable]]) -> list[list[T]]:
    """Items that touch the same thing, even through others, are together, in the order given."""
    heads = list(range(len(touching)))

    def head(index: int) -> int:
        while heads[index] != index:
            heads[index] = heads[heads[index]]
            index = heads[index]
        return index

    first_to_touch: dict[Hashable, int] = {}
    for index, things in enumerate(touching.values()):
        for thing in things:
            heads[head(index)] = head(first_to_touch.setdefault(thing, index))
    members = defaultdict(list)
    for index, item in enumerate(touching):
        members[head(index)].append(item)
    return list(members.values())


def independent_batches(size: int, touching: Mapping[T, Iterable[Hashable]]) -> list[list[T]]:
    """No two touch the same thing. Each takes whole groups until it has `size` items."""
    batches: list[list[T]] = []
    for group in linked_groups(touching):
        if not batches or len(batches[-1]) >= size:
            batches.append([])
        batches[-1] += group
    return batches
