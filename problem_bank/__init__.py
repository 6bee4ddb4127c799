"""What is asked and what is right: problems, the regression engine and marking."""
