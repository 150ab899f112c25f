"""Version 1: eggs, a school, and five levels. Its fields are not all known, so any is let in."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from apps.lifecycle.save_parts import Amount, Key, Name
from apps.saves.format import Coordinate, Level


class OldPart(BaseModel):
    model_config = ConfigDict(strict=True, extra="allow")


class OldCell(OldPart):
    kind: Key
    level: Level = 1
    animal_id: Key | None = Field(None, alias="animalId")


class OldGrid(OldPart):
    width: Coordinate
    height: Coordinate
    cells: dict[Annotated[str, Field(pattern="^[1-9][0-9]?_[1-9][0-9]?$")], OldCell]


class OldState(OldPart):
    version: int = 1
    spec_version: int = Field(1, alias="specVersion")
    coins: Amount
    research_points: Amount = Field(0, alias="researchPoints")
    truck_level: Level = Field(1, alias="truckLevel")
    grid: OldGrid


class OldSave(OldPart):
    name: Name
    game_state: OldState
