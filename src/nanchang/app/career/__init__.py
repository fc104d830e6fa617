"""What a player has earned: his rank, his form, his shelf and his stars. All of it is derived from his history."""
