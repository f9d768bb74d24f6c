from .driver import AsyncModel, Model
from openai import AsyncOpenAI, OpenAI
from typing import overload

__all__ = ['openai_model']

@overload
def openai_model(client: OpenAI, *, model: str, structured: bool = ..., **params: object) -> Model: ...
@overload
def openai_model(client: AsyncOpenAI, *, model: str, structured: bool = ..., **params: object) -> AsyncModel: ...
