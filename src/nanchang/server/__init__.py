"""HTTP and WebSocket: parse, authorise, call the tables, and send each seat its view."""
