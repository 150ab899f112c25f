from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.genetics.models import GeneticsTuning

admin.site.register(GeneticsTuning, ContentAdmin)
