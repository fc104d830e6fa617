"""The master's estimates compiled by Numba, for the extra `fast`. A test holds them to those of plain/."""
