from django.urls import path

from apps.pages.views import orders

urlpatterns = [
    path("orders/", orders.orders, name="orders"),
    path("orders/animals/", orders.animals, name="animal_orders"),
    path("orders/food/", orders.food, name="food_order"),
]
