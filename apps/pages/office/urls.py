from django.urls import path

from apps.pages.office.views import objectives, screens, standing_orders

urlpatterns = [
    path("zoo/claim/", objectives.claim, name="claim"),
    path("objectives/", objectives.objectives, name="objectives"),
    path("journal/", screens.journal, name="journal"),
    path("finance/", screens.finance, name="finance"),
    path("adviser/", screens.adviser, name="adviser"),
    path("help/", screens.handbook, name="help"),
    path("studbook/", screens.studbook, name="studbook"),
    path("charts/", screens.trends, name="trends"),
    path("orders/", standing_orders.orders, name="orders"),
    path("orders/animals/", standing_orders.animals, name="animal_orders"),
    path("orders/food/", standing_orders.food, name="food_order"),
]
