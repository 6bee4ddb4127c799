"""Short explanations of the subject, and finding the one that a question asks for."""
