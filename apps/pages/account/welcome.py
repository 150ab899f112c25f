"""What a friend's invitation link adds to the pages that found a zoo.

Its code stays in the address, which outlasts a refused form, a change of language and a login.
"""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.pages.social.presenters.players import PlayerCard, player_card
from apps.social.queries import links
from apps.social.queries.ties import are_hidden
from apps.social.rules.links import LinkRefusal
from apps.wording.messages import explain
from apps.zoo.queries import zoo_of


@dataclass(frozen=True)
class Welcome:
    """Who invites, or why the link cannot be used: the form is then sent without its code."""

    inviter: PlayerCard | None = None
    fault: str = ""


def code_in(request: HttpRequest) -> str:
    return request.GET.get(links.PARAMETER, "")


def welcome_for(request: HttpRequest) -> Welcome | None:
    if not (code := code_in(request)):
        return None
    content = live_content()
    try:
        link = links.link_with(code)
        links.require_a_place(link, content)
    except Refusal as refusal:
        return Welcome(fault=explain(refusal))
    return Welcome(player_card(content, link.zoo))


def send_on(request: HttpRequest) -> HttpResponse:
    """For whoever is logged in: to the inviter's profile, or to found a zoo beside theirs."""
    if not (code := code_in(request)):
        return redirect("zoo")
    if not (zoo := zoo_of(request.user.pk or 0)):
        return redirect(reverse("found", query={links.PARAMETER: code}))
    # A second click on the form that has just founded the zoo.
    if request.method == "POST":
        return redirect("zoo")
    link = attempt(links.link_with, code)
    if isinstance(link, Refusal) or are_hidden(zoo.pk, link.pk):
        messages.error(request, explain(Refusal(LinkRefusal.LINK_STALE)))
        return redirect("friends")
    return redirect("invite") if link.pk == zoo.pk else redirect("visit", link.zoo.site_id)
