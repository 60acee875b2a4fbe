"""The server passes views through unread. Only its OpenAPI schema says what each game's holds."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import GetPydanticSchema

from catamaran.becalmed.display.wire import RaceJson
from catamaran.calico.display.wire import CalicoView

GameView = Annotated[
    Mapping[str, Any],
    GetPydanticSchema(lambda _, handler: handler.generate_schema(CalicoView | RaceJson)),
]
