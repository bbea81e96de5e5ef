"""What follows from a report's facts: which build runs where, where the memory went, what does not add up."""
