from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.cities.models import City
from apps.cities.rules.content import CityEvent
from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.operators.admin.base import OperatedAdmin
from apps.operators.operations.interventions import start_event
from apps.operators.operations.logbook import Operator
from apps.wording.formats import local
from apps.wording.messages import explain


def _live_events() -> list[tuple[str, str]]:
    events = live_content().offered(CityEvent)
    return [("", "—"), *((event.key, local(event.name)) for event in events)]


class EventActionForm(ActionForm):
    event = forms.ChoiceField(label=_("Event"), choices=_live_events, required=False)


@admin.register(City)
class CityAdmin(OperatedAdmin):
    list_display = ["site", "population", "wealth", "event", "event_until"]
    list_select_related = ["site"]
    search_fields = ["site__name"]
    action_form = EventActionForm
    actions = ["start"]

    @admin.action(description=_("Start the chosen event"), permissions=["operate"])
    def start(self, request: HttpRequest, chosen: QuerySet[City]) -> None:
        if not (event := request.POST.get("event")):
            self.message_user(request, gettext("Choose an event as well."), messages.ERROR)
            return
        for city in chosen:
            try:
                start_event(Operator.behind(request), city, event)
            except Refusal as refusal:
                self.message_user(request, f"{city}: {explain(refusal)}", messages.ERROR)
            else:
                sentence = gettext("The event starts in {city} at the next tick.")
                self.message_user(request, sentence.format(city=city))
