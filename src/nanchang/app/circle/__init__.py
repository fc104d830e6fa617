"""A family's standing group (亲友圈). Only a host has circles, so none of this goes to a phone."""
