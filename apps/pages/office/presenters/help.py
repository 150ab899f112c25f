from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.handbook.topics import topics
from apps.pages.parts import Link
from apps.pages.zoo.selection import Selection, Tool


def illustrated(content: Catalogue) -> list[tuple[Topic, str, Link | None]]:
    """Each topic with its icon, and the screen that it is about."""
    looks: dict[str, tuple[str, Link | None]] = {
        "visitors": ("coin", Link(_("Ask the adviser"), reverse("adviser"))),
        "care": ("paw", Link(_("Standing orders"), reverse("orders"))),
        "habitats": ("landscape", Link(_("Arrange your zoo"), Selection(Tool.MOVE).url)),
        "welfare": ("star", Link(_("See your animals' welfare"), Selection(welfare=True).url)),
        "walk": ("people", Link(_("Ask the adviser"), reverse("adviser"))),
        "decorations": ("decorate", Link(_("Decorate your zoo"), Selection(Tool.DECORATE).url)),
        "breeding": ("heart", Link(_("Visit the labs"), reverse("labs"))),
        "coats": ("paw", Link(_("Open the studbook"), reverse("studbook"))),
        "traits": ("star", None),
        "buildings": ("flask", Link(_("Back to your zoo"), reverse("zoo"))),
        "trade": ("gavel", Link(_("Visit the market"), reverse("market"))),
        "between-players": ("friends", Link(_("Visit the market"), reverse("market"))),
        "wanted": ("gavel", Link(_("Visit the market"), reverse("market"))),
        "friends": ("friends", Link(_("Friends"), reverse("friends"))),
        "messages": ("letter", Link(_("Messages"), reverse("conversations"))),
        "clubs": ("shield", Link(_("All clubs"), reverse("clubs"))),
        "world": ("globe", Link(_("See the map"), reverse("world"))),
        "ranger": ("compass", Link(_("Choose a zone"), reverse("expeditions"))),
        "contracts": ("letter", Link(_("Read your letters"), reverse("contracts"))),
        "programmes": ("globe", Link(_("See the programme"), reverse("programme"))),
        "prestige": ("laurel", Link(_("See your prestige"), reverse("prestige"))),
        "notifications": ("bell", Link(_("Open your inbox"), reverse("inbox"))),
        "time": ("clock", None),
        "dangers": ("danger", None),
    }
    return [(topic, *looks[topic.key]) for topic in topics(content)]
