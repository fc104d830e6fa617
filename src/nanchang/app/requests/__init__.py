"""One module an area. Each `@request` function in them is found by itself. All but a circle's work on a phone too."""
