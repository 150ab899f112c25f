"""One zoo as plain JSON values."""

import json
from typing import Any

from apps.content.queries import live_content
from apps.core.reading import snapshot
from apps.lifecycle import registry
from apps.lifecycle.steps import Export
from apps.saves import estates
from apps.saves.format import Save
from apps.saves.upgrades import VERSION_FIELD, current_version
from apps.world.queries import current_tick
from apps.world.rules.calendar import date_at
from apps.zoo.queries import estate_of, zoo_with_site
from apps.zoo.rules import visitors


def export_save(zoo_id: int, secrets: bool = True) -> dict[str, Any]:
    """Of one moment, without a lock. Only operators may see `secrets`: untested genes."""
    with snapshot():
        estate, tick = estate_of(zoo_id), current_tick()
        zoo = zoo_with_site(zoo_id)
        visitors.enter_season(estate.zoo, date_at(live_content(), tick).seasons_gone)
        sections = {
            "name": zoo.site.name,
            **estates.describe(estate, zoo.avatar, secrets),
            **registry.export_zoo(Export(zoo_id, estate, tick)),
        }
    in_order = sorted(sections, key=list(Save.model_fields).index)
    return {VERSION_FIELD: current_version(), **{name: sections[name] for name in in_order}}


def save_as_text(save: dict[str, Any]) -> str:
    """In ASCII, which comes through any terminal's redirection whole."""
    return json.dumps(save, indent=1)
