from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from apps.cities.models import Campaign, City, CityEvent, CityStyle, CityTuning
from apps.cities.operations.events import start_event
from apps.cities.rules import content as rules
from apps.content.admin import ContentAdmin
from apps.content.queries import live_content
from apps.core.admin import ReadOnlyAdmin
from apps.core.rules.refusals import Refusal
from apps.sprites.admin import thumbnail

admin.site.register(CityTuning, ContentAdmin)


@admin.register(CityStyle)
class CityStyleAdmin(ContentAdmin):
    columns = ["picture"]

    @admin.display(description=_("sprite"))
    def picture(self, style: CityStyle) -> str:
        return thumbnail(style.large_sprite)


@admin.register(CityEvent)
class CityEventAdmin(ContentAdmin):
    columns = ["season", "chance", "ticks", "flow_factor"]


@admin.register(Campaign)
class CampaignAdmin(ContentAdmin):
    columns = ["price", "factor", "ticks"]


def _live_events() -> list[tuple[str, str]]:
    events = live_content().offered(rules.CityEvent)
    return [("", "—"), *((e.key, e.name.in_language(get_language() or "")) for e in events)]


class EventActionForm(ActionForm):
    event = forms.ChoiceField(label=_("Event"), choices=_live_events, required=False)


@admin.register(City)
class CityAdmin(ReadOnlyAdmin):
    list_display = ["site", "population", "wealth", "event", "event_until"]
    list_select_related = ["site"]
    search_fields = ["site__name"]
    action_form = EventActionForm
    actions = ["start"]

    def has_start_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("cities.change_city")

    @admin.action(description=_("Start the chosen event"), permissions=["start"])
    def start(self, request: HttpRequest, chosen: QuerySet[City]) -> None:
        if not (event := request.POST.get("event")):
            self.message_user(request, gettext("Choose an event as well."), messages.ERROR)
            return
        for city in chosen:
            try:
                start_event(city.pk, event)
            except Refusal as refusal:
                why = gettext(refusal.why.value)
                self.message_user(request, f"{city}: {why}", messages.ERROR)
            else:
                self.log_change(request, city, event)
                sentence = gettext("The event starts in {city} at the next tick.")
                self.message_user(request, sentence.format(city=city))
