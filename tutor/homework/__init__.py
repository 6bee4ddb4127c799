"""Class sets: the assignment, its versions, the files written for them, and grading."""
