"""A refused request, and how it reads in JSON."""

from typing import Any

from tiptap import TipTapError


class ApiError(TipTapError):
    """An error with an HTTP status and a code. `details` are further fields for its JSON."""

    def __init__(self, status: int, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.status, self.code, self.details = status, code, details


def bad_request(message: str) -> ApiError:
    return ApiError(400, "bad-request", message)


def error_view(code: str, message: str, **details: object) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, **details}}


def refusal(error: TipTapError) -> tuple[dict[str, Any], int]:
    """The JSON and the status that answer an error."""
    if isinstance(error, ApiError):
        return error_view(error.code, str(error), **error.details), error.status
    return error_view("refused", str(error)), 422
