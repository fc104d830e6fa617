"""One module a command, holding a function of the same name. Heavy imports wait until the command runs."""
