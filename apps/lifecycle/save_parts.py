"""What the parts of a save are made of. `saves.format` puts them together."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, Strict

from apps.core.rules.numbers import MAX_AMOUNT

_MOST_ROWS = 2000
# Leaves a 32-bit column room to go on counting.
MOST_COUNTED = 10**9
_ON_THE_CLOCK = object()

T = TypeVar("T")
OneOf = Annotated[T, Strict(False)]
Rows = Annotated[list[T], Field(max_length=_MOST_ROWS)]
Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]
Points = Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)]
Quantity = Annotated[float, Field(ge=0, le=MAX_AMOUNT)]
Share = Annotated[float, Field(ge=0, le=1)]
Key = Annotated[str, Field(pattern=r"^[^\p{Cc}]{1,100}$")]
Name = Annotated[str, Field(pattern=r"^[^\p{Cc}]{1,40}$")]
Words = Annotated[str, Field(pattern=r"^[^\p{Cc}]+$", max_length=1000)]
# In ticks from the moment of the save, since the zoo that receives it has a clock of its own.
Moment = Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED), _ON_THE_CLOCK]
Past = Annotated[int, Field(ge=-MOST_COUNTED, le=0), _ON_THE_CLOCK]


class Part(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", allow_inf_nan=False, use_enum_values=True
    )

    @classmethod
    def copied_from(cls, row: object, clock: int = 0, /, **own: Any) -> dict[str, Any]:
        """A row as a save holds it. `own` gives the fields that are not plain copies."""
        values = {name: getattr(row, name) for name in cls.model_fields if name not in own}
        values = cls._shifted(values, -clock) | own
        return {name: values[name] for name in cls.model_fields}

    def columns(self, clock: int = 0, /, *without: str) -> dict[str, Any]:
        """The other way: the values for a row of a zoo whose clock is at `clock`."""
        return self._shifted(self.model_dump(exclude=set(without)), clock)

    @classmethod
    def _shifted(cls, values: Mapping[str, Any], ticks: int) -> dict[str, Any]:
        return {
            name: value + ticks if _ON_THE_CLOCK in cls.model_fields[name].metadata else value
            for name, value in values.items()
        }
