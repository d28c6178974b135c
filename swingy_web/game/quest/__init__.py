"""The Quest: three keys, and Zelba in the Dragon's castle."""
