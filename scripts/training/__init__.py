"""The parts of train_master.py."""
