"""What a tick does. A phase may be run again after a crash, and does nothing twice."""

from apps.game.operations.phases import bots, neighbourhood, trade, zoos
from apps.game.operations.phases.base import BatchedPhase, Phase
from apps.game.operations.phases.pruning import prune
from apps.stats.operations.trends import take_readings

# A tick cut short stores the name of its phase: do not rename one. The last is not `BatchedPhase`.
PHASES: dict[str, Phase] = {
    "zoos": BatchedPhase(zoos.divide, zoos.run_zoos),
    "trends": lambda tick: take_readings(tick.number),
    "cities": neighbourhood.run_cities,
    "deliveries": trade.unload_trucks,
    "pickups": trade.fetch_won_lots,
    "market": trade.run_market,
    "bots": BatchedPhase(bots.divide, bots.take_turns),
    "new lots": bots.show_new_lots,
    "neighbours": neighbourhood.keep_players_company,
    "research": neighbourhood.share_research,
    "tidying": prune,
}
