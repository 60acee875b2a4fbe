"""The load benchmark's baseline: a FastAPI route that commits one row, and does nothing else."""

import socket
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, Text, insert

from catamaran.server.storage.connecting import open_database

rows = Table("bare", MetaData(), Column("ply", Integer), Column("move", Text))
app = FastAPI()


class Row(BaseModel):
    ply: int
    move: str


# On the event loop, over one connection: with SQLite, that is faster than FastAPI's threads.
@app.post("/rows")
async def add(row: Row) -> Row:
    connection.execute(insert(rows), row.model_dump())
    connection.commit()
    return row


if __name__ == "__main__":
    engine = open_database(sys.argv[1])  # for the same durability as the server has
    rows.create(engine)
    connection = engine.connect()
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
