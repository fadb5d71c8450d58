"""A refused request, and how it reads in JSON."""

from typing import Any

from tiptap.language.notes import TipTapError


class ApiError(TipTapError):
    """`details` are further fields for the error's JSON."""

    def __init__(self, status: int, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.status, self.code, self.details = status, code, details


def bad_request(message: str) -> ApiError:
    return ApiError(400, "bad-request", message)


def error_view(code: str, message: str, **details: object) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, **details}}
