from .driver import AsyncModel, Model
from anthropic import Anthropic, AsyncAnthropic
from typing import overload

__all__ = ['DEFAULT_MODEL', 'anthropic_model']

DEFAULT_MODEL: str

@overload
def anthropic_model(client: Anthropic, *, model: str = ..., structured: bool = ..., **params: object) -> Model: ...
@overload
def anthropic_model(client: AsyncAnthropic, *, model: str = ..., structured: bool = ..., **params: object) -> AsyncModel: ...
