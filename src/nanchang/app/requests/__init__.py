"""One module an area. Each `@request` function in them is found by itself, and works on a server and on a phone."""
