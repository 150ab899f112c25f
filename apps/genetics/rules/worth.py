"""What a pair's babies fetch on average, over a plain one, from what is known of the parents."""

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.genetics.rules import effects, odds, traits
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import Known

# A coat, and the one that it carries if a test has found it.
_Alleles = tuple[str, str | None]


def baby_worth(content: Catalogue, species: str, first: Known, second: Known) -> float:
    return coat_worth(content, species, first, second) * star_worth(content, first, second)


def coat_worth(content: Catalogue, species: str, first: Known, second: Known) -> float:
    """A coat that a hidden allele decides counts as the cheaper parent's."""
    return _coat_worth(content, species, _alleles_of(first), _alleles_of(second))


@cached_in_catalogue(maxsize=4096)
def star_worth(content: Catalogue, first: Known, second: Known) -> float:
    prices, others = content.derived(_prices_by_points), odds.points_passed_on(second).items()
    return sum(
        chance * other_chance * prices[points + other_points]
        for points, chance in odds.points_passed_on(first).items()
        for other_points, other_chance in others
    )


def coat_price(content: Catalogue, coat: str) -> float:
    return effects.price(content, coat, traits.AVERAGE_STARS)


def _alleles_of(parent: Known) -> _Alleles:
    return parent.coat, parent.genome.carried if parent.genome else None


# The market weighs each lot against a whole herd, which has few sets of alleles.
@cached_in_catalogue(maxsize=1024)
def _coat_worth(content: Catalogue, species: str, *parents: _Alleles) -> float:
    first, second = (
        odds.known_of(Genome(coat, carried or COMMON), tested=carried is not None)
        for coat, carried in parents
    )
    coats, hidden = odds.coat_odds(content, species, first, second)
    shown = sum(chance * coat_price(content, coat) for coat, chance in coats.items())
    return shown + hidden * min(coat_price(content, coat) for coat, _ in parents)


def _prices_by_points(content: Catalogue) -> list[float]:
    most = len(traits.Traits._fields) * traits.TOP_POINTS
    ratings = (traits.stars_for(content, points) for points in range(most + 1))
    return [effects.price(content, COMMON, stars) for stars in ratings]
