"""Importing this registers ``catamaran/Calico-v0``, ``Becalmed-v0``, and their ``Fast`` twins."""

from catamaran.envs.extras import needing

with needing("rl", "gymnasium"):
    import gymnasium

__all__: list[str] = []


def _register(name: str, game: str, vector: str | None) -> None:
    gymnasium.register(
        f"catamaran/{name}-v0",
        entry_point="catamaran.envs.single_agent:SingleAgentEnv",
        vector_entry_point=vector and f"catamaran.envs.vector:{vector}",
        kwargs={"game": game},
    )


# Compiled games deal differently and refuse make_vec's wrappers, so they have names of their own.
_register("Calico", "calico", "compiled_if_solo")
_register("Becalmed", "becalmed", None)
_register("FastCalico", "calico", "compiled")
_register("FastBecalmed", "becalmed", "compiled")
