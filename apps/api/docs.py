from csp.decorators import csp_update
from django.utils.decorators import method_decorator
from django.views.generic import TemplateView


# Swagger UI's style sheet holds its icons.
@method_decorator(csp_update({"img-src": ["'self'", "data:"]}), name="dispatch")
class Docs(TemplateView):
    """Swagger UI from our own static files. drf-spectacular's page has inline script and style."""

    template_name = "api/docs.html"
