"""Importing this registers ``catamaran/Calico-v0`` and ``catamaran/Becalmed-v0``."""

from catamaran.envs.extras import needing

with needing("rl", "gymnasium"):
    import gymnasium

__all__: list[str] = []

gymnasium.register(
    "catamaran/Calico-v0",
    entry_point="catamaran.envs.single_agent:SingleAgentEnv",
    vector_entry_point="catamaran.envs.vector:calico_vector",
    kwargs={"game": "calico"},
)
gymnasium.register(
    "catamaran/Becalmed-v0",
    entry_point="catamaran.envs.single_agent:SingleAgentEnv",
    kwargs={"game": "becalmed"},
)
