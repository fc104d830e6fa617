"""Who a browser is. Only a host asks."""
