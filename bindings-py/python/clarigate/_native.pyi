from typing import final

VERSION: str

@final
class Core:
    @staticmethod
    def from_json(config: str) -> Core: ...
    @staticmethod
    def from_yaml(config: str) -> Core: ...
    def call(self, operation: str, arguments: str) -> str: ...
