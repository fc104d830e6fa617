"""Deals and settlements as screens see them."""
