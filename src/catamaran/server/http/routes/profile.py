"""The page's routes for the site and the caller's profile."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from catamaran.games import GAMES
from catamaran.server.http.addresses import addresses, links
from catamaran.server.http.dependencies import Profile, Server
from catamaran.server.http.guard import PROFILE_KEY
from catamaran.server.http.schemas.answers import Links, ProfileInfo, Site
from catamaran.server.http.schemas.bodies import Claim, Rename
from catamaran.server.storage import profiles
from catamaran.server.table import actions
from catamaran.server.table.keys import hashed, new_key
from catamaran.server.table.refusals import Forbidden

router = APIRouter(prefix="/ui", tags=["page"])


@router.get("/site")
async def site(server: Server) -> Site:
    return {
        "games": [
            {"name": g.name, "title": g.title, "bots": [*g.levels], "has_secrets": g.has_secrets}
            for g in GAMES.values()
        ],
        "addresses": addresses(server.config),
    }


@router.get("/profile")
async def get_profile(profile: Profile, server: Server) -> ProfileInfo:
    return {"name": await server.database.read(lambda c: profiles.name_of(c, profile))}


@router.put("/profile")
async def rename(body: Rename, profile: Profile, server: Server) -> ProfileInfo:
    await server.database.write(lambda c: profiles.rename(c, profile, body.name))
    return {"name": body.name}


@router.post("/profile/link")
async def profile_links(profile: Profile, request: Request, server: Server) -> Links:
    code = new_key()
    await server.database.write(lambda c: profiles.set_link(c, profile, hashed(code)))
    return links(server.config, str(request.base_url), f"/#profile={code}")


@router.post("/profile/claim")
async def claim_profile(body: Claim, old: Profile, request: Request, server: Server) -> ProfileInfo:
    """This browser becomes the link's profile, and brings its own tables along."""
    key = new_key()

    def adopt(connection: Connection) -> str:
        profile = profiles.use_link(connection, hashed(body.code))
        if profile is None:
            raise Forbidden("this link has been used or has expired; make a new one")
        profiles.add_key(connection, profile, hashed(key))
        for hooks in server.hooks:
            if hooks.on_merge and profile != old:
                hooks.on_merge(connection, old, profile)
        return profile

    new = await server.database.write(adopt)
    request.scope[PROFILE_KEY] = key
    for table_id in await server.database.read(lambda c: profiles.table_ids(c, old)):
        await server.tables.change(table_id, lambda table: actions.bring_along(table, old, new))
    return await get_profile(new, server)
