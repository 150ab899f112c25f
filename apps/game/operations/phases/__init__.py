"""What a tick does. A phase may be run again after a crash, and does nothing twice."""

from apps.game.operations.phases import (
    bots,
    missions,
    neighbourhood,
    objectives,
    pruning,
    trade,
    zoos,
)
from apps.game.operations.phases.base import BatchedPhase, Phase
from apps.stats.operations.trends import take_readings
from apps.trade.operations.freeze import hold_lots

# A tick cut short stores the name of its phase: do not rename one. The last is not `BatchedPhase`.
PHASES: dict[str, Phase] = {
    "zoos": BatchedPhase(zoos.divide, zoos.run_sector),
    "trends": lambda tick: take_readings(tick.number),
    "cities": BatchedPhase(neighbourhood.divide_cities, neighbourhood.run_cities),
    "deliveries": trade.DELIVERIES,
    "pickups": trade.PICKUPS,
    "market": lambda tick: hold_lots(tick.number),
    "ads": trade.ADS,
    "newborns": trade.NEWBORNS,
    "prices": trade.move_prices,
    "contracts": missions.CONTRACTS,
    "programme": missions.follow_programme,
    "prizes": missions.PRIZES,
    "bots": BatchedPhase(bots.divide, bots.take_turns),
    "new lots": BatchedPhase(bots.divide_looks, bots.show_new_lots),
    "neighbours": neighbourhood.keep_players_company,
    "research": neighbourhood.share_research,
    "rewards": objectives.REWARDS,
    "tidying": BatchedPhase(pruning.divide, pruning.prune),
    "expiring": pruning.expire,
}
