"""What practice asks and answers, and what a browser keeps of it."""
