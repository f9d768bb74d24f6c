"""What the adapters share."""

from .driver import ModelCall, ModelReply


class StreamedReply:
    """Gathers a reply, and reports each piece as progress."""

    def __init__(self, call: ModelCall) -> None:
        self.progress = call.progress
        self.stop: str | None = None
        self._pieces: list[str] = []

    def write(self, text: str | None) -> None:
        if text:
            self._pieces.append(text)
            self.progress({"type": "text", "text": text})

    def think(self, text: str | None) -> None:
        if text:
            self.progress({"type": "thinking", "text": text})

    def whole(self) -> ModelReply:
        # The SDKs end a stream quietly when the server closes it early.
        if self.stop is None:
            raise ConnectionError("the stream ended before the reply did")
        return {"text": "".join(self._pieces), "stop": self.stop}
