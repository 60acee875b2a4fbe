"""Importing this registers ``catamaran/Calico-v0`` and ``catamaran/Becalmed-v0``."""

from catamaran.envs.extras import needing

with needing("rl", "gymnasium"):
    import gymnasium

__all__: list[str] = []

for _game in ("calico", "becalmed"):
    gymnasium.register(
        f"catamaran/{_game.title()}-v0",
        entry_point="catamaran.envs.single_agent:SingleAgentEnv",
        vector_entry_point="catamaran.envs.vector:make_vector",
        kwargs={"game": _game},
    )
