"""The REST API and its schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["apps.accounts.authentication.TokenAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["apps.api.parsers.JSONObjectParser"],
    "DEFAULT_PERMISSION_CLASSES": [
        "rest_framework.permissions.IsAuthenticated",
        "apps.operators.suspension.NotSuspended",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "apps.api.errors.handle",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Builazoo",
    "DESCRIPTION": (
        "Everything that a player can do. Times are in ticks, money in Dollawrs.\n\n"
        "Make a token on [your account page](/account/), and send it as `Authorization: Token …`. "
        "A request tried from here acts on your real zoo."
    ),
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "apps.api.schema.close_bodies",
    ],
    # Two fields are called `task`. Generated clients know the objectives' by this name.
    "ENUM_NAME_OVERRIDES": {
        "TaskEnum": "apps.api.serializers.objectives.TASKS",
        "ContractTaskEnum": "apps.api.serializers.contracts.TASKS",
    },
    "SERVE_INCLUDE_SCHEMA": False,
}
