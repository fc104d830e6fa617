"""The score pad (记分): deals played with real tiles, entered by hand and reckoned by the engine."""
