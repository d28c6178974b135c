"""Real servers for the tests and the benchmarks, on loopback, gone when they end."""
