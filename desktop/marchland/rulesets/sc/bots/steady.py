from marchland.engine.random_bot import RandomBot as SteadyBot

__all__ = ["SteadyBot"]
