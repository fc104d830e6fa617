"""The twelve neighbours of 闯南昌. Each is an entry of `cast.toml`, and none has code of his own."""
