"""``python -m catamaran.server.openapi`` prints the schema that the page's types are made from."""

import json

from sqlalchemy import create_engine

from catamaran.server.app import create_app
from catamaran.server.config import Config

if __name__ == "__main__":
    print(json.dumps(create_app(Config(), create_engine("sqlite://")).openapi(), indent=1))
