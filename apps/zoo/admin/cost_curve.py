"""The price of each unit of a building, as bars on a logarithmic scale."""

import math
from itertools import accumulate
from typing import NamedTuple

from django.template.loader import render_to_string

from apps.core.rules.numbers import grown_price
from apps.zoo.models import BuildingKind

_UNITS_BEYOND = 3
_HEIGHT, _STEP, _SHORTEST = 120, 84, 8


class Bar(NamedTuple):
    unit: int
    price: int
    total: int
    listed: bool
    x: int
    y: int
    height: int


def cost_curve(kind: BuildingKind) -> str:
    listed = list(kind.levels.order_by("level").values_list("price", flat=True))
    beyond = (grown_price(listed[-1], kind.price_factor, n + 1) for n in range(_UNITS_BEYOND))
    prices = [*listed, *beyond]
    span = math.log(max(prices) / min(prices)) or 1
    bars = []
    for index, (price, total) in enumerate(zip(prices, accumulate(prices), strict=True)):
        height = round(_SHORTEST + (_HEIGHT - _SHORTEST) * math.log(price / min(prices)) / span)
        at = index * _STEP, _HEIGHT - height
        bars.append(Bar(index + 1, price, total, index < len(listed), *at, height))
    return render_to_string("studio/cost_curve.html", {"bars": bars, "width": len(bars) * _STEP})
