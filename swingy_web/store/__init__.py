"""Tables, connections and the save format."""
