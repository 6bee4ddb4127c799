"""sympy printers, one for each output format."""
