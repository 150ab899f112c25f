"""Bounded fields for content models: no value that passes can overflow a formula."""

import math
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

M = TypeVar("M", bound=models.Model)

COLOUR_PATTERN = r"\A#[0-9a-fA-F]{6}\Z"
NOT_A_COLOUR = _("Write a colour as #rrggbb.")
MOST_TICKS = 1_000_000
MOST_COINS = 10**12


def validate_finite(value: float) -> None:
    if not math.isfinite(value):
        raise ValidationError(_("Enter a number."))


def validate_day(value: str) -> None:
    with suppress(ValueError):
        if date.fromisoformat(value).isoformat() == value:
            return
    raise ValidationError(_("Write a day as 2027-12-31."))


def whole(
    name: StrOrPromise, help_text: StrOrPromise, least: int = 0, most: int = 10**6, **more: Any
) -> "models.BigIntegerField[int, int]":
    bounds = [MinValueValidator(least), MaxValueValidator(most)]
    return models.BigIntegerField(name, help_text=help_text, validators=bounds, **more)


def number(
    name: StrOrPromise, help_text: StrOrPromise, least: float = 0, most: float = 100, **more: Any
) -> "models.FloatField[float, float]":
    bounds: list[Any] = [validate_finite, MinValueValidator(least), MaxValueValidator(most)]
    return models.FloatField(name, help_text=help_text, validators=bounds, **more)


def share(
    name: StrOrPromise, help_text: StrOrPromise, **more: Any
) -> "models.FloatField[float, float]":
    return number(name, help_text, 0, 1, **more)


def ticks(
    name: StrOrPromise, help_text: StrOrPromise, least: int = 1
) -> "models.BigIntegerField[int, int]":
    return whole(name, help_text, least, MOST_TICKS)


def coins(
    name: StrOrPromise, help_text: StrOrPromise, least: int = 0
) -> "models.BigIntegerField[int, int]":
    return whole(name, help_text, least, MOST_COINS)


def colour(name: StrOrPromise, help_text: StrOrPromise) -> "models.CharField[str, str]":
    validators = [RegexValidator(COLOUR_PATTERN, NOT_A_COLOUR)]
    return models.CharField(name, help_text=help_text, max_length=7, validators=validators)


def day(name: StrOrPromise, help_text: StrOrPromise) -> "models.CharField[str, str]":
    """As text, which is what a pack can hold."""
    return models.CharField(
        name, help_text=help_text, max_length=10, validators=[validate_day], blank=True, default=""
    )


def reference(
    to: type[M], name: StrOrPromise, help_text: StrOrPromise = "", related_name: str = "+"
) -> "models.ForeignKey[M, M]":
    return models.ForeignKey(
        to, models.PROTECT, verbose_name=name, help_text=help_text, related_name=related_name
    )


def optional_reference(
    to: type[M], name: StrOrPromise, help_text: StrOrPromise = ""
) -> "models.ForeignKey[M | None, M | None]":
    return models.ForeignKey(
        to,
        models.PROTECT,
        verbose_name=name,
        help_text=help_text,
        related_name="+",
        null=True,
        blank=True,
    )
