"""Who may use each route. Add a new one here, as it is written in its `urls.py`.

The five pages that the admin gives each table need no line: content is for designers, and the
rest is for operators.
"""

from enum import Enum, auto


class Access(Enum):
    ANYONE = auto()
    # Each in their own zoo. A vendor's item that is another's is refused as out of stock.
    PLAYERS = auto()
    # The ids in its address or its body belong to a player: anyone else gets 404.
    OWNER = auto()
    STAFF = auto()
    DESIGNERS = auto()
    OPERATORS = auto()


PAGES = {
    Access.ANYONE: """
        /
        forgot-password/
        healthz
        language/
        legal/
        login/
        logout/
        palette/<slug:digest>.css
        scenery/<slug:season>/<slug:hour>/<slug:key>/<slug:digest>.svg
        reset/<uidb64>/<token>/
        sign-up/
        sprites/<slug:key>/<slug:digest>.svg
        coats/<slug:coat>/<slug:key>/<slug:digest>.svg
        world/sites/<slug:hour>/<slug:key>/<slug:digest>.svg
    """,
    Access.PLAYERS: """
        account/
        account/data/
        account/delete/
        account/email/
        account/email/confirm/<uidb64>/<token>/
        account/password/
        account/token/
        account/token/revoke/
        adviser/
        animals/feed/
        battle/
        battle/go-home/
        battle/order/
        battle/press-on/
        buildings/
        charts/
        cities/<int:city_id>/campaign/
        cities/<int:city_id>/food/
        club/
        club/board/<int:post_id>/remove/
        club/board/write/
        club/disband/
        club/edit/
        club/invitations/<int:invitation_id>/withdraw/
        club/invite/
        club/leave/
        club/market/
        club/members/
        club/members/<int:member_id>/demote/
        club/members/<int:member_id>/hand-over/
        club/members/<int:member_id>/promote/
        club/members/<int:member_id>/remove/
        club/requests/<int:request_id>/admit/
        club/requests/<int:request_id>/turn-down/
        club/settings/
        clubs/
        clubs/<int:club_id>/
        clubs/<int:club_id>/accept/
        clubs/<int:club_id>/ask/
        clubs/<int:club_id>/decline/
        clubs/<int:club_id>/withdraw/
        clubs/found/
        clubs/new/
        decorations/
        decorations/unlock/
        encyclopaedia/
        expeditions/
        finance/
        found/
        friends/
        habitats/<int:habitat_id>/name/
        help/
        journal/
        labs/
        labs/<int:lab_id>/buy/
        land/biome/
        land/buy/
        land/temperature/
        lots/<int:lot_id>/
        lots/<int:lot_id>/bid/
        lots/<int:lot_id>/buy/
        market/
        market/my-bids/
        market/my-lots/
        market/reserve/
        market/slots/
        market/standing-order/
        messages/
        messages/<int:site_id>/
        messages/<int:site_id>/read/
        messages/<int:site_id>/write/
        notifications/
        notifications/kinds/
        notifications/read/
        notifications/settings/
        objectives/
        orders/
        orders/animals/
        orders/food/
        ranger/
        reports/
        reports/<slug:subject>/<int:number>/
        safety/
        safety/received/
        start-over/
        start-over/confirm/
        studbook/
        world/
        world/<int:site_id>/search/
        world/enlarge/
        world/ground/<int:zoom>.svg
        world/heliport/
        zones/<int:zone_id>/
        zones/<int:zone_id>/set-out/
        zones/<int:zone_id>/shop/
        zones/<int:zone_id>/shop/items/<int:item_id>/buy/
        zones/<int:zone_id>/shop/open/
        zones/<int:zone_id>/shop/supplies/buy/
        zones/<int:zone_id>/shop/supplies/sell/
        zoo/
        zoo/absence/read/
        zoo/avatar/
        zoo/avatar/choose/
        zoo/claim/
        zoo/forecast/
        zoo/holiday/
        zoo/presence/
        zoo/shelter/
        zoos/
        zoos/<int:site_id>/
        zoos/<int:site_id>/block/
        zoos/<int:site_id>/guestbook/
        zoos/<int:site_id>/guestbook/sign/
        zoos/<int:site_id>/unblock/
    """,
    Access.OWNER: """
        animals/<int:animal_id>/airlift/
        animals/<int:animal_id>/auction/
        animals/<int:animal_id>/bloodline/
        animals/<int:animal_id>/favourite/
        animals/<int:animal_id>/history/
        animals/<int:animal_id>/list/
        animals/<int:animal_id>/mate/
        animals/<int:animal_id>/meet/
        animals/<int:animal_id>/name/
        animals/<int:animal_id>/pause/
        animals/<int:animal_id>/place/
        animals/<int:animal_id>/sell/
        animals/<int:animal_id>/take-back/
        animals/<int:animal_id>/test/
        buildings/<int:building_id>/demolish/
        buildings/<int:building_id>/move/
        buildings/<int:building_id>/upgrade/
        decorations/<int:decoration_id>/remove/
        guestbook-entries/<int:entry_id>/remove/
        lots/<int:lot_id>/accept/
        lots/<int:lot_id>/refuse/
        lots/<int:lot_id>/retract/
        lots/<int:lot_id>/withdraw/
        notifications/<int:notification_id>/
        notifications/<int:notification_id>/follow/
        notifications/<int:notification_id>/read/
        ranger/items/<int:item_id>/equip/
        ranger/items/<int:item_id>/unequip/
        zones/<int:zone_id>/shop/items/<int:item_id>/sell/
        zoo/rearrange/
    """,
}

