"""The program around the bank."""
