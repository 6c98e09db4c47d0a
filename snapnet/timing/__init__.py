"""Clock offsets and the judging of close calls. Pure, and knows nothing of cards."""