API = {
    Access.ANYONE: """
        /
        docs/
        schema/
    """,
    Access.PLAYERS: """
        account/
        account/data/
        account/delete/
        account/email/
        account/email/confirm/
        account/language/
        account/password/
        account/token/
        account/token/revoke/
        account/zoo/
        avatars/
        biomes/
        blocks/
        building-kinds/
        buildings/
        cells/biome/
        cells/buy/
        cells/temperature/
        cities/<int:city_id>/
        cities/<int:city_id>/campaigns/
        cities/<int:city_id>/food/
        club/
        club/board/
        club/board/<int:post_id>/remove/
        club/board/write/
        club/disband/
        club/edit/
        club/invitations/<int:invitation_id>/withdraw/
        club/invite/
        club/leave/
        club/lots/
        club/members/<int:member_id>/demote/
        club/members/<int:member_id>/hand-over/
        club/members/<int:member_id>/promote/
        club/members/<int:member_id>/remove/
        club/requests/<int:request_id>/admit/
        club/requests/<int:request_id>/turn-down/
        clubs/
        clubs/<int:club_id>/
        clubs/<int:club_id>/accept/
        clubs/<int:club_id>/ask/
        clubs/<int:club_id>/decline/
        clubs/<int:club_id>/withdraw/
        clubs/badges/
        clubs/found/
        coats/
        conversations/
        conversations/<int:site_id>/
        conversations/<int:site_id>/read/
        conversations/<int:site_id>/write/
        decoration-kinds/
        decoration-kinds/<slug:kind>/unlock/
        decorations/
        encyclopaedia/
        expedition/
        expedition/auto-resolve/
        expedition/go-home/
        expedition/order/
        expedition/press-on/
        graveyards/<int:site_id>/discover/
        habitats/<int:habitat_id>/name/
        help/
        journal/
        labs/
        labs/<int:lab_id>/buy/
        leaderboard/
        ledger/
        lots/<int:lot_id>/
        lots/<int:lot_id>/bids/
        lots/<int:lot_id>/buy/
        market/
        market/lots/
        market/my-bids/
        market/my-lots/
        market/prices/
        market/prices/<slug:species>/
        market/reserves/
        market/slots/
        notifications/
        notifications/kinds/
        notifications/kinds/choose/
        notifications/read/
        objectives/
        objectives/<slug:key>/claim/
        objectives/current/
        ranger/
        received/
        reports/
        reports/file/
        sites/<int:site_id>/
        species/
        stamps/
        studbook/
        world/
        world/enlarge/
        zones/
        zones/<int:zone_id>/set-out/
        zones/<int:zone_id>/shop/
        zones/<int:zone_id>/shop/buy-item/
        zones/<int:zone_id>/shop/buy-supplies/
        zones/<int:zone_id>/shop/sell-supplies/
        zoo/
        zoo/absence/
        zoo/absence/read/
        zoo/advice/
        zoo/avatar/
        zoo/feed/
        zoo/fresh-start/
        zoo/heliport/
        zoo/holiday/
        zoo/orders/
        zoo/orders/animals/
        zoo/orders/food/
        zoo/orders/unsold/
        zoo/presence/
        zoo/shelter/
        zoo/start-over/
        zoo/trends/
        zoos/<int:site_id>/
        zoos/<int:site_id>/block/
        zoos/<int:site_id>/guestbook/
        zoos/<int:site_id>/guestbook/sign/
        zoos/<int:site_id>/unblock/
    """,
    Access.OWNER: """
        animals/<int:animal_id>/airlift/
        animals/<int:animal_id>/family/
        animals/<int:animal_id>/favourite/
        animals/<int:animal_id>/history/
        animals/<int:animal_id>/mate/
        animals/<int:animal_id>/meet/
        animals/<int:animal_id>/name/
        animals/<int:animal_id>/odds/<int:mate_id>/
        animals/<int:animal_id>/pause/
        animals/<int:animal_id>/place/
        animals/<int:animal_id>/sell/
        animals/<int:animal_id>/spots/
        animals/<int:animal_id>/take-back/
        animals/<int:animal_id>/test/
        buildings/<int:building_id>/demolish/
        buildings/<int:building_id>/move/
        buildings/<int:building_id>/prospect/
        buildings/<int:building_id>/upgrade/
        decorations/<int:decoration_id>/remove/
        guestbook-entries/<int:entry_id>/remove/
        items/<int:item_id>/equip/
        items/<int:item_id>/unequip/
        lots/
        lots/<int:lot_id>/accept/
        lots/<int:lot_id>/refuse/
        lots/<int:lot_id>/retract/
        lots/<int:lot_id>/withdraw/
        notifications/<int:notification_id>/read/
        zones/<int:zone_id>/shop/sell-item/
        zoo/rearrange/
    """,
}

ADMIN = {
    Access.ANYONE: """
        language/
        login/
    """,
    Access.STAFF: """
        /
        <app_label>/
        <url>
        autocomplete/
        jsi18n/
        logout/
        password_change/
        password_change/done/
        r/<path:content_type_id>/<path:object_id>/
    """,
    Access.DESIGNERS: """
        draft/
        draft/discard/
        draft/discarded/<int:number>/
        odds/<slug:table>/<slug:key>/
        releases/<int:number>/
        releases/<int:number>/roll-back/
        search/
        simulations/
        simulations/<int:number>/
        simulations/<int:number>/progress/
        simulations/<int:number>/report/
        simulations/<int:number>/stop/
        sprites/sprite/picture/
        sprites/sprite/preview/
        transfer/
        zoo/coat/preview/
    """,
    Access.OPERATORS: """
        operations/
    """,
}

ROUTES = {
    prefix + route.lstrip("/"): access
    for prefix, table in {"": PAGES, "api/v1/": API, "admin/": ADMIN}.items()
    for access, routes in table.items()
    for route in routes.split()
}
