from apps.trade.models import Bygones, Sale
from apps.zoo.models import Animal


def species_ever_kept(zoo_id: int) -> set[str]:
    """An animal sold to another zoo is that zoo's row now, so its sale stands for it."""
    kept = Animal.objects.filter(zoo_id=zoo_id).order_by().values_list("species", flat=True)
    sold = Sale.objects.filter(seller_id=zoo_id).order_by().values_list("species", flat=True)
    pruned = Bygones.objects.filter(zoo_id=zoo_id).values_list("species", flat=True)
    return set(kept.union(sold, pruned))
