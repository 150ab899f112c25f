from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.programme import Programme, ProgrammeAnimal
from apps.conservation import queries
from apps.conservation.operations import release_animal
from apps.conservation.rules import releasing
from apps.conservation.wording import heading_of


class ReadProgramme(Reading):
    """This week's conservation programme."""

    gives = Programme

    def read(self, player: PlayerContext) -> dict[str, Any]:
        content, programme = player.content, queries.current_programme()
        entry = queries.entry_of(player.zoo.pk, programme.id)
        total = queries.totals_of(programme.id).points
        name, description = heading_of(content, programme)
        plans = (
            player.attempt(releasing.plan_release, programme, entry, animal.id)
            for animal in releasing.animals_for(player.estate, content, programme)
        )
        return {
            "week": programme.id,
            "name": name,
            "description": description,
            "ends_at_tick": programme.ends_at,
            "species": [
                {"species": key, "points": releasing.points_for(content, key)}
                for key in programme.species
            ],
            "your_points": entry.points,
            "personal_tiers": programme.own_steps(entry.points),
            "world_points": total,
            "goal": programme.goal,
            "shared_tiers": programme.world_steps(total),
            "decoration": programme.decoration or None,
            "your_animals": [plan for plan in plans if isinstance(plan, releasing.Release)],
            "clubs": queries.club_standings(programme.id, entry.club_id),
        }


class ReleaseAnimal(Action):
    """Set free, for the programme, a grown animal that was born in your zoo."""

    operation = release_animal
    gives = ProgrammeAnimal
