from django.urls import path

from apps.pages.missions import views

urlpatterns = [
    path("contracts/", views.contracts, name="contracts"),
    path("contracts/<int:contract_id>/answer/", views.answer, name="answer_contract"),
    path("programme/", views.programme, name="programme"),
    path("programme/animals/<int:animal_id>/release/", views.release, name="release_animal"),
    path("prestige/", views.prestige, name="prestige"),
    path("prestige/donate/", views.donate, name="donate"),
    path("prestige/study/", views.study, name="publish_study"),
]
