"""All that a person makes. Each is a thing with an id, a name and a time, in one store."""
