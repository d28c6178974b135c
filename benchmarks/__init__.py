"""Speed, weight and balance beside their targets. Run each as `python -m benchmarks.NAME`."""
