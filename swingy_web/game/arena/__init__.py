"""The Arena: a party against band after band, for as long as it dares."""
