import os
from ._postgres import PostgresStore
from ._sqlite import SqliteStore
from ._store import Store as Store
from ._types import Delivery as Delivery, Handlers as Handlers, Linked as Linked, Page as Page, Stage as Stage, Started as Started, StoreOptions as StoreOptions, Stored as Stored, Sweep as Sweep, Unreadable as Unreadable
from typing_extensions import Unpack

__all__ = ['Store', 'Delivery', 'Handlers', 'Linked', 'Page', 'Stage', 'Started', 'Stored', 'StoreOptions', 'Sweep', 'Unreadable', 'memory_store', 'sqlite_store', 'postgres_store']

def memory_store(**options: Unpack[StoreOptions]) -> Store: ...
def sqlite_store(path: str | os.PathLike[str], **options: Unpack[StoreOptions]) -> SqliteStore: ...
def postgres_store(url: str, **options: Unpack[StoreOptions]) -> PostgresStore: ...
