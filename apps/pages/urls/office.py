from django.urls import path

from apps.pages.views import office, orders

urlpatterns = [
    path("adviser/", office.adviser, name="adviser"),
    path("help/", office.handbook, name="help"),
    path("charts/", office.trends, name="trends"),
    path("orders/", orders.orders, name="orders"),
    path("orders/animals/", orders.animals, name="animal_orders"),
    path("orders/food/", orders.food, name="food_order"),
]
