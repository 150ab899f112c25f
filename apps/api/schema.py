import re
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from apps.accounts.models import Receipt
from apps.api.outputs import Error

IDEMPOTENCY_HEADER = "Idempotency-Key"
IDEMPOTENCY_KEY = f"^[ -~]{{1,{Receipt.KEY_LENGTH}}}$"
LIMIT_HEADERS = {"coins": "Price-Limit", "points": "Research-Limit"}
LIMIT = "^-?[0-9]{1,18}$"

_FAILURES = {
    400: "Malformed input.",
    401: "No valid token.",
    403: "The account is suspended.",
    404: "It does not exist, or is someone else's.",
    409: "A rule of the game refuses it.",
    429: "Too many requests: wait for Retry-After seconds.",
}
_BODY_FAILURES = {415: "The body is not application/json."}


def close_bodies(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Say in the finished schema that a body takes no unknown field."""
    for name, component in result["components"]["schemas"].items():
        if name.endswith("Request"):
            component["additionalProperties"] = False
    return result


class EndpointSchema(AutoSchema):
    """Describes a route from what its view declares."""

    view: Any

    def get_operation_id(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self.view).__name__).lower()

    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2]]

    def get_request_serializer(self) -> Any:
        return self.view.takes if self.method == "POST" and self.view.takes().fields else None

    def get_response_serializers(self) -> Any:
        gives = self.view.gives
        success = {200: gives(many=self.view.many)} if gives else {204: None}
        failures = _FAILURES | (_BODY_FAILURES if self.method == "POST" else {})
        return success | {code: OpenApiResponse(Error, why) for code, why in failures.items()}

    def get_override_parameters(self) -> list[Any]:
        once = OpenApiParameter(
            IDEMPOTENCY_HEADER,
            location=OpenApiParameter.HEADER,
            pattern=IDEMPOTENCY_KEY,
            description="A request repeated with the same key acts once.",
        )
        limits = [
            OpenApiParameter(
                header,
                location=OpenApiParameter.HEADER,
                pattern=LIMIT,
                description="The most that the action may take. Negative: the least it must pay.",
            )
            for header in LIMIT_HEADERS.values()
        ]
        if self.method == "POST":
            return [once, *limits] if self.view.acts_once else []
        return [self.view.asks] if self.view.asks().fields else []
