"""The master's estimates in plain Python. Whole sets of tiles and whole rows of weights are single integers."""
