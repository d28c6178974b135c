"""A fallen hero leaves a grave, which turns up in later missions to be avenged."""
